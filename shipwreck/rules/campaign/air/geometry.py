"""Distances and directions as aircraft fly them: straight, and over land too."""

from functools import lru_cache
from math import atan2, dist, tau

from shipwreck.rules.board import Board, Grid, Heading, Layout, Point, Space

_ROW_OF_HEXES = 3**0.5 / 2


def _stretch(layout: Layout) -> Point:
    """What turns the map's pixels into spaces, whatever the shape of its tiles."""
    width, height = layout.tile_width, layout.tile_height
    if layout.grid is Grid.SQUARE:
        return 1 / width, 1 / height
    if layout.stagger_axis == "x":
        return 2 * _ROW_OF_HEXES / (width + layout.hex_side), 1 / height
    return 1 / width, 2 * _ROW_OF_HEXES / (height + layout.hex_side)


@lru_cache(maxsize=4096)
def _place(board: Board, space: Space) -> Point:
    (x, y), (across, down) = board.centre(space), _stretch(board.layout)
    return x * across, y * down


def flying_distance(board: Board, start: Space, end: Space) -> int:
    """From centre to centre, to the nearest whole space."""
    return int(dist(_place(board, start), _place(board, end)) + 0.5)


@lru_cache(maxsize=256)
def within_reach(board: Board, start: Space, reach: int) -> tuple[Space, ...]:
    """The spaces, land too, that are no further than `reach`."""
    column, row = board.cells[start]
    near = (at for at, (c, r) in board.cells.items() if max(abs(c - column), abs(r - row)) <= 2 * reach)
    return tuple(at for at in near if flying_distance(board, start, at) <= reach)


def bearing(board: Board, start: Space, end: Space) -> Heading | None:
    """The nearest of the eight directions, or None from a space to itself."""
    (x0, y0), (x1, y1) = _place(board, start), _place(board, end)
    return None if start == end else tuple(Heading)[round(atan2(x1 - x0, y0 - y1) / tau * 8) % 8]


@lru_cache(maxsize=64)
def along_bearing(board: Board, start: Space, way: Heading) -> frozenset[Space]:
    """Every space from which a strike on `start` could have come that way."""
    return frozenset(at for at in board.cells if bearing(board, start, at) in (way, None))
