"""The printed face of a chart of zones: water that deepens offshore, dashed borders, land and names."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import View
from shipwreck.art.charts.own_picture import own_picture
from shipwreck.art.charts.shoreline import shoreline, stencil
from shipwreck.art.charts.tile_cache import stretched
from shipwreck.art.charts.zone_names import lettered
from shipwreck.art.textures import add_grain, stipple
from shipwreck.art.theme import Colour
from shipwreck.art.vector import fill, mix, polygon, render, stroke
from shipwreck.rules.board import Point
from shipwreck.rules.zones import ZoneChart, polygon_edges

_WASH_PIXELS = 420
"""Washes are so soft that they can be painted this small and stretched."""
_DASH = 7
_BORDER = mix(theme.SOUNDING, theme.CHART_INK, 0.2)


def print_zones(view: View) -> pygame.Surface:
    """Renders one tile of a chart of zones."""
    chart, water = view.chart, pygame.Surface(view.area[2:], depth=32)
    assert isinstance(chart, ZoneChart)
    if own := own_picture(chart, view.unit, pygame.Rect(view.area)):
        water.blit(own)
    else:
        water.blit(stretched(_sea_wash(chart), view))
        water.blit(_shoals(chart, view))
    for start, end in _dashes(chart, view):
        pygame.draw.aaline(water, _BORDER, start, end, max(1, round(view.scale * 0.8)))
    water.blit(land(chart, view))
    add_grain(water, 4)
    for picture, place in lettered(chart, view.unit, view.scale):
        water.blit(picture, place.move(-view.area[0], -view.area[1]))
    return water


@cached(8)
def land(chart: ZoneChart, view: View) -> pygame.Surface:
    """The land in view, on a clear ground."""
    area = pygame.Rect(view.area)
    pen = pygame.math.clamp(view.unit * 1.6, 0.7 * view.scale, 1.5 * view.scale)
    path = "".join(map(polygon, shoreline(chart).loops(area, view.unit, pen, fine=view.unit > 0.9)))
    if own := own_picture(chart, view.unit, area):
        picture = render(area.size, fill(path, theme.WHITE))
        picture.blit(own, special_flags=pygame.BLEND_RGB_MULT)
        return picture
    picture = render(area.size, fill(path, theme.LAND), stroke(path, theme.COAST, pen))
    picture.blit(stretched(_upland_wash(chart), view), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cached(12)
def _haze(chart: ZoneChart, blur: int) -> pygame.Surface:
    """A blurred mask of the land: clear far out at sea, solid far inland, and half way on a coast."""
    mask, coarseness = stencil(chart, _WASH_PIXELS), max(1, blur // 6)
    # A wide blur is slow, and loses nothing by being done small.
    small = pygame.transform.smoothscale(mask, [max(1, side // coarseness) for side in mask.size])
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, blur // coarseness), mask.size)


def _inked(haze: pygame.Surface, colour: Colour, doublings: int = 0) -> pygame.Surface:
    ink = haze.copy()
    for _ in range(doublings):
        ink.blit(ink.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    ink.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return ink


@cached(2)
def _sea_wash(chart: ZoneChart) -> pygame.Surface:
    wash = pygame.Surface(_haze(chart, 3).size, depth=32)
    wash.fill(theme.DEEP_WATER)
    wash.blit(_inked(_haze(chart, 18), theme.WATER, 1))
    wash.blit(_inked(_haze(chart, 3), theme.SHALLOWS, 1))
    return wash


@cached(2)
def _upland_wash(chart: ZoneChart) -> pygame.Surface:
    """What the land is multiplied by: it darkens away from the sea."""
    wash = pygame.Surface(_haze(chart, 18).size, depth=32)
    wash.fill(theme.WHITE)
    inland = _inked(_haze(chart, 18), mix(theme.WHITE, theme.UPLAND, 0.24))
    inland.fill((0, 0, 0, 100), special_flags=pygame.BLEND_RGBA_SUB)
    wash.blit(inland)
    return wash


def _shoals(chart: ZoneChart, view: View) -> pygame.Surface:
    """Stipple that thins out away from the shore."""
    layer = stretched(_haze(chart, 3), view)
    dots = stipple(max(3, round(4 * view.scale)), theme.SOUNDING, theme.SHALLOWS)
    layer.blit(dots, special_flags=pygame.BLEND_RGBA_MULT)
    return layer


def extent(outline: Sequence[Point], unit: float) -> pygame.Rect:
    xs, ys = zip(*(outline or [(0, 0)]), strict=True)
    box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return pygame.Rect([side * unit for side in box]).inflate(16, 16)


def _dashes(chart: ZoneChart, view: View) -> Iterator[tuple[pygame.Vector2, pygame.Vector2]]:
    """The ends of each dash of the borders in view. Two zones get the same dashes for a shared border."""
    pitch = _DASH * view.scale
    # A dash may begin on the next tile.
    area, corner = pygame.Rect(view.area).inflate(4 * pitch, 4 * pitch), view.area[:2]
    for zone in (zone for zone in chart.zones if area.colliderect(extent(zone.outline, view.unit))):
        for side in polygon_edges(zone.outline):
            axis = int(abs(side[1][1] - side[0][1]) > abs(side[1][0] - side[0][0]))
            start, end = sorted((pygame.Vector2(point) * view.unit for point in side), key=lambda p: p[axis])
            if start == end or not area.clipline(start, end):
                continue
            slope = (end - start) / (end[axis] - start[axis])
            first, last = max(start[axis], area.topleft[axis]), min(end[axis], area.bottomright[axis])
            for n in range(ceil(first / pitch), floor(last / pitch - 0.45) + 1):
                dash = start + slope * (n * pitch - start[axis]) - corner
                yield dash, dash + slope * pitch * 0.42
