"""Keeps the window's surface up to date by painting only where one sketch differs from the last."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import ne

import pygame

from shipwreck.art.sketch import Sketch, Stroke

_WORTH_CUTTING_OUT = 40_000
"""Fewer hidden pixels than this are quicker to paint than to go round."""


class Easel:
    def __init__(self) -> None:
        self._surface: pygame.Surface | None = None
        self._shown: Sequence[Stroke] = ()

    def blank(self, surface: pygame.Surface) -> Sketch:
        return Sketch(surface.size)

    def forget(self) -> None:
        """The surface may no longer hold what was last painted."""
        self._shown = ()

    def show(self, sketch: Sketch, surface: pygame.Surface) -> None:
        before = self._shown if surface is self._surface else ()
        # If a painter fails, nothing is known of the surface.
        self._surface, self._shown = surface, ()
        try:
            for part in _merged(_differences(before, sketch.strokes)) if before else [surface.get_rect()]:
                for number, clip in reversed(list(_visible(sketch, part))):
                    painter, arguments = sketch.strokes[number][:2]
                    surface.set_clip(clip)
                    painter(surface, *arguments)
        finally:
            surface.set_clip(None)
        self._shown = sketch.strokes


def _alike(before: Sequence[Stroke], after: Sequence[Stroke]) -> int:
    """How many strokes are the same at the start."""
    return next(compress(count(), map(ne, before, after)), min(len(before), len(after)))


def _differences(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[pygame.Rect]:
    """The place of every stroke but those that both drawings make, in the same order."""
    # Most strokes lie in an unchanged beginning or end, where comparing is quicker than hashing.
    alike = _alike(before, after)
    before, after = before[alike:], after[alike:]
    if alike := _alike(before[::-1], after[::-1]):
        before, after = before[:-alike], after[:-alike]
    numbers = dict(zip(reversed(before), reversed(range(len(before))), strict=True))
    changed: list[Stroke] = []
    reached = 0
    for stroke in after:
        if (number := numbers.get(stroke, -1)) < reached:
            changed.append(stroke)
            continue
        if number > reached:
            changed += before[reached:number]
        reached = number + 1
    return [pygame.Rect(stroke[2:]) for stroke in (*changed, *before[reached:])]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """So that no pixel is painted twice."""
    apart: list[pygame.Rect] = []
    for rect in rects:
        while (other := rect.collidelist(apart)) >= 0:
            rect.union_ip(apart.pop(other))
        apart.append(rect)
    return apart


def _visible(sketch: Sketch, part: pygame.Rect) -> Iterator[tuple[int, pygame.Rect]]:
    """Each stroke's number and a piece of it in this part that is not hidden, the uppermost first."""
    bare = [part]
    for number in reversed(part.collidelistall(sketch.places)):
        place = sketch.places[number]
        for piece in place.collidelistall(bare):
            yield number, place.clip(bare[piece])
        if solid := sketch.solids[number]:
            if solid.contains(part):
                return
            if solid.w * solid.h >= _WORTH_CUTTING_OUT:
                bare = [left for piece in bare for left in _without(piece, solid) if left]


def _without(rect: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    if not (hole := hole.clip(rect)):
        return [rect]
    return [
        pygame.Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        pygame.Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        pygame.Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
        pygame.Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
    ]
