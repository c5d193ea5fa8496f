"""Open sea under the sky, from a few feet above the water."""

from math import sin, tau
from random import Random

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.sea.light import Hour, Light, Palette, Sky
from shipwreck.art.vector import (
    box,
    circle,
    fill,
    line,
    linear,
    mix,
    oval,
    placed,
    points,
    polygon,
    radial,
    render,
    stroke,
)

HORIZON = 0.5
"""How far down the picture it lies."""
_SWELL = {Sky.CLEAR: 1.0, Sky.MIST: 0.6, Sky.RAIN: 1.4, Sky.STORM: 2.6}
_LAMPS = {Hour.DAY: 0.8 - 0.1j, Hour.TWILIGHT: 0.72 + 0.45j, Hour.NIGHT: 0.74 + 0.14j}
"""Where the sun or moon stands, in shares of the width and height."""
_ROWS = 26


def glow(centre: complex, across: float, down: float, colour: theme.Colour, strength: float) -> str:
    """SVG for an oval of colour that fades to nothing at its edge."""
    name = "glow{}-{}-{}-{}".format(*colour, round(strength * 100))
    stops = (0, colour, strength), (0.45, colour, strength * 0.45), (1, colour, 0)
    return radial(name, 0, 1, *stops) + placed(fill(circle(0, 1), name), centre, across, down * 1j)


def _cumulus(name: str, foot: complex, width: float, palette: Palette, chance: Random, opacity: float) -> str:
    height, puffs = width * chance.uniform(0.16, 0.24), ""
    for n in range(22):
        along = (n + chance.random()) / 22
        rise = height * sin(along * tau / 2) ** 1.5 * chance.uniform(0.35, 1)
        puffs += oval(
            foot + complex((along - 0.5) * width, -rise * 0.45), rise * 0.6 + width * 0.04, rise * 0.55
        )
    shade = mix(palette.cloud, palette.horizon, 0.7)
    stops = (0, palette.cloud, opacity), (0.55, shade, opacity * 0.6), (1, shade, 0)
    return linear(name, foot - height * 1j, foot, *stops) + fill(puffs, name)


def _sky(width: int, height: int, light: Light, chance: Random) -> str:
    palette, horizon, clear = light.palette, height * HORIZON, light.sky is Sky.CLEAR
    lamp = complex(_LAMPS[light.hour].real * width, _LAMPS[light.hour].imag * height)
    middle = mix(palette.zenith, palette.horizon, 0.45)
    shapes = linear("sky", 0, horizon * 1j, (0, palette.zenith, 1), (0.6, middle, 1), (1, palette.horizon, 1))
    shapes += fill(box(0, 0, width, horizon + 2), "sky")
    for _ in range(90 * (clear and light.hour is Hour.NIGHT)):
        star = complex(chance.random() * width, chance.random() ** 1.5 * horizon * 0.8)
        shapes += fill(
            circle(star, height * chance.uniform(0.001, 0.0026)), theme.WHITE, chance.uniform(0.2, 0.9)
        )
    if light.sky < Sky.RAIN:
        shapes += glow(lamp, height * 0.5, height * 0.36, palette.glint, 0.5 if clear else 0.3)
        shapes += fill(
            circle(lamp, height * 0.036), mix(palette.glint, theme.IVORY, 0.7), 1 if clear else 0.4
        )
    for _ in range(7 if clear else 16):
        at = complex(chance.random() * width, chance.uniform(0.05, 0.75) * horizon)
        across = width * chance.uniform(0.15, 0.35)
        shapes += glow(at, across, height * (0.018 if clear else 0.07), palette.cloud, 0.35 if clear else 0.6)
    for n in range(7 * (light.sky is not Sky.MIST)):
        foot = complex((n + chance.random()) / 7 * width, horizon * chance.uniform(0.78, 0.99))
        opacity = 0.85 if light.hour is Hour.DAY else 0.5
        shapes += _cumulus(f"cloud{n}", foot, height * chance.uniform(0.35, 0.8), palette, chance, opacity)
    return shapes


def _crest(width: int, level: float, length: float, rise: float, chance: Random) -> list[complex]:
    """The top of one row of waves: sharp peaks and round troughs."""
    first, second, step = chance.random() * tau, chance.random() * tau, max(4, length / 14)
    return [
        complex(x, level + rise * (abs(sin(x / length * 3 + first)) + 0.7 * sin(x / length * 2.3 + second)))
        for x in (n * step for n in range(int(width / step) + 2))
    ]


def _sea(width: int, height: int, light: Light, chance: Random) -> str:
    palette, horizon, swell = light.palette, height * HORIZON, _SWELL[light.sky]
    depth = height - horizon
    shapes = linear("sea", horizon * 1j, height * 1j, (0, palette.far_sea, 1), (1, palette.near_sea, 1))
    shapes += fill(box(0, horizon, width, depth), "sea")
    for row in range(2, _ROWS + 1):
        near = (row / _ROWS) ** 2.2
        level, rise = horizon + near * depth * 0.97, height * 0.016 * near * swell + 0.3
        crest = _crest(width, level, height * (0.05 + 0.4 * near), rise, chance)
        foot, face = level + rise * 2 + near * depth * 0.12, mix(palette.far_sea, palette.near_sea, near**0.6)
        stops = (0, mix(face, theme.BLACK, 0.22), 0.75), (1, mix(face, palette.horizon, 0.16), 0)
        shapes += linear(f"wave{row}", (level - rise) * 1j, foot * 1j, *stops)
        shapes += fill(polygon([*crest, complex(width, foot), foot * 1j]), f"wave{row}")
        for _ in range(round(4 + swell * 3)):
            start = chance.randrange(len(crest))
            foam = line(*crest[start : start + chance.randint(2, 7)])
            shapes += stroke(foam, palette.glint, height * (0.001 + 0.003 * near), 0.08 + 0.1 * swell)
    for _ in range(260 * (light.sky is Sky.CLEAR)):
        near = chance.random() ** 2
        at = complex(
            _LAMPS[light.hour].real * width + chance.gauss(0, height * (0.035 + 0.12 * near)), horizon
        )
        at, half = at + (near * depth + 1) * 1j, height * (0.006 + 0.03 * near) * chance.uniform(0.4, 1)
        glint = f"M{points([at - half])}Q{points([at - half * 0.22j, at + half])}Z"
        shapes += fill(glint, palette.glint, chance.uniform(0.2, 0.8) * (1 - near * 0.7))
    bank = height * (0.015 if light.sky is Sky.CLEAR else 0.13 if light.sky is Sky.MIST else 0.06)
    haze = (0, palette.horizon, 0), (0.5, palette.horizon, 0.35 if light.sky is Sky.CLEAR else 0.85)
    shapes += linear("haze", (horizon - bank) * 1j, (horizon + bank) * 1j, *haze, (1, palette.horizon, 0))
    return shapes + fill(box(0, horizon - bank, width, 2 * bank), "haze")


def _rain(width: int, height: int, light: Light, chance: Random) -> str:
    slant = complex(-0.25 if light.sky is Sky.RAIN else -0.8, 1) * height * 0.05
    drops = (complex(chance.random() * width, chance.random() * height) for _ in range(420))
    streaks = "".join(line(at, at + slant * chance.uniform(0.4, 1.3)) for at in drops)
    return stroke(streaks, light.palette.glint, height / 450, 0.2)


@cached(3)
def seascape(size: tuple[int, int], light: Light) -> pygame.Surface:
    """An opaque picture, with its horizon at `HORIZON`. Cached, so do not draw on it."""
    chance = Random(1943)
    layers = (_sky, _sea, _rain) if light.sky >= Sky.RAIN else (_sky, _sea)
    picture = pygame.Surface(size, depth=32)
    picture.blit(render(size, *(layer(*size, light, chance) for layer in layers)))
    return picture
