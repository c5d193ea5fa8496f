"""The tiles and objects that pytmx reads from a normalised map. No other module touches pytmx."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from attrs import frozen

from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.normalising import CUSTOM, THIRD_TURN, TILE_NUMBER, Layer, NormalMap
from shipwreck.files.tiled.shapes import Cell, Outline, box, rotated, rounded_box
from shipwreck.rules.board import Point
from shipwreck.rules.errors import BadFile

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


@frozen(eq=False)
class Tile:
    """A tile, flipped and turned as it was placed."""

    number: int
    node: Node
    tileset: Node
    known: bool
    """False if no tileset has it."""
    properties: Mapping[str, str]
    mirrored: bool
    flipped: bool
    diagonal: bool
    third_turn: bool

    @property
    def image(self) -> Node | None:
        return (self.node.first("image") or self.tileset.first("image")) if self.known else None

    @property
    def offset(self) -> Point:
        """How far its tileset shifts it when it is drawn at its natural size."""
        offset = self.tileset.first("tileoffset")
        return (offset.number("x"), offset.number("y")) if offset else (0, 0)

    @property
    def anchor(self) -> Point:
        """The point by which an object holds it, in shares of its width and height."""
        return _ANCHORS.get(self.tileset.word("objectalignment"), _ANCHORS["bottomleft"])


@frozen
class MapObject:
    """An object, completed from its template and tile. Unfit geometry raises BadFile when it is asked for."""

    node: Node
    layer: Layer
    kind: str
    visible: bool
    properties: Mapping[str, str]
    tile: Tile | None
    _parsed: Any
    _offset: Point

    @property
    def is_line(self) -> bool:
        return bool(self._parsed.shape == "polyline")

    @property
    def size(self) -> Point:
        return self._parsed.width, self._parsed.height

    def place(self, points: Iterable[Point]) -> Outline:
        """Points that are given from the object's own origin, in the board's pixels."""
        if (parsed := self._parsed).fault:
            raise BadFile(parsed.fault)
        return rotated(points, parsed.rotation, (parsed.x + self._offset[0], parsed.y + self._offset[1]))

    def vertices(self) -> Outline:
        """The corners of its shape or line, in the board's pixels. A point has one."""
        parsed, (width, height) = self._parsed, self.size
        if self.tile:
            return self.place(self._tile_box(self.tile))
        if parsed.shape in ("polygon", "polyline"):
            points = self.place((x - parsed.x, y - parsed.y) for x, y in getattr(parsed, "points", ()))
            if len(points) < (1 if self.is_line else 3):
                raise self._no_inside()
            return points
        if parsed.shape == "point" or width == height == 0:
            return self.place([(0, 0)])
        if parsed.shape in ("ellipse", "capsule"):
            radii = (width / 2, height / 2) if parsed.shape == "ellipse" else (min(width, height) / 2,) * 2
            return self.place(rounded_box(width, height, radii))
        return self.place(box(0, 0, width, height))

    def outline(self) -> Outline:
        """As `vertices`, but an open line is refused."""
        points = self.vertices()
        if self.is_line and (len(points) < 3 or points[0] != points[-1]):
            raise self._no_inside()
        return points

    def _no_inside(self) -> BadFile:
        return self.node.error(
            "it is a line, which has no inside. Draw it as a rectangle or a closed polygon."
        )

    def _tile_box(self, tile: Tile) -> list[Point]:
        image, spans = tile.node.first("image"), []
        for axis, side in enumerate(("width", "height")):
            stated = tile.node.number(side) or (image and image.number(side))
            natural = stated or tile.tileset.number(f"tile{side}") or 1
            length = self.size[axis] or natural
            spans.append((tile.offset[axis] * length / max(natural, 1) - tile.anchor[axis] * length, length))
        (left, width), (top, height) = spans
        return box(left, top, width, height)


class MapContents:
    """Has pytmx read `normal`, and gives the result in our own types."""

    def __init__(self, normal: NormalMap) -> None:
        # pytmx imports pygame, which is slow to load and prints a banner on standard output.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pytmx

        self.root, self.layers, self._nodes = normal.root, normal.layers, normal.nodes
        self._tile = cache(self._read_tile)
        self._map = pytmx.TiledMap(invert_y=False).parse_xml(normal.xml)
        self.cells: dict[Layer, dict[Cell, Tile]] = {}
        """The tiles of each visible layer that has any, from the bottom up, by the map's columns and rows."""
        for index in self._map.visible_tile_layers:
            block = self._map.layers[index]
            left, top = int(block.x), int(block.y)
            if tiles := {
                (left + x, top + y): tile for x, y, gid in block if gid and (tile := self._tile(gid))
            }:
                self.cells.setdefault(self.layers[int(block.layer)], {}).update(tiles)

    def objects(self, corner: Point) -> Iterator[MapObject]:
        """Every object, hidden or not, placed on a board whose top left is at `corner` in the map."""
        for group in self._map.objectgroups:
            layer = self.layers[int(group.layer)]
            offset = layer.offset[0] - corner[0], layer.offset[1] - corner[1]
            for item in group:
                node, tile = self._nodes[int(item.node)], self._tile(item.gid) if item.gid else None
                if tile and not tile.known:
                    problem = f"it shows tile {tile.number}, which is in no tileset."
                    raise node.error(f"{problem} Replace it, or restore the tileset.")
                kind, visible = item.type or item.properties.get("type", ""), layer.visible and item.visible
                yield MapObject(node, layer, kind, visible, _custom(item.properties), tile, item, offset)

    def _read_tile(self, gid: int) -> Tile | None:
        """The tile that pytmx numbers `gid`. None for an empty cell."""
        written, nodes = self._map.tiledgidmap[gid], self._nodes
        if not (number := written & ~THIRD_TURN):
            return None
        flags = *dict(self._map.map_gid(written))[gid], number != written
        (gid, _), *_ = self._map.map_gid2(number)
        fields = self._map.get_tile_properties_by_gid(gid) or {}
        try:
            tileset = self._map.get_tileset_from_gid(gid)
        except ValueError:
            return Tile(number & TILE_NUMBER, self.root, self.root, False, {}, *flags)
        index, source = number - tileset.firstgid, nodes[int(tileset.node)]
        node = nodes[int(fields["node"])] if fields else Node("tile", {"id": str(index)}, source.file)
        known = bool(fields) or index < tileset.tilecount
        return Tile(number & TILE_NUMBER, node, source, known, _custom(fields), *flags)


def _custom(fields: Mapping[str, Any]) -> dict[str, str]:
    """The custom properties among what pytmx holds for a tile or an object."""
    return {key.removeprefix(CUSTOM): value or "" for key, value in fields.items() if key.startswith(CUSTOM)}
