"""Ships of the Pacific war on the water: steaming, burning and going down."""

import os
from math import pi, sin

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.sea.effects import draw_fire, draw_smoke
from shipwreck.art.sea.light import Light
from shipwreck.art.sea.seascape import glow
from shipwreck.art.shapes import blit_centred, clipped
from shipwreck.art.theme import Colour
from shipwreck.art.vector import fill, mix, placed, render
from shipwreck.files.shipped import ASSETS

LENGTHS = {
    "sampan": 0.36,
    "coaster": 0.6,
    "escort": 0.62,
    "destroyer": 0.86,
    "freighter": 0.9,
    "transport": 1.0,
    "tanker": 1.05,
    "light-cruiser": 1.05,
    "heavy-cruiser": 1.15,
    "battleship": 1.2,
    "carrier": 1.25,
}
"""The ships in `assets/art/pacific-war`, and how long each looks beside a transport."""
_FUNNELS = {
    "coaster": -0.31 - 0.265j,
    "freighter": -0.03 - 0.215j,
    "transport": 0.05 - 0.22j,
    "tanker": -0.37 - 0.175j,
}
"""Where those that make smoke make it, in lengths from the middle of the waterline."""


@cached(64)
def profile(name: str, length: int, colour: Colour) -> pygame.Surface:
    """A drawing from `assets/art/pacific-war`, heading right, with `colour` as its darkest tone."""
    drawing = pygame.image.load_sized_svg(
        os.fsencode(ASSETS / "art" / "pacific-war" / f"{name}.svg"), (length, length)
    )
    picture = drawing.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    # The dimmer the light, the less her upperworks stand out.
    contrast = min(255, 70 + sum(colour))
    picture.fill((contrast,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return picture


@cached(32)
def wash(length: int, light: Light) -> pygame.Surface:
    """Her shadow on the water, her bow wave and her wake."""
    palette = light.palette
    bow = "M.475,.004Q.46,-.03 .42,-.012Q.36,.002 .24,.004Q.38,.012 .475,.004Z"
    shapes = glow(0.012j, 0.56, 0.04, mix(palette.near_sea, theme.BLACK, 0.5), 0.8)
    shapes += glow(-0.56 + 0.003j, 0.24, 0.012, palette.glint, 0.7) + glow(
        0.003j, 0.5, 0.006, palette.glint, 0.6
    )
    shapes += fill(bow, palette.glint, 0.8)
    return render((length * 1.6, length * 0.12), placed(shapes, complex(0.8, 0.06) * length, length))


def draw_ship(
    surface: pygame.Surface,
    name: str,
    at: complex,
    length: int,
    light: Light,
    distance: float = 0,
    *,
    burning: bool = False,
    sunk: float = 0,
    clock: float = 0,
) -> None:
    """Draws a ship with the middle of her waterline `at` a pixel. `sunk` runs from 0, afloat, to 1, gone.

    `distance` is as for `Light.hull_at`, and `clock` is any count of seconds, which moves her smoke.
    """
    palette, picture = light.palette, profile(name, max(8, length), light.hull_at(round(distance, 1)))
    if sunk:
        draw_sinking(surface, picture, at, light, sunk, clock)
        return
    if name in _FUNNELS:
        colour = mix(palette.hull, palette.horizon, 0.25)
        draw_smoke(
            surface, at + _FUNNELS[name] * length, length * 0.16, colour, clock, lean=2.4, thickness=0.3
        )
    if burning:
        draw_smoke(surface, at + (0.14 - 0.06j) * length, length * 0.5, palette.hull, clock)
    surface.blit(picture, picture.get_rect(midbottom=(round(at.real), round(at.imag))))
    blit_centred(surface, wash(length, light), at)
    if burning:
        draw_fire(surface, at + (0.14 - 0.045j) * length, length * 0.13, clock)


def draw_sinking(
    surface: pygame.Surface, picture: pygame.Surface, at: complex, light: Light, sunk: float, clock: float
) -> None:
    """By the stern, with her bow rising. Oil burns on where she was."""
    length, palette = picture.width, light.palette
    draw_smoke(surface, at, length * (0.55 - 0.15 * sunk), palette.hull, clock)
    blit_centred(surface, _slick(length, light), at)
    if sunk < 1:
        tilted = pygame.transform.rotozoom(picture, 42 * sin(min(1, sunk * 1.3) * pi / 2) ** 2, 1)
        above = pygame.Rect(0, 0, surface.width, round(at.imag))
        with clipped(surface, above):
            blit_centred(surface, tilted, at + (length * 0.62 * sunk**2.2 - picture.height / 2) * 1j)
    draw_fire(surface, at, length * (0.16 - 0.09 * sunk), clock)


@cached(8)
def _slick(length: int, light: Light) -> pygame.Surface:
    shapes = glow(0, 0.5, 0.035, theme.BLACK, 0.8) + glow(0, 0.34, 0.012, light.palette.glint, 0.6)
    for n in range(9):
        x, y = (n * 0.618 % 1 - 0.5) * 0.6, (n * 0.37 % 1 - 0.3) * 0.035
        shapes += fill(f"M{x:.3f},{y:.3f}l.008,-.008l.02,.004l.004,.005Z", light.palette.hull)
    return render((length, length * 0.1), placed(shapes, complex(0.5, 0.05) * length, length))
