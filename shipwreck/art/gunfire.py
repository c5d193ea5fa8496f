"""Shots in flight, hits and sinking ships."""

from cmath import rect as polar
from math import pi, sin, tau

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.shapes import draw_dot, draw_line
from shipwreck.art.theme import Livery
from shipwreck.art.vector import fill, placed, polygon, sprite, stroke

# How high each weapon arcs, as a share of its range; torpedoes dip.
_ARCS = {"missiles": 0.1, "guns": 0.2, "asw": 0.26, "torpedoes": -0.05}


@cached(64)
def burst(radius: int) -> pygame.Surface:
    rays = (1, 0.74, 0.95, 0.7, 1, 0.8, 0.9, 0.72, 0.98)
    star = polygon(polar(0.45 if n % 2 else rays[n // 2], n * tau / 18 - tau / 4) for n in range(18))
    fire = (
        stroke(star, theme.IVORY, 0.18) + fill(star, theme.EMBER) + placed(fill(star, theme.FLAME), 0, 0.56)
    )
    return sprite(max(2, radius), 1.15, fire)


def sunk(ship: pygame.Surface) -> pygame.Surface:
    """The ship's picture, down by one end, with the rest under water."""
    tilted = pygame.transform.rotozoom(ship, 24, 0.9)
    return tilted.subsurface(0, 0, tilted.width, round(tilted.height * 0.62))


def draw_shot(
    surface: pygame.Surface,
    start: pygame.Vector2,
    end: pygame.Vector2,
    share: float,
    weapon: str,
    livery: Livery,
    scale: float,
) -> None:
    """Draws one shot with its trail, `share` of the way from `start` to `end`."""

    def at(share: float) -> pygame.Vector2:
        return start.lerp(end, share) - (0, start.distance_to(end) * _ARCS[weapon] * sin(pi * share))

    draw_line(surface, [at(share * n / 16) for n in range(17)], theme.WHITE, 1)
    head = at(share)
    if tail := at(max(0, share - 0.02)) - head:
        length = 4 if weapon == "guns" else 14
        draw_line(surface, [head, head + tail.normalize() * length * scale], livery.dark, 4 * scale)
    draw_dot(surface, head, 2.6 * scale, livery.dark)
