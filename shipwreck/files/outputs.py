"""Where an output may be written: under its own ending, and over nothing but an earlier one of its kind."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from shipwreck.rules.errors import BadFile

MAKER = "Shipwreck"
"""Each writer signs its files with this, in the way that the format provides."""

_SIGNATURES = {
    ".html": f"<footer>Played with {MAKER}.</footer>",
    ".pdf": f"/Creator ({MAKER})",
    ".gif": f"!\xfe{chr(len(MAKER))}{MAKER}\0",
    ".png": f"tEXtSoftware\0{MAKER}",
}
_LARGEST = 200_000_000


class NotAnOutput(BadFile):
    """The file in the way is the user's own."""


def check_ending(path: Path, ending: str) -> None:
    """A name with no ending claims nothing, and passes."""
    if path.suffix.casefold() not in ("", ending):
        raise BadFile(f"{path}: this is written as {ending[1:].upper()}, so the name must end in {ending}.")


def check_replaceable(path: Path, ending: str, columns: Sequence[str] = ()) -> None:
    """Raises `NotAnOutput` unless the path is free, empty, or holds an earlier output in that format.

    A CSV has nowhere to be signed, so its kind is its `columns`.
    """
    if os.path.exists(path) and not _is_output(path, ending, columns):  # noqa: PTH110
        raise NotAnOutput(
            f"{path}: a file is there that is not an earlier output of this kind, so it is left alone. "
            "Give another name."
        )


def _is_output(path: Path, ending: str, columns: Sequence[str]) -> bool:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return False
        data = path.read_bytes()
    except OSError as error:
        raise BadFile(
            f"{path}: a file is there that cannot be read ({error.strerror}). If another program has it "
            "open, close it there."
        ) from None
    if not data:
        return True
    if ending != ".csv":
        return _SIGNATURES[ending].encode("latin-1") in data
    # A spreadsheet that saves the file again chooses its own quotes and separator.
    header = data.splitlines()[0].decode("utf-8-sig", "replace")
    return re.split("[,;\t]", header.replace('"', "")) == list(columns)
