"""The rulebooks, which are Markdown so that the window and the manual share one source."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

from attrs import frozen
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from shipwreck.files.reading import read_text
from shipwreck.files.shipped import ASSETS
from shipwreck.rules.dice import Mark

_MARK = re.compile(r"\[(reading|house)\] ")


@frozen
class Passage:
    """A paragraph, or one item of a list."""

    text: str
    mark: Mark
    bullet: bool


@frozen
class Grid:
    """A table of plain text."""

    rows: tuple[tuple[str, ...], ...]
    """The first is the header."""


@frozen
class DiceTable:
    """The place where the game's dice table of this id is shown."""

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


def rulebook_text(game: str) -> str:
    return read_text(ASSETS / "rulebook" / f"{game}.md")


@cache
def rulebook(game: str) -> Book:
    """The game's rulebook with the shipped numbers. `reports/rulebook.py` gives it a scenario's."""
    return parse_rulebook(rulebook_text(game))


@lru_cache(maxsize=8)
def parse_rulebook(markdown: str) -> Book:
    """Reads a title, and then sections that each have a `##` heading with `<!-- rule: id -->` under it.

    Raises `ValueError` for a block that neither the window nor the paper can show.
    """
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown))
    starts = [n for n, node in enumerate(tree.children) if node.tag == "h2"]
    sections = (_section(*tree.children[start:end]) for start, end in pairwise([*starts, len(tree.children)]))
    return Book(_text(tree.children[0]), tuple(sections))


def _section(heading: SyntaxTreeNode, anchor: SyntaxTreeNode, *body: SyntaxTreeNode) -> Section:
    if not (id := _comment(anchor, "rule")):
        raise ValueError(f"The section '{_text(heading)}' needs <!-- rule: id --> under its heading.")
    return Section(id, _text(heading), tuple(block for node in body for block in _blocks(node)))


def _blocks(node: SyntaxTreeNode, bullet: bool = False) -> Iterator[Block]:
    if id := _comment(node, "table"):
        yield DiceTable(id)
    elif _comment(node, "grid"):
        return
    elif node.type == "table":
        # The rows under a dice table's comment are for the manual. In play they follow the scenario.
        if not (node.previous_sibling and _comment(node.previous_sibling, "table")):
            yield Grid(tuple(tuple(map(_text, row.children)) for row in node.walk() if row.type == "tr"))
    elif node.type == "bullet_list":
        for item in node.children:
            for child in item.children:
                yield from _blocks(child, bullet=True)
    elif node.type == "paragraph":
        text = _text(node)
        if mark := _MARK.match(text):
            yield Passage(text[mark.end() :], Mark(mark[1]), bullet)
        else:
            yield Passage(text, Mark.PUBLISHED, bullet)
    else:
        raise ValueError(f"A rulebook cannot show the {node.type} that follows line {(node.map or [0])[0]}.")


def _comment(node: SyntaxTreeNode, key: str) -> str | None:
    """The id in `<!-- key: id -->`, if that is what the node is."""
    found = node.type == "html_block" and re.match(rf"<!-- {key}: ([\w-]+) -->\s*$", node.content)
    return found[1] if found else None


def _text(node: SyntaxTreeNode) -> str:
    """The node's words on one line, without markup."""
    leaves = (leaf for leaf in node.walk() if not leaf.children and leaf.type != "html_inline")
    return " ".join("".join(" " if leaf.type.endswith("break") else leaf.content for leaf in leaves).split())
