"""The mark that picks out a zone. It lights the water and leaves the land alone."""

import pygame

from shipwreck.art import theme
from shipwreck.art.camera import Camera, View
from shipwreck.art.mosaic import Layer, lay
from shipwreck.art.sketch import Ground
from shipwreck.art.vector import fill, polygon, render, stroke
from shipwreck.art.zone_chart import extent, land
from shipwreck.art.zone_names import lettered
from shipwreck.rules.zones import ZoneChart


def draw_zone_outline(surface: Ground, camera: Camera, name: str) -> None:
    lay(surface, camera.water, camera.view, Layer(_outlined, (name,)))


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
