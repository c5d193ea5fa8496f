"""The sea in section: the boat below, her hunters above, and their depth charges between."""

from random import Random

import pygame

from shipwreck.art.cache import cached
from shipwreck.art.sea.effects import draw_flash, draw_spot, scatter
from shipwreck.art.sea.light import Hour, Light
from shipwreck.art.sea.seascape import HORIZON, glow, seascape
from shipwreck.art.shapes import blit_centred
from shipwreck.art.theme import Colour
from shipwreck.art.vector import box, circle, fill, line, linear, mix, placed, polygon, render, sprite, stroke

SURFACE = 0.24
"""How far down the picture it lies."""
STEEL: Colour = (4, 12, 20)
_SHOAL: Colour = (52, 136, 164)
_ABYSS: Colour = (12, 36, 60)
_BUBBLE: Colour = (214, 238, 244)


@cached(2)
def depths(size: tuple[int, int], light: Light) -> pygame.Surface:
    """An opaque picture, with the water's surface at `SURFACE`. Cached, so do not draw on it."""
    (width, height), chance = size, Random(1943)
    top = round(height * SURFACE)
    shoal = _SHOAL if light.hour is Hour.DAY else mix(_SHOAL, _ABYSS, 0.5)
    shapes = linear(
        "water", top * 1j, height * 1j, (0, shoal, 1), (0.5, mix(shoal, _ABYSS, 0.6), 1), (1, _ABYSS, 1)
    )
    shapes += linear("ray", top * 1j, height * 0.9j, (0, _BUBBLE, 0.09), (1, _BUBBLE, 0))
    shapes += fill(box(0, top, width, height - top), "water")
    for _ in range(14):
        start, wide = complex(chance.random() * width * 1.1, top), height * chance.uniform(0.02, 0.1)
        fall = complex(-0.3, 0.8) * height
        shapes += fill(polygon([start, start + wide, start + fall + wide * 2.4, start + fall]), "ray")
    for _ in range(110):
        mote = complex(chance.random() * width, chance.uniform(top, height))
        shapes += fill(circle(mote, height * chance.uniform(0.001, 0.003)), _BUBBLE, 0.2)
    shapes += glow(complex(width / 2, top), width, height * 0.025, _BUBBLE, 0.4)
    shapes += stroke(line(top * 1j, complex(width, top)), _BUBBLE, height / 300, 0.7)
    picture = pygame.Surface(size, depth=32)
    picture.blit(seascape(size, light), (0, top - round(height * HORIZON)))
    picture.blit(render(size, shapes))
    return picture


@cached(8)
def keel(length: int) -> pygame.Surface:
    """The bottom of a ship and the churn of her screws, to centre on the middle of her waterline."""
    hull = "M-.47,0H.44Q.43,.035 .38,.04H-.3Q-.4,.03 -.43,.012L-.44,.04H-.465Z"
    shapes = glow(-0.62 + 0.02j, 0.26, 0.025, _BUBBLE, 0.6) + fill(hull, STEEL, 0.9)
    return render((length * 1.8, length * 0.1), placed(shapes, complex(0.9, 0.05) * length, length))


@cached(4)
def _drum(size: int) -> pygame.Surface:
    can = fill(box(-0.5, -0.34, 1, 0.68, 0.12), STEEL) + stroke(
        line(-0.2 - 0.3j, -0.2 + 0.3j) + line(0.2 - 0.3j, 0.2 + 0.3j), _BUBBLE, 0.08, 0.5
    )
    return sprite(size, 0.7, placed(can, 0, 0.87 + 0.5j))


def draw_bubbles(
    surface: pygame.Surface, at: complex, height: float, clock: float, opacity: float = 0.7
) -> None:
    """A string of them, rising from a pixel."""
    for n in range(18):
        age = (n / 18 + clock * 0.4) % 1
        spot = at + complex(scatter(n) * 0.16 * (0.2 + age), -age) * height
        draw_spot(surface, spot, height * (0.03 + 0.02 * scatter(n, 1)), _BUBBLE, opacity * (1 - age))


def draw_charge(surface: pygame.Surface, start: complex, end: complex, size: float, fallen: float) -> None:
    """A depth charge on its way down, as `fallen` runs from 0 to 1."""
    at = start + complex((end - start).real * fallen**0.6, (end - start).imag * fallen)
    draw_bubbles(surface, at, min(size * 5, at.imag - start.imag), fallen * 2)
    blit_centred(surface, _drum(round(size)), at)


def draw_burst(surface: pygame.Surface, at: complex, radius: float, age: float) -> None:
    """A charge going off. At an `age` of 1 it has left a cloud of bubbles."""
    if age <= 0:
        return
    for n in range(14):
        out = complex(scatter(n, 3), scatter(n, 4) - age * 0.3) * radius * 0.55 * age**0.4
        draw_spot(surface, at + out, radius * 0.5, _BUBBLE, 0.6 - 0.42 * age)
    draw_flash(surface, at, radius, age * 1.6)


def draw_pings(surface: pygame.Surface, source: complex, reach: float, floor: int, clock: float) -> None:
    """Rings of sonar spreading down from a keel, fading to nothing at `reach`."""
    for n in range(3):
        age = (n / 3 + 0.2 + clock * 0.5) % 1
        for step in range(-14, 15):
            at = source + reach * age * 1j * 1j ** (step / 26)
            if at.imag > floor:
                draw_spot(surface, at, reach / 70, _BUBBLE, 1 - age)
