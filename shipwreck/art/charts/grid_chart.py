"""The printed face of a chart with a grid."""

from cmath import rect as polar
from itertools import product
from math import tau

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import View, cell_width, cells_within, pitch
from shipwreck.art.charts.coast import Contour, Ring, board_contours, inset, interiors, outlines
from shipwreck.art.charts.own_picture import own_picture
from shipwreck.art.charts.shoreline import shoreline
from shipwreck.art.textures import TILE, add_grain, hatching, stipple
from shipwreck.art.theme import Colour, Livery, Shape
from shipwreck.art.vector import circle, fill, line, mix, placed, polygon, render, rounded, stroke
from shipwreck.rules.board import Board, Grid, Lane, Terrain

_WIDEST_ROSE = 12
"""The most spaces from a compass rose's centre to the nearest thing that it must keep clear of."""
_FINEST_GRID = 4
"""Spaces of fewer pixels than this get no grid, which would only darken them."""


@cached(8)
def _rose(board: Board) -> tuple[complex, float] | None:
    """The centre and radius of a compass rose in the emptiest water, if there is room for one."""
    layout = board.layout
    across, down = pitch(layout)
    inner = product(range(1, layout.columns - 1), range(1, layout.rows - 1))
    clear = {(x, y) for x, y in inner if board.terrain[y * layout.columns + x] is Terrain.DEEP}
    clear -= {board.cells[space] for lane in board.lanes for space in lane.spaces}
    clear -= {(int(x // across), int(y // down)) for coast in board.coasts for x, y in coast}
    enough = min(max(2, min(layout.columns, layout.rows) // 7), _WIDEST_ROSE)
    room, emptiest = 1, clear
    for cells in interiors(layout, clear, set(board.cells.values()) - clear):
        if not cells or room == enough:
            break
        room, emptiest = room + 1, cells
    if room < 2:
        return None
    # Towards the south-west, away from the middle where most of the play is.
    best = max(emptiest, key=lambda cell: (cell[1] - cell[0], cell))
    return complex(*layout.centre(*best)), cell_width(layout) * room * 0.56


@cached(1)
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


def _pairs(ring: Ring) -> list[tuple[float, float]]:
    return [(spot.real, spot.imag) for spot in ring.spots]


class _TileRenderer:
    """Prints one tile, a colour at a time. SVG is slow, so it is kept for the lines that catch the eye."""

    def __init__(self, board: Board, unit: float, area: pygame.Rect) -> None:
        self.board, self.unit, self.area = board, unit, area
        self.contours = board_contours(board)
        self.corner = complex(*area.topleft)
        self.cell = cell_width(board.layout) * unit
        self.pen = pygame.math.clamp(self.cell / 60, 0.7, 2.4)
        self.tile = pygame.Surface(area.size, depth=32)

    def _print(self, layer: pygame.Surface, pattern: pygame.Surface | None = None) -> None:
        """Blits a layer on the tile. With a `pattern`, the layer is its stencil and should be white."""
        if pattern:
            layer.blit(pattern, special_flags=pygame.BLEND_RGBA_MULT)
        self.tile.blit(layer)

    def _wash(
        self, contour: Contour, colour: Colour, opacity: float = 1, pattern: pygame.Surface | None = None
    ) -> list[Ring]:
        """Fills a contour, and returns those of its rings that may show as lines."""
        rings = contour.rings(self.area, self.unit)
        if rings:
            layer = pygame.Surface(self.area.size, pygame.SRCALPHA)
            for ring in rings:
                pygame.draw.polygon(layer, (*colour, 0 if ring.hole else round(255 * opacity)), _pairs(ring))
            self._print(layer, pattern)
        return [ring for ring in rings if ring.crosses]

    def _hairline(self, rings: list[Ring], colour: Colour) -> None:
        for ring in rings:
            pygame.draw.aalines(self.tile, colour, True, _pairs(ring))

    def water(self) -> None:
        self.tile.fill(theme.WATER)
        for depth, contour in enumerate(self.contours.deeps, start=1):
            colour = mix(theme.WATER, theme.DEEP_WATER, depth / 3.6)
            self._hairline(self._wash(contour, colour), mix(colour, theme.WHITE, 0.26))
        if rose := _rose(self.board):
            centre, radius = rose[0] * self.unit - self.corner, rose[1] * self.unit
            if abs(centre - complex(TILE, TILE) / 2) < radius * 1.1 + TILE * 0.71:
                self._print(render(self.area.size, placed(_rose_shapes(), centre, radius)))

    def _dots(self) -> pygame.Surface:
        return stipple(round(pygame.math.clamp(self.cell / 11, 4, 14)), theme.SOUNDING, theme.SHALLOWS)

    def _hills(self, rise: float, edge: float) -> None:
        for height, hill in enumerate(self.contours.hills, start=1):
            colour = mix(theme.LAND, theme.UPLAND, height * rise)
            self._hairline(self._wash(hill, colour), mix(colour, theme.COAST, edge))

    def _fringe(self, width: float) -> None:
        """Stipples the water within `width` of the map's coastline."""
        loops = shoreline(self.board).loops(self.area, self.unit, width, fine=False)
        if not loops:
            return
        layer, ink = pygame.Surface(self.area.size, pygame.SRCALPHA), (*theme.WHITE, 190)
        near = layer.get_rect().inflate(2 * width + 2, 2 * width + 2)
        for loop in loops:
            spots = [pygame.Vector2(spot.real, spot.imag) for spot in loop]
            for start, end in zip(spots, spots[1:] + spots[:1], strict=True):
                if not near.clipline(start, end):
                    continue
                pygame.draw.circle(layer, ink, start, width)
                if start.distance_to(end) > width:
                    side = (end - start).normalize().rotate(90) * width
                    pygame.draw.polygon(layer, ink, [start - side, start + side, end + side, end - side])
        self._print(layer, self._dots())

    def real_shores(self) -> None:
        """Draws the map's own coastline, with the grid beneath the land."""
        shelf = self._wash(self.contours.shallows, theme.WHITE, 0.8, self._dots())
        self._hairline(shelf, mix(theme.WATER, theme.SOUNDING, 0.45))
        self._fringe(self.cell * 0.17)
        self._wash(self.contours.coast, theme.LAND, 0.3)
        self.grid(0.14 if self.cell > 24 else 0.09)
        pen = pygame.math.clamp(self.cell / 36, 0.8, 2.2)
        if land := shoreline(self.board).loops(self.area, self.unit, pen, fine=self.cell > 24):
            path = "".join(map(polygon, land))
            self._print(render(self.area.size, fill(path, theme.LAND), stroke(path, theme.COAST, pen)))
            self._hills(rise=0.12, edge=0.1)

    def traced_shores(self) -> None:
        """Draws a coastline traced from the terrain cells."""
        self._hairline(self._wash(self.contours.shallows, theme.WHITE, pattern=self._dots()), theme.SOUNDING)
        for ripple in self.contours.ripples:
            self._hairline(self._wash(ripple, theme.SOUNDING, 0.1), mix(theme.SHALLOWS, theme.SOUNDING, 0.45))
        coast = self._wash(self.contours.coast, theme.LAND)
        self._hills(rise=1 / 6, edge=0.25)
        if coast:
            path = "".join(polygon(ring.spots) for ring in coast)
            self._print(render(self.area.size, stroke(path, theme.COAST, max(1.3, self.pen * 1.5))))
        self.grid(0.28 if self.cell > 24 else 0.16)

    def grid(self, weight: float, on_picture: bool = False) -> None:
        layout = self.board.layout
        if layout.grid is Grid.HEX:
            # The part-hexes round the rim are not spaces.
            self._wash(self.contours.rim, theme.PAPER, 0.7)
        if self.cell < _FINEST_GRID:
            return
        lines = pygame.Surface(self.area.size, depth=32)
        lines.fill(theme.WHITE)
        ink = mix(theme.WHITE, theme.CHART_INK, weight)
        sea_only = self.board.coasts and not on_picture
        (x0, y0), unit = layout.origin(0, 0), self.unit
        shape = [(x - x0, y - y0) for x, y in layout.corners(0, 0)]
        for cell in cells_within(layout, unit, self.area.inflate(4, 4)):
            if sea_only and self.board.terrain[cell[1] * layout.columns + cell[0]] is Terrain.LAND:
                continue
            x, y = layout.origin(*cell)
            for thicker in range(2 if self.cell > 110 else 1):
                left, top = self.area.left + thicker, self.area.top + thicker
                corners = [(round((x + dx) * unit) - left, round((y + dy) * unit) - top) for dx, dy in shape]
                pygame.draw.aalines(lines, ink, True, corners)
        self.tile.blit(lines, special_flags=pygame.BLEND_RGB_MULT)
        if on_picture:
            # Ink alone would be lost on a dark picture, so a pale line runs beside it.
            pale = pygame.transform.grayscale(pygame.transform.invert(lines))
            pale.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
            self.tile.blit(pale, (1, 1), special_flags=pygame.BLEND_RGB_ADD)

    def lane(self, lane: Lane, livery: Livery) -> None:
        layout = self.board.layout
        cells = [self.board.cells[space] for space in lane.spaces]
        if set(cells).isdisjoint(cells_within(layout, self.unit, self.area)):
            return
        gap = self.cell * 0.05
        loops = [[spot * self.unit - self.corner for spot in loop] for loop in outlines(layout, cells)]
        path = "".join(rounded(inset(loop, gap), gap * 1.5) for loop in loops)
        hatch = hatching(
            round(pygame.math.clamp(self.cell / 6.5, 4, 26)), livery.colour, livery.shape is Shape.SQUARE
        )
        self._print(
            render(self.area.size, fill(path, theme.WHITE, 0.4), stroke(path, livery.colour, self.pen * 1.5))
        )
        self._print(render(self.area.size, fill(path, theme.WHITE)), hatch)


def print_grid(view: View, lanes: tuple[Livery, ...]) -> pygame.Surface:
    """Renders one tile of a chart with a grid. `lanes` has a livery for each of the board's lanes."""
    board, unit = view.board, view.unit
    renderer = _TileRenderer(board, unit, pygame.Rect(view.area))
    if picture := own_picture(board, unit, renderer.area):
        renderer.tile.blit(picture)
        renderer.grid(0.5 if renderer.cell > 24 else 0.3, on_picture=True)
    elif board.coasts:
        renderer.water()
        renderer.real_shores()
    else:
        renderer.water()
        renderer.traced_shores()
    for lane, livery in zip(board.lanes, lanes, strict=True):
        renderer.lane(lane, livery)
    add_grain(renderer.tile, 4)
    return renderer.tile
