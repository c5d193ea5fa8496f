"""The window paints only what has changed. It must look as if every stroke had been painted afresh."""

import pygame

from shipwreck.art.sketch import Ground, Sketch, paint


class Smudge(AssertionError):
    pass


def check_paint(sketch: Ground, surface: pygame.Surface) -> None:
    assert isinstance(sketch, Sketch)
    afresh = pygame.Surface(sketch.size)
    for painter, arguments, *place in sketch.strokes:
        paint(afresh, pygame.Rect(place), painter, *arguments)
    if afresh.get_buffer().raw == surface.get_buffer().raw:
        return
    # The buffers also hold a spare byte for each pixel, which is never seen.
    wrong = pygame.mask.from_threshold(afresh, 0, (1, 1, 1), surface)
    wrong.invert()
    if wrong.count():
        raise Smudge(f"The window differs from a fresh painting at {wrong.get_bounding_rects()[:3]}.")
