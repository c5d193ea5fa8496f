"""Which font file has a letter: one of ours, or else one of the system's.

fontTools is slow to import, so it waits until a letter outside `COMMON` is met.
"""

import os
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

from shipwreck.art.theme import Face

# The packages' own lists of files are empty when their folder has a [ in its name.
_SANS, _SERIF = Path(font_source_sans_pro.font_directory), Path(font_source_serif_pro.font_directory)
FILES = {
    Face.SANS: _SANS / "SourceSansPro-Regular.ttf",
    Face.BOLD: _SANS / "SourceSansPro-Semibold.ttf",
    Face.SERIF: _SERIF / "SourceSerifPro-Semibold.ttf",
    Face.BOOK: _SERIF / "SourceSerifPro-Regular.ttf",
}
COMMON = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA1, 0x100)))) | frozenset("–—‘’“”•…−")
"""Letters that every one of `FILES` has."""

SYSTEM_FOLDERS = (
    os.path.expandvars("%WINDIR%/Fonts"),
    os.path.expandvars("%LOCALAPPDATA%/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
)
_PREFERRED = (
    *("segoeui", "msyh", "yugothr", "malgun"),
    *("arial unicode", "hiragino sans gb", "applesdgothicneo"),
    *("notosanshebrew-regular", "notosansarabic-regular", "notosanscjk-regular", "dejavusans"),
)
"""Plain faces of Windows, macOS and Linux, by file name."""
_ALL_BOXES = "lastresort"


def file_for(letter: str, face: Face) -> Path | None:
    """None if no font on this machine has the letter."""
    if letter in COMMON:
        return FILES[face]
    return _search(letter, face, SYSTEM_FOLDERS)


@lru_cache(maxsize=8192)
def _search(letter: str, face: Face, folders: tuple[str, ...]) -> Path | None:
    for ours in FILES[face], FILES[Face.BOLD if face is Face.SERIF else Face.SANS]:
        if has_letter(ours, letter):
            return ours
    return next((path for path in _system_files(folders) if has_letter(path, letter)), None)


def has_letter(path: Path, letter: str) -> bool:
    return ord(letter) in _letters(path)


@cache
def _system_files(folders: tuple[str, ...]) -> list[Path]:
    """The best first."""

    def rank(path: Path) -> tuple[int, bool, Path]:
        name = path.stem.lower()
        place = _PREFERRED.index(name) if name in _PREFERRED else len(_PREFERRED)
        return place, "bold" in name or "italic" in name, path

    found = (
        Path(folder, name)
        for top in folders
        for folder, _, names in os.walk(os.path.expanduser(top))  # noqa: PTH111 - Path's fails with no home
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc")) and _ALL_BOXES not in name.lower()
    )
    return sorted(found, key=rank)


@cache
def _letters(path: Path) -> Sequence[int]:
    """The code points of a file's first font. Empty if it is damaged, or not plain outlines that print."""
    from fontTools.ttLib import TTFont

    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            tables = set(font.keys())
            if not (tables & {"glyf", "CFF "} and tables >= {"OS/2", "post"}) or tables & {"sbix", "COLR"}:
                return ()
            # Reading the glyphs' real names would take most of the time.
            font.setGlyphOrder([])
            return array("I", font.getBestCmap())
    except Exception:  # fontTools has no one error for a damaged file.
        return ()
