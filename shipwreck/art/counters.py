"""Card counters, and the silhouettes printed on them."""

import os
from html import escape
from math import ceil, sqrt

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.shapes import blit_centred
from shipwreck.art.tags import fitted
from shipwreck.art.textures import with_shadow
from shipwreck.art.theme import Colour, Face, Livery, Shape
from shipwreck.art.vector import (
    box,
    circle,
    fill,
    line,
    linear,
    mix,
    placed,
    polygon,
    render,
    rounded,
    sprite,
    stroke,
)
from shipwreck.files.shipped import ASSETS

_REACH = 0.72
"""Room round a counter for its shadow, ring and badge."""
_SMALLEST_LABELLED = 23
_NARROWEST_STRIP, _THINNEST_STRIP = 44, 10
"""The least width and height, in pixels, on which a name can be read."""


@cached(256)
def silhouette(name: str, width: int, colour: Colour) -> pygame.Surface:
    """A ship's silhouette, five wide to two high, heading right. Cached, so do not draw on it.

    `name` is that of a file in `assets/art`, or an SVG path in a box of 200 by 80.
    """
    width = max(3, width)
    if name.startswith("M"):
        drawing = render((width, width * 0.4), placed(fill(escape(name), theme.BLACK), 0, width / 200))
    else:
        drawing = pygame.image.load_sized_svg(os.fsencode(ASSETS / "art" / f"{name}.svg"), (width, width))
    picture = drawing.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    return picture


def card_outline(shape: Shape, size: float = 1) -> str:
    """The SVG path of a counter's edge, centred on the origin."""
    half = size / 2
    if shape is Shape.SQUARE:
        return box(-half, -half, size, size, size * 0.15)
    side = [complex(half * 0.42, -half), complex(half, -half * 0.42)]
    return rounded([corner * 1j**turn for turn in range(4) for corner in side], size * 0.04)


def emblem(name: str | None, size: float, colour: Colour) -> pygame.Surface:
    """The silhouette for a counter `size` across, or a question mark."""
    if name is None:
        return fonts.render("?", Face.BOLD, round(size * 0.52), colour)
    return silhouette(name, round(size * 0.82), colour)


def _card(livery: Livery) -> str:
    face = card_outline(livery.shape)
    # The colour deepens downwards, which gives the label its contrast.
    top, bottom = mix(livery.colour, theme.WHITE, 0.1), mix(livery.colour, livery.dark, 0.6)
    return (
        linear("ink", -0.5j, 0.5j, (0, top, 1), (0.4, livery.colour, 1), (1, bottom, 1))
        + placed(fill(face, mix(theme.CARD_EDGE, theme.INK, 0.25)), 0.008 + 0.04j)
        + fill(face, theme.IVORY)
        + fill(card_outline(livery.shape, 0.955), "ink")
    )


def _pips(speed: int) -> str:
    """SVG for three speed pips, of which `speed` are filled."""
    spots = [circle(complex(0.14 * (n - 1), 0.365), 0.044) for n in range(3)]
    return fill("".join(spots[:speed]), theme.WHITE) + fill("".join(spots[speed:]), theme.BLACK, 0.38)


def _badge(damage: int, size: int) -> str:
    """SVG for the damage mark: one slash for light, two for heavy, and a cross for crippled."""
    slash = line(0.2 - 0.48j, -0.2 + 0.48j)
    ground, ink, strokes = (
        (theme.FLAME, theme.INK, slash),
        (theme.EMBER, theme.WHITE, line(-0.1 - 0.42j, -0.42 + 0.42j) + line(0.42 - 0.42j, 0.1 + 0.42j)),
        (theme.INK, theme.WHITE, line(-0.38 - 0.38j, 0.38 + 0.38j) + line(0.38 - 0.38j, -0.38 + 0.38j)),
    )[min(damage, 3) - 1]
    disc = fill(circle(0, 1.14), theme.IVORY) + fill(circle(0, 1), ground)
    radius = pygame.math.clamp(6 / size, 0.165, 0.24)
    return placed(disc + stroke(strokes, ink, 0.27), (0.575 - radius) * (1 - 1j), radius)


@cached(256)
def counter(
    size: int,
    livery: Livery,
    silhouette_name: str | None,
    label: str,
    speed: int | None = None,
    damage: int = 0,
    selected: bool = False,
) -> pygame.Surface:
    """A counter `size` across, on a larger clear ground: blit it by its centre."""
    labelled = bool(label) and size >= _SMALLEST_LABELLED
    pips = "" if speed is None else _pips(speed)
    picture = with_shadow(sprite(size, _REACH, _card(livery), pips), size * 0.055)
    middle = complex(*picture.size) / 2
    ship, name = (-0.21, 0.13) if pips else (-0.17, 0.2)
    blit_centred(
        picture,
        emblem(silhouette_name, size, theme.WHITE),
        middle + size * 1j * (ship if labelled else -0.03),
    )
    if labelled:
        room = 0.88 if pips or livery.shape is Shape.SQUARE else 0.8
        words = fitted(label, Face.BOLD, max(9, round(size * 0.27)), theme.WHITE, round(size * room))
        blit_centred(picture, words, middle + size * 1j * name)
    if selected:
        ring = card_outline(livery.shape, 1.19)
        brass = stroke(ring, theme.BRASS_DARK, 0.1) + stroke(ring, theme.BRASS_LIT, 0.055)
        picture.blit(sprite(size, _REACH, placed(brass, 0.015j)))
    if damage > 0:
        picture.blit(sprite(size, _REACH, _badge(damage, size)))
    return picture


@cached(256)
def strip(
    size: tuple[int, int],
    livery: Livery,
    silhouette_name: str,
    label: str,
    speed: int,
    damage: int,
    selected: bool,
) -> pygame.Surface:
    """A counter in a pile: only its edge shows, with the ship, the name and the speed in a row."""
    width, height = size
    rim, cut = max(1, width / 56), min(height, width / 3) * 0.3

    def edge(grow: float) -> str:
        x, y = width / 2 + grow, height / 2 + grow
        if livery.shape is Shape.SQUARE:
            return box(-x, -y, 2 * x, 2 * y, cut / 2)
        half = [complex(cut - x, -y), complex(x - cut, -y), complex(x, cut - y), complex(x, y - cut)]
        return polygon(half + [-corner for corner in half])

    shapes = fill(edge(2 * rim), theme.BRASS_DARK) if selected else ""
    shapes += fill(edge(rim * selected), theme.BRASS_LIT if selected else theme.IVORY)
    shapes += fill(edge(-rim), mix(livery.colour, livery.dark, 0.5))
    gap = min(height * 0.24, width * 0.08)
    for n in range(speed):
        shapes += fill(circle(complex(width * 0.425, gap * (n - (speed - 1) / 2)), gap * 0.36), theme.WHITE)
    middle = complex(width * 0.7, height / 2 + width * 0.2)
    picture = render((2 * middle.real, 2 * middle.imag), placed(shapes, middle))
    blit_centred(
        picture, silhouette(silhouette_name, round(width * 0.27), theme.WHITE), middle - width * 0.33
    )
    pixels = round(min(height * 0.85, width * 0.2))
    words = fitted(label, Face.BOLD, pixels, theme.WHITE, round(width * 0.58))
    blit_centred(picture, words, middle + complex(width * 0.1, -pixels * 0.05))
    if damage > 0:
        scale = round(min(height * 2, width * 0.5))
        mark = sprite(scale, _REACH, _badge(damage, scale))
        blit_centred(picture, mark.subsurface(mark.get_bounding_rect()), middle - width * 0.53)
    return picture


def pile(count: int, cell: float) -> list[tuple[pygame.Vector2, tuple[int, int]]]:
    """The offset from the space's centre, the width and the height of each of a space's counters.

    Three or more lie as strips, one above another, where that lets their names be read. Others are square.
    """
    size = round(cell * 0.98), max(_THINNEST_STRIP, int(cell * 0.8 / count))
    if count < 3 or size[0] < _NARROWEST_STRIP or count * size[1] > cell * 0.9:
        return [(offset, (side, side)) for offset, side in fan(count, cell)]
    return [(pygame.Vector2(0, (n - (count - 1) / 2) * size[1]), size) for n in range(count)]


def fan(count: int, cell: float) -> list[tuple[pygame.Vector2, int]]:
    """The offset from the space's centre, and the size, of each counter. Room is left for a tag below."""
    if count <= 1:
        return [(pygame.Vector2(), max(1, round(cell * 0.76)))] * count
    if count == 2:
        return [(pygame.Vector2(0.25, 0.17) * cell * way, max(1, round(cell * 0.53))) for way in (-1, 1)]
    columns = ceil(sqrt(count))
    rows, step = ceil(count / columns), cell * (0.92 if columns == 2 else 0.86) / columns
    places = []
    for n in range(count):
        row, column = divmod(n, columns)
        abreast = min(columns, count - row * columns)
        offset = pygame.Vector2(column - (abreast - 1) / 2, row - (rows - 1) / 2) * step
        places.append((offset, max(1, round(step * 0.98))))
    return places


@cached(64)
def side_mark(size: int, livery: Livery, colour: Colour) -> pygame.Surface:
    """The small square or diamond beside a side's name."""
    square = livery.shape is Shape.SQUARE
    shape = box(-0.42, -0.42, 0.84, 0.84, 0.12) if square else rounded([-0.53, -0.53j, 0.53, 0.53j], 0.08)
    return render((size, size), placed(fill(shape, colour), complex(size, size) / 2, size))
