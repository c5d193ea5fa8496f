"""Reading a user's file, with an error that names the cause when that cannot be done."""

import os
import re
from pathlib import Path

import webencodings

from shipwreck.rules.errors import BadFile

MEGABYTE = 1 << 20
UTF8 = "utf-8"
_NOT_TEXT = "not a text file. Save it as plain text in UTF-8."
_LINE_END = re.compile(r"\r\n?|\n")


class WrongEncoding(BadFile):
    """A file that is not text in the encoding in which it was read."""

    def __init__(self, path: Path, line: int, encoding: str) -> None:
        self.path = path
        self.cause = f"{path}: line {line}: this is not {encoding.upper()} text."
        super().__init__(
            f"{self.cause} Save the file as UTF-8, or name its encoding, as in --encoding windows-1252 "
            "(Western European) or --encoding windows-1251 (Cyrillic)."
        )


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


def read_text(path: Path, limit: int = MEGABYTE, encoding: str = UTF8) -> str:
    """The whole file, as `decode_text` gives it."""
    return decode_text(path, read_bytes(path, limit), encoding)


def decode_text(path: Path, data: bytes, encoding: str) -> str:
    """The text with Unix line ends. A byte order mark overrides `encoding`. Raises `WrongEncoding`."""
    try:
        text: str = webencodings.decode(data, encoding, "strict")[0]
    except UnicodeDecodeError as error:
        # No choice of encoding would help with a picture or the like.
        if "\0" in webencodings.decode(data, encoding)[0]:
            raise BadFile(f"{path}: {_NOT_TEXT}") from None
        before, used = webencodings.decode(data[: len(data) - len(error.object) + error.start], encoding)
        raise WrongEncoding(path, len(_LINE_END.findall(before)) + 1, used.name) from None
    text = _LINE_END.sub("\n", text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadFile(f"{path}: line {line}: {_NOT_TEXT}")
    return text
