"""Layers of a chart, cached in square tiles, so that panning renders only what comes into view."""

from collections.abc import Callable, Hashable
from math import ceil, floor

import pygame
from attrs import frozen

from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import View, size_of
from shipwreck.art.shapes import clipped
from shipwreck.art.textures import TILE
from shipwreck.art.theme import Colour

_SCREENFULS = 2.4
"""Tiles are kept for this many of the largest view so far: two layers, and some to spare."""

Corner = tuple[int, int]


@frozen(cache_hash=True)
class Layer:
    """Something drawn over the whole chart. Equal layers share their tiles."""

    render: Callable[..., pygame.Surface | None]
    """Takes the view of one tile and then `arguments`. Returns the tile, or None for a clear one."""
    arguments: tuple[Hashable, ...] = ()


def _corners(area: pygame.Rect, view: View) -> list[Corner]:
    """Of the tiles that touch `area` of the board."""
    area = area.clip(0, 0, *(side * view.unit + 1 for side in size_of(view.chart)))
    lefts = range(area.left - area.left % TILE, area.right, TILE)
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


class _TileCache:
    """An LRU cache that grows with the size of the views that it serves."""

    def __init__(self) -> None:
        self.most = 64
        self._tiles: dict[tuple[Layer, View], pygame.Surface | None] = {}
        """The one used longest ago first."""

    def tile(self, layer: Layer, view: View) -> pygame.Surface | None:
        key = layer, view
        tile = self._tiles.pop(key) if key in self._tiles else layer.render(view, *layer.arguments)
        self._tiles[key] = tile
        if len(self._tiles) > self.most:
            del self._tiles[next(iter(self._tiles))]
        return tile


_tile_cache = cached(1)(_TileCache)


def draw_layer(
    surface: pygame.Surface, water: pygame.Rect, view: View, layer: Layer, light: Colour | None = None
) -> None:
    """Draws the part of the layer that is in `view` on `water`, tinted by any `light`."""
    cache, area = _tile_cache(), pygame.Rect(view.area)
    cache.most = max(cache.most, round(_SCREENFULS * len(_corners(area.inflate(2 * TILE, 2 * TILE), view))))
    x, y = water.x - area.x, water.y - area.y
    with clipped(surface, water):
        for left, top in _corners(surface.get_clip().move(-x, -y), view):
            if tile := cache.tile(layer, View(view.chart, view.unit, (left, top, TILE, TILE), view.margin)):
                place = surface.blit(tile, (x + left, y + top))
                # Tile by tile, while the pixels are still in the processor's cache.
                if light:
                    surface.fill(light, place, pygame.BLEND_RGB_MULT)
