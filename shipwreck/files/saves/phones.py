"""Which phones have a game's seats. It lies beside the save, and holds secrets only as hashes."""

import json
from contextlib import suppress
from pathlib import Path

import cattrs
from attrs import define, field

from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.writing import write_atomically
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import Seat


@define
class Invitation:
    seat: Seat
    token_hash: str


@define
class Phone:
    seat: Seat
    cookie_hash: str
    name: str
    groups: list[str] = field(factory=list)
    """The groups and squadrons that its player has taken on."""
    finished: str = ""
    """The id of the last question on which its player said so."""


@define
class Proposal:
    """A tabletop result that one side has entered, for the other to confirm."""

    question: str
    side: Seat
    text: str


@define
class PhoneRecord:
    game: str
    cookie_name: str
    in_window: bool = False
    """The window serves this game whenever it opens it."""
    port: int = 0
    """The last one used, which the phones will try again."""
    invitations: list[Invitation] = field(factory=list)
    phones: list[Phone] = field(factory=list)
    proposal: Proposal | None = None


def _beside(save: Path) -> Path:
    return save.with_name(f"{save.name}.phones")


def read_phones(save: Path) -> PhoneRecord | None:
    """None if the file is missing or spoilt. The sides then join again."""
    with suppress(BadFile, ValueError, TypeError, RecursionError, cattrs.BaseValidationError):
        return cattrs.structure(json.loads(read_bytes(_beside(save), MEGABYTE)), PhoneRecord)
    return None


def write_phones(save: Path, record: PhoneRecord) -> None:
    """In a file as private as the save. Raises `WriteFailed`."""
    path = _beside(save)
    data = json.dumps(cattrs.unstructure(record)).encode()
    write_atomically(path, data, path.with_name(f".{path.name}.tmp"), like=save)
