"""Lines and plain shapes: tracks, courses, lanes, dots and frames."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shipwreck.art.sketch import Ground, paint
from shipwreck.art.textures import flood
from shipwreck.art.theme import Colour

Spot = tuple[float, float]


def _around(spots: Sequence[Spot], reach: float) -> pygame.Rect:
    xs, ys = zip(*spots, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate([2 * reach + 6] * 2)


def draw_line(
    ground: Ground, points: Sequence[pygame.Vector2], colour: Colour, width: float, dash: float = 0
) -> None:
    """Solid, or in dashes of that length."""
    if spots := tuple((point.x, point.y) for point in points):
        pen = max(1, round(width))
        place = _around(spots, pen).clip(ground.get_clip())
        paint(ground, place, _rule, spots, colour, pen, dash, tuple(place))


def _rule(
    surface: pygame.Surface, spots: Sequence[Spot], colour: Colour, pen: int, dash: float, whole: pygame.Rect
) -> None:
    clip = surface.get_clip()
    near = clip.inflate(2 * pen + 6, 2 * pen + 6)
    for leg in pairwise(spots):
        if leg[0] == leg[1] or not near.clipline(leg):
            continue
        place = clip if clip == whole else _around(leg, pen).clip(whole)
        # pygame smooths a line differently when a clip cuts it. So it is ruled whole, and the rest put back.
        kept = None if clip.contains(place) or not place else surface.subsurface(place).copy()
        surface.set_clip(place)
        start, end = map(pygame.Vector2, leg)
        count = max(1, round(start.distance_to(end) / dash / 2)) if dash else 1
        for n in range(count):
            pieces = start.lerp(end, n / count), start.lerp(end, (n + (0.55 if dash else 1)) / count)
            pygame.draw.aaline(surface, colour, *pieces, pen)
        if kept:
            kept.blit(surface, clip.move(-place.x, -place.y), clip)
            surface.blit(kept, place)
    surface.set_clip(clip)


def draw_dot(ground: Ground, centre: pygame.Vector2, radius: float, colour: Colour) -> None:
    spot = centre.x, centre.y
    paint(ground, _around([spot], radius), pygame.draw.aacircle, colour, spot, radius)


def draw_polygon(ground: Ground, corners: Sequence[pygame.Vector2], colour: Colour) -> None:
    spots = tuple((corner.x, corner.y) for corner in corners)
    paint(ground, _around(spots, 0), pygame.draw.polygon, colour, spots)


def draw_outline(ground: Ground, rect: pygame.Rect, colour: Colour, width: int, radius: int = 0) -> None:
    if radius:
        paint(ground, rect, pygame.draw.rect, colour, tuple(rect), width, radius)
        return
    # Under a clip, pygame would close a square outline along the clip's edge.
    x, y, w, h = rect
    for side in (
        (x, y, w, width),
        (x, y + h - width, w, width),
        (x, y, width, h),
        (x + w - width, y, width, h),
    ):
        flood(ground, colour, rect.clip(side))
