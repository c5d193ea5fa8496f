"""Drawing in points, whatever the size of the window."""

from contextlib import AbstractContextManager
from typing import Literal

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.shapes import clipped, fill_rect
from shipwreck.art.theme import Colour, Style
from shipwreck.ui.kit.box import Box

Align = Literal["left", "centre", "right"]
_LEADING = 1.32
_SMALL = 40_000
"""A panel of no more pixels than this is kept as a picture, which is quicker than its many parts."""


def line_height(style: Style) -> float:
    return round(style.size * _LEADING)


@cached(256)
def _disc(radius: int, colour: Colour) -> pygame.Surface:
    large = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


def _rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, rim: int = 0) -> None:
    """Fills a rounded rectangle. With a `rim`, only that much of its edge is sure to be filled."""
    x, y, w, h = rect
    r = max(0, min(radius, w // 2, h // 2))
    ends = max(r, rim)
    for left, width in ((x, rim), (x + w - rim, rim)) if rim else ((x, w),):
        fill_rect(surface, colour, pygame.Rect(left, y + r, width, h - 2 * r))
    for top in (y, y + h - ends) if ends else ():
        fill_rect(surface, colour, pygame.Rect(x + r, top, w - 2 * r, ends))
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)) if r else ():
        corner = x + across * (w - r), y + down * (h - r)
        surface.blit(_disc(r, colour), corner, (across * r, down * r, r, r))


def _panel(
    surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, edge: Colour | None, pen: int
) -> None:
    if edge:
        _rounded(surface, rect, edge, radius, pen)
        rect, radius = rect.inflate(-2 * pen, -2 * pen), radius - pen
    _rounded(surface, rect, colour, radius)


@cached(128)
def _plate(
    size: tuple[int, int], colour: Colour, radius: int, edge: Colour | None, pen: int
) -> pygame.Surface:
    plate = pygame.Surface(size, pygame.SRCALPHA)
    _panel(plate, plate.get_rect(), colour, radius, edge, pen)
    return plate


class Pen:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.written: list[tuple[str, pygame.Rect]] = []
        """Each piece of text drawn, with its place, for tests and trials to read."""

    @property
    def screen(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return pygame.Rect(x, y, round((box.x + box.w) * scale) - x, round((box.y + box.h) * scale) - y)

    def clipped(self, rect: pygame.Rect) -> AbstractContextManager[None]:
        return clipped(self.surface, rect)

    def shows(self, rect: pygame.Rect) -> bool:
        return bool(self.surface.get_clip().colliderect(rect))

    def fill(
        self, box: Box, colour: Colour, radius: float = theme.RADIUS, edge: Colour | None = None
    ) -> None:
        rect = self.rect(box)
        if not self.shows(rect):
            return
        look = colour, self.px(radius), edge, max(1, self.px(1 if edge == theme.RULE else 2))
        if radius and min(rect.size) > 0 and rect.w * rect.h <= _SMALL:
            self.surface.blit(_plate(rect.size, *look), rect)
        else:
            _panel(self.surface, rect, *look)

    def rule(self, box: Box, colour: Colour = theme.RULE) -> None:
        """Draws a thin line across the middle of the box."""
        self.fill(Box(box.x, box.centre[1], box.w, 1), colour, 0)

    def picture(self, picture: pygame.Surface, box: Box) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.rect(box).center))

    def width(self, text: str, style: Style) -> float:
        return (fonts.width(text, style.face, self.px(style.size)) + 2) / self.scale

    def text(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
    ) -> None:
        """Draws one line of text in the middle of the box's height, shortened if it is too long."""
        rect, clip = self.rect(box), self.surface.get_clip()
        if not text or not clip.colliderect(rect):
            return
        pixels = self.px(style.size)
        text = fonts.shorten(text, style.face, pixels, rect.w)
        picture = fonts.render(text, style.face, pixels, colour)
        place = picture.get_rect(center=rect.center)
        if align != "centre":
            place.x = rect.x if align == "left" else rect.right - place.w
        self.surface.blit(picture, place)
        self.written.append((text, clip.clip(place.x, rect.centery - pixels // 2, place.w, pixels)))

    def lines(self, text: str, width: float, style: Style = theme.BODY) -> tuple[str, ...]:
        return fonts.wrap(text, style.face, self.px(style.size), self.px(width) - 1)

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
        """Draws wrapped text and cuts its height off the top of `room`. It is shortened to `most` lines."""
        lines = self.lines(text, room.w, style)
        if most and len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        block = room.top(len(lines) * line_height(style), gap)
        if self.shows(self.rect(block)):
            for line in lines:
                self.text(block.top(line_height(style)), line, style, colour, align)
