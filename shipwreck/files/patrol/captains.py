"""The roll of past captains: a small file for each finished game, so that no write can harm another."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from attrs import asdict, frozen

from shipwreck.files.home import ensure_folder, home
from shipwreck.files.reading import read_text
from shipwreck.files.toml_schema import Reader
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile


@frozen
class PastCaptain:
    name: str
    rank: str
    boat: str
    scenario: str
    patrols: int
    ships: int
    tons: int
    points: int
    fate: str
    decorations: tuple[str, ...]


def _folder() -> Path:
    return home() / "captains"


def enrol(game: str, captain: PastCaptain) -> None:
    """Puts a captain on the roll, once for each game and result. Raises `WriteFailed`."""
    line = json.dumps(asdict(captain), indent=2).encode()
    write_atomically(ensure_folder(_folder()) / f"{sha256(game.encode() + line).hexdigest()[:12]}.json", line)


def past_captains() -> list[PastCaptain]:
    """The best score first. A file that cannot be read is left out, and left alone."""
    roll = []
    with suppress(OSError):
        for path in sorted(_folder().glob("*.json")):
            with suppress(BadFile, ValueError, RecursionError):
                roll.append(Reader(path).read(PastCaptain, json.loads(read_text(path))))
    return sorted(roll, key=lambda each: -each.points)
