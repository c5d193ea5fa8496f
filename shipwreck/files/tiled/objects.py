"""A map's objects, each completed from its template and its tile."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from attrs import evolve, frozen

from shipwreck.files.tiled.cells import tile_number, written_tile
from shipwreck.files.tiled.layers import Layer
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.parsing import parse
from shipwreck.files.tiled.shapes import Shape, placed, rounded_box
from shipwreck.files.tiled.tilesets import Tile, Tileset, Tilesets, read_tilesets
from shipwreck.rules.board import Point

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_PLAIN_CORNER = re.compile(r"-?\d{1,8}(\.\d+)?,-?\d{1,8}(\.\d+)?")
_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


@frozen
class MapObject:
    node: Node
    layer: Layer
    tile: Tile | None

    @property
    def kind(self) -> str:
        return self.node.kind or (self.tile.node.kind if self.tile else "")

    @property
    def properties(self) -> dict[str, str]:
        return (self.tile.node.properties if self.tile else {}) | self.node.properties

    @property
    def visible(self) -> bool:
        return self.layer.visible and self.node.visible

    @property
    def is_line(self) -> bool:
        return not self.tile and _form(self.node).tag == "polyline"

    def shape(self, corner: Point) -> Shape:
        """Its outline on a board whose top left is at `corner`."""
        return self._placed(_tile_outline(self.node, self.tile) if self.tile else _outline(self.node), corner)

    def vertices(self, corner: Point) -> tuple[Point, ...]:
        """As `shape`, but an open line will do."""
        if self.is_line and (line := _corners(self.node, _form(self.node))):
            return self._placed(line, corner).corners
        return self.shape(corner).corners

    def _placed(self, outline: list[Point], corner: Point) -> Shape:
        x = self.node.number("x") + self.layer.offset[0] - corner[0]
        y = self.node.number("y") + self.layer.offset[1] - corner[1]
        return placed(outline, self.node.number("rotation"), (x, y))


def read_objects(
    layers: Sequence[Layer], tilesets: Tilesets, opened: dict[Path, Tileset]
) -> Iterator[MapObject]:
    templates: dict[Path, tuple[Node, Tile | None]] = {}
    for layer in layers:
        for node in layer.node.all("object"):
            tile = _tile(node, tilesets)
            if node.get("template"):
                path = node.linked_file("template")
                if path not in templates:
                    templates[path] = _template(path, opened)
                model, model_tile = templates[path]
                yield MapObject(_filled_in(node, model), layer, tile or model_tile)
            else:
                yield MapObject(node, layer, tile)


def _template(path: Path, opened: dict[Path, Tileset]) -> tuple[Node, Tile | None]:
    root = parse(path, "template")
    model = root.first("object")
    if model is None:
        raise root.error("it holds no object. Save the template again from Tiled.")
    return model, _tile(model, read_tilesets(root, opened))


def _filled_in(node: Node, model: Node) -> Node:
    """What the object says for itself overrides its template. Later children win."""
    attributes = model.attributes | node.attributes | {"type": node.kind or model.kind}
    return evolve(node, attributes=attributes, children=model.children + node.children)


def _tile(node: Node, tilesets: Tilesets) -> Tile | None:
    number = tile_number(written_tile(node.get("gid") or "0", node))
    tile = tilesets.tile(number)
    if number and tile is None:
        raise node.error(
            f"it shows tile {number}, which is in no tileset. Replace it, or restore the tileset."
        )
    return tile


def _form(node: Node) -> Node:
    return next((child for child in reversed(node.children) if child.tag in _SHAPES), node)


def _outline(node: Node) -> list[Point]:
    width, height = node.number("width"), node.number("height")
    shape = _form(node)
    if shape.tag in ("polygon", "polyline"):
        return _polygon(node, shape)
    if shape.tag == "point" or width == height == 0:
        return [(0, 0)]
    if shape.tag == "ellipse":
        return rounded_box(width, height, (width / 2, height / 2))
    if shape.tag == "capsule":
        radius = min(width, height) / 2
        return rounded_box(width, height, (radius, radius))
    return _box(0, 0, width, height)


def _corners(node: Node, shape: Node) -> list[Point]:
    corners = []
    for pair in shape.get("points").split():
        x, _, y = pair.partition(",")
        if _PLAIN_CORNER.fullmatch(pair):
            # Coasts have thousands, and the full check is slow.
            corners.append((float(x), float(y)))
        else:
            meaning = f"part of its corner {quoted(pair)}"
            corners.append((node.to_number(x, meaning), node.to_number(y, meaning)))
    return corners


def _polygon(node: Node, shape: Node) -> list[Point]:
    corners = _corners(node, shape)
    if len(corners) < 3 or (shape.tag == "polyline" and corners[0] != corners[-1]):
        raise node.error("it is a line, which has no inside. Draw it as a rectangle or a closed polygon.")
    return corners


def anchor_of(tile: Tile) -> Point:
    """A tile object hangs from its bottom left corner, unless its tileset says otherwise."""
    return _ANCHORS.get(tile.tileset.word("objectalignment"), _ANCHORS["bottomleft"])


def _tile_outline(node: Node, tile: Tile) -> list[Point]:
    across, down = anchor_of(tile)
    left, width = _tile_span(node, tile, "x", "width", across)
    top, height = _tile_span(node, tile, "y", "height", down)
    return _box(left, top, width, height)


def _tile_span(node: Node, tile: Tile, axis: str, side: str, anchor: float) -> tuple[float, float]:
    image, nudge = tile.node.first("image"), tile.tileset.first("tileoffset")
    natural = (
        tile.node.number(side) or (image and image.number(side)) or tile.tileset.number(f"tile{side}") or 1
    )
    length = node.number(side) or natural
    offset = nudge.number(axis) * length / max(natural, 1) if nudge else 0
    return offset - anchor * length, length


def _box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
