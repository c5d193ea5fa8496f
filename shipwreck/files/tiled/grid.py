"""The board's grid: its layout, where it lies in the map, and the terrain of its spaces."""

from collections.abc import Mapping
from itertools import product

from attrs import evolve, frozen

from shipwreck.files.tiled.contents import Tile
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.normalising import Layer, check_cell_count
from shipwreck.files.tiled.shapes import Cell, cell_at
from shipwreck.rules.board import Grid, Layout, Point, Terrain, space_name
from shipwreck.rules.errors import suggest

LONGEST_SIDE = 512
LARGEST_TILE = 4096

Cells = Mapping[Cell, Tile]


@frozen
class BoardGrid:
    layout: Layout
    corner: Point
    """Where the board's top left lies in the map's own pixels."""
    layers: Mapping[Layer, Cells]
    """The tiles on the board, from the bottom layer up, by the board's columns and rows."""


def stated_layout(root: Node) -> Layout:
    """The layout that the map's attributes give. An infinite map's is 1 by 1."""
    orientation = root.word("orientation") or "orthogonal"
    if orientation not in ("orthogonal", "hexagonal"):
        names = {"isometric": "isometric", "staggered": "staggered isometric"}
        raise root.error(
            f"its orientation is {names.get(orientation, quoted(orientation))}, and a board must be square "
            "or hex. In Map > Map Properties, set Orientation to Orthogonal or Hexagonal."
        )
    columns, rows = (1 if root.flag("infinite") else root.integer(side, 1) for side in ("width", "height"))
    if max(columns, rows) > LONGEST_SIDE:
        raise root.error(
            f"it is {columns:,} by {rows:,} spaces. Tiled allows that, but Shipwreck's own limit is "
            f"{LONGEST_SIDE} each way. In Tiled, make it smaller with Map > Resize Map."
        )
    width, height = root.integer("tilewidth", 1, LARGEST_TILE), root.integer("tileheight", 1, LARGEST_TILE)
    if orientation == "orthogonal":
        return Layout(Grid.SQUARE, columns, rows, width, height)
    flat_topped = _either(root, "staggeraxis", "y", "x") == "x"
    side = root.integer("hexsidelength", 0, width if flat_topped else height, default=0)
    odd = _either(root, "staggerindex", "odd", "even") == "odd"
    return Layout(Grid.HEX, columns, rows, width, height, side, "x" if flat_topped else "y", odd)


def _either(root: Node, key: str, usual: str, other: str) -> str:
    word = root.word(key) or usual
    if word not in (usual, other):
        raise root.error(f"{key} is {quoted(word)}. Make it '{usual}' or '{other}'.")
    return word


def fit_grid(root: Node, layout: Layout, painted: Mapping[Layer, Cells], warnings: list[str]) -> BoardGrid:
    """Lays the board on the lowest painted layer, cropped to its tiles if the map is infinite."""
    x, y = next((layer.offset for layer in painted), (0, 0))
    layers = {
        layer: _shifted(cells, layout, (layer.offset[0] - x, layer.offset[1] - y))
        for layer, cells in painted.items()
    }
    board, (left, top) = _cropped(root, layout, layers) if root.flag("infinite") else (layout, (0, 0))
    check_cell_count(root, len(layers) * board.columns * board.rows)
    columns, rows = range(left, left + board.columns), range(top, top + board.rows)
    for layer, cells in layers.items():
        layers[layer] = {
            (c - left, r - top): tile for (c, r), tile in cells.items() if c in columns and r in rows
        }
        node = layer.node
        if len(layers[layer]) < len(cells):
            warnings.append(
                node.message("tiles beyond the map's edge are left out. Check the layer's offset and size.")
            )
        elif not root.flag("infinite") and (
            0 < node.number("width") < len(columns) or 0 < node.number("height") < len(rows)
        ):
            warnings.append(node.message("it is smaller than the map. Check the map's width and height."))
    (was_x, was_y), (now_x, now_y) = layout.origin(left, top), board.origin(0, 0)
    return BoardGrid(board, (x + (was_x - now_x), y + (was_y - now_y)), layers)


def _shifted(cells: Cells, layout: Layout, offset: Point) -> Cells:
    """Each tile of a layer with that offset, in the cell under its centre."""
    if offset == (0, 0):
        return cells
    # Any grid repeats every two columns and rows, so four cells stand for all.
    steps = {}
    for column, row in product((0, 1), repeat=2):
        x, y = layout.centre(column, row)
        to_column, to_row = cell_at(layout, (x + offset[0], y + offset[1]))
        steps[column, row] = to_column - column, to_row - row
    return {(c + steps[c % 2, r % 2][0], r + steps[c % 2, r % 2][1]): tile for (c, r), tile in cells.items()}


def _cropped(root: Node, layout: Layout, layers: Mapping[Layer, Cells]) -> tuple[Layout, Cell]:
    """The smallest board that holds every tile, and the map's cell at its top left."""
    if not layers:
        raise root.error(
            "it is infinite and has no visible tiles, so it has no size. "
            "Paint the sea, or untick Infinite in Map > Map Properties."
        )
    xs, ys = ({cell[axis] for cells in layers.values() for cell in cells} for axis in (0, 1))
    left, top, columns, rows = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(columns, rows) > LONGEST_SIDE:
        raise root.error(
            f"its tiles span {columns:,} by {rows:,} spaces, and Shipwreck's own limit is {LONGEST_SIDE} "
            "each way. In Tiled, erase any stray tiles far from the rest, or select the part to keep and use "
            "Map > Crop to Selection."
        )
    # Counting hexes from an odd line makes the odd ones even.
    swapped = layout.grid is Grid.HEX and (left if layout.stagger_axis == "x" else top) % 2 == 1
    return evolve(layout, columns=columns, rows=rows, stagger_odd=layout.stagger_odd != swapped), (left, top)


def read_terrain(root: Node, grid: BoardGrid, warnings: list[str]) -> tuple[Terrain, ...]:
    """Row by row from A1. The top tile that has a terrain decides; without one a space is deep."""
    found: dict[Cell, Terrain] = {}
    for layer, cells in grid.layers.items():
        for cell, tile in cells.items():
            if not tile.known:
                raise layer.node.error(
                    f"{space_name(*cell)} holds tile {tile.number}, which is in none of the map's tilesets. "
                    "Paint that space again, or restore the tileset."
                )
            # Only painted tiles are checked: a borrowed tileset may use `terrain` in its own way on the rest.
            if word := tile.properties.get("terrain"):
                try:
                    found[cell] = Terrain(word.casefold())
                except ValueError:
                    raise tile.node.error(
                        f"its terrain, {quoted(word)}, painted at {space_name(*cell)}, is not deep, "
                        f"shallow or land. {suggest(word, Terrain)}"
                    ) from None
    if grid.layers and not found:
        warnings.append(
            root.message(
                "no painted tile has a 'terrain' property, so every space is deep. "
                "Give tiles that property in the tileset: deep, shallow or land."
            )
        )
    columns, rows = range(grid.layout.columns), range(grid.layout.rows)
    return tuple(found.get((column, row), Terrain.DEEP) for row in rows for column in columns)
