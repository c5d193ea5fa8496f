"""TOML as people type and paste it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from shipwreck.files.dates import quote_dates
from shipwreck.files.reading import UTF8, read_text
from shipwreck.rules.errors import BadFile

TomlTable = dict[str, Any]

BACKSLASHES = (
    "Between double quotes, a backslash (\\) starts a special character. Write / in a path, as in "
    '"maps/sea.tmx", or put the text between single quotes.'
)
DEEPEST_KEY = 64
# The time and memory that tomllib needs grow with the square of a key's length.
_DEEP_KEY = re.compile(
    rf"""(?<![\w-])(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{DEEPEST_KEY}}}"""
)


def read_toml(path: Path, encoding: str = UTF8) -> TomlTable:
    # Text pasted from a web page or a mail brings no-break spaces, which TOML refuses and nobody can see.
    text = read_text(path, encoding=encoding).replace("\N{NO-BREAK SPACE}", " ")
    if deep := _DEEP_KEY.search(text):
        line = text.count("\n", 0, deep.start()) + 1
        raise BadFile(f"{path}: line {line}: a key is nested more than {DEEPEST_KEY} deep.")
    try:
        return _parse(text)
    except RecursionError:
        raise BadFile(f"{path}: not valid TOML: its brackets are nested too deep.") from None
    except ValueError as error:
        raise BadFile(f"{path}: not valid TOML: {error}. {_advice(text, str(error))}".rstrip()) from None


def _advice(text: str, error: str) -> str:
    place = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search(r"hex value|Unescaped|Escaped character", error) or re.search(r'\\"\s*$', line):
        return BACKSLASHES
    return 'Use straight quotes ("), not curly ones.' if set(text) & set("“”") else ""


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        if (quoted := quote_dates(text)) == text:
            raise
        return tomllib.loads(quoted)
