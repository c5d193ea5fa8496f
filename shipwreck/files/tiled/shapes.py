"""Outlines in the board's pixels, and the cells of a grid that lie under them."""

from collections.abc import Iterable
from itertools import product
from math import cos, floor, radians, sin

from shipwreck.rules.board import Board, Grid, Layout, Point, Space, Terrain, space_name
from shipwreck.rules.zones import inside_polygon

MOST_EDGE_TESTS = 20_000_000

Cell = tuple[int, int]
Outline = tuple[Point, ...]
"""With one corner, it is a point."""


def rotated(points: Iterable[Point], degrees: float, at: Point) -> Outline:
    """Turned clockwise about (0, 0), then moved by `at`. Rounding keeps a quarter turn exact."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return tuple((round(at[0] + x * c - y * s, 6), round(at[1] + x * s + y * c, 6)) for x, y in points)


def box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def rounded_box(width: float, height: float, radii: Point) -> list[Point]:
    """An ellipse if the radii are half its size. The outline strays by under 1/10,000 of a radius."""
    rx, ry = radii
    centres = [(width - rx, height - ry), (rx, height - ry), (rx, ry), (width - rx, ry)]
    return [
        (x + rx * cos(radians(angle)), y + ry * sin(radians(angle)))
        for quarter, (x, y) in enumerate(centres)
        for angle in (90 * quarter + 1.5 * step for step in range(61))
    ]


def sea_under(outline: Outline, board: Board) -> tuple[Space, ...]:
    """The sea spaces whose centres lie inside it, row by row, or the one that a point is in."""
    layout, (columns, rows) = board.layout, _nearby(outline, board.layout)
    cells = [(column, row) for row in rows for column in columns]
    if len(outline) == 1:
        spaces = [space_name(*cell) for cell in cells if inside_polygon(outline[0], layout.corners(*cell))]
    else:
        spaces = [space_name(*cell) for cell in cells if inside_polygon(layout.centre(*cell), outline)]
    return tuple(space for space in spaces if board.terrain_at(space) is not Terrain.LAND)


def edge_tests(outline: Outline, layout: Layout) -> int:
    """About how many edges `sea_under` would test."""
    columns, rows = _nearby(outline, layout)
    return len(columns) * len(rows) * len(outline)


def cell_at(layout: Layout, point: Point) -> Cell:
    """The cell that holds the point, on the board or off it."""
    column, row = _roughly(layout, point)
    nearby = product((column, column - 1), (row, row - 1))
    return next((cell for cell in nearby if inside_polygon(point, layout.corners(*cell))), (column, row))


def _nearby(outline: Outline, layout: Layout) -> tuple[range, range]:
    """The board's columns and rows that it could touch."""
    xs, ys = zip(*outline, strict=True)
    (left, top), (right, bottom) = _roughly(layout, (min(xs), min(ys))), _roughly(layout, (max(xs), max(ys)))
    columns = range(max(0, left - 1), min(layout.columns, right + 1))
    return columns, range(max(0, top - 1), min(layout.rows, bottom + 1))


def _roughly(layout: Layout, point: Point) -> Cell:
    """Exact for squares. Hexes interlock, so the true cell may be one to the left or one above."""
    across: float = layout.tile_width
    down: float = layout.tile_height
    if layout.grid is Grid.HEX and layout.stagger_axis == "x":
        across = (across + layout.hex_side) / 2
    elif layout.grid is Grid.HEX:
        down = (down + layout.hex_side) / 2
    return floor(point[0] / across), floor(point[1] / down)
