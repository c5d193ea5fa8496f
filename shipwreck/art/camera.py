"""Which part of the board is in view, and where each space falls on the screen."""

from collections.abc import Iterator

import pygame
from attrs import frozen

from shipwreck.rules.board import Board, Grid, Layout, Space, space_name

MARGIN = 28
"""The lettered border, in points."""
_CLOSEST_CELL = 170
"""Zooming stops when a space is this many points across."""

Area = tuple[int, int, int, int]


def cell_width(layout: Layout) -> int:
    """Across a space at its narrowest, in the map's pixels."""
    return min(layout.tile_width, layout.tile_height)


def pitch(layout: Layout) -> tuple[float, float]:
    """From one column to the next and from one row to the next, in the map's pixels."""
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

    board: Board
    unit: float
    """Screen pixels to one pixel of the map."""
    area: Area
    """The part in view, in screen pixels from the board's top left."""
    margin: int

    @property
    def cell(self) -> float:
        return cell_width(self.board.layout) * self.unit

    def centre(self, space: Space) -> complex:
        """From the top left of the water."""
        return complex(*self.board.centre(space)) * self.unit - complex(*self.area[:2])


class Camera:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.zoom = 1.0
        self._size = pygame.Vector2(board.layout.size)
        self._focus = self._size / 2
        self.frame(pygame.Rect(0, 0, 640, 640), 1.0)

    def frame(self, rect: pygame.Rect, scale: float) -> None:
        """Gives the pane that the chart may fill, margins included. `scale` is pixels a point."""
        self.scale = scale
        self._margin = round(MARGIN * scale)
        self._room = rect.inflate(-2 * self._margin, -2 * self._margin)
        self._room.size = max(1, self._room.width), max(1, self._room.height)
        self._fit = min(self._room.width / self._size.x, self._room.height / self._size.y)
        self._settle()

    def zoom_by(self, factor: float, about: tuple[float, float] | None = None) -> None:
        """Whatever lies at `about` stays there, as far as the board's edges allow."""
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
        """Pans just enough to show the whole space."""
        xs, ys = zip(*self.corners(space), strict=True)
        water = self.water
        self.pan(
            max(0, water.left - min(xs)) - max(0, max(xs) - water.right),
            max(0, water.top - min(ys)) - max(0, max(ys) - water.bottom),
        )

    @property
    def cell(self) -> float:
        """Pixels across a space."""
        return cell_width(self.board.layout) * self._unit

    @property
    def view(self) -> View:
        left, top = self.water.topleft - self._origin
        return View(self.board, self._unit, (int(left), int(top), *self.water.size), self._margin)

    def centre(self, space: Space) -> pygame.Vector2:
        return self._origin + pygame.Vector2(self.board.centre(space)) * self._unit

    def corners(self, space: Space) -> list[pygame.Vector2]:
        return [self._origin + pygame.Vector2(corner) * self._unit for corner in self.board.corners(space)]

    def space_at(self, pos: tuple[float, float] | pygame.Vector2) -> Space | None:
        if not self.water.collidepoint(pos):
            return None
        near = pygame.Rect(pos - self._origin, (1, 1))
        for cell in cells_within(self.board.layout, self._unit, near):
            corners = self.corners(space := space_name(*cell))
            sides = zip(corners, corners[1:] + corners[:1], strict=True)
            if all((end - start).cross(pos - start) >= -1e-6 for start, end in sides):
                return space
        return None

    def _settle(self) -> None:
        """Keeps the zoom and the focus within bounds, and works out where that puts the board."""
        closest = _CLOSEST_CELL * self.scale / (cell_width(self.board.layout) * self._fit)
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
        self._origin = self.water.topleft - round(corner)
