"""A drawing noted down as strokes, so that the window can paint only those that have changed."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame

Painter = Callable[..., object]
"""Given a surface and then its arguments. Equal arguments must give equal pixels, under any clip."""
Stroke = tuple[Painter, tuple[Any, ...], int, int, int, int]
"""A painter, its arguments, and the rectangle beyond which it leaves no mark."""


class Sketch:
    """Stands in for a surface. It keeps the pictures that it is given, so do not draw on them afterwards."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.strokes: list[Stroke] = []
        self.places: list[pygame.Rect] = []
        """Those rectangles, as pygame can search them."""
        self.solids: list[pygame.Rect | None] = []
        """The part of each through which nothing shows."""
        self._clip = self.get_rect()

    def get_rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def get_clip(self) -> pygame.Rect:
        return self._clip

    def set_clip(self, clip: pygame.Rect) -> None:
        self._clip = clip

    def blit(self, picture: pygame.Surface, at: pygame.Rect | tuple[int, int] = (0, 0)) -> None:
        corner = at[0], at[1]
        place = pygame.Rect(corner, picture.size)
        solid = None if picture.get_flags() & pygame.SRCALPHA else place
        self.add(place, pygame.Surface.blit, (picture, corner), solid)

    def add(
        self, place: pygame.Rect, painter: Painter, arguments: tuple[Hashable, ...], solid: pygame.Rect | None
    ) -> None:
        if place := place.clip(self._clip):
            self.solids.append(solid and solid.clip(place))
            self.places.append(place)
            self.strokes.append((painter, arguments, place.x, place.y, place.w, place.h))


Ground = pygame.Surface | Sketch


def paint(
    ground: Ground,
    place: pygame.Rect,
    painter: Painter,
    *arguments: Hashable,
    solid: pygame.Rect | None = None,
) -> None:
    """Within `place` alone: at once on a surface, and later if need be on a sketch."""
    if isinstance(ground, Sketch):
        ground.add(place, painter, arguments, solid)
        return
    before = ground.get_clip()
    ground.set_clip(before.clip(place))
    painter(ground, *arguments)
    ground.set_clip(before)


def paste(
    ground: Ground, picture: pygame.Surface, place: pygame.Rect, within: pygame.Rect, blend: int = 0
) -> None:
    paint(ground, place.clip(within), pygame.Surface.blit, picture, place.topleft, None, blend)
