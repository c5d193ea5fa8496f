"""The player's settings."""

import json
from contextlib import suppress
from typing import Literal

from attrs import asdict, fields_dict, frozen

from shipwreck.files.home import ensure_folder, home
from shipwreck.files.reading import read_text
from shipwreck.files.toml_schema import Reader, between
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile

LARGEST_SCALE = 999


@frozen
class Settings:
    scale: Literal["fit", "100", "125", "150", "175", "200"] = "fit"
    animation: Literal["slow", "normal", "fast", "none"] = "normal"
    shading: bool = True
    sound: bool = True
    full_screen: bool = False
    table_unit: Literal["in", "cm"] = "in"
    table_length: int = between(1, LARGEST_SCALE, default=1)
    table_miles: int = between(1, LARGEST_SCALE, default=2)
    """On the club's table, `table_length` units stand for this many miles."""


def _stored_settings() -> dict[str, object]:
    with suppress(BadFile, ValueError, RecursionError):
        if isinstance(stored := json.loads(read_text(home() / "settings.json")), dict):
            return stored
    return {}


def load_settings() -> Settings:
    """Reads `settings.json`. A setting that cannot be read takes its default, and the others are kept."""
    good = {}
    for name, value in _stored_settings().items():
        if name in fields_dict(Settings):
            with suppress(BadFile):
                good[name] = getattr(Reader(name).read(Settings, {name: value}), name)
    return Settings(**good)


def save_settings(settings: Settings) -> None:
    """Writes `settings.json`, keeping any keys in it that only a newer version knows."""
    text = json.dumps(_stored_settings() | asdict(settings), indent=2)
    write_atomically(ensure_folder(home()) / "settings.json", text.encode())
