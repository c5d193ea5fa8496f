"""Pictures of scenes, and of a patrol's end. Shapes are measured in the picture's height."""

from cmath import rect
from collections.abc import Callable
from math import pi, sin
from random import Random

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.sea.effects import draw_splash, draw_spot
from shipwreck.art.sea.foreground import bow, eyepiece
from shipwreck.art.sea.light import Hour, Light, Sky
from shipwreck.art.sea.seascape import HORIZON, glow, seascape
from shipwreck.art.sea.ships import draw_ship, profile
from shipwreck.art.theme import Colour
from shipwreck.art.vector import box, circle, fill, line, linear, mix, oval, placed, polygon, render, stroke

_JUNGLE: Colour = (38, 78, 58)
_DINGHY: Colour = (232, 178, 48)
_WATERLINE = 0.69
"""How far down her drawing the boat floats."""


def _lay(picture: pygame.Surface, *shapes: str) -> None:
    """Draws shapes whose origin is the middle of the horizon."""
    picture.blit(render(picture.size, placed("".join(shapes), _spot(picture, 0), picture.height)))


def _spot(picture: pygame.Surface, at: complex) -> complex:
    return complex(picture.width / 2, picture.height * HORIZON) + at * picture.height


def _lit(colour: Colour, light: Light) -> Colour:
    return mix(colour, light.palette.hull, 0.1 if light.hour is Hour.DAY else 0.62)


def _land(left: float, right: float, high: float, colour: Colour, seed: int) -> str:
    chance, steps = Random(seed), 60
    ridge = [
        complex(
            left + (right - left) * n / steps,
            -high * sin(pi * n / steps) ** 0.7 * (0.75 + 0.2 * sin(n / 5 + seed) + 0.05 * chance.random()),
        )
        for n in range(steps)
    ]
    return fill(polygon([left + 0.01j, *ridge, right + 0.01j]), colour)


def _palm(foot: complex, tall: float, lean: float, colour: Colour) -> str:
    fronds = "".join(
        f"M{lean},-1q{x * 0.5},{y - 0.25} {x},{y}" for x in (-0.42, -0.25, 0.25, 0.42) for y in (0.2, -0.08)
    )
    return placed(stroke(f"M0,0Q0,-.6 {lean},-1", colour, 0.05) + stroke(fronds, colour, 0.06), foot, tall)


def _dinghy(at: complex, size: float, colour: Colour, light: Light) -> str:
    ink = light.palette.hull
    men = "".join(
        fill(circle(x - 0.34j, 0.06) + box(x - 0.08, -0.27, 0.16, 0.25, 0.05), ink) for x in (-0.25, 0, 0.24)
    )
    arm = stroke(line(0.29 - 0.24j, 0.4 - 0.36j, 0.38 - 0.52j), ink, 0.045)
    hull = fill(box(-0.5, -0.1, 1, 0.17, 0.09), colour) + stroke(line(-0.42, 0.42), ink, 0.012, 0.5)
    return placed(glow(0.07j, 0.85, 0.09, light.palette.glint, 0.6) + men + arm + hull, at, size)


def _beach(picture: pygame.Surface, light: Light) -> None:
    near, chance = _lit(_JUNGLE, light), Random(4)
    near = mix(near, theme.BLACK, 0.45)
    palms = (
        _palm(x / 9 + chance.uniform(-0.04, 0.04), chance.uniform(0.1, 0.17), chance.uniform(-0.3, 0.3), near)
        for x in range(-8, 9)
    )
    _lay(
        picture,
        _land(-2, 1.2, 0.36, light.hull_at(2.5), 2),
        _land(-1.3, 2, 0.09, near, 5),
        *palms,
        stroke(line(-1.2 + 0.012j, 1.9 + 0.012j), _lit(theme.LAND, light), 0.014),
        *(glow(x / 5 + 0.045j, 0.16, 0.009, light.palette.glint, 0.7) for x in range(-6, 9)),
        _dinghy(-0.3 + 0.2j, 0.17, light.palette.hull, light),
    )
    for radius, colour in ((0.08, theme.AFTERGLOW), (0.018, theme.FLAME)):
        draw_spot(picture, _spot(picture, 0.27 - 0.004j), picture.height * radius, colour, 0.9)


def _harbour(picture: pygame.Surface, light: Light) -> None:
    _lay(picture, _land(-1.6, 1.6, 0.24, light.hull_at(2), 3))
    for name, at, length in (
        ("tanker", -0.36, 0.26),
        ("heavy-cruiser", -0.02, 0.32),
        ("freighter", 0.27, 0.22),
    ):
        draw_ship(picture, name, _spot(picture, at + 0.015j), round(picture.height * length), light, 0.7)
    _lay(picture, placed(_land(0.25, 1.8, 0.2, _lit(_JUNGLE, light), 8), 0.04j))
    draw_ship(picture, "escort", _spot(picture, -0.22 + 0.15j), round(picture.height * 0.42), light)


def _raft(picture: pygame.Surface, light: Light) -> None:
    _lay(picture, _dinghy(0.32 + 0.17j, 0.26, _lit(_DINGHY, light), light))


def _sampan(picture: pygame.Surface, light: Light) -> None:
    draw_ship(picture, "sampan", _spot(picture, 0.25 + 0.1j), round(picture.height * 0.62), light)


def _mine(picture: pygame.Surface, light: Light) -> None:
    ink = mix(light.palette.hull, theme.BLACK, 0.6)
    horns = "".join(line(rect(0.9, -pi * turn), rect(1.3, -pi * turn)) for turn in (0.14, 0.38, 0.62, 0.86))
    body = stroke(horns, ink, 0.13) + fill("M-.95,.3A1,1 0 1 1 .95,.3Q0,.45 -.95,.3Z", ink)
    shine = glow(-0.35 - 0.5j, 0.35, 0.25, light.palette.glint, 0.35) + stroke(
        "M-.97,-.1Q0,.1 .97,-.1", _JUNGLE, 0.1
    )
    _lay(picture, placed(glow(0.35j, 2, 0.3, light.palette.glint, 0.7) + body + shine, 0.4 + 0.22j, 0.1))


def _lighted_ship(picture: pygame.Surface, light: Light) -> None:
    ship, foot = profile("transport", picture.height, (150, 156, 160)), _spot(picture, 0.1 + 0.05j)
    _lay(
        picture,
        glow(0.1 + 0.1j, 0.55, 0.07, theme.LAMPLIGHT, 0.35),
        glow(0.1 - 0.05j, 0.7, 0.25, theme.LAMPLIGHT, 0.2),
    )
    picture.blit(ship, ship.get_rect(midbottom=(round(foot.real), round(foot.imag))))
    cross = stroke(line(0.085 + 0.02j, 0.115 + 0.02j) + line(0.1 + 0.005j, 0.1 + 0.035j), theme.EMBER, 0.011)
    _lay(
        picture,
        cross,
        *(fill(circle(0.1 + n * 0.04 + 0.015j, 0.004), theme.FLAME) for n in range(-10, 11) if n),
    )


def _storm(picture: pygame.Surface, light: Light) -> None:
    for across, tall in ((-0.2, 0.36), (-0.1, 0.26), (0.13, 0.42), (0.26, 0.28)):
        draw_splash(picture, _spot(picture, across + 0.42j), picture.height * tall, light.palette.glint, 0.4)


_SUBJECTS: dict[str, Callable[[pygame.Surface, Light], None]] = {
    "beach": _beach,
    "harbour": _harbour,
    "raft": _raft,
    "sampan": _sampan,
    "mine": _mine,
    "ship": _lighted_ship,
    "storm": _storm,
}


def _dial(at: complex, radius: float, turn: float) -> str:
    ticks = "".join(line(rect(0.68, n * pi / 6), rect(0.82, n * pi / 6)) for n in range(-7, 2))
    face = fill(circle(0, 1), theme.BRASS_DARK) + fill(
        circle(0, 0.88), mix(theme.PAPER, theme.AFTERGLOW, 0.4)
    )
    return placed(
        face + stroke(ticks, theme.INK, 0.05) + stroke(line(0, rect(0.7, turn)), theme.EMBER, 0.08),
        at,
        radius,
    )


def _wheel(at: complex, radius: float, colour: Colour) -> str:
    spokes = "".join(line(0, rect(1, 0.3 + n * 2 * pi / 5)) for n in range(5))
    return placed(stroke(circle(0, 1), colour, 0.18) + stroke(spokes, colour, 0.1), at, radius)


def _below(picture: pygame.Surface) -> None:
    """A compartment, looking aft through its door."""
    steel, dark, chance = (74, 84, 78), (14, 18, 20), Random(3)
    shapes = [linear("wall", -0.5j, 0.5j, (0, steel, 1), (1, dark, 1)), fill(box(-4, -1, 8, 2), "wall")]
    for radius in (0.62, 0.84, 1.1, 1.4):
        shapes += [
            stroke(circle(0.08j, radius), dark, 0.045, 0.6),
            stroke(circle(0.08j, radius - 0.024), steel, 0.006),
        ]
    for y, wide in ((-0.45, 0.04), (-0.39, 0.022), (-0.35, 0.014)):
        shapes += [
            stroke(line(complex(-4, y), complex(4, y)), colour, wide * share)
            for colour, share in ((dark, 1), (steel, 0.35))
        ]
    for x in (-0.72, -0.5, -0.3, 0.3, 0.52, 0.74):
        shapes += [stroke(line(x - 0.4j, x + 0.5j), dark, 0.02, 0.8)]
        shapes += [
            _dial(complex(x, chance.uniform(-0.2, -0.08)), chance.uniform(0.05, 0.085), chance.uniform(-3, 0))
        ]
        shapes += [
            _wheel(
                complex(x, chance.uniform(0.08, 0.22)),
                chance.uniform(0.04, 0.08),
                chance.choice((theme.EMBER, theme.BRASS_DARK)),
            )
        ]
    door = box(-0.15, -0.2, 0.3, 0.54, 0.17)
    shapes += [fill(door, mix(theme.AFTERGLOW, dark, 0.35)), glow(0.05j, 0.15, 0.26, theme.LAMPLIGHT, 0.8)]
    man = circle(-0.05j, 0.043) + oval(-0.088j, 0.052, 0.018) + box(-0.085, 0.005, 0.17, 0.34, 0.05)
    shapes += [
        fill(man, dark),
        stroke(door, dark, 0.035),
        stroke(box(-0.175, -0.225, 0.35, 0.59, 0.19), steel, 0.01),
    ]
    shapes += [fill(box(-4, 0.41, 8, 1), dark), glow(0.43j, 0.4, 0.05, theme.AFTERGLOW, 0.4)]
    _lay(
        picture,
        *shapes,
        glow(-0.3j, 0.8, 0.4, theme.LAMPLIGHT, 0.25),
        fill(circle(-0.3j, 0.02), theme.LAMPLIGHT),
    )


@cached(2)
def scene_picture(subject: str, size: tuple[int, int], light: Light) -> pygame.Surface:
    """The view from the bridge, through the periscope at a harbour, or "below". Cached."""
    light = Light(light.hour, Sky.STORM) if subject == "storm" else light
    picture = seascape(size, light).copy()
    if subject == "below":
        _below(picture)
        return picture
    if subject in _SUBJECTS:
        _SUBJECTS[subject](picture, light)
    frame = eyepiece(size, light.hour) if subject == "harbour" else bow(size[1], light)
    picture.blit(frame, frame.get_rect(midbottom=picture.get_rect().midbottom))
    return picture


@cached(2)
def homecoming(size: tuple[int, int], returned: bool, flags: int) -> pygame.Surface:
    """The boat entering port with a flag for each ship sunk, or else the empty sea. Cached."""
    light = Light(Hour.TWILIGHT if returned else Hour.NIGHT)
    picture = seascape(size, light).copy()
    if not returned:
        return picture
    _lay(picture, _land(0.9, 4, 0.3, light.hull_at(1), 2))
    boat, foot = profile("fleet-boat", round(size[1] * 2.2), light.palette.hull), _spot(picture, -0.3 + 0.3j)
    afloat = round(boat.height * _WATERLINE)
    _lay(picture, glow(-0.5 + 0.305j, 1.5, 0.025, light.palette.glint, 0.7))
    picture.blit(boat, (foot.real - boat.width / 2, foot.imag - afloat), (0, 0, boat.width, afloat))
    for n in range(min(flags, 9)):
        at = -0.1 + 0.065j + n * (0.088 + 0.0145j)
        _lay(
            picture,
            fill(box(at.real, at.imag, 0.07, 0.05), theme.IVORY),
            fill(circle(at + 0.035 + 0.025j, 0.015), theme.EMBER),
        )
    return picture
