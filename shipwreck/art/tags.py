"""Words on the chart and its pieces."""

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.shapes import blit_centred
from shipwreck.art.theme import Colour, Face
from shipwreck.art.vector import box, fill, render, stroke


def fitted(text: str, face: Face, pixels: int, colour: Colour, room: int) -> pygame.Surface:
    """One line of text within `room` pixels: set up to a fifth smaller if need be, and then shortened."""
    smallest = min(pixels, max(8, round(pixels * 0.8)))
    while pixels > smallest and fonts.width(text, face, pixels) > room:
        pixels -= 1
    return fonts.render(fonts.shorten(text, face, pixels, room), face, pixels, colour)


@cached(256)
def tag(text: str, pixels: int, colour: Colour, room: int) -> pygame.Surface:
    """Text on a slip of paper, which keeps it readable over any pattern."""
    words = fitted(text, Face.BOLD, pixels, colour, room)
    width, height = words.width + round(pixels * 0.7), round(pixels * 1.3)
    slip = box(0.5, 0.5, width - 1, height - 1, pixels * 0.3)
    picture = render((width, height), fill(slip, theme.IVORY, 0.95), stroke(slip, colour, 1, 0.55))
    blit_centred(picture, words, complex(width, height - pixels * 0.08) / 2)
    return picture
