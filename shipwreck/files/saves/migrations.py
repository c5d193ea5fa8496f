"""Bringing an older save's JSON up to date. This and each game's `save_migrations.py` alone know old formats.

A migration holds its own literal values, since the rules and the data files will change again.
"""

import re
from collections.abc import Callable, Mapping

from shipwreck.files.saves.json_paths import Json, add


def _to_format_2(save: Json) -> None:
    save["match"] = {"pins": save.pop("pins"), "answered": {}, "edited": False}
    save["step"]["rolls"] = {}
    save["checksum"] = ""
    save.setdefault("real_dice", False)
    save.setdefault("bookmark", None)
    for event in save["events"]:
        # PhaseBegan becomes phase-began.
        event[2] = re.sub(r"\B(?=[A-Z])", "-", event[2]).lower()
    add(save, "events.rolled", typed=False)


_SHARED = {2: _to_format_2}
"""What changes for every game, by the format version that it leads to."""
VERSION = max(_SHARED)


def migrate(save: Json, game_parts: Mapping[int, Callable[[Json], None]]) -> None:
    """Changes the save in place to format `VERSION`. For each version, the shared part runs first."""
    for version in range(save["version"] + 1, VERSION + 1):
        _SHARED[version](save)
        if version in game_parts:
            game_parts[version](save)
        save["version"] = version
