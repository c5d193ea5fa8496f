"""The rulebooks, which are Markdown so that the window and the manual share one source."""

import re
from functools import cache

from attrs import frozen

from shipwreck.files.reading import read_text
from shipwreck.files.shipped import ASSETS
from shipwreck.rules.dice import Mark

_COMMENT = re.compile(r"<!-- (rule|table): ([\w-]+) -->")
_MARK = re.compile(r"\[(reading|house)\] ")


@frozen
class Passage:
    text: str
    mark: Mark
    bullet: bool


@frozen
class Grid:
    rows: tuple[tuple[str, ...], ...]
    """The first is the header."""


@frozen
class DiceTable:
    id: str


Block = Passage | Grid | DiceTable


@frozen
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...]


@frozen
class Book:
    title: str
    sections: tuple[Section, ...]


@cache
def rulebook(game: str) -> Book:
    front, *sections = read_text(ASSETS / "rulebook" / f"{game}.md").split("\n## ")
    return Book(front.splitlines()[0].removeprefix("# "), tuple(map(_section, sections)))


def _section(text: str) -> Section:
    title, anchor, body = text.split("\n", 2)
    pieces = filter(str.strip, re.split(r"\n\n+|\n(?=- |<!--)", body))
    return Section(_COMMENT.findall(anchor)[0][1], title, tuple(_block(piece.strip()) for piece in pieces))


def _block(text: str) -> Block:
    if table := _COMMENT.match(text):
        # The rows under it are for the manual. In play they follow the scenario's own numbers.
        return DiceTable(table[2])
    if text.startswith("|"):
        header, _, *rows = text.splitlines()
        return Grid(
            tuple(tuple(cell.strip() for cell in row.strip("| ").split("|")) for row in (header, *rows))
        )
    words = " ".join(text.removeprefix("- ").split())
    mark = _MARK.match(words)
    return Passage(
        words[mark.end() :] if mark else words,
        Mark(mark[1]) if mark else Mark.PUBLISHED,
        text.startswith("- "),
    )
