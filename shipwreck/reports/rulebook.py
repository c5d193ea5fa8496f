"""A rulebook with one scenario's own numbers.

The Markdown holds the shipped numbers, so that it reads well as it stands, and marks each with its source:

- `<data value="speeds.light">2</data>` is a path from the house numbers, or one of the game's `figures`.
  After a colon comes one of `_FORMS`, or a noun to count, as in `speeds.light:space`.
- `<!-- grid: boats -->` stands over a table whose rows are one of the game's `figures`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import astuple

from shipwreck.files.rulebook import Book, parse_rulebook, rulebook_text
from shipwreck.reports.words import counted, number_text, signed
from shipwreck.rules.catalogue import import_from_game

_DATA = re.compile(r'(<data value="([^":]+):?([^"]*)">).*?</data>')
_GRID = re.compile(r"(<!-- grid: (\w+) -->\n)(?:\|.*\n)*")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&]")


def either(words: Iterable[object]) -> str:
    """As in '5, 12 or 25'."""
    *others, last = map(str, words)
    return f"{', '.join(others)} or {last}" if others else last


def faces(first: int, last: int) -> str:
    """As in '4 to 8', '9 or 10' or '6'."""
    if last < first:
        return "no roll"
    return f"{first} to {last}" if last > first + 1 else either(range(first, last + 1))


_FORMS: dict[str, Callable[[Any], str]] = {
    "": lambda value: number_text(value) if isinstance(value, int) else value,
    "signed": signed,
    "faces": lambda last: faces(1, last),
    "span": lambda last: f"1–{last}" if last > 1 else faces(1, last),
    "either": either,
    "clock": "{:02}:00".format,
}


def rulebook_for(game: str, terms: Any) -> Book:
    """`terms` is the part of a scenario that every seat knows, with its `house` numbers."""
    return parse_rulebook(with_numbers(rulebook_text(game), game, terms))


def with_numbers(markdown: str, game: str, terms: Any) -> str:
    """The Markdown with every marked number and grid rewritten. The marks are kept."""
    if not (_DATA.search(markdown) or _GRID.search(markdown)):
        return markdown
    figures: Mapping[str, Any] = import_from_game("reports", game, "rulebook", "figures")(terms)

    def data(found: re.Match[str]) -> str:
        tag, path, form = found.groups()
        value = figures[path] if path in figures else _follow(terms.house, path)
        return f"{tag}{_plain(_FORMS[form](value) if form in _FORMS else counted(value, form))}</data>"

    return _GRID.sub(lambda found: found[1] + _grid(figures[found[2]]), _DATA.sub(data, markdown))


def _follow(value: Any, path: str) -> Any:
    """A step into a list is an index, or the value of an entry's first field."""
    for step in path.split("."):
        if not isinstance(value, tuple):
            value = getattr(value, step)
        elif step.lstrip("-").isdigit():
            value = value[int(step)]
        else:
            value = next(entry for entry in value if astuple(entry, recurse=False)[0] == step)
    return value


def _grid(rows: Sequence[Sequence[object]]) -> str:
    header, *body = (f"| {' | '.join(_plain(_FORMS[''](cell)) for cell in row)} |\n" for row in rows)
    return "".join([header, "|---" * len(rows[0]), "|\n", *body])


def _plain(text: str) -> str:
    """A scenario's own names stay text."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
