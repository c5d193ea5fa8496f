"""The paper round a chart, with its chequered border and its letters and numbers."""

from bisect import bisect_left, bisect_right
from math import ceil

import pygame
from attrs import frozen

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import View, pitch
from shipwreck.art.shapes import clipped
from shipwreck.art.textures import add_grain, flattened
from shipwreck.art.theme import Face
from shipwreck.art.vector import box, fill, radial, render
from shipwreck.rules.board import Board, Layout, column_letters

Strip = tuple[pygame.Surface, pygame.Rect]
"""One side's margin, and its place from the top left of the water."""
_Mark = tuple[pygame.Surface, int, int]
"""A picture, and where its corner is along the board and across the margin."""


@frozen
class _Row:
    middles: list[float]
    marks: list[_Mark]

    def between(self, start: float, end: float) -> list[_Mark]:
        return self.marks[bisect_left(self.middles, start) : bisect_right(self.middles, end)]


def draw_margins(surface: pygame.Surface, water: pygame.Rect, view: View) -> None:
    for side, (blank, place) in enumerate(_blanks(*water.size, view.margin)):
        with clipped(surface, place := place.move(water.topleft)):
            surface.blit(blank, place)
            if isinstance(view.chart, Board):
                _print_side(surface, side, place, water, view)


@cached(1)
def lamplight() -> pygame.Surface:
    """A small picture of a lamp's glow, to be stretched over a chart and multiplied with it."""
    glow = radial("lamp", 30 + 27j, 48, (0.45, theme.WHITE, 1), (1, theme.LAMP_FRINGE, 1))
    return flattened(render((64, 64), glow, fill(box(0, 0, 64, 64), "lamp")))


def _thickness(margin: int) -> int:
    return max(2, round(margin / 7))


@cached(3)
def _blanks(width: int, height: int, margin: int) -> list[Strip]:
    """The four unlettered margins: top, bottom, left and right."""
    water = pygame.Rect(margin, margin, width, height)
    paper = pygame.Surface(water.inflate(2 * margin, 2 * margin).size, depth=32)
    paper.fill(theme.PAPER)
    add_grain(paper, 6)
    pygame.draw.rect(paper, theme.CARD_EDGE, paper.get_rect(), 1)
    pen = max(1, round(margin / 40))
    for reach in (pen, pen + _thickness(margin)):
        pygame.draw.rect(paper, theme.CHART_INK, water.inflate(2 * reach, 2 * reach), pen)
    paper.blit(pygame.transform.smoothscale(lamplight(), paper.size), special_flags=pygame.BLEND_RGB_MULT)
    places = [pygame.Rect(0, top, paper.width, margin) for top in (0, water.bottom)]
    places += [pygame.Rect(left, margin, margin, height) for left in (0, water.right)]
    return [(paper.subsurface(place).copy(), place.move(-margin, -margin)) for place in places]


def _print_side(
    surface: pygame.Surface, side: int, place: pygame.Rect, water: pygame.Rect, view: View
) -> None:
    axis, far = divmod(side, 2)
    layout, start, length = view.board.layout, view.area[axis], view.area[2 + axis]
    shift, thick = water[axis] - start, _thickness(view.margin)
    # A side ends with the water, and would cut a number in half.
    gap = axis * view.margin / 5
    names = _names(layout, view.unit, view.margin, axis, bool(far))
    _print_row(surface, names.between(start + gap, start + length - gap), axis, shift, place[1 - axis])
    bars, reach = _bars(layout, view.unit, thick, axis), pitch(layout)[axis] * view.unit
    level = water[1 - axis] + (water[3 - axis] if far else -thick)
    with clipped(surface, water.inflate(2 * thick, 2 * thick)):
        _print_row(surface, bars.between(start - reach, start + length + reach), axis, shift, level)


def _print_row(surface: pygame.Surface, marks: list[_Mark], axis: int, shift: int, level: int) -> None:
    if axis:
        surface.fblits([(picture, (level + across, shift + along)) for picture, along, across in marks])
    else:
        surface.fblits([(picture, (shift + along, level + across)) for picture, along, across in marks])


@cached(8)
def _middles(layout: Layout, unit: float, axis: int) -> list[float]:
    """The middle of each column (axis 0) or row (axis 1), in pixels from the board's edge."""
    count, step = (layout.columns, layout.rows)[axis], pitch(layout)[axis]
    first = min(layout.centre(0, 0)[axis], layout.centre(axis, 1 - axis)[axis])
    stagger = abs(layout.centre(0, 0)[axis] - layout.centre(axis, 1 - axis)[axis])
    return [(first + stagger / 2 + n * step) * unit for n in range(count)]


@cached(4)
def _bars(layout: Layout, unit: float, thick: int, axis: int) -> _Row:
    """The chequers of a sea chart, on every second column or row."""
    length, middles = pitch(layout)[axis] * unit, _middles(layout, unit, axis)[::2]
    bar = pygame.Surface((thick, round(length)) if axis else (round(length), thick), depth=32)
    bar.fill(theme.CHART_INK)
    return _Row(middles, [(bar, round(middle - length / 2), 0) for middle in middles])


@cached(8)
def _names(layout: Layout, unit: float, margin: int, axis: int, far: bool) -> _Row:
    steps = [step * unit for step in pitch(layout)]
    pixels = round(pygame.math.clamp(min(steps) * 0.62, margin * 0.42, margin * 0.56))
    # A crowded margin names only every second or third line.
    room = pixels * (1.4 if axis else 2.1 if layout.columns > 26 else 0.95)
    lines = list(enumerate(_middles(layout, unit, axis)))[:: ceil(room / steps[axis])] if pixels >= 6 else []
    marks, across = [], margin * (0.57 if far else 0.43)
    for n, middle in lines:
        name = fonts.render(str(n + 1) if axis else column_letters(n), Face.SERIF, pixels, theme.CHART_INK)
        marks.append((name, round(middle - name.size[axis] / 2), round(across - name.size[1 - axis] / 2)))
    return _Row([middle for _, middle in lines], marks)
