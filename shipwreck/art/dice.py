"""Dice as solids, so that they really tumble: a cube with pips and a ten-sided die with kite faces.

Any other die is a numbered counter.
"""

from cmath import rect
from functools import lru_cache
from math import cos, pi, radians, sin, tau

import pygame
from attrs import frozen
from pygame import Vector3

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.shapes import blit_centred
from shipwreck.art.textures import with_shadow
from shipwreck.art.theme import Colour, Livery
from shipwreck.art.vector import circle, fill, linear, mix, placed, rounded, sprite, stroke

_STEPS = 42
"""Pictures in a tumble: one a frame at the usual pace."""
_WHIRL = 24
"""Until this picture it spins too fast to be read."""
_SMALL = 70
_LAMP = Vector3(-0.35, -0.55, 0.76).normalize()
_PIPS: tuple[tuple[complex, ...], ...] = (
    (0,),
    (-1 + 1j, 1 - 1j),
    (-1 + 1j, 0, 1 - 1j),
    (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j),
    (-1 - 1j, 1 - 1j, 0, -1 + 1j, 1 + 1j),
    (-1 - 1j, -1, -1 + 1j, 1 - 1j, 1, 1 + 1j),
)
_UNDERLINE = "M-2.2 7.6H2.2"
# Figures are strokes rather than type, so that they lean with their faces. Each is ten units high.
_FIGURES = (
    "M0-5C-4-5-4 5 0 5C4 5 4-5 0-5Z",
    "M-1.8-3.4L.4-5V5",
    "M-2.8-3C-2-6 3.2-5.6 2.7-2C2.4 0-1 2.4-2.9 5H3",
    "M-2.6-3.9C0-6.2 3.4-4.6 2.4-1.9Q1.7-.4-.6-.3C4.6-.4 3.8 7.4-2.9 4",
    "M1.6 5V-5L-3.3 2.2H3.4",
    "M2.5-5H-2L-2.4-.6C4.6-3.2 4.8 7.8-2.9 4",
    "M2.2-4.7C-4-6.6-4.6 5 0 5C4.6 5 3.6-4-2.8.6" + _UNDERLINE,
    "M-3-5H3Q0-.6-.8 5",
    "M0-.5C-3.6-1.4-3.2-5 0-5S3.6-1.4 0-.5C-4.2.6-3.8 5 0 5S4.2.6 0-.5Z",
    "M-2.2 4.7C4 6.6 4.6-5 0-5C-4.6-5-3.6 4 2.8-.6" + _UNDERLINE,
)


@frozen
class _Face:
    corners: list[Vector3]
    centre: Vector3
    right: Vector3
    down: Vector3


@lru_cache(maxsize=1)
def _cube() -> list[_Face]:
    """A cube's faces in order of value. Opposite faces add up to seven."""
    x, y, z = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
    faces = []
    for right, down in ((x, y), (y, z), (z, x), (x, z), (z, y), (y, x)):
        centre = right.cross(down)
        corners = [centre + right * a + down * b for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        faces.append(_Face([corner * 0.39 for corner in corners], centre * 0.39, right, down))
    return faces


@lru_cache(maxsize=1)
def _trapezohedron() -> list[_Face]:
    pole = 0.64
    # At just this height the zigzag waist makes each kite flat.
    waist = pole * (1 - cos(tau / 10)) / (1 + cos(tau / 10))
    ring = [Vector3(0.57 * cos(n * tau / 10), 0.57 * sin(n * tau / 10), waist * (-1) ** n) for n in range(10)]
    faces = []
    for n in (1, 4, 7, 0, 3, 8, 5, 2, 9, 6):
        apex, foot = Vector3(0, 0, pole if n % 2 else -pole), ring[n]
        corners = [apex, ring[n - 1], foot, ring[(n + 1) % 10]]
        centre, down = apex.lerp(foot, 0.62), (foot - apex).normalize()
        faces.append(_Face(corners, centre, down.cross(centre).normalize(), down))
    return faces


def _marking(sides: int, value: int, ink: Colour, slant: float) -> str:
    if sides == 6:
        radius = 0.105 if value == 1 else 0.072
        return fill("".join(circle(pip * 0.195, radius) for pip in _PIPS[value - 1]), ink)
    figures = [stroke(_FIGURES[int(figure)], ink, 1.7, min(1.0, slant**3 * 1.3)) for figure in str(value)]
    if value == 10:
        return placed(placed(figures[0], -4.2) + placed(figures[1], 3), 0, 0.025)
    return placed(figures[0], -0.015j, 0.029)


def _paints(livery: Livery | None) -> tuple[Colour, Colour, Colour]:
    """A die's colours: its body, its shaded side and its numbers."""
    if livery:
        return livery.colour, mix(livery.dark, theme.BLACK, 0.4), theme.WHITE
    return theme.IVORY, mix(theme.CARD_EDGE, theme.COAST, 0.5), theme.INK


def _counter(size: int, value: int, spin: float, livery: Livery | None) -> pygame.Surface:
    """An octagonal counter, shown in place of a solid die. Its number fades in as `spin` falls to 0."""
    body, shade, ink = _paints(livery)
    outline = rounded([rect(0.54, (n + 0.5) * tau / 8) for n in range(8)], 0.05)
    digits = [_FIGURES[int(digit)].removesuffix(_UNDERLINE) for digit in str(value)]
    figures = "".join(
        placed(stroke(digit, ink, 1.5, max(0, 1 - spin / 90)), 8 * n - 4 * (len(digits) - 1))
        for n, digit in enumerate(digits)
    )
    shapes = fill(outline, body) + stroke(outline, mix(shade, body, 0.4), 0.05)
    shapes += placed(figures, 0, min(0.04, 0.09 / len(digits)))
    return with_shadow(sprite(size, 0.85, placed(shapes, 0, rect(1, radians(spin)))), size * 0.06)


def _picture(size: int, sides: int, value: int, spin: float, livery: Livery | None) -> pygame.Surface:
    """The die `spin` degrees of tumbling away from resting with `value` on top."""
    if sides not in (6, 10):
        return _counter(size, value, spin, livery)
    faces = _cube() if sides == 6 else _trapezohedron()
    top = faces[value - 1]
    axis = Vector3(0.35 + value % 3 * 0.3, 1, 0.3)
    lean = Vector3(1, -0.7, 0), 19 if sides == 6 else 0

    def turned(vector: Vector3) -> Vector3:
        resting = Vector3(vector.dot(top.right), vector.dot(top.down), vector.dot(top.right.cross(top.down)))
        return resting.rotate(lean[1], lean[0]).rotate_z(value * 5 % 13 - 6).rotate(-spin, axis)

    def flat(vector: Vector3) -> complex:
        return complex(*turned(vector).xy)

    body, shade, ink = _paints(livery)
    edges, facets = "", ""
    for number, face in enumerate(faces, start=1):
        normal = turned(face.right.cross(face.down))
        corners = [flat(corner) for corner in face.corners]
        if normal.z < 0.08:
            continue
        tone = mix(shade, body, pygame.math.clamp(0.2 + normal.dot(_LAMP), 0.1, 1))
        edges += fill(outline := rounded(corners, 0.07), bevel := mix(shade, body, 0.55))
        edges += stroke(outline, bevel, 0.03)
        middle = flat(face.centre)
        facet = rounded(
            [middle + (corner - middle) * 0.965 for corner in corners], 0.11 if sides == 6 else 0.04
        )
        sheen = (0, mix(tone, theme.WHITE, 0.14), 1), (1, mix(tone, shade, 0.14), 1)
        facets += linear(f"sheen{number}", middle - 0.3 - 0.4j, middle + 0.3 + 0.4j, *sheen)
        facets += fill(facet, f"sheen{number}")
        facets += placed(_marking(sides, number, ink, normal.z), middle, flat(face.right), flat(face.down))
    return with_shadow(sprite(size, 0.85, edges, facets), size * 0.06)


def _tumbling(
    size: int, sides: int, face: int, step: int, livery: Livery | None
) -> tuple[pygame.Surface, complex]:
    """The die's picture at this step of its tumble, and its offset from where it will lie."""
    left = 1 - step / _STEPS
    bounce = abs(sin(3.5 * pi * left)) * left**1.5
    picture = _picture(round(size * (1 + 0.15 * bounce)), sides, face, 860 * left**2, livery)
    return picture, size * complex(0.6 * left**2, 0.4 * bounce)


_large, _small = cached(24)(_tumbling), cached(128)(_tumbling)


def _at_step(
    size: int, sides: int, face: int, step: int, livery: Livery | None, alone: bool
) -> tuple[pygame.Surface, complex]:
    # A picture is slow to make, so several dice take turns to show a new one, and small ones share them.
    step = step if alone else min(_STEPS, step + (step + face) % 2)
    if size >= _SMALL:
        return _large(size, sides, face, step, livery)
    return _small(size, sides, 2 - face % 2 if step < _WHIRL else face, step, livery)


def draw_die(
    surface: pygame.Surface,
    centre: tuple[float, float] | pygame.Vector2,
    size: int,
    sides: int,
    face: int,
    progress: float = 1.0,
    livery: Livery | None = None,
    alone: bool = True,
) -> None:
    """Draws a die about `size` across. As `progress` goes from 0 to 1 it tumbles in and settles on `face`."""
    if not 1 <= face <= sides:
        raise ValueError(f"There is no d{sides} showing {face}.")
    step = int(pygame.math.clamp(progress, 0, 1) * _STEPS)
    # At first it is still in the hand.
    if step:
        picture, aside = _at_step(size, sides, face, step, livery, alone)
        blit_centred(surface, picture, complex(*centre) - aside)
