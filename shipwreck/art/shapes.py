"""Plain drawing on a surface: clipping, fills, lines, dots and outlines."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame

from shipwreck.art.cache import cached
from shipwreck.art.theme import Colour


@contextmanager
def clipped(surface: pygame.Surface, rect: pygame.Rect) -> Iterator[None]:
    """Narrows the surface's clip to `rect` for the block."""
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    try:
        yield
    finally:
        surface.set_clip(before)


def paste(
    surface: pygame.Surface, picture: pygame.Surface, place: pygame.Rect, within: pygame.Rect, blend: int = 0
) -> None:
    """Blits the part of the picture at `place` that lies `within`."""
    seen = place.clip(within)
    surface.blit(picture, seen, seen.move(-place.x, -place.y), blend)


def blit_centred(surface: pygame.Surface, picture: pygame.Surface, centre: complex) -> None:
    corner = centre - complex(*picture.size) / 2
    surface.blit(picture, (round(corner.real), round(corner.imag)))


@cached(16)
def _swatch(colour: Colour) -> pygame.Surface:
    swatch = pygame.Surface((1024, 48), depth=32)
    swatch.fill(colour)
    return swatch


def fill_rect(surface: pygame.Surface, colour: Colour, rect: pygame.Rect, blend: int = 0) -> None:
    """As `Surface.fill`, which is several times slower unless the edges happen to be aligned in memory."""
    before, swatch = surface.get_clip(), _swatch(colour)
    surface.set_clip(rect := before.clip(rect))
    lefts, tops = range(rect.left, rect.right, swatch.width), range(rect.top, rect.bottom, swatch.height)
    surface.fblits([(swatch, (left, top)) for top in tops for left in lefts], blend)
    surface.set_clip(before)


def draw_line(
    surface: pygame.Surface, points: Sequence[pygame.Vector2], colour: Colour, width: float, dash: float = 0
) -> None:
    """Draws a smooth line through the points: solid, or in dashes `dash` long."""
    pen = max(1, round(width))
    near = surface.get_clip().inflate(2 * pen + 6, 2 * pen + 6)
    for start, end in pairwise(points):
        if start == end or not near.clipline(start, end):
            continue
        count = max(1, round(start.distance_to(end) / dash / 2)) if dash else 1
        for n in range(count):
            piece = start.lerp(end, n / count), start.lerp(end, (n + (0.55 if dash else 1)) / count)
            pygame.draw.aaline(surface, colour, *piece, pen)


def draw_dot(surface: pygame.Surface, centre: pygame.Vector2, radius: float, colour: Colour) -> None:
    pygame.draw.aacircle(surface, colour, centre, radius)


def draw_polygon(surface: pygame.Surface, corners: Sequence[pygame.Vector2], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, corners)


def draw_outline(
    surface: pygame.Surface, rect: pygame.Rect, colour: Colour, width: int, radius: int = 0
) -> None:
    """Draws a frame just inside `rect`."""
    if radius:
        pygame.draw.rect(surface, colour, rect, width, radius)
        return
    # Under a clip, pygame would close a square outline along the clip's edge.
    x, y, w, h = rect
    for side in (
        (x, y, w, width),
        (x, y + h - width, w, width),
        (x, y, width, h),
        (x + w - width, y, width, h),
    ):
        fill_rect(surface, colour, rect.clip(side))
