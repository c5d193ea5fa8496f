import gc
import os
from functools import cache, lru_cache

import pytest

from shipwreck.art import backdrops
from shipwreck.files.shipped import MAPS
from shipwreck.files.tiled import loading

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saves or settings, or listens beyond this machine."""
    monkeypatch.setenv("SHIPWRECK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SHIPWRECK_PHONES_HOST", "127.0.0.1")
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def shipped_maps_are_read_once():
    """No test changes them, and a map is frozen."""
    read = loading.load_any_map
    once = cache(read)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "load_any_map", lambda path: (once if path.parent == MAPS else read)(path))
        yield


@pytest.fixture(autouse=True, scope="session")
def the_menus_picture_is_painted_once():
    """The window forgets it with each game, and many tests come back to the menu."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backdrops, "menu_backdrop", lru_cache(maxsize=4)(backdrops.menu_backdrop))
        yield


def pytest_collection_finish():
    """The tests and modules last to the end, so the garbage collector need not look at them again."""
    gc.freeze()
    gc.set_threshold(10_000)
