"""Reading what players type. Letter case and spacing are free."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from shipwreck.rules.board import Board, Space, space_name
from shipwreck.rules.errors import Unreadable, suggest

T = TypeVar("T")

SPACE = re.compile(r"(?<![a-z])([a-z]{1,3})\s*([0-9]{1,4})", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s:;,]+")
_BETWEEN_SPACES = re.compile(r"[\s,.>→–-]+")


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """The name without case, spaces or separators, for comparing what players type."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name)).casefold()


@lru_cache(maxsize=4096)
def answer_name(name: str) -> str:
    """The name with ':', ';' and ',' turned into spaces, so that it can be written into an answer."""
    return _SEPARATORS.sub(" ", name).strip()


def split_lines(text: str) -> list[str]:
    """The lines of an answer, or its parts between semicolons."""
    return [part for line in text.splitlines() for piece in line.split(";") if (part := piece.strip())]


def split_commas(text: str) -> list[str]:
    return [item for piece in text.split(",") if (item := piece.strip())]


def after_keyword(word: str, text: str) -> str | None:
    """The rest of the text if its first word is `word`, or else None."""
    first, *rest = text.split(None, 1) or [""]
    return "".join(rest) if first.casefold().rstrip(":") == word else None


def find_named(text: str, known: Mapping[str, T]) -> T | None:
    """The value whose name matches the text, ignoring case and spacing, or None."""
    wanted = fold_name(text)
    for name, value in known.items():
        if fold_name(name) == wanted:
            return value
    return None


def pick_named(text: str, known: Mapping[str, T], what: str) -> T:
    """As `find_named`, but raises `Unreadable` saying that the text is not `what`, with a suggestion."""
    if (value := find_named(text, known)) is None:
        raise Unreadable(f"'{text.strip()}' is not {what}. {suggest(text.strip(), known)}")
    return value


def read_spaces(text: str, board: Board) -> tuple[tuple[Space, ...], str]:
    """The spaces named in the text, in order, and the words left over."""
    # Most answers are already written as the chart writes them, and need no patterns.
    cells, exact, others = board.cells, [], []
    for word in text.replace(",", " ").split():
        if word in cells:
            exact.append(word)
        elif word.isalpha():
            others.append(word)
        else:
            return _read_loosely(text, board)
    return tuple(exact), " ".join(others)


def _read_loosely(text: str, board: Board) -> tuple[tuple[Space, ...], str]:
    spaces = tuple(f"{letters.upper()}{int(number)}" for letters, number in SPACE.findall(text))
    for space in spaces:
        if space not in board.cells:
            last = space_name(board.layout.columns - 1, board.layout.rows - 1)
            raise Unreadable(f"{space} is not on the chart, which runs from A1 to {last}.")
    return spaces, _BETWEEN_SPACES.sub(" ", SPACE.sub(" ", text)).strip()


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it is taken already."""
    folded = set(map(fold_name, taken))
    candidate, number = name, 1
    while fold_name(candidate) in folded:
        number += 1
        candidate = f"{name} {number}"
    return candidate
