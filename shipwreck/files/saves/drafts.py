"""Half-made orders. They are not answers, so they lie beside the save and leave its backup alone."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.writing import WriteFailed, write_atomically
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import PUBLIC, Seat


class StoredDraft(NamedTuple):
    subject: str
    """Names the game, and the question or battle that the draft is for."""
    text: str
    """The answer so far, as it would be typed."""


def _beside(save: Path, suffix: str) -> Path:
    return save.with_name(save.name + suffix)


def read_drafts(save: Path) -> dict[Seat, StoredDraft]:
    """Each seat's draft. A file that is missing or spoilt holds none."""
    with suppress(BadFile, ValueError, TypeError, AttributeError, RecursionError):
        stored = json.loads(read_bytes(_beside(save, ".drafts"), MEGABYTE))
        return {seat: StoredDraft(str(subject), str(text)) for seat, (subject, text) in stored.items()}
    # Format 1 kept only a result form's marks, in a file of their own.
    with suppress(BadFile, ValueError):
        subject, *marks = read_bytes(_beside(save, ".marks"), MEGABYTE).decode().splitlines()
        return {PUBLIC: StoredDraft(subject, "\n".join(marks))}
    return {}


def write_drafts(save: Path, drafts: Mapping[Seat, StoredDraft]) -> None:
    """Replace the drafts, in a file as private as the save. Raises `WriteFailed`."""
    path = _beside(save, ".drafts")
    try:
        if drafts:
            write_atomically(
                path, json.dumps(drafts).encode(), path.with_name(f".{path.name}.tmp"), like=save
            )
        else:
            path.unlink(missing_ok=True)
        _beside(save, ".marks").unlink(missing_ok=True)
    except OSError as error:
        raise WriteFailed(path, error) from None
