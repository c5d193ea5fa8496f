import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own saves or settings."""
    monkeypatch.setenv("SHIPWRECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
