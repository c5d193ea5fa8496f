"""Long lines on a chart: tracks, courses and lanes."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shipwreck.art.theme import Colour


def draw_line(
    surface: pygame.Surface, points: Sequence[pygame.Vector2], colour: Colour, width: float, dash: float = 0
) -> None:
    """Solid, or in dashes of that length."""
    clip, pen = surface.get_clip(), max(1, round(width))
    for start, end in pairwise(points):
        if start == end or not clip.clipline(start, end):
            continue
        count = max(1, round(start.distance_to(end) / dash / 2)) if dash else 1
        for n in range(count):
            pieces = start.lerp(end, n / count), start.lerp(end, (n + (0.55 if dash else 1)) / count)
            pygame.draw.aaline(surface, colour, *pieces, pen)
