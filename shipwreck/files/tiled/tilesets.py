"""Tilesets, embedded or in files of their own, and the tile that a number stands for."""

from collections.abc import Mapping
from pathlib import Path

from attrs import frozen

from shipwreck.files.tiled.nodes import FARTHEST, Node
from shipwreck.files.tiled.parsing import parse

MOST_TILESETS = 100


@frozen
class Tileset:
    node: Node
    described: Mapping[int, Node]
    """The tiles that have a class, properties or an image of their own."""
    sheet_tiles: int
    """How many tiles are cut from its one image; none in a collection of images."""


@frozen
class Tile:
    node: Node
    tileset: Node


@frozen
class Tilesets:
    """The tilesets of one map or template, by the number that it gives to the first tile of each."""

    by_first: Mapping[int, Tileset]

    def tile(self, number: int) -> Tile | None:
        first = max((first for first in self.by_first if first <= number), default=None)
        if first is None:
            return None
        tileset, index = self.by_first[first], number - first
        if index in tileset.described:
            return Tile(tileset.described[index], tileset.node)
        if index < tileset.sheet_tiles:
            return Tile(Node("tile", {"id": str(index)}, tileset.node.file), tileset.node)
        return None

    def missing_images(self) -> list[str]:
        return [
            warning
            for tileset in self.by_first.values()
            for node in (tileset.node, *tileset.described.values())
            for warning in node.missing_images()
        ]


def read_tilesets(root: Node, opened: dict[Path, Tileset]) -> Tilesets:
    """`opened` remembers the files read so far, since templates share their map's tilesets."""
    entries = root.all("tileset")
    if len(entries) > MOST_TILESETS:
        raise root.error(f"it has more than {MOST_TILESETS} tilesets. Remove those that it does not use.")
    by_first: dict[int, Tileset] = {}
    for entry in entries:
        first = entry.whole("firstgid", 1)
        if first in by_first:
            raise entry.error(f"another tileset also has firstgid {first}. Remove one, or renumber it.")
        if entry.get("source"):
            path = entry.linked_file("source")
            if path not in opened:
                opened[path] = _tileset(parse(path, "tileset"))
            by_first[first] = opened[path]
        else:
            by_first[first] = _tileset(entry)
    return Tilesets(by_first)


def _tileset(node: Node) -> Tileset:
    described: dict[int, Node] = {}
    for tile in node.all("tile"):
        if described.setdefault(tile.whole("id", 0), tile) is not tile:
            raise tile.error("another tile in this tileset has the same id. Remove one, or renumber it.")
    return Tileset(node, described, _sheet_tiles(node))


def _sheet_tiles(node: Node) -> int:
    image = node.first("image")
    if image is None:
        return 0
    if count := node.whole("tilecount", 0, default=0):
        return count
    margin, spacing = node.whole("margin", 0, default=0), node.whole("spacing", 0, default=0)
    across, down = (
        max(0, image.whole(side, 0, default=0) - margin + spacing) // (node.whole(f"tile{side}", 1) + spacing)
        for side in ("width", "height")
    )
    # With neither a count nor an image size, no tile can be called unknown.
    return across * down or FARTHEST
