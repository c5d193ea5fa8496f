"""Whole-window pictures: the title, the curtain and the icon."""

from math import ceil
from random import Random

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.counters import silhouette
from shipwreck.art.shapes import blit_centred
from shipwreck.art.textures import add_grain, flattened
from shipwreck.art.theme import Livery
from shipwreck.art.vector import box, circle, fill, line, linear, mix, oval, placed, radial, render, stroke

_HORIZON = 0.6
_SUN = 0.865
_WATERLINE = 0.875
"""How far down its drawing a ship meets the sea."""
_FLEET = (
    ("cargo", 0.955, 0.607, 0.06, 0.55),
    ("frigate", 0.52, 0.615, 0.09, 0.75),
    ("cruiser", 0.715, 0.715, 0.37, 1.0),
)
"""Each ship's place across and down the window, its length, and how far it stands out of the haze."""


def _soft(size: tuple[int, int], *shapes: str, blur: int = 0) -> pygame.Surface:
    """A blurred picture of shapes that are measured in fractions of `size`."""
    small = render((480, 270), placed("".join(shapes), 0, 480, 270j))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, blur) if blur else small, size)


def _sky(size: tuple[int, int]) -> pygame.Surface:
    dice, whole = Random(11), box(0, 0, 1, 1)
    sun = complex(_SUN, _HORIZON)
    shapes = [
        linear(
            "sky",
            0,
            _HORIZON * 1j,
            (0, theme.NIGHT, 1),
            (0.5, theme.DUSK, 1),
            (0.84, theme.HAZE, 1),
            (1, theme.AFTERGLOW, 1),
        ),
        radial(
            "sun",
            sun,
            0.42,
            (0, theme.LAMPLIGHT, 1),
            (0.2, theme.AFTERGLOW, 0.65),
            (0.55, theme.AFTERGLOW, 0.17),
            (1, theme.AFTERGLOW, 0),
        ),
        fill(whole, "sky"),
        fill(whole, "sun"),
    ]
    for _ in range(26):
        bank = complex(dice.uniform(0.3, 1.05), dice.uniform(0.14, 0.54))
        near = _HORIZON - bank.imag
        for _ in range(7):
            at = bank + complex(dice.gauss(0, 0.05), dice.gauss(0, near * 0.03))
            across, down = dice.uniform(0.03, 0.11), near * dice.uniform(0.01, 0.03)
            shapes.append(
                fill(
                    oval(at + down * 1j, across, down), theme.AFTERGLOW, max(0.02, 0.3 - abs(at - sun) * 0.6)
                )
            )
            shapes.append(fill(oval(at, across, down), mix(theme.DUSK, theme.HAZE, 0.4 - near * 0.7), 0.3))
    return flattened(_soft(size, *shapes, blur=1))


def _sea(width: int, height: int) -> pygame.Surface:
    """The sea from the horizon down, with the sun's path across it."""
    far = mix(theme.DUSK, theme.HAZE, 0.45)
    sea = _soft(
        (width, height),
        linear("sea", 0, 1j, (0, far, 1), (0.25, mix(theme.DUSK, theme.TABLE, 0.2), 1), (1, theme.NIGHT, 1)),
        radial(
            "path", 0, 1, (0, theme.AFTERGLOW, 0.75), (0.4, theme.AFTERGLOW, 0.24), (1, theme.AFTERGLOW, 0)
        ),
        fill(box(0, 0, 1, 1), "sea"),
        placed(fill(circle(0, 1), "path"), _SUN, 0.24, 1j),
    )
    dice, ripples = Random(5), []
    for n in range(2600):
        near = dice.random() ** 1.9
        glint = n % 3 == 0
        x = dice.gauss(_SUN, 0.018 + near * 0.07) if glint else dice.uniform(0.2, 1)
        length = width * (0.003 + near * 0.024) * dice.uniform(0.4, 1.3) * (0.6 if glint else 1)
        wave = oval(complex(x * width, near * height), length, height * (0.0012 + near * 0.004))
        if glint:
            ripples.append(fill(wave, mix(theme.LAMPLIGHT, theme.AFTERGLOW, near), 0.6 * (1 - near) ** 1.5))
        else:
            ripples.append(fill(wave, *((theme.NIGHT, 0.28) if n % 2 else (theme.HAZE, 0.17))))
    sea.blit(render(sea.size, *ripples))
    return sea


def _sail(picture: pygame.Surface, name: str, waterline: complex, length: int, colour: theme.Colour) -> None:
    """Draws a ship, her broken reflection and her wake on `picture`."""
    ship = silhouette(name, length, colour)
    left, level, dice = round(waterline.real - length / 2), round(waterline.imag), Random(3)
    above, band = round(ship.height * _WATERLINE), max(1, length // 260)
    picture.blit(ship, (left, level - above), (0, 0, ship.width, above))
    mirrored = pygame.transform.flip(ship.subsurface(0, 0, ship.width, above), False, True)
    for depth in range(0, above, band):
        mirrored.set_alpha(round(190 * (1 - depth / above) ** 2 * dice.uniform(0.6, 1)))
        sway = dice.uniform(-1, 1) * (length * 0.003 + depth * 0.14)
        picture.blit(mirrored, (left + sway, level + depth), (0, depth, ship.width, band))
    foam = "".join(
        fill(
            oval(
                complex(x, 0.02 + dice.gauss(0, 0.001 + (1.42 - x) * 0.003)), dice.uniform(0.01, 0.04), 0.0011
            ),
            theme.MUTED,
            0.05 + x * 0.16,
        )
        for x in (dice.uniform(0.05, 1.4) for _ in range(90))
    )
    picture.blit(
        render((length * 1.5, length * 0.05), placed(foam, 0, length)),
        (left - length // 2, level - length * 0.02),
    )


@cached(1)
def menu_backdrop(size: tuple[int, int]) -> pygame.Surface:
    """Warships at dusk. The left two fifths are dark and calm, for the title and the buttons."""
    width, height = size
    picture, dice = _sky(size), Random(8)
    horizon = round(height * _HORIZON)
    stars = [complex(dice.uniform(0.4, 1) * width, dice.random() ** 2 * height * 0.25) for _ in range(60)]
    sky = [
        fill(circle(star, height * dice.uniform(0.0005, 0.0012)), theme.TEXT, dice.uniform(0.1, 0.6))
        for star in stars
    ]
    sun = fill(
        circle(complex(width * _SUN, horizon - height * 0.004), height * 0.034),
        mix(theme.LAMPLIGHT, theme.WHITE, 0.5),
    )
    picture.blit(render((width, horizon), *sky, sun))
    picture.blit(_sea(width, max(1, height - horizon)), (0, horizon))
    span = min(width, height * 2)
    for name, x, y, length, clarity in _FLEET:
        colour = mix(theme.HAZE, theme.NIGHT, clarity)
        _sail(picture, name, complex(x * width, y * height), ceil(length * span), colour)
    helicopter = silhouette("helicopter", ceil(span * 0.045), mix(theme.DUSK, theme.NIGHT, 0.7))
    blit_centred(picture, pygame.transform.rotozoom(helicopter, -6, 1), complex(width * 0.9, height * 0.41))
    dark = [
        (at, theme.NIGHT, opacity)
        for at, opacity in ((0, 0.96), (0.3, 0.91), (0.4, 0.78), (0.5, 0.4), (0.58, 0.14), (0.68, 0))
    ]
    picture.blit(_soft(size, linear("dark", 0, 1, *dark), fill(box(0, 0, 1, 1), "dark")))
    add_grain(picture, 3)
    return picture


@cached(3)
def curtain_backdrop(size: tuple[int, int], livery: Livery | None) -> pygame.Surface:
    """A heavy drape with a braided hem, in the colour of the side that is called to the screen."""
    width, height = size
    cloth = mix(livery.dark if livery else theme.NEUTRAL, theme.NIGHT, 0.42)
    deep, dice = mix(cloth, theme.NIGHT, 0.75), Random(4)
    shapes, hem, x = [fill(box(0, 0, 1, 1), deep)], f"M0,{height * 0.92:.1f}", 0.0
    while x < 1:
        fold, name = dice.uniform(0.04, 0.085), f"fold{len(shapes)}"
        shapes.append(linear(name, x, x + fold, (0, deep, 1), (0.3, cloth, 1), (0.5, cloth, 1), (1, deep, 1)))
        shapes.append(fill(box(x, 0, fold, 1), name))
        hem += f"q{fold * width * 0.45:.1f},{fold * height * 0.3:.1f} {fold * width:.1f},0"
        x += fold
    picture = flattened(_soft(size, *shapes, blur=2))
    top = round(height * 0.9)
    braid = mix(theme.BRASS, cloth, 0.4)
    braids = placed(stroke(hem, braid, height * 0.006), -top * 1j) + placed(
        stroke(hem, braid, height * 0.002), (height * 0.014 - top) * 1j
    )
    picture.blit(render((width, height - top), braids), (0, top))
    calm = mix(cloth, theme.NIGHT, 0.5)
    light = radial("calm", 0.5 + 0.48j, 0.72, (0.3, calm, 0.92), (0.66, calm, 0.15), (1, theme.NIGHT, 0.6))
    picture.blit(_soft(size, light, fill(box(0, 0, 1, 1), "calm")))
    add_grain(picture, 3)
    return picture


@cached(4)
def icon(size: int) -> pygame.Surface:
    """A destroyer against the setting sun."""
    edge = box(0.03, 0.03, 0.94, 0.94, 0.2)
    shapes = (
        linear("sky", 0, 0.66j, (0, theme.TABLE, 1), (1, theme.BLUE.colour, 1))
        + fill(edge, "sky")
        + fill(circle(0.5 + 0.5j, 0.31), theme.BRASS_LIT)
        + fill("M.03.66H.97V.77Q.97.97.77.97H.23Q.03.97.03.77Z", theme.BLUE.dark)
        + stroke(line(0.28 + 0.74j, 0.72 + 0.74j) + line(0.38 + 0.82j, 0.62 + 0.82j), theme.BRASS, 0.028)
        + stroke(edge, theme.BRASS, 0.03)
    )
    picture = render((size, size), placed(shapes, 0, size))
    blit_centred(picture, silhouette("destroyer", round(size * 0.86), theme.NIGHT), size * (0.5 + 0.535j))
    return picture
