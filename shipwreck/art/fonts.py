"""Text as pictures. Whatever a player types is drawn as plain text, never read as markup."""

from functools import lru_cache
from threading import Lock

import font_source_sans_pro
import font_source_serif_pro
import pygame

from shipwreck.art.cache import cached
from shipwreck.art.theme import Colour, Face

FILES = {
    Face.SANS: font_source_sans_pro.font_files_ttf["SourceSansPro"],
    Face.BOLD: font_source_sans_pro.font_files_ttf["SourceSansProSemibold"],
    Face.SERIF: font_source_serif_pro.font_files_ttf["SourceSerifProSemibold"],
    Face.BOOK: font_source_serif_pro.font_files_ttf["SourceSerifPro"],
}
_FALLBACKS = "notosanscjksc,microsoftyahei,pingfangsc,arialunicodems,segoeui,dejavusans"
_opening = Lock()
"""FreeType must not open fonts on two threads at once."""


@lru_cache(maxsize=96)
def _load(path: str, pixels: int) -> pygame.Font:
    with _opening:
        pygame.font.init()
        return pygame.Font(path, max(1, pixels))


@lru_cache(maxsize=1024)
def _has_letter(face: Face, letter: str) -> bool:
    return ord(letter) <= 0xFFFF and _load(FILES[face], 16).metrics(letter)[0] is not None


def font(face: Face, pixels: int, text: str = "") -> pygame.Font:
    """Our own type, or a system font where `text` has letters that ours lacks."""
    if text.isascii() or all(_has_letter(face, letter) for letter in text):
        return _load(FILES[face], pixels)
    return _load(pygame.font.match_font(_FALLBACKS) or FILES[face], pixels)


def _printable(text: str, face: Face) -> str:
    if face in (Face.SERIF, Face.BOOK):
        # The serif's ellipsis is wider than it says, and the next word would be printed over it.
        text = text.replace("…", "...")
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@cached(400)
def render(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    """One line of text. The surface is shared, so do not draw on it."""
    text = _printable(text, face)
    # pygame refuses letters that have no width, such as an accent by itself.
    return font(face, pixels, text).render(text if width(text, face, pixels) else "", True, colour)


@cached(8192)
def width(text: str, face: Face, pixels: int) -> int:
    text = _printable(text, face)
    return font(face, pixels, text).size(text)[0]


def _fitting(text: str, face: Face, pixels: int, room: int, tail: str = "") -> int:
    """How many letters fit with `tail` after them."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle] + tail, face, pixels) <= room else (low, middle - 1)
    return low


@cached(2048)
def shorten(text: str, face: Face, pixels: int, room: int) -> str:
    if width(text, face, pixels) <= room:
        return text
    return text[: _fitting(text, face, pixels, room, "…")].rstrip() + "…"


@cached(4096)
def wrap(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    """Lines no wider than `room`. A word that is wider by itself is broken."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width(longer, face, pixels) <= room:
                line = longer
                continue
            lines += [line] if line else []
            line = word
            while len(line) > 1 and width(line, face, pixels) > room:
                cut = max(1, _fitting(line, face, pixels, room))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
