"""Smoke, fire, spray and torpedo wakes, each put together from a few cached soft spots."""

from math import pi, sin

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.sea.seascape import glow
from shipwreck.art.shapes import blit_centred
from shipwreck.art.theme import Colour
from shipwreck.art.vector import fill, placed, polygon, render, sprite

_BLAZE: Colour = (255, 128, 36)


def scatter(n: int, salt: int = 0) -> float:
    """A number from -1 to 1 that looks random, and is the same at every drawing."""
    return sin(n * 12.9898 + salt * 78.233) * 43758.5453 % 2 - 1


@cached(256)
def _spot(radius: int, colour: Colour, squash: float) -> pygame.Surface:
    return render(
        (2 * radius, 2 * radius * squash),
        glow(complex(1, squash) * radius, radius, radius * squash, colour, 1),
    )


def draw_spot(
    surface: pygame.Surface, at: complex, radius: float, colour: Colour, opacity: float, squash: float = 1
) -> None:
    """A soft round of colour. Large ones come in steps of size, so that few are kept."""
    step = 1 << max(0, int(radius).bit_length() - 4)
    picture = _spot(max(2, int(radius) // step * step), colour, squash)
    picture.set_alpha(round(255 * max(0, min(1, opacity))))
    blit_centred(surface, picture, at)


def draw_smoke(
    surface: pygame.Surface,
    at: complex,
    height: float,
    colour: Colour,
    clock: float,
    lean: float = 0.7,
    thickness: float = 0.9,
) -> None:
    for n in range(16):
        age = (n / 16 + clock * 0.12) % 1
        drift = complex(-lean * age**1.5 + scatter(n) * 0.08 * age, -age) * height
        draw_spot(surface, at + drift, height * (0.1 + 0.3 * age), colour, thickness * (1 - age))


@cached(32)
def _flames(size: int, flicker: int) -> pygame.Surface:
    shapes = ""
    for layer, (colour, share) in enumerate(((theme.EMBER, 1), (_BLAZE, 0.8), (theme.FLAME, 0.5))):
        for n in range(7):
            x, tall = (
                (n - 3) * 0.15 * share,
                share * (1 - abs(n - 3) * 0.2) * (1 + 0.45 * scatter(n + layer, flicker)),
            )
            tongue = f"M{x - 0.14:.2f},0Q{x - 0.16:.2f},{-tall / 2:.2f} {x - 0.12:.2f},{-tall:.2f}"
            shapes += fill(f"{tongue}Q{x + 0.2:.2f},{-tall / 3:.2f} {x + 0.14:.2f},0Z", colour, 0.85)
    return sprite(size, 1.5, shapes)


def draw_fire(surface: pygame.Surface, at: complex, size: float, clock: float) -> None:
    draw_spot(surface, at - size * 0.3j, size * 2, _BLAZE, 0.5)
    draw_spot(surface, at + size * 0.7j, size * 1.5, _BLAZE, 0.4, 0.4)
    blit_centred(surface, _flames(max(4, int(size) // 2 * 2), int(clock * 9) % 4), at)


@cached(16)
def _column(height: int, colour: Colour) -> pygame.Surface:
    shapes = ""
    for n in range(22):
        out = scatter(n, 1)
        tip = complex(out * 0.2, -(1 - abs(out) * 0.75) * (0.8 + 0.15 * scatter(n, 2)))
        shapes += fill(
            polygon([out * 0.07 - 0.04, tip * 0.8 - 0.03, tip, tip * 0.8 + 0.03, out * 0.07 + 0.04]),
            colour,
            0.3,
        )
        shapes += glow(tip * 0.92, 0.07, 0.1, colour, 0.7)
    shapes += glow(-0.03j, 0.3, 0.1, colour, 0.9)
    return render((height * 0.7, height), placed(shapes, complex(0.35, 1) * height, height))


def draw_splash(surface: pygame.Surface, at: complex, height: float, colour: Colour, age: float) -> None:
    """A column of water that leaps and falls as `age` runs from 0 to 1."""
    if not 0 < age < 1:
        return
    column, risen = _column(max(8, round(height)), colour), sin(age**0.5 * pi * 0.8)
    picture = pygame.transform.scale(column, (column.width * (0.6 + 0.6 * age), column.height * risen))
    picture.set_alpha(round(255 * min(1, 2.5 * (1 - age))))
    surface.blit(picture, picture.get_rect(midbottom=(round(at.real), round(at.imag))))


def draw_flash(surface: pygame.Surface, at: complex, size: float, age: float) -> None:
    """A burst of flame that swells and fades as `age` runs from 0 to 1."""
    if 0 < age < 1:
        for colour, share in ((_BLAZE, 1.6), (theme.FLAME, 0.8), (theme.WHITE, 0.4)):
            draw_spot(surface, at, size * share * (0.5 + age**0.5 / 2), colour, 1.6 * (1 - age))


def draw_wake(
    surface: pygame.Surface,
    start: complex,
    end: complex,
    width: float,
    colour: Colour,
    run: float,
    fade: float = 1,
) -> None:
    """A torpedo's bubbles, `width` across at the start and narrowing with distance. `run` is from 0 to 1."""
    head = 1 - (1 - run) ** 1.8
    for n in range(int(head * 64)):
        along = 1 - (1 - n / 64) ** 1.3
        size = width * (1 - 0.82 * along)
        at = start + (end - start) * along + scatter(n) * size * 0.25
        draw_spot(surface, at, size, colour, fade * (0.3 + 0.5 * (n / 64 / head) ** 3), 0.5)
