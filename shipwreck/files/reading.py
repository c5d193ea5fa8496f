"""Reading a user's file, with an error that names the cause when that cannot be done."""

import codecs
import os
from pathlib import Path

from shipwreck.rules.errors import BadFile

MEGABYTE = 1 << 20
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_bytes(path: Path, limit: int) -> bytes:
    """The whole file. Raises `BadFile` if it cannot be read, or has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is limited too.
            size = os.fstat(file.fileno()).st_size
            data = file.read(limit + 1) if size <= limit else b""
    except FileNotFoundError:
        raise BadFile(f"{path}: there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error}).") from None
    if max(size, len(data)) > limit:
        raise BadFile(f"{path}: larger than the limit of {limit // MEGABYTE} MB for a file of this kind.")
    return data


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """The text however an editor saved it: UTF-8, UTF-16 or Windows-1252, with any line ends."""
    data = read_bytes(path, limit)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadFile(f"{path}: not a text file. Save it as plain text in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
