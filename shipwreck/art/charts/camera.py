"""Which part of the board is in view, and where each space falls on the screen."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from attrs import frozen

from shipwreck.rules.board import Board, Grid, Layout, Point, Space, space_name
from shipwreck.rules.zones import Chart, ZoneChart

MARGIN = 28
"""The lettered border, in points."""
_CLOSEST_CELL = 170
"""Zooming stops when a space is this many points across."""
_CELLS_ACROSS_ZONES = 20
"""Zones have no one size, so marks are sized as if their chart were this many spaces across."""

Area = tuple[int, int, int, int]


def cell_width(layout: Layout) -> int:
    """The width of a space at its narrowest, in the map's pixels."""
    return min(layout.tile_width, layout.tile_height)


def size_of(chart: Chart) -> Point:
    return chart.size if isinstance(chart, ZoneChart) else chart.layout.size


def cell_of(chart: Chart) -> float:
    return max(chart.size) / _CELLS_ACROSS_ZONES if isinstance(chart, ZoneChart) else cell_width(chart.layout)


def pitch(layout: Layout) -> tuple[float, float]:
    """The distance between columns and between rows, in the map's pixels."""
    (x0, y0), (x2, y2) = layout.origin(0, 0), layout.origin(2, 2)
    return (x2 - x0) / 2, (y2 - y0) / 2


def cells_within(layout: Layout, unit: float, area: pygame.Rect) -> Iterator[tuple[int, int]]:
    """Every cell that touches `area` of a board drawn `unit` times its size, and a few near it."""
    across, down = (step * unit for step in pitch(layout))
    overlap = int(layout.grid is Grid.HEX)
    columns = range(
        max(0, int(area.left // across) - overlap), min(layout.columns, int(area.right // across) + 1)
    )
    rows = range(max(0, int(area.top // down) - overlap), min(layout.rows, int(area.bottom // down) + 1))
    return ((column, row) for row in rows for column in columns)


@frozen
class View:
    """A camera at one moment. Equal views give equal pictures, so pictures are cached by view."""

    chart: Chart
    unit: float
    """Screen pixels to one pixel of the map."""
    area: Area
    """The part in view, in screen pixels from the board's top left."""
    margin: int

    @property
    def board(self) -> Board:
        """The chart as a `Board`. It must have a grid."""
        assert isinstance(self.chart, Board)
        return self.chart

    @property
    def scale(self) -> float:
        return max(1, self.margin) / MARGIN

    @property
    def cell(self) -> float:
        return cell_of(self.chart) * self.unit

    @property
    def whole(self) -> pygame.Rect:
        """The whole board's rectangle, in pixels from the top left of the view."""
        return pygame.Rect(-self.area[0], -self.area[1], *(side * self.unit for side in size_of(self.chart)))

    def centre(self, space: Space) -> complex:
        """The centre of a space, in pixels from the top left of the view."""
        return complex(*self.chart.centre(space)) * self.unit - complex(*self.area[:2])


@lru_cache(maxsize=4)
def _first_copy(chart: Chart) -> Chart:
    """An equal chart that was seen before, or else this one. Caches match the same object faster."""
    return chart


class Camera:
    def __init__(self, board: Chart) -> None:
        self.chart = _first_copy(board)
        self.zoom = 1.0
        self._size = pygame.Vector2(size_of(board))
        self._focus = self._size / 2
        self.frame(pygame.Rect(0, 0, 640, 640), 1.0)

    def frame(self, rect: pygame.Rect, scale: float) -> None:
        """Sets the pane that the chart may fill, margins included. `scale` is pixels to a point."""
        self.scale = scale
        self._margin = round(MARGIN * scale)
        self._room = rect.inflate(-2 * self._margin, -2 * self._margin)
        self._room.size = max(1, self._room.width), max(1, self._room.height)
        self._fit = min(self._room.width / self._size.x, self._room.height / self._size.y)
        self._settle()

    def zoom_by(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Multiplies the zoom. Whatever lies at `about` stays there, as far as the board's edges allow."""
        pivot = pygame.Vector2(self.water.center if about is None else about)
        held = (pivot - self._origin) / self._unit
        self.zoom *= factor
        self._settle()
        self._focus = held - (pivot - self.water.center) / self._unit
        self._settle()

    def pan(self, dx: float, dy: float) -> None:
        """Drags the chart by so many pixels: positive is right and down."""
        self._focus -= pygame.Vector2(dx, dy) / self._unit
        self._settle()

    def reset(self) -> None:
        self.zoom = 1.0
        self._settle()

    def reveal(self, space: Space) -> None:
        """Pans just enough to show the whole space, or the middle of a zone."""
        corners = self.corners(space)
        if isinstance(self.chart, ZoneChart):
            reach = pygame.Vector2(min(self.water.size) / 4)
            corners = [self.centre(space) - reach, self.centre(space) + reach]
        xs, ys = zip(*corners, strict=True)
        water = self.water
        self.pan(
            max(0, water.left - min(xs)) - max(0, max(xs) - water.right),
            max(0, water.top - min(ys)) - max(0, max(ys) - water.bottom),
        )

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def cell(self) -> float:
        """Pixels across a space."""
        return cell_of(self.chart) * self._unit

    def point(self, xy: Point) -> pygame.Vector2:
        """Where a point in the map's pixels falls on the screen."""
        return self._origin + pygame.Vector2(xy) * self._unit

    def centre(self, space: Space) -> pygame.Vector2:
        return self.point(self.chart.centre(space))

    def corners(self, space: Space) -> list[pygame.Vector2]:
        return [self.point(corner) for corner in self.chart.corners(space)]

    def space_at(self, pos: tuple[float, float] | pygame.Vector2) -> Space | None:
        if not self.water.collidepoint(pos):
            return None
        if isinstance(self.chart, ZoneChart):
            x, y = (pos - self._origin) / self._unit
            return self.chart.zone_at((x, y))
        near = pygame.Rect(pos - self._origin, (1, 1))
        for cell in cells_within(self.chart.layout, self._unit, near):
            corners = self.corners(space := space_name(*cell))
            sides = zip(corners, corners[1:] + corners[:1], strict=True)
            if all((end - start).cross(pos - start) >= -1e-6 for start, end in sides):
                return space
        return None

    def _settle(self) -> None:
        """Keeps the zoom and the focus within bounds, and works out where that puts the board."""
        closest = _CLOSEST_CELL * self.scale / (cell_of(self.chart) * self._fit)
        self.zoom = pygame.math.clamp(self.zoom, 1.0, max(2.0, closest))
        self._unit = self._fit * self.zoom
        whole = round(self._size * self._unit)
        self.water = pygame.Rect(0, 0, min(whole.x, self._room.width), min(whole.y, self._room.height))
        self.water.center = self._room.center
        corner = pygame.Vector2()
        for axis, seen in enumerate(self.water.size):
            corner[axis] = pygame.math.clamp(self._focus[axis] * self._unit - seen / 2, 0, whole[axis] - seen)
            self._focus[axis] = (corner[axis] + seen / 2) / self._unit
        # On whole pixels, so that panning reuses what is already drawn.
        left, top = map(round, corner)
        self._origin = self.water.topleft - pygame.Vector2(left, top)
        self.view = View(self.chart, self._unit, (left, top, *self.water.size), self._margin)
