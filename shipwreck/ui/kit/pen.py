"""Drawing in points, whatever the size of the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import pygame

from shipwreck.art import lettering, theme
from shipwreck.art.theme import Colour, Style
from shipwreck.ui.kit.box import Box

Align = Literal["left", "centre", "right"]
_LEADING = 1.32


def line_height(style: Style) -> float:
    return round(style.size * _LEADING)


@lru_cache(maxsize=256)
def _disc(radius: int, colour: Colour) -> pygame.Surface:
    large = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


class Pen:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.written: list[tuple[str, pygame.Rect]] = []
        """The text on the screen, for whatever must read it without eyes."""

    @property
    def screen(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return pygame.Rect(x, y, round((box.x + box.w) * scale) - x, round((box.y + box.h) * scale) - y)

    @contextmanager
    def clipped(self, rect: pygame.Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(rect))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def shows(self, rect: pygame.Rect) -> bool:
        return bool(self.surface.get_clip().colliderect(rect))

    def fill(
        self, box: Box, colour: Colour, radius: float = theme.RADIUS, edge: Colour | None = None
    ) -> None:
        rect, corner = self.rect(box), self.px(radius)
        if edge:
            thickness = max(1, self.px(1 if edge == theme.RULE else 2))
            self._rounded(rect, edge, corner)
            rect, corner = rect.inflate(-2 * thickness, -2 * thickness), corner - thickness
        self._rounded(rect, colour, corner)

    def _rounded(self, rect: pygame.Rect, colour: Colour, radius: int) -> None:
        if not self.shows(rect):
            return
        r, clip = max(0, min(radius, rect.w // 2, rect.h // 2)), self.surface.get_clip()
        for x, y, w, h in (
            (rect.x, rect.y + r, rect.w, rect.h - 2 * r),
            (rect.x + r, rect.y, rect.w - 2 * r, r),
            (rect.x + r, rect.bottom - r, rect.w - 2 * r, r),
        ):
            self.surface.fill(colour, clip.clip(x, y, w, h))
        for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)) if r else ():
            corner = rect.x + across * (rect.w - r), rect.y + down * (rect.h - r)
            self.surface.blit(_disc(r, colour), corner, (across * r, down * r, r, r))

    def rule(self, box: Box, colour: Colour = theme.RULE) -> None:
        """A thin line across the middle of the box."""
        self.fill(Box(box.x, box.centre[1], box.w, 1), colour, 0)

    def picture(self, picture: pygame.Surface, box: Box) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.rect(box).center))

    def width(self, text: str, style: Style) -> float:
        return (lettering.width(text, style.face, self.px(style.size)) + 2) / self.scale

    def text(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> None:
        """One line, in the middle of the box's height, shortened if it is too long."""
        rect, pixels = self.rect(box), self.px(style.size)
        if not text or not self.shows(rect):
            return
        text = lettering.shorten(text, style.face, pixels, rect.w)
        picture = lettering.letter(text, style.face, pixels, colour)
        place = picture.get_rect(center=rect.center)
        place.x = {"left": rect.x, "centre": place.x, "right": rect.right - place.w}[align]
        self.surface.blit(picture, place)
        ink = pygame.Rect(place.x, rect.centery - pixels // 2, place.w, pixels)
        self.written.append((text, ink.clip(self.surface.get_clip())))

    def lines(self, text: str, width: float, style: Style = theme.BODY) -> tuple[str, ...]:
        return lettering.wrap(text, style.face, self.px(style.size), self.px(width) - 1)

    def height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        return len(self.lines(text, width, style)) * line_height(style)

    def paragraph(
        self,
        room: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        gap: float = theme.S,
        align: Align = "left",
        most: int | None = None,
    ) -> None:
        """Wrapped text, cut off the top of `room`. After `most` lines the rest is shortened."""
        lines = self.lines(text, room.w, style)
        if most and len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        block = room.top(len(lines) * line_height(style), gap)
        if self.shows(self.rect(block)):
            for line in lines:
                self.text(block.top(line_height(style)), line, style, colour, align)
