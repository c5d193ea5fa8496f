"""Layers of a chart, cached in square tiles, so that panning renders only what comes into view."""

from collections.abc import Callable, Hashable
from math import ceil, floor

import pygame
from attrs import evolve, frozen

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
    """The top left corner of each tile that touches `area` of the board."""
    area = area.clip(0, 0, *(side * view.unit + 1 for side in size_of(view.chart)))
    lefts = range(area.left - area.left % TILE, area.right, TILE)
    return [(left, top) for top in range(area.top - area.top % TILE, area.bottom, TILE) for left in lefts]


def stretched(wash: pygame.Surface, view: View) -> pygame.Surface:
    """One tile of `wash`, a small picture that is stretched over the whole chart."""
    area, whole = pygame.Rect(view.area), pygame.Vector2(size_of(view.chart)) * view.unit
    part, place = pygame.Rect(), pygame.Rect()
    # Stretching pins the first and last pixels to the edges, so tiles cut at whole pixels meet unseen.
    for axis in (0, 1):
        last = wash.size[axis] - 1
        times = whole[axis] / max(1, last)
        first = max(0, min(last, floor(area[axis] / times)))
        end = max(0, min(last, ceil(area.bottomright[axis] / times)))
        part[axis], part[axis + 2] = first, end - first + 1
        place[axis], place[axis + 2] = round(first * times), round(end * times) - round(first * times) + 1
    tile = pygame.Surface(area.size, wash.get_flags(), wash)
    tile.blit(pygame.transform.smoothscale(wash.subsurface(part), place.size), place.move(-area.x, -area.y))
    return tile


class _TileCache:
    """An LRU cache that grows with the size of the views that it serves."""

    def __init__(self) -> None:
        self.most = 64
        self._tiles: dict[Hashable, pygame.Surface | None] = {}
        """The one used longest ago first."""

    def has(self, layer: Layer, view: View, corner: Corner) -> bool:
        return _key(layer, view, corner) in self._tiles

    def tile(self, layer: Layer, view: View, corner: Corner) -> pygame.Surface | None:
        if (key := _key(layer, view, corner)) in self._tiles:
            tile = self._tiles.pop(key)
        else:
            tile = layer.render(evolve(view, area=(*corner, TILE, TILE)), *layer.arguments)
        self._tiles[key] = tile
        if len(self._tiles) > self.most:
            del self._tiles[next(iter(self._tiles))]
        return tile


def _key(layer: Layer, view: View, corner: Corner) -> Hashable:
    # Not the tile's view: to compare two views is to compare their charts, cell by cell.
    return layer, view.chart, view.unit, view.margin, corner


_tile_cache = cached(1)(_TileCache)


def draw_layer(
    surface: pygame.Surface, water: pygame.Rect, view: View, layer: Layer, light: Colour | None = None
) -> None:
    """Draws the part of the layer that is in `view` on `water`, tinted by any `light`."""
    cache, area = _tile_cache(), pygame.Rect(view.area)
    near = _corners(area.inflate(2 * TILE, 2 * TILE), view)
    cache.most = max(cache.most, round(_SCREENFULS * len(near)))
    # A pan meets a whole row of new tiles at once, which would take several frames' time. So each drawing
    # also renders the nearest missing one.
    if missing := [corner for corner in near if not cache.has(layer, view, corner)]:
        cache.tile(layer, view, min(missing, key=lambda corner: _distance(corner, area)))
    x, y = water.x - area.x, water.y - area.y
    with clipped(surface, water):
        for left, top in _corners(surface.get_clip().move(-x, -y), view):
            if tile := cache.tile(layer, view, (left, top)):
                place = surface.blit(tile, (x + left, y + top))
                # Tile by tile, while the pixels are still in the processor's cache.
                if light:
                    surface.fill(light, place, pygame.BLEND_RGB_MULT)


def _distance(corner: Corner, area: pygame.Rect) -> int:
    """How far `area` must move to touch the tile."""
    left, top = corner
    return max(left - area.right, area.left - left - TILE, top - area.bottom, area.top - top - TILE)
