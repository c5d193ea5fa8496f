"""Marks that cover whole zones. They colour the water and leave the land alone."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from shipwreck.art import theme
from shipwreck.art.camera import Camera, View
from shipwreck.art.theme import Colour
from shipwreck.art.vector import fill, polygon, render, stroke
from shipwreck.art.zone_chart import land
from shipwreck.art.zone_names import lettered
from shipwreck.rules.zones import ZoneChart


def draw_zone_tint(
    surface: pygame.Surface, camera: Camera, names: Iterable[str], colour: Colour, opacity: float = 0.3
) -> None:
    surface.blit(_marked(camera.view, tuple(names), colour, opacity, None), camera.water)


def draw_zone_outline(
    surface: pygame.Surface, camera: Camera, name: str, colour: Colour = theme.CHART_INK
) -> None:
    surface.blit(_marked(camera.view, (name,), theme.WHITE, 0.18, colour), camera.water)


@lru_cache(maxsize=12)
def _marked(
    view: View, names: tuple[str, ...], colour: Colour, opacity: float, edge: Colour | None
) -> pygame.Surface:
    chart, (left, top) = view.chart, view.area[:2]
    assert isinstance(chart, ZoneChart)
    paths = [
        polygon(complex(*corner) * view.unit - complex(left, top) for corner in chart.corners(name))
        for name in dict.fromkeys(names)
    ]
    # White first, or the blue beneath would muddy a warm colour.
    shapes = [fill(path, theme.WHITE, opacity) + fill(path, colour, opacity) for path in paths]
    shapes += [stroke(path, edge, 1.8 * view.scale) for path in paths if edge]
    layer = render(view.area[2:], *shapes)
    covers = [(words, place.move(-left, -top)) for words, place in lettered(chart, view.unit, view.scale)]
    for cover, place in [(land(chart, view), layer.get_rect()), *covers]:
        eraser = cover.copy()
        eraser.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
        layer.blit(eraser, place, special_flags=pygame.BLEND_RGBA_SUB)
    return layer
