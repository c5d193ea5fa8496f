"""One matchbox: shut in its pigeonhole, or taken out with its tray sliding open."""

from math import ceil, sqrt
from random import Random

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.counters import counter
from shipwreck.art.shapes import blit_centred
from shipwreck.art.tags import fitted
from shipwreck.art.textures import add_grain, with_shadow
from shipwreck.art.theme import Face, Livery
from shipwreck.art.vector import box, circle, fill, line, linear, mix, placed, polygon, render, stroke
from shipwreck.rules.board import Terrain

Contents = tuple[tuple[Livery, str | None, str], ...]

_ANCHOR = circle(-0.68j, 0.2) + "M0-.48V.8M-.36-.22H.36M-.7.2Q-.55.8 0 .8Q.55.8.7.2"
_SMALLEST_LABEL = 7


def _plug(width: int, height: int) -> str:
    """SVG for the block of wood that fills the pigeonhole of a land space."""
    dice = Random(1)
    levels = [height * (n + dice.random()) / 8 for n in range(8)]
    grain = "".join(
        line(complex(0, y), complex(width, y + height * dice.uniform(-0.04, 0.04))) for y in levels
    )
    hills = polygon(
        complex(x * width, y * height)
        for x, y in ((0.3, 0.36), (0.44, 0.14), (0.53, 0.27), (0.59, 0.2), (0.7, 0.36))
    )
    return (
        fill(box(0, 0, width, height, width * 0.03), mix(theme.WOOD, theme.WOOD_DARK, 0.2))
        + stroke(grain, theme.WOOD_DARK, height * 0.02, 0.25)
        + fill(box(0, 0, width, height * 0.03), theme.WOOD_LIT, 0.6)
        + fill(hills, theme.MATCHBOX, 0.65)
    )


def _striker(width: int, height: int) -> str:
    dice, top = Random(2), height * 0.85
    speck = width * 0.01
    grit = "".join(
        box(dice.uniform(0.05, 0.94) * width, dice.uniform(0.87, 0.95) * height, speck, speck)
        for _ in range(min(200, width))
    )
    return (
        fill(box(0, top, width, height - top, width * 0.02), theme.WOOD_DARK, 0.35)
        + fill(box(width * 0.04, height * 0.865, width * 0.92, height * 0.105), theme.STRIKER)
        + fill(grit, theme.MATCHBOX, 0.35)
    )


@cached(64)
def _blank(width: int, height: int, terrain: Terrain, lane: bool, wear: int) -> pygame.Surface:
    if terrain is Terrain.LAND:
        return render((width, height), _plug(width, height))
    card = mix(theme.MATCHBOX if terrain is Terrain.DEEP else theme.MATCHBOX_SHALLOW, theme.WOOD, wear * 0.04)
    pen = max(0.6, width * 0.014)
    left, top, across, down = width * 0.11, height * 0.13, width * 0.78, height * 0.6
    shapes = [
        linear(
            "card",
            0,
            height * 1j,
            (0, mix(card, theme.WHITE, 0.3), 1),
            (0.08, card, 1),
            (1, mix(card, theme.WOOD, 0.25), 1),
        ),
        fill(box(0, 0, width, height, width * 0.04), "card"),
        _striker(width, height),
        fill(box(left, top + pen, across, down, pen * 2), theme.WOOD, 0.3),
        fill(box(left, top, across, down, pen * 2), mix(theme.IVORY, theme.MATCHBOX, 0.12 + wear * 0.07)),
        stroke(
            box(left + 2.5 * pen, top + 2.5 * pen, across - 5 * pen, down - 5 * pen), theme.EMBER, pen, 0.7
        ),
    ]
    if lane:
        radius = min(width, height) * 0.16
        seal = fill(circle(0, 1), theme.CHART_INK) + placed(stroke(_ANCHOR, theme.IVORY, 0.2), 0, 0.72)
        shapes.append(placed(seal, complex(width - radius * 1.1, radius * 1.1), radius))
    picture = render((width, height), *shapes)
    add_grain(picture, 6)
    return picture


def sleeve(size: tuple[int, int], name: str, terrain: Terrain, lane: bool) -> pygame.Surface:
    """The picture of a shut matchbox."""
    width, height = size
    picture = _blank(width, height, terrain, lane, sum(name.encode()) * 7 // 3 % 4).copy()
    pixels = round(min(height * 0.36, width * (0.33 if len(name) < 4 else 0.27)))
    if pixels >= _SMALLEST_LABEL:
        ink, level = (theme.MATCHBOX, 0.62) if terrain is Terrain.LAND else (theme.INK, 0.43)
        blit_centred(
            picture, fitted(name, Face.SERIF, pixels, ink, width), complex(width / 2, height * level)
        )
    return picture


@cached(4)
def _tray(width: int, height: int, contents: Contents) -> pygame.Surface:
    wall = width * 0.035
    floor = box(wall, 0, width - 2 * wall, height - wall, wall * 0.5)
    picture = render(
        (width, height),
        fill(box(0, -wall, width, height + wall, wall), theme.IVORY),
        fill(floor, mix(theme.CARD_EDGE, theme.MATCHBOX, 0.4)),
        fill(box(wall, 0, wall * 0.8, height - wall), theme.WOOD, 0.22),
        stroke(floor, theme.WOOD, wall * 0.15, 0.4),
    )
    add_grain(picture, 6)
    if contents:
        columns = len(contents) if len(contents) <= 3 else ceil(sqrt(len(contents) * 1.4))
        rows = ceil(len(contents) / columns)
        step = min((width - 3 * wall) / columns, (height - 3 * wall) / rows, height * 0.75)
        for n, (livery, name, label) in enumerate(contents):
            row, column = divmod(n, columns)
            abreast = min(columns, len(contents) - row * columns)
            place = complex(column - (abreast - 1) / 2, row - (rows - 1) / 2) * step
            blit_centred(
                picture,
                counter(round(step * 0.86), livery, name, label),
                complex(width, height - wall) / 2 + place,
            )
    return picture


@cached(4)
def open_box(
    size: tuple[int, int], name: str, terrain: Terrain, lane: bool, contents: Contents, slid: int
) -> pygame.Surface:
    """A box with its tray `slid` pixels out below it, and a clear border for its shadow."""
    width, height = size
    border = ceil(width * 0.1)
    picture = pygame.Surface((width + 2 * border, height + slid + 2 * border), pygame.SRCALPHA)
    if slid:
        tray = _tray(round(width * 0.94), round(height * 0.95), contents)
        place = tray.get_rect(midbottom=(picture.width // 2, border + height + slid))
        picture.blit(tray, place)
        depth = min(slid, height * 0.09)
        gloom = linear("gloom", 0, depth * 1j, (0, theme.BLACK, 0.5), (1, theme.BLACK, 0))
        lip = render((tray.width, depth), gloom, fill(box(0, 0, tray.width, depth), "gloom"))
        picture.blit(lip, (place.left, border + height))
    picture.blit(sleeve(size, name, terrain, lane), (border, border))
    return with_shadow(picture, width * 0.035, 0.75)
