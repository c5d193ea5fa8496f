"""The printed face of the chart, in square tiles so that panning draws only what comes into view."""

from cmath import rect as polar
from functools import lru_cache
from math import tau

import pygame

from shipwreck.art import theme
from shipwreck.art.camera import cell_width, cells_within
from shipwreck.art.coast import inset, outlines, steps_from, survey
from shipwreck.art.finishes import TILE, add_grain, hatching, stipple
from shipwreck.art.theme import Livery, Shape
from shipwreck.art.vector import circle, fill, line, mix, placed, polygon, render, rounded, stroke
from shipwreck.rules.board import Board, Grid, Lane, Terrain


@lru_cache(maxsize=8)
def _rose(board: Board) -> tuple[complex, float] | None:
    """The centre and radius of a compass rose in the emptiest water, if there is room for one."""
    layout = board.layout
    taken = [
        (column, row)
        for space, (column, row) in board.cells.items()
        if board.terrain_at(space) is not Terrain.DEEP
        or board.lane_at(space)
        or not (0 < column < layout.columns - 1 and 0 < row < layout.rows - 1)
    ]
    room = steps_from(layout, taken, board.cells.values())
    enough = max(2, min(layout.columns, layout.rows) // 7)
    # Towards the south-west, away from the middle where most of the play is.
    best = max(room, key=lambda cell: (min(room[cell], enough), cell[1] - cell[0], cell))
    if room[best] < 2:
        return None
    return complex(*layout.centre(*best)), cell_width(layout) * min(room[best], enough) * 0.56


@lru_cache(maxsize=1)
def _rose_shapes() -> str:
    ink = theme.CHART_INK
    ticks = "".join(
        line(polar(0.72 if n % 4 else 0.68, n * tau / 64), polar(0.77, n * tau / 64)) for n in range(64)
    )
    shapes = stroke(circle(0, 0.77) + circle(0, 0.8) + circle(0, 0.36) + ticks, ink, 0.01, 0.26)
    for n in (1, 3, 5, 7, 0, 2, 4, 6):
        tip, turn = (0.56 if n % 2 else 0.92), polar(1, n * tau / 8)
        waist = polar(0.15, tau / 8)
        dark = fill(polygon([0, tip, waist]), ink, 0.2)
        shapes += placed(dark + fill(polygon([0, tip, waist.conjugate()]), theme.WHITE, 0.42), 0, turn)
    return shapes + stroke(line(-0.045 - 0.97j, -0.045 - 1.1j, 0.045 - 0.97j, 0.045 - 1.1j), ink, 0.02, 0.4)


class _Press:
    """Prints one tile, a colour at a time."""

    def __init__(self, board: Board, unit: float, area: pygame.Rect) -> None:
        self.board, self.unit, self.area = board, unit, area
        self.survey = survey(board)
        self.cell = cell_width(board.layout) * unit
        self.on_map = pygame.FRect([side / unit for side in area])
        self.pen = pygame.math.clamp(self.cell / 60, 0.7, 2.4) / unit
        self.tile = pygame.Surface(area.size, depth=32)

    def print(self, shapes: str, pattern: pygame.Surface | None = None) -> None:
        """Shapes are in the map's pixels. With a pattern, they are its stencil and should be white."""
        layer = render(self.area.size, placed(shapes, -complex(*self.area.topleft), self.unit))
        if pattern:
            layer.blit(pattern, special_flags=pygame.BLEND_RGBA_MULT)
        self.tile.blit(layer)

    def water(self) -> None:
        self.tile.fill(theme.WATER)
        shapes = ""
        for depth, contour in enumerate(self.survey.deeps, start=1):
            path = contour.path(self.on_map, self.unit)
            shapes += fill(path, mix(theme.WATER, theme.DEEP_WATER, depth / 3.6))
            shapes += stroke(path, theme.WHITE, self.pen, 0.2)
        if rose := _rose(self.board):
            shapes += placed(_rose_shapes(), *rose)
        self.print(shapes)

    def shores(self) -> None:
        if not (shallows := self.survey.shallows.path(self.on_map, self.unit)):
            return
        dots = stipple(round(pygame.math.clamp(self.cell / 11, 4, 14)), theme.SOUNDING, theme.SHALLOWS)
        self.print(fill(shallows, theme.WHITE), dots)
        shapes = stroke(shallows, theme.SOUNDING, self.pen, 0.65)
        for ripple in self.survey.ripples:
            path = ripple.path(self.on_map, self.unit)
            shapes += fill(path, theme.SOUNDING, 0.09) + stroke(path, theme.SOUNDING, self.pen * 0.7, 0.3)
        coast = self.survey.coast.path(self.on_map, self.unit)
        shapes += placed(fill(coast, theme.COAST, 0.55), self.pen * (0.8 + 1.2j)) + fill(coast, theme.LAND)
        for height, hill in enumerate(self.survey.hills, start=1):
            path = hill.path(self.on_map, self.unit)
            shapes += fill(path, mix(theme.LAND, theme.UPLAND, height / 5))
            shapes += stroke(path, theme.COAST, self.pen * 0.7, 0.25)
        self.print(shapes + stroke(coast, theme.COAST, self.pen * 1.25))

    def grid(self) -> None:
        layout, width = self.board.layout, max(1, round(self.cell / 110))

        def crisp(x: float, y: float) -> complex:
            return (
                complex(round(x * self.unit), round(y * self.unit)) + width % 2 * (0.5 + 0.5j)
            ) / self.unit

        cells = cells_within(layout, self.unit, self.area.inflate(4, 4))
        lines = "".join(polygon(crisp(*corner) for corner in layout.corners(*cell)) for cell in cells)
        shapes = stroke(lines, theme.CHART_INK, width / self.unit, 0.26 if self.cell > 24 else 0.17)
        self.print(shapes + (_ragged_edge(self.board) if layout.grid is Grid.HEX else ""))

    def lane(self, lane: Lane, livery: Livery) -> None:
        layout = self.board.layout
        cells = [self.board.cells[space] for space in lane.spaces]
        if set(cells).isdisjoint(cells_within(layout, self.unit, self.area)):
            return
        gap = cell_width(layout) * 0.05
        path = "".join(rounded(inset(loop, gap), gap * 1.5) for loop in outlines(layout, cells))
        pitch = round(pygame.math.clamp(self.cell / 6.5, 4, 26))
        self.print(fill(path, theme.WHITE, 0.4) + stroke(path, livery.colour, self.pen * 1.5))
        self.print(fill(path, theme.WHITE), hatching(pitch, livery.colour, livery.shape is Shape.SQUARE))


@lru_cache(maxsize=8)
def _ragged_edge(board: Board) -> str:
    """A veil over the part-hexes round the rim, which are not spaces."""
    layout = board.layout
    around = {(column, row) for column in range(-2, layout.columns + 2) for row in range(-2, layout.rows + 2)}
    rim = outlines(layout, around - set(board.cells.values()))
    return fill("".join(map(polygon, rim)), theme.PAPER, 0.7)


@lru_cache(maxsize=256)
def tile(board: Board, lanes: tuple[Livery, ...], unit: float, left: int, top: int) -> pygame.Surface:
    """`lanes` has a livery for each of the board's lanes."""
    press = _Press(board, unit, pygame.Rect(left, top, TILE, TILE))
    press.water()
    press.shores()
    press.grid()
    for lane, livery in zip(board.lanes, lanes, strict=True):
        press.lane(lane, livery)
    add_grain(press.tile, 4)
    return press.tile
