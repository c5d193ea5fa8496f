"""Where Tiled draws each tile and image of a layer, and which way up."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import ceil

from attrs import evolve, frozen
from PIL import Image

from shipwreck.files.tiled.contents import MapObject, Tile
from shipwreck.files.tiled.grid import BoardGrid, Cells, stated_layout
from shipwreck.files.tiled.nodes import Node
from shipwreck.files.tiled.normalising import Layer
from shipwreck.rules.board import Grid, Point


@frozen(cache_hash=True)
class Sprite:
    """Part of an image, stretched, then flipped, then turned clockwise about its centre."""

    image: Node
    part: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    size: Point
    mirrored: bool = False
    flipped: bool = False
    degrees: float = 0
    opacity: float = 1


Placed = tuple[Sprite, Point]
"""With its centre, in the board's pixels."""


class SpritePlacer:
    """Gives the sprites of each kind of layer in drawing order. A tile with no image to show gives none."""

    def __init__(self, root: Node, grid: BoardGrid, images: Mapping[Node, Image.Image]) -> None:
        self._root, self._grid, self._images, self._layout = root, grid, images, stated_layout(root)

    def tiles(self, layer: Layer, cells: Cells) -> Iterator[Placed]:
        (left, top), order = self._corner(layer), self._root.word("renderorder")
        if self._layout.grid is Grid.HEX:
            ordered = sorted(cells, key=lambda cell: self._layout.origin(*cell)[::-1])
        else:
            across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
            ordered = sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))
        looks = {tile: self._in_cell(tile) for tile in set(cells.values())}
        for cell in ordered:
            if look := looks[cells[cell]]:
                (x, y), (sprite, centre) = self._layout.origin(*cell), look
                yield sprite, (left + x + centre[0], top + y + centre[1])

    def image(self, layer: Layer) -> Iterator[Placed]:
        if (node := layer.node.first("image")) is None or node not in self._images:
            return
        size, corner, board = self._images[node].size, self._corner(layer), self._grid.layout.size

        def middles(axis: int) -> list[float]:
            step, start = size[axis], corner[axis] + layer.node.number("xy"[axis])
            if not layer.node.flag("repeat" + "xy"[axis]):
                return [start + step / 2]
            return [start % step + (n - 0.5) * step for n in range(ceil(board[axis] / step) + 1)]

        sprite = Sprite(node, (0, 0, *size), size)
        yield from ((sprite, centre) for centre in product(middles(0), middles(1)))

    def objects(self, layer: Layer, objects: Iterable[MapObject]) -> Iterator[Placed]:
        if layer.node.word("draworder") != "index":
            objects = sorted(objects, key=lambda item: item.node.number("y"))
        for item in objects:
            if (tile := item.tile) and (sprite := self._natural(tile)):
                size = abs(item.size[0]) or sprite.size[0], abs(item.size[1]) or sprite.size[1]
                x, y = (size[n] * (0.5 - tile.anchor[n] + tile.offset[n] / sprite.size[n]) for n in (0, 1))
                degrees, opacity = item.node.number("rotation"), item.node.number("opacity", 1)
                yield (
                    evolve(_fitted(sprite, tile, size), degrees=degrees, opacity=opacity),
                    item.place([(x, y)])[0],
                )

    def _corner(self, layer: Layer) -> Point:
        return layer.offset[0] - self._grid.corner[0], layer.offset[1] - self._grid.corner[1]

    def _in_cell(self, tile: Tile) -> Placed | None:
        """A tile stands on the bottom left of its cell. The centre is given from the cell's top left."""
        if not (sprite := self._natural(tile)):
            return None
        width, height = natural = sprite.size
        if tile.tileset.word("tilerendersize") == "grid":
            width, height = self._layout.tile_width, self._layout.tile_height
            sprite = _fitted(sprite, tile, (width, height))
        x, y = (tile.offset[n] * sprite.size[n] / natural[n] for n in (0, 1))
        if self._layout.grid is Grid.HEX:
            sprite = evolve(sprite, degrees=60 * tile.diagonal + 120 * tile.third_turn)
        elif tile.diagonal:
            sprite = evolve(sprite, degrees=90, mirrored=tile.flipped, flipped=not tile.mirrored)
            width, height = height, width
        return sprite, (x + width / 2, y + self._layout.tile_height - height / 2)

    def _natural(self, tile: Tile) -> Sprite | None:
        """The tile at its own size. None if it lies outside its image."""
        if tile.image is None or (image := self._images.get(tile.image)) is None:
            return None
        if tile.node.first("image"):
            left, top, width, height = (
                tile.node.integer(key, 0, default=0) for key in ("x", "y", "width", "height")
            )
            width, height = width or image.width, height or image.height
        else:
            margin, spacing = (tile.tileset.integer(key, 0, default=0) for key in ("margin", "spacing"))
            width = tile.tileset.integer("tilewidth", 1, default=self._layout.tile_width)
            height = tile.tileset.integer("tileheight", 1, default=self._layout.tile_height)
            columns = max(1, (image.width - margin + spacing) // (width + spacing))
            row, column = divmod(tile.node.integer("id", 0), columns)
            left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        right, bottom = min(left + width, image.width), min(top + height, image.height)
        if right <= left or bottom <= top:
            return None
        size = right - left, bottom - top
        return Sprite(tile.image, (left, top, right, bottom), size, tile.mirrored, tile.flipped)


def _fitted(sprite: Sprite, tile: Tile, size: Point) -> Sprite:
    if tile.tileset.word("fillmode") == "preserve-aspect-fit":
        times = min(size[0] / sprite.size[0], size[1] / sprite.size[1])
        size = sprite.size[0] * times, sprite.size[1] * times
    return evolve(sprite, size=size)
