"""Reading what players type. Letter case, spacing, accents and the style of dashes and quotes are free."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from shipwreck.rules.board import Board, Space, space_name
from shipwreck.rules.errors import Unreadable, suggest

T = TypeVar("T")

SPACE = re.compile(r"(?<![a-z])([a-z]{1,3})\s*([0-9]{1,4})", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s:;,]+")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\s:;,]+(?=\d)")
_DASHES = "\u2010-\u2015\u2212-"
_BETWEEN_SPACES = re.compile(rf"[\s,.>→{_DASHES}]+")
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻ´`′", "'")
    | dict.fromkeys("“”„‟«»″", '"')
    | {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ё": "е"}
)
_ACCENTS = re.compile(r"(?<=[a-zα-ω])[\u0300-\u036f]+")
"""On Latin and Greek letters alone: elsewhere a mark makes another letter, as in й or が."""
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff]")


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """The name without case, spaces or separators. Two names that fold alike are the same name."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name)).casefold()


@lru_cache(maxsize=4096)
def _plain_name(name: str) -> str:
    """As `fold_name`, and with only what any keyboard has: no accents, and plain dashes and quotes."""
    letters = unicodedata.normalize("NFD", fold_name(name.casefold().translate(_PLAIN)))
    return re.sub(f"[{_DASHES}]+", "-", _INVISIBLE.sub("", _ACCENTS.sub("", letters)))


def fold_number(text: str) -> str:
    """As `fold_name`, but digits that were apart stay apart, so that '1,5' and '1 5' are never 15."""
    return "_".join(map(fold_name, _BETWEEN_DIGITS.split(unicodedata.normalize("NFKC", text))))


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


def all_named(text: str, things: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """The things of that name or, failing any, those whose names differ only in accents, dashes or quotes."""
    things = list(things)
    for fold in (fold_name, _plain_name):
        wanted = fold(text)
        if found := [thing for thing in things if fold(name(thing)) == wanted]:
            return found
    return []


def find_named(text: str, known: Mapping[str, T]) -> T | None:
    """The value whose name the text gives. None if there is none, or if it could be either of two names."""
    names = all_named(text, known, str)
    return known[names[0]] if len(set(map(fold_name, names))) == 1 else None


def split_named(line: str, names: Iterable[str]) -> tuple[str, str, str]:
    """As `line.partition(":")`, but passes over the colons within one of the `names`, as in 'TF: 7: G8'."""
    if line.count(":") > 1:
        known = list(names)
        parts = line.split(":", 1 + max((name.count(":") + name.count(" ") for name in known), default=0))
        for cut in range(len(parts) - 1, 1, -1):
            if all_named(head := ":".join(parts[:cut]), known, str):
                return head, ":", ":".join(parts[cut:])
    return line.partition(":")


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
