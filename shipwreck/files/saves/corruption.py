"""Telling a damaged save from a fault in the program, by a checksum at the end of the file.

The checksum only decides which of the two a failure is put down to. An edited save that makes sense opens.
"""

import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shipwreck.files.reading import MEGABYTE, read_bytes
from shipwreck.files.saves.schema import WrongKey
from shipwreck.rules.errors import BadFile

LARGEST_SAVE = 200 * MEGABYTE
_KEY = b'"checksum":'
_CONTRADICTIONS = (
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    AttributeError,
    AssertionError,
    StopIteration,
    RuntimeError,
)


class ProgramFault(Exception):
    """A save is exactly as Shipwreck wrote it, and yet cannot be opened. It is an unexpected error."""


def with_checksum(body: bytes) -> bytes:
    """Closes a JSON object, of which `body` is all but the last key."""
    return b'%b%b"%08x"}\n' % (body, _KEY, zlib.crc32(body))


def checksum_fails(data: bytes) -> bool:
    """The file has a checksum, and has changed since in more than its line ends."""
    body, key, rest = data.rpartition(_KEY)
    return bool(key) and not re.fullmatch(rb'"%08x"}\s*' % zlib.crc32(body.replace(b"\r\n", b"\n")), rest)


def damage_in(path: Path, data: bytes, error: Exception) -> BadFile | None:
    """What to tell the player of an error met in using this save, or None if the file is not to blame."""
    # The error's own words stay out, since they may be secrets.
    cause = str(error) if isinstance(error, WrongKey) else "parts of the game do not fit together"
    if _KEY not in data:
        return BadFile(
            f"{path}: either this file is damaged or Shipwreck has a fault: {cause} "
            f"({type(error).__name__}). If nobody has edited it, please report this as a bug."
        )
    if checksum_fails(data) or json.loads(data).get("match", {}).get("edited"):
        return BadFile(
            f"{path}: this file is damaged: {cause}. It has been changed outside Shipwreck, "
            "so go back to an earlier copy."
        )
    return None


@contextmanager
def blamed_on(save: Path) -> Iterator[None]:
    """Turns an unexpected error into a `BadFile` if the save was edited, since it may contradict itself."""
    try:
        yield
    except _CONTRADICTIONS as error:
        damage = None
        with suppress(BadFile):
            damage = damage_in(save, read_bytes(save, LARGEST_SAVE), error)
        if damage:
            raise damage from error
        raise
