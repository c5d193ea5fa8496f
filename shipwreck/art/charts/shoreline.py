"""A map's own coastlines, cut into stretches so that a tile draws only those near it."""

import pygame
from attrs import frozen
from pygame.math import clamp

from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import cell_of, size_of
from shipwreck.art.charts.coast import Loop, bounds_of, signed_area
from shipwreck.art.theme import WHITE
from shipwreck.rules.zones import Chart

_STRETCH = 12
"""Points in a stretch."""
_BEVEL = 0.035
"""A corner is cut back by up to this much of a cell, which takes the ruled look off it."""


@frozen
class _Stretch:
    spots: Loop
    bounds: pygame.FRect


def _bevelled(loop: Loop, most: float) -> Loop:
    spots = []
    for start, end in zip(loop, loop[1:] + loop[:1], strict=True):
        if length := abs(end - start):
            cut = (end - start) * min(0.25, most / length)
            spots += [start + cut, end - cut]
    return spots


def _stretches(loop: Loop) -> list[_Stretch]:
    """The loop cut into short stretches, each of which ends where the next begins."""
    closed = loop + loop[:1]
    pieces = (closed[n : n + _STRETCH + 1] for n in range(0, len(loop), _STRETCH))
    return [_Stretch(piece, bounds_of(piece)) for piece in pieces]


class _Island:
    def __init__(self, loop: Loop, cell: float) -> None:
        # All wind one way, so that where two overlap neither makes a hole in the other.
        loop = loop if signed_area(loop) > 0 else loop[::-1]
        self.bounds = bounds_of(loop)
        self.plain = _stretches(loop)
        self.fine = _stretches(_bevelled(loop, cell * _BEVEL))


class Shoreline:
    def __init__(self, chart: Chart) -> None:
        width, height = size_of(chart)
        loops = (
            [complex(clamp(x, -width, 2 * width), clamp(y, -height, 2 * height)) for x, y in coast]
            for coast in chart.coasts
        )
        self._islands = [_Island(loop, cell_of(chart)) for loop in loops if len(loop) > 2]

    def loops(self, area: pygame.Rect, unit: float, reach: float, fine: bool) -> list[Loop]:
        """The land in pixels from the corner of `area`: true within `reach` of it, and rough elsewhere."""
        near = pygame.FRect([side / unit for side in area.inflate(2 * reach + 2, 2 * reach + 2)])
        corner = complex(*area.topleft)
        return [
            [
                spot * unit - corner
                for stretch in (island.fine if fine else island.plain)
                # A far stretch becomes its chord, which is just as far away.
                for spot in stretch.spots[: -1 if stretch.bounds.colliderect(near) else 1]
            ]
            for island in self._islands
            if island.bounds.colliderect(near)
        ]


@cached(4)
def shoreline(chart: Chart) -> Shoreline:
    return Shoreline(chart)


@cached(4)
def stencil(chart: Chart, pixels: int) -> pygame.Surface:
    """White land on a clear ground, `pixels` along its longer side."""
    unit = pixels / max(size_of(chart))
    picture = pygame.Surface([max(1, round(side * unit)) for side in size_of(chart)], pygame.SRCALPHA)
    picture.fill((*WHITE, 0))
    for loop in shoreline(chart).loops(picture.get_rect(), unit, 1, fine=False):
        if len(loop) > 2:
            pygame.draw.polygon(picture, WHITE, [(spot.real, spot.imag) for spot in loop])
    return picture
