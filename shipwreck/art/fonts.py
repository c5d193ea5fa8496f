"""Text as pictures. Whatever a player types is drawn as plain text, never read as markup."""

import os
from functools import lru_cache
from pathlib import Path
from threading import Lock

import pygame

from shipwreck.art.cache import cached
from shipwreck.art.font_files import FILES
from shipwreck.art.text_runs import Run, runs
from shipwreck.art.theme import Colour, Face

_opening = Lock()
"""FreeType must not open fonts on two threads at once."""
_SERIF_ROOM = str.maketrans(
    {"…": "..."} | {sign: f"{sign} " for sign in '"«»'} | {sign: f"{sign}  " for sign in "%¼½¾"}
)
"""These signs of the serif are wider than they say, and the next letter would be printed over them."""


@lru_cache(maxsize=128)
def _load(path: Path, pixels: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
    with _opening:
        pygame.font.init()
        # Given text, pygame would take the path for UTF-8, whatever the locale.
        font = pygame.Font(os.fsencode(path), max(1, pixels))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return font


def _font(run: Run, file: Path, pixels: int) -> pygame.Font:
    if not run.needs_shaping:
        return _load(file, pixels)
    from fontTools.unicodedata import script

    return _load(file, pixels, script(next(filter(str.isalpha, run.text), " ")), run.right_to_left)


def _runs(text: str, face: Face) -> list[Run]:
    if face in (Face.SERIF, Face.BOOK):
        text = text.translate(_SERIF_ROOM)
    return runs(text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text), face)


@cached(400)
def render(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    """One line of text. The surface is shared, so do not draw on it."""
    ours, parts = _load(FILES[face], pixels), _runs(text, face)
    if len(parts) == 1 and parts[0].file == FILES[face]:
        return _draw(parts[0], pixels, colour)[0]
    # Other scripts reach higher and lower. With as much room above as below, the line is centred as ours is.
    spare, left = pixels // 4, 0
    line = pygame.Surface((width(text, face, pixels), ours.get_height() + 2 * spare), pygame.SRCALPHA)
    line.fill((*colour, 0))
    for run in parts:
        picture, ascent = _draw(run, pixels, colour)
        line.blit(picture, (left, spare + ours.get_ascent() - ascent))
        left += _width(run, pixels)
    return line


def _draw(run: Run, pixels: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The picture, and how far down it the baseline is."""
    if not run.file:
        return _code_points(run, pixels, colour), pixels
    font = _font(run, run.file, pixels)
    # pygame refuses letters that have no width, such as an accent by itself.
    return font.render(run.text if _width(run, pixels) else "", True, colour), font.get_ascent()


def _code_points(run: Run, pixels: int, colour: Colour) -> pygame.Surface:
    """Each letter as its Unicode number, in two rows of small figures, so that no two look alike."""
    picture = pygame.Surface((_width(run, pixels), pixels * 3 // 2), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    font, each = _load(FILES[Face.BOLD], round(pixels * 0.66)), picture.width / len(run.text)
    for place, letter in enumerate(run.text[::-1] if run.right_to_left else run.text):
        code = f"{ord(letter):04X}"
        for figures, down in (code[:-2], 0.36), (code[-2:], 0.94):
            row = font.render(figures, True, colour)
            picture.blit(row, row.get_rect(center=((place + 0.5) * each, down * pixels)))
    return picture


def _width(run: Run, pixels: int) -> int:
    return _font(run, run.file, pixels).size(run.text)[0] if run.file else (pixels + 1) * len(run.text)


@cached(8192)
def width(text: str, face: Face, pixels: int) -> int:
    return sum(_width(run, pixels) for run in _runs(text, face))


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
