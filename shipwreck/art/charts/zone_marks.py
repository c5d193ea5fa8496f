"""Marks on a chart of zones. They leave its names readable."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera, View
from shipwreck.art.charts.tile_cache import Layer, draw_layer
from shipwreck.art.charts.zone_chart import extent, land
from shipwreck.art.charts.zone_names import lettered
from shipwreck.art.shapes import paste
from shipwreck.art.vector import fill, polygon, render, stroke
from shipwreck.rules.zones import ZoneChart


def draw_zone_outline(surface: pygame.Surface, camera: Camera, name: str) -> None:
    """Highlights a zone's water, and leaves its land as it is."""
    draw_layer(surface, camera.water, camera.view, Layer(_outlined, (name,)))


def draw_names_over(surface: pygame.Surface, camera: Camera, points: Sequence[pygame.Vector2]) -> None:
    """Print again the names that a line through these points has struck out."""
    view = camera.view
    assert isinstance(view.chart, ZoneChart)
    names = lettered(view.chart, view.unit, view.scale)
    corner = pygame.Vector2(camera.water.topleft) - view.area[:2]
    places, struck = [place for _, place in names], set[int]()
    for start, end in pairwise(point - corner for point in points):
        near = pygame.Rect(start, (0, 0)).union(end, (1, 1)).inflate(2, 2).collidelistall(places)
        struck.update(n for n in near if places[n].clipline(start, end))
    for n in sorted(struck):
        paste(surface, names[n][0], places[n].move(corner), camera.water)


def _outlined(view: View, name: str) -> pygame.Surface | None:
    chart, (left, top) = view.chart, view.area[:2]
    assert isinstance(chart, ZoneChart)
    if not extent(chart.corners(name), view.unit).colliderect(view.area):
        return None
    path = polygon(complex(*corner) * view.unit - complex(left, top) for corner in chart.corners(name))
    layer = render(
        view.area[2:], fill(path, theme.WHITE, 0.33), stroke(path, theme.CHART_INK, 1.8 * view.scale)
    )
    names = lettered(chart, view.unit, view.scale)
    covers = [(words, place.move(-left, -top)) for words, place in names if place.colliderect(view.area)]
    for cover, place in [(land(chart, view), layer.get_rect()), *covers]:
        eraser = cover.copy()
        eraser.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        layer.blit(eraser, place, special_flags=pygame.BLEND_RGBA_SUB)
    return layer
