"""Layers of a chart in square tiles, so that panning prints only what comes into view."""

from collections.abc import Callable, Hashable
from math import ceil, floor

import pygame
from attrs import frozen

from shipwreck.art.cache import cached, on_clearing
from shipwreck.art.charts.camera import View, size_of
from shipwreck.art.sketch import Ground, paint
from shipwreck.art.textures import TILE
from shipwreck.art.theme import Colour
from shipwreck.rules.zones import Chart

_SCREENFULS = 2.4
"""Tiles are kept for this many of the largest view so far: two layers, and some to spare."""

Corner = tuple[int, int]


@frozen(cache_hash=True)
class Layer:
    press: Callable[..., pygame.Surface | None]
    """Given the view of one tile and then `subject`. None is a clear tile."""
    subject: tuple[Hashable, ...] = ()


@cached(8)
def _corners(view: View, reach: int = 0) -> list[Corner]:
    whole = pygame.Rect(0, 0, *(side * view.unit + 1 for side in size_of(view.chart)))
    area = pygame.Rect(view.area).inflate(2 * reach, 2 * reach).clip(whole)
    lefts = range(area.left - area.left % TILE, area.right, TILE)
    # Row by row, as the pixels lie in memory.
    return [(left, top) for top in range(area.top - area.top % TILE, area.bottom, TILE) for left in lefts]


def stretched(wash: pygame.Surface, view: View) -> pygame.Surface:
    """One tile of a small picture of the whole chart."""
    area, whole = pygame.Rect(view.area), pygame.Vector2(size_of(view.chart)) * view.unit
    part, place = pygame.Rect(), pygame.Rect()
    # Stretching pins the first and last pixels to the edges, so tiles cut at whole pixels meet unseen.
    for axis in (0, 1):
        last = wash.size[axis] - 1
        times = whole[axis] / max(1, last)
        first = min(last, floor(area[axis] / times))
        end = min(last, ceil(area.bottomright[axis] / times))
        part[axis], part[axis + 2] = first, end - first + 1
        place[axis], place[axis + 2] = round(first * times), round(end * times) - round(first * times) + 1
    tile = pygame.Surface(area.size, wash.get_flags(), wash)
    tile.blit(pygame.transform.smoothscale(wash.subsurface(part), place.size), place.move(-area.x, -area.y))
    return tile


@frozen(eq=False)
class _Sheet:
    """A layer at one zoom. There is one of each, so that its tiles are quick to look up."""

    layer: Layer
    chart: Chart
    unit: float
    margin: int


_sheet = cached(32)(_Sheet)


class _Tiles:
    def __init__(self) -> None:
        self._tiles: dict[tuple[_Sheet, Corner], pygame.Surface | None] = {}
        """The one used longest ago first."""
        self._most = 64
        on_clearing(self._tiles.clear)

    def lay(
        self, surface: pygame.Surface, corner: Corner, view: View, layer: Layer, light: Colour | None
    ) -> None:
        sheet = _sheet(layer, view.chart, view.unit, view.margin)
        near = _corners(view, TILE)
        self._most = max(self._most, round(_SCREENFULS * len(near)))
        x, y, clip = corner[0] - view.area[0], corner[1] - view.area[1], surface.get_clip()
        for left, top in _corners(view):
            if clip.colliderect(x + left, y + top, TILE, TILE) and (tile := self._tile(sheet, (left, top))):
                place = surface.blit(tile, (x + left, y + top))
                # Tile by tile, while the pixels are still in the processor's cache.
                if light:
                    surface.fill(light, place, pygame.BLEND_RGB_MULT)

    def _tile(self, sheet: _Sheet, corner: Corner) -> pygame.Surface | None:
        if (key := (sheet, corner)) in self._tiles:
            tile = self._tiles.pop(key)
        else:
            view = View(sheet.chart, sheet.unit, (*corner, TILE, TILE), sheet.margin)
            tile = sheet.layer.press(view, *sheet.layer.subject)
        self._tiles[key] = tile
        if len(self._tiles) > self._most:
            del self._tiles[next(iter(self._tiles))]
        return tile


_tiles = _Tiles()


def lay(
    surface: Ground,
    water: pygame.Rect,
    view: View,
    layer: Layer,
    solid: bool = False,
    light: Colour | None = None,
) -> None:
    """`water` is where the view falls. A `solid` layer hides all, and may lie in a dim `light`."""
    paint(surface, water, _tiles.lay, water.topleft, view, layer, light, solid=water if solid else None)
