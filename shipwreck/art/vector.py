"""Smooth shapes. They are written as SVG, which pygame draws with anti-aliasing at any size."""

from collections.abc import Iterable
from io import BytesIO

import pygame

from shipwreck.art.cache import cached
from shipwreck.art.theme import Colour

Paint = Colour | str
"""A colour, or the name of a gradient."""
Stop = tuple[float, Colour, float]
"""How far along a gradient, its colour there, and its opacity."""
Spot = complex
"""A point as x + yj, so that turning and scaling are both multiplication."""


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _paint(paint: Paint) -> str:
    return f"url(#{paint})" if isinstance(paint, str) else "#{:02x}{:02x}{:02x}".format(*paint)


def points(spots: Iterable[Spot]) -> str:
    return "".join(f"{spot.real:.3f},{spot.imag:.3f} " for spot in spots)


def line(*spots: Spot) -> str:
    return f"M{points(spots)}"


def polygon(spots: Iterable[Spot]) -> str:
    return f"M{points(spots)}Z"


def oval(centre: Spot, across: float, down: float) -> str:
    arc = f"A{across:.3f},{down:.3f} 0 0 1 "
    return f"M{points([centre - across])}{arc}{points([centre + across])}{arc}{points([centre - across])}Z"


def circle(centre: Spot, radius: float) -> str:
    return oval(centre, radius, radius)


def rounded(corners: list[Spot], radius: float) -> str:
    """A polygon whose corners begin to turn `radius` before their tips."""
    turns = []
    for before, tip, after in zip(
        corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True
    ):
        enter, leave = (tip + (near - tip) * min(0.5, radius / abs(near - tip)) for near in (before, after))
        turns.append(f"{points([enter])}Q{points([tip, leave])}")
    return f"M{'L'.join(turns)}Z"


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> str:
    corners = [complex(left + x * width, top + y * height) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    return rounded(corners, radius) if radius and width and height else polygon(corners)


def fill(path: str, paint: Paint, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{_paint(paint)}" fill-opacity="{opacity:.3f}"/>'


def stroke(path: str, paint: Paint, width: float, opacity: float = 1, dash: float = 0) -> str:
    """SVG for a line along `path`. `dash` is the length of one dash and its gap together; 0 is solid."""
    ends = f'stroke-dasharray="{dash * 0.6:.3f} {dash * 0.4:.3f}"' if dash else 'stroke-linecap="round"'
    return (
        f'<path d="{path}" fill="none" stroke="{_paint(paint)}" stroke-width="{width:.4f}" '
        f'stroke-opacity="{opacity:.3f}" stroke-linejoin="round" {ends}/>'
    )


def placed(shapes: str, origin: Spot, across: Spot = 1, down: Spot | None = None) -> str:
    """The shapes on new axes. Without `down` they are only moved, turned and scaled."""
    axes = across, across * 1j if down is None else down, origin
    matrix = " ".join(f"{axis.real:.5f} {axis.imag:.5f}" for axis in axes)
    return f'<g transform="matrix({matrix})">{shapes}</g>'


def _gradient(kind: str, name: str, where: str, stops: Iterable[Stop]) -> str:
    inside = "".join(
        f'<stop offset="{at}" stop-color="{_paint(colour)}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    return f'<defs><{kind} id="{name}" gradientUnits="userSpaceOnUse" {where}>{inside}</{kind}></defs>'


def linear(name: str, start: Spot, end: Spot, *stops: Stop) -> str:
    where = f'x1="{start.real:.3f}" y1="{start.imag:.3f}" x2="{end.real:.3f}" y2="{end.imag:.3f}"'
    return _gradient("linearGradient", name, where, stops)


def radial(name: str, centre: Spot, radius: float, *stops: Stop) -> str:
    x, y = f"{centre.real:.3f}", f"{centre.imag:.3f}"
    return _gradient("radialGradient", name, f'cx="{x}" cy="{y}" fx="{x}" fy="{y}" r="{radius:.3f}"', stops)


def render(size: tuple[float, float], *shapes: str) -> pygame.Surface:
    """Renders SVG shapes, measured in pixels, on a transparent surface."""
    width, height = (max(1, round(side)) for side in size)
    svg = f'<svg width="{width}" height="{height}">{"".join(shapes)}</svg>'
    # Blitting is several times faster from the screen's usual channel order.
    drawn = pygame.image.load(BytesIO(svg.encode()), "shapes.svg")
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@cached(64)
def cached_sprite(unit: float, reach: float, *shapes: str) -> pygame.Surface:
    """`sprite`, cached. The surface is shared, so do not draw on it."""
    return sprite(unit, reach, *shapes)


def sprite(unit: float, reach: float, *shapes: str) -> pygame.Surface:
    """Renders shapes that are measured in `unit`s from the centre and go no further than `reach`."""
    half = int(unit * reach) + 1
    return render((2 * half, 2 * half), placed("".join(shapes), complex(half, half), unit))
