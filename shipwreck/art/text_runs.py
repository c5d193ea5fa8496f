"""A line of text, cut into runs that each have one font and one direction."""

import unicodedata
from itertools import groupby
from pathlib import Path

from attrs import frozen

from shipwreck.art.font_files import COMMON, FILES, file_for, has_letter
from shipwreck.art.theme import Face


@frozen
class Run:
    text: str
    """In the order in which it is read."""
    file: Path | None
    """None where no font has these letters."""
    right_to_left: bool = False

    @property
    def needs_shaping(self) -> bool:
        """Whether its letters may join, stack or change places."""
        return self.right_to_left or any(map(_is_mark, self.text))


def runs(text: str, face: Face) -> list[Run]:
    """From left to right. The line is taken for an English one, whatever the names in it."""
    if COMMON.issuperset(text):
        return [Run(text, FILES[face])]
    text = unicodedata.normalize("NFC", text)
    files: list[Path | None] = []
    for letter in text:
        last = files[-1] if files else None
        # An accent can be placed only by the font of its letter.
        stays = last and _is_mark(letter) and has_letter(last, letter)
        files.append(last if stays else file_for(letter, face))
    found = []
    for (file, backwards), places in groupby(_order(text), lambda place: (files[place[0]], place[1])):
        found.append(Run("".join(text[index] for index, _ in sorted(places)), file, backwards))
    return found


def left_of_caret(head: str, tail: str) -> str:
    """The letters that are drawn to the left of a caret between `head` and `tail`."""
    text = head + tail
    order = _order(text)
    if not head:
        return ""
    last = next(place for place, (index, _) in enumerate(order) if index == len(head) - 1)
    # The caret follows the last letter typed, which in Hebrew or Arabic is to its left.
    return "".join(text[index] for index, _ in sorted(order[: last if order[last][1] else last + 1]))


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def _order(text: str) -> list[tuple[int, bool]]:
    """From left to right, each letter's index and whether it is read from the right."""
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return [(index, False) for index in range(len(text))]
    # fpdf is slow to import, and most games never get here.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    letters = BidiParagraph(text, TextDirection.LTR).get_reordered_characters()
    return [(letter.character_index, letter.embedding_level % 2 == 1) for letter in letters]
