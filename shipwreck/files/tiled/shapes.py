"""Which cells of a grid lie under a point or a shape."""

from collections.abc import Sequence
from itertools import product
from math import cos, floor, radians, sin

from attrs import frozen

from shipwreck.files.tiled.cells import Cell
from shipwreck.rules.board import Grid, Layout, Point
from shipwreck.rules.zones import inside_polygon

MOST_EDGE_TESTS = 20_000_000


@frozen
class Shape:
    """An outline in the board's pixels. With one corner, it is a point."""

    corners: tuple[Point, ...]

    def candidates(self, layout: Layout) -> tuple[range, range]:
        """The board's columns and rows that it could touch."""
        xs, ys = zip(*self.corners, strict=True)
        left, top = _roughly(layout, (min(xs), min(ys)))
        right, bottom = _roughly(layout, (max(xs), max(ys)))
        return (
            range(max(0, left - 1), min(layout.columns, right + 1)),
            range(max(0, top - 1), min(layout.rows, bottom + 1)),
        )

    def effort(self, layout: Layout) -> int:
        """About how many edges `cells` would test."""
        columns, rows = self.candidates(layout)
        return len(columns) * len(rows) * len(self.corners)

    def cells(self, layout: Layout) -> list[Cell]:
        """The board's cells whose centres lie inside it, or the one that a point is in."""
        nearby = product(*self.candidates(layout))
        if len(self.corners) == 1:
            return [cell for cell in nearby if inside_polygon(self.corners[0], layout.corners(*cell))]
        return [cell for cell in nearby if inside_polygon(layout.centre(*cell), self.corners)]


def placed(corners: Sequence[Point], degrees: float, at: Point) -> Shape:
    """Turned clockwise about its origin, then moved. Rounding keeps a quarter turn exact."""
    if degrees == 0 and all(value % 1 == 0 for point in (at, *corners) for value in point):
        # Nothing to round, and rounding is slow.
        return Shape(tuple([(at[0] + x, at[1] + y) for x, y in corners]))
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return Shape(
        tuple((round(at[0] + x * c - y * s, 6), round(at[1] + x * s + y * c, 6)) for x, y in corners)
    )


def rounded_box(width: float, height: float, radii: Point) -> list[Point]:
    """An ellipse if the radii are half its size. The outline strays by under 1/10,000 of a radius."""
    rx, ry = radii
    centres = [(width - rx, height - ry), (rx, height - ry), (rx, ry), (width - rx, ry)]
    return [
        (x + rx * cos(radians(angle)), y + ry * sin(radians(angle)))
        for quarter, (x, y) in enumerate(centres)
        for angle in (90 * quarter + 1.5 * step for step in range(61))
    ]


def cell_at(layout: Layout, point: Point) -> Cell:
    """The cell that holds the point, on the board or off it."""
    column, row = _roughly(layout, point)
    nearby = product((column, column - 1), (row, row - 1))
    return next((cell for cell in nearby if inside_polygon(point, layout.corners(*cell))), (column, row))


def _roughly(layout: Layout, point: Point) -> Cell:
    """Exact for squares. Hexes interlock, so the true cell may be one to the left or one above."""
    across: float = layout.tile_width
    down: float = layout.tile_height
    if layout.grid is Grid.HEX and layout.stagger_axis == "x":
        across = (across + layout.hex_side) / 2
    elif layout.grid is Grid.HEX:
        down = (down + layout.hex_side) / 2
    return floor(point[0] / across), floor(point[1] / down)
