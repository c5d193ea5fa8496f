"""The grid, and the tiles painted on it as they appear in Tiled."""

from collections.abc import Mapping, Sequence
from itertools import product

from attrs import evolve, frozen

from shipwreck.files.tiled.cells import Cell, cell_count, is_infinite, painted_cells
from shipwreck.files.tiled.layers import Layer
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.shapes import cell_at
from shipwreck.rules.board import Grid, Layout, Point

LONGEST_SIDE = 512
LARGEST_TILE = 4096
MOST_CELLS = 2_000_000


@frozen
class Coat:
    """One visible tile layer: its tile numbers, by the board's columns and rows."""

    layer: Node
    tiles: Mapping[Cell, int]


@frozen
class Painting:
    layout: Layout
    coats: tuple[Coat, ...]
    """From the bottom up."""
    corner: Point
    """Where the board's top left lies in the map's own pixels."""


def read_painting(root: Node, layers: Sequence[Layer], warnings: list[str]) -> Painting:
    layout = stated_layout(root)
    shown = [layer for layer in layers if layer.node.tag == "layer" and layer.visible]
    _check_cells(root, sum(cell_count(layer.node, root) for layer in shown))
    painted = [(layer, tiles) for layer in shown if (tiles := painted_cells(layer.node, root))]
    # The board goes where its lowest layer goes, so moving everything at once changes nothing.
    x, y = painted[0][0].offset if painted else (0, 0)
    coats = tuple(
        Coat(layer.node, _moved(tiles, layout, (layer.offset[0] - x, layer.offset[1] - y)))
        for layer, tiles in painted
    )
    painting = Painting(layout, coats, (x, y))
    painting = _cropped(painting, root) if is_infinite(root) else _trimmed(painting, warnings)
    _check_cells(root, len(coats) * painting.layout.columns * painting.layout.rows)
    return painting


def _check_cells(root: Node, count: int) -> None:
    if count > MOST_CELLS:
        raise root.error(f"its tile layers hold more than {MOST_CELLS:,} cells. Use fewer or smaller layers.")


def stated_layout(root: Node) -> Layout:
    orientation = root.word("orientation") or "orthogonal"
    if orientation not in ("orthogonal", "hexagonal"):
        names = {"isometric": "isometric", "staggered": "staggered isometric"}
        raise root.error(
            f"its orientation is {names.get(orientation, quoted(orientation))}, and a board must be square "
            "or hex. In Map > Map Properties, set Orientation to Orthogonal or Hexagonal."
        )
    # An infinite map's stated size means nothing; cropping sets the real one.
    columns, rows = (1 if is_infinite(root) else root.whole(s, 1, LONGEST_SIDE) for s in ("width", "height"))
    width, height = root.whole("tilewidth", 1, LARGEST_TILE), root.whole("tileheight", 1, LARGEST_TILE)
    if orientation == "orthogonal":
        return Layout(Grid.SQUARE, columns, rows, width, height)
    flat_topped = _either(root, "staggeraxis", "y", "x") == "x"
    side = root.whole("hexsidelength", 0, width if flat_topped else height, default=0)
    odd = _either(root, "staggerindex", "odd", "even") == "odd"
    return Layout(Grid.HEX, columns, rows, width, height, side, "x" if flat_topped else "y", odd)


def _either(root: Node, key: str, usual: str, other: str) -> str:
    word = root.word(key) or usual
    if word not in (usual, other):
        raise root.error(f"{key} is {quoted(word)}. Make it '{usual}' or '{other}'.")
    return word


def _moved(tiles: dict[Cell, int], layout: Layout, offset: Point) -> dict[Cell, int]:
    """Each tile of an offset layer belongs to the cell under its centre."""
    if offset == (0, 0):
        return tiles
    # Any grid repeats every two columns and rows, so four cells stand for all.
    steps = {}
    for column, row in product((0, 1), repeat=2):
        x, y = layout.centre(column, row)
        to_column, to_row = cell_at(layout, (x + offset[0], y + offset[1]))
        steps[column, row] = to_column - column, to_row - row
    moved = {}
    for (column, row), number in tiles.items():
        across, down = steps[column % 2, row % 2]
        moved[column + across, row + down] = number
    return moved


def _trimmed(painting: Painting, warnings: list[str]) -> Painting:
    columns, rows = range(painting.layout.columns), range(painting.layout.rows)
    coats = []
    for coat in painting.coats:
        kept = {cell: number for cell, number in coat.tiles.items() if cell[0] in columns and cell[1] in rows}
        if len(kept) < len(coat.tiles):
            warnings.append(
                coat.layer.remark(
                    "tiles beyond the map's edge are left out. Check the layer's offset and size."
                )
            )
        elif 0 < coat.layer.number("width") < len(columns) or 0 < coat.layer.number("height") < len(rows):
            warnings.append(
                coat.layer.remark("it is smaller than the map. Check the map's width and height.")
            )
        coats.append(Coat(coat.layer, kept))
    return evolve(painting, coats=tuple(coats))


def _cropped(painting: Painting, root: Node) -> Painting:
    if not painting.coats:
        raise root.error(
            "it is infinite and has no visible tiles, so it has no size. "
            "Paint the sea, or untick Infinite in Map > Map Properties."
        )
    used_columns = {column for coat in painting.coats for column, _ in coat.tiles}
    used_rows = {row for coat in painting.coats for _, row in coat.tiles}
    left, top = min(used_columns), min(used_rows)
    columns, rows = max(used_columns) - left + 1, max(used_rows) - top + 1
    if max(columns, rows) > LONGEST_SIDE:
        raise root.error(
            f"its tiles span {columns:,} by {rows:,} spaces, and the limit is {LONGEST_SIDE} each way. "
            "Erase any stray tiles far from the rest."
        )
    whole = painting.layout
    layout = evolve(whole, columns=columns, rows=rows)
    if whole.grid is Grid.HEX and (left if whole.stagger_axis == "x" else top) % 2:
        # Counting from an odd line makes the odd ones even.
        layout = evolve(layout, stagger_odd=not whole.stagger_odd)
    coats = tuple(
        Coat(coat.layer, {(column - left, row - top): number for (column, row), number in coat.tiles.items()})
        for coat in painting.coats
    )
    (x, y), (was_x, was_y), (now_x, now_y) = painting.corner, whole.origin(left, top), layout.origin(0, 0)
    return Painting(layout, coats, (x + was_x - now_x, y + was_y - now_y))
