"""Every colour, type size and gap. Sizes are in points: pixels at an interface scale of 100%."""

from enum import StrEnum

from attrs import frozen

Colour = tuple[int, int, int]

TABLE: Colour = (20, 27, 34)
PANEL: Colour = (30, 40, 51)
RAISED: Colour = (41, 54, 69)
HOVER: Colour = (54, 70, 88)
RULE: Colour = (70, 88, 107)
NEUTRAL: Colour = (72, 88, 106)

TEXT: Colour = (243, 238, 225)
MUTED: Colour = (174, 187, 199)
DIMMED: Colour = (132, 146, 161)
"""Only for a control that can do nothing just now."""
WARNING: Colour = (255, 176, 150)
WHITE: Colour = (255, 255, 255)

BRASS: Colour = (224, 178, 84)
BRASS_LIT: Colour = (240, 199, 114)
BRASS_DARK: Colour = (140, 98, 8)

PAPER: Colour = (238, 230, 206)
INK: Colour = (34, 30, 24)
FADED_INK: Colour = (84, 74, 56)

XS, S, M, L, XL = 4, 8, 12, 16, 24
RADIUS = 8


class Shape(StrEnum):
    SQUARE = "square"
    DIAMOND = "diamond"


@frozen(cache_hash=True)
class Livery:
    """How a side is told apart: by colour, and by shape for those who cannot rely on colour."""

    colour: Colour
    dark: Colour
    """For lines and text on the pale chart."""
    pale: Colour
    """For text on the slate panels."""
    shape: Shape


BLUE = Livery((31, 111, 178), (17, 76, 130), (140, 194, 240), Shape.SQUARE)
RED = Livery((200, 80, 30), (140, 48, 12), (250, 166, 128), Shape.DIAMOND)
LIVERIES = (BLUE, RED)


class Face(StrEnum):
    SANS = "sans"
    BOLD = "bold"
    SERIF = "serif"
    BOOK = "book"


@frozen(cache_hash=True)
class Style:
    face: Face
    size: int


DISPLAY = Style(Face.SERIF, 60)
TITLE = Style(Face.SERIF, 34)
HEADING = Style(Face.SERIF, 21)
CARD_TITLE = Style(Face.SERIF, 17)
PROSE = Style(Face.BOOK, 18)
LABEL = Style(Face.BOLD, 17)
BODY = Style(Face.SANS, 16)
STRONG = Style(Face.BOLD, 16)
SMALL = Style(Face.SANS, 14)
CAPTION = Style(Face.BOLD, 13)


# The chart.
BLACK: Colour = (0, 0, 0)
CHART_INK: Colour = (38, 62, 82)
WATER: Colour = (200, 224, 230)
DEEP_WATER: Colour = (176, 209, 224)
SHALLOWS: Colour = (236, 246, 234)
SOUNDING: Colour = (84, 134, 156)
LAND: Colour = (206, 178, 118)
"""Darker than any water, so that it is told without its colour."""
UPLAND: Colour = (186, 154, 96)
COAST: Colour = (66, 48, 24)
SUSPICION: Colour = (122, 36, 104)
"""Where the enemy may be. It is neither side's colour, since blue would be lost on the water."""
MOONLIGHT: Colour = (206, 212, 232)
LAMPLIGHT: Colour = (255, 226, 160)
LAMP_FRINGE: Colour = (232, 229, 222)
GREY = Livery((104, 114, 124), (62, 72, 82), (190, 198, 206), Shape.SQUARE)

# The pieces.
IVORY: Colour = (252, 246, 228)
CARD_EDGE: Colour = (206, 192, 160)
FLAME: Colour = (255, 205, 70)
EMBER: Colour = (168, 32, 24)
WOOD: Colour = (98, 60, 34)
WOOD_LIT: Colour = (150, 102, 60)
WOOD_DARK: Colour = (32, 19, 12)
MATCHBOX: Colour = (220, 190, 128)
MATCHBOX_SHALLOW: Colour = (178, 200, 176)
STRIKER: Colour = (104, 56, 38)

# The backdrops.
NIGHT: Colour = (11, 17, 26)
DUSK: Colour = (40, 60, 86)
HAZE: Colour = (122, 112, 122)
AFTERGLOW: Colour = (236, 156, 88)
