"""Where Tiled puts each tile and image of a layer, and which way up."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil

from attrs import evolve, frozen
from PIL import Image

from shipwreck.files.tiled.cells import Cell, tile_number, written_cells, written_tile
from shipwreck.files.tiled.layers import Layer
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.objects import MapObject, anchor_of
from shipwreck.files.tiled.painting import Painting, stated_layout
from shipwreck.files.tiled.shapes import placed
from shipwreck.files.tiled.tilesets import Tile, Tilesets
from shipwreck.rules.board import Grid, Point

_MIRRORED, _FLIPPED, _DIAGONAL, _THIRD_TURN = (1 << bit for bit in (31, 30, 29, 28))


@frozen(cache_hash=True)
class Stamp:
    """Part of an image, stretched, then flipped, then turned clockwise about its centre."""

    image: Node
    part: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    size: Point
    mirrored: bool = False
    flipped: bool = False
    degrees: float = 0
    opacity: float = 1


Placed = tuple[Stamp, Point]
"""With its centre, in the board's pixels."""


def image_of(tile: Tile) -> Node | None:
    return tile.node.first("image") or tile.tileset.first("image")


def _nudge(tile: Tile) -> Point:
    offset = tile.tileset.first("tileoffset")
    return (offset.number("x"), offset.number("y")) if offset else (0, 0)


def _fitted(stamp: Stamp, tile: Tile, size: Point) -> Stamp:
    if tile.tileset.word("fillmode") == "preserve-aspect-fit":
        times = min(size[0] / stamp.size[0], size[1] / stamp.size[1])
        size = stamp.size[0] * times, stamp.size[1] * times
    return evolve(stamp, size=size)


class Stamper:
    def __init__(
        self, root: Node, painting: Painting, tilesets: Tilesets, images: Mapping[Node, Image.Image]
    ) -> None:
        self._root, self._painting, self._tilesets, self._images = root, painting, tilesets, images
        self._layout = stated_layout(root)

    def tiles(self, layer: Layer) -> Iterator[Placed]:
        cells, (left, top) = written_cells(layer.node, self._root), self._corner(layer)
        looks = {written: self._in_cell(written) for written in set(cells.values())}
        for cell in self._in_order(list(cells)):
            if look := looks[cells[cell]]:
                (x, y), (stamp, (across, down)) = self._layout.origin(*cell), look
                yield stamp, (left + x + across, top + y + down)

    def image(self, layer: Layer) -> Iterator[Placed]:
        if (node := layer.node.first("image")) not in self._images or node is None:
            return
        size, corner, board = self._images[node].size, self._corner(layer), self._painting.layout.size

        def middles(axis: int) -> list[float]:
            step, start = size[axis], corner[axis] + layer.node.number("xy"[axis])
            if layer.node.word("repeat" + "xy"[axis]) not in ("1", "true"):
                return [start + step / 2]
            return [start % step + (n - 0.5) * step for n in range(ceil(board[axis] / step) + 1)]

        stamp = Stamp(node, (0, 0, *size), size)
        yield from ((stamp, centre) for centre in product(middles(0), middles(1)))

    def objects(self, layer: Layer, objects: Sequence[MapObject]) -> Iterator[Placed]:
        if layer.node.word("draworder") != "index":
            objects = sorted(objects, key=lambda item: item.node.number("y"))
        left, top = self._corner(layer)
        for item in objects:
            node, tile = item.node, item.tile
            if not (tile and (stamp := self._stamp(tile, written_tile(node.get("gid"), node)))):
                continue
            size = abs(node.number("width")) or stamp.size[0], abs(node.number("height")) or stamp.size[1]
            x, y = (size[n] * (0.5 - anchor_of(tile)[n] + _nudge(tile)[n] / stamp.size[n]) for n in (0, 1))
            degrees = node.number("rotation")
            (centre,) = placed([(x, y)], degrees, (left + node.number("x"), top + node.number("y"))).corners
            yield (
                evolve(_fitted(stamp, tile, size), degrees=degrees, opacity=node.number("opacity", 1)),
                centre,
            )

    def _corner(self, layer: Layer) -> Point:
        return layer.offset[0] - self._painting.corner[0], layer.offset[1] - self._painting.corner[1]

    def _in_order(self, cells: list[Cell]) -> list[Cell]:
        """It shows where tiles are larger than their cells."""
        if self._layout.grid is Grid.HEX:
            return sorted(cells, key=lambda cell: self._layout.origin(*cell)[::-1])
        order = self._root.word("renderorder")
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        return sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))

    def _in_cell(self, written: int) -> Placed | None:
        """A tile stands on the bottom left of its cell. The centre is given from the cell's top left."""
        tile = self._tilesets.tile(tile_number(written))
        if not (tile and (stamp := self._stamp(tile, written))):
            return None
        width, height = natural = stamp.size
        if tile.tileset.word("tilerendersize") == "grid":
            width, height = self._layout.tile_width, self._layout.tile_height
            stamp = _fitted(stamp, tile, (width, height))
        x, y = (_nudge(tile)[n] * stamp.size[n] / natural[n] for n in (0, 1))
        if self._layout.grid is Grid.HEX:
            stamp = evolve(stamp, degrees=60 * bool(written & _DIAGONAL) + 120 * bool(written & _THIRD_TURN))
        elif written & _DIAGONAL:
            stamp = evolve(stamp, degrees=90, mirrored=stamp.flipped, flipped=not stamp.mirrored)
            width, height = height, width
        return stamp, (x + width / 2, y + self._layout.tile_height - height / 2)

    def _stamp(self, tile: Tile, written: int) -> Stamp | None:
        """At its natural size. None if the tile lies outside its image."""
        if (node := image_of(tile)) is None or node not in self._images:
            return None
        image = self._images[node]
        if tile.node.first("image"):
            left, top = (tile.node.whole(axis, 0, default=0) for axis in "xy")
            width = tile.node.whole("width", 0, default=0) or image.width
            height = tile.node.whole("height", 0, default=0) or image.height
        else:
            margin, spacing = (tile.tileset.whole(key, 0, default=0) for key in ("margin", "spacing"))
            width = tile.tileset.whole("tilewidth", 1, default=self._layout.tile_width)
            height = tile.tileset.whole("tileheight", 1, default=self._layout.tile_height)
            columns = max(1, (image.width - margin + spacing) // (width + spacing))
            row, column = divmod(tile.node.whole("id", 0), columns)
            left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        right, bottom = min(left + width, image.width), min(top + height, image.height)
        if right <= left or bottom <= top:
            return None
        size = right - left, bottom - top
        return Stamp(
            node, (left, top, right, bottom), size, bool(written & _MIRRORED), bool(written & _FLIPPED)
        )
