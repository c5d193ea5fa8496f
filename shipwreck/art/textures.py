"""Textures: paper grain, printed patterns and soft shadows."""

from random import Random

import pygame

from shipwreck.art.cache import cached
from shipwreck.art.theme import BLACK, Colour
from shipwreck.art.vector import circle, fill, line, render, stroke

TILE = 256
"""Every pattern repeats after this many pixels."""


def flattened(picture: pygame.Surface) -> pygame.Surface:
    """An opaque copy, which is quicker to blit."""
    return picture.convert(pygame.Surface((1, 1), depth=32))


@cached(4)
def _noise(strength: int) -> pygame.Surface:
    specks = pygame.image.frombytes(Random(strength).randbytes(TILE * TILE), (TILE, TILE), "P")
    specks.set_palette([(level % (strength + 1),) * 3 for level in range(256)])
    return flattened(specks)


def add_grain(surface: pygame.Surface, strength: int) -> None:
    """Adds paper grain to the surface, in place. It also hides the bands in a slow gradient."""
    for top in range(0, surface.height, TILE):
        for left in range(0, surface.width, TILE):
            surface.blit(_noise(strength), (left, top), special_flags=pygame.BLEND_RGB_SUB)


@cached(8)
def stipple(pitch: int, colour: Colour, ground: Colour) -> pygame.Surface:
    """A pattern of uneven dots, about `pitch` apart."""
    side = TILE // 2
    dice, count = Random(0), side // pitch
    step = side / count
    dots = "".join(
        circle(
            complex(column + dice.uniform(0.2, 0.8), row + dice.uniform(0.2, 0.8)) * step,
            step * dice.uniform(0.09, 0.15),
        )
        for row in range(count)
        for column in range(count)
    )
    tile = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    tile.fill(ground)
    quarter = render((side, side), fill(dots, colour, 0.8))
    tile.fblits([(quarter, (left, top)) for left in (0, side) for top in (0, side)])
    return tile


@cached(16)
def hatching(pitch: int, colour: Colour, rising: bool) -> pygame.Surface:
    count = TILE // pitch
    step = TILE / count
    lines = "".join(
        line(complex(n * step - TILE, -TILE), complex(n * step + 2 * TILE, 2 * TILE))
        for n in range(-count - 1, count + 2)
    )
    tile = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    tile.fill((*colour, 22))
    tile.blit(render(tile.size, stroke(lines, colour, step * 0.17, 0.5)))
    return pygame.transform.flip(tile, rising, False)


def shadow(picture: pygame.Surface, blur: float, opacity: float) -> pygame.Surface:
    """The picture's outline, dark and soft. It needs `blur` pixels of clear border."""
    # A wide blur is slow, and looks the same when done small.
    shrink = max(1.0, blur / 3)
    small = pygame.transform.smoothscale(picture, [max(1, round(side / shrink)) for side in picture.size])
    small.fill((*BLACK, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    soft = pygame.transform.gaussian_blur(small, max(1, round(blur / shrink)))
    return pygame.transform.smoothscale(soft, picture.size)


def with_shadow(picture: pygame.Surface, height: float, opacity: float = 0.55) -> pygame.Surface:
    """The picture lying `height` pixels above the table."""
    both = pygame.Surface(picture.size, pygame.SRCALPHA)
    both.blit(shadow(picture, height, opacity), (round(height * 0.4), round(height)))
    both.blit(picture)
    return both
