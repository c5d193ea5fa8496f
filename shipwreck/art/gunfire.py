"""Hits and sinking ships."""

from cmath import rect as polar
from math import tau

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.vector import fill, placed, polygon, sprite, stroke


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
