"""Names in scripts that our own fonts lack, in the window and on paper."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from shipwreck.art import font_files, fonts
from shipwreck.art.cache import clear_caches
from shipwreck.art.font_files import COMMON, FILES, file_for, has_letter
from shipwreck.art.text_runs import left_of_caret, runs
from shipwreck.art.theme import WHITE, Face
from shipwreck.reports.printing.pages import BODY, Pages

ALEF, BET, BEH, SEA = "\u05d0", "\u05d1", "\u0628", "海"
_WIDTHS = {".notdef": 500, "alef": 300, "bet": 900, "beh": 1000, "joined": 400, "sea": 1000}
_HEIGHTS = {"alef": 700, "bet": 200}


@pytest.fixture
def system(tmp_path, monkeypatch):
    """The one font folder of a machine, as yet empty."""
    monkeypatch.setattr(font_files, "SYSTEM_FOLDERS", (str(tmp_path),))
    clear_caches()
    yield tmp_path
    clear_caches()


@pytest.fixture
def blocks(system):
    """Installs a font of plain blocks: alef is tall, bet is low, and beh is narrow where it joins."""

    def block(name):
        pen, right, top = TTGlyphPen(None), _WIDTHS[name], _HEIGHTS.get(name, 500)
        pen.moveTo((0, 0))
        for corner in (0, top), (right, top), (right, 0):
            pen.lineTo(corner)
        pen.closePath()
        return pen.glyph()

    font = FontBuilder(1000)
    font.setupGlyphOrder(list(_WIDTHS))
    font.setupCharacterMap({ord(ALEF): "alef", ord(BET): "bet", ord(BEH): "beh", ord(SEA): "sea"})
    font.setupGlyf({name: block(name) for name in _WIDTHS})
    font.setupHorizontalMetrics({name: (width, 0) for name, width in _WIDTHS.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "fullName": "Blocks"})
    font.setupOS2()
    font.setupPost()
    font.addOpenTypeFeatures("languagesystem arab dflt; feature init { sub beh by joined; } init;")
    font.save(system / "Blocks.TTF")
    (system / "A damaged font.ttf").write_bytes(b"not a font")
    return system / "Blocks.TTF"


def picture(text):
    return pygame.image.tobytes(fonts.render(text, Face.SANS, 16, WHITE), "RGBA")


def printed(text):
    pages = Pages("a4", "Names")
    pages.begin("Names")
    pages.paragraph(text)
    return PdfReader(BytesIO(pages.pdf.output())).pages[0].extract_text()


def test_our_own_fonts_have_the_letters_that_are_never_looked_up():
    assert all(has_letter(file, letter) for file in FILES.values() for letter in COMMON)


def test_with_no_font_each_letter_is_shown_as_its_number(system):
    letters = "海風かも갈매نوשח\U00020000"
    assert len(set(map(picture, letters))) == len(letters)
    assert "Київ [U+8FBD][U+5B81]" in printed("Київ 辽宁")


def test_only_the_letters_that_we_lack_come_from_the_system(blocks):
    found = [(run.text, run.file) for run in runs("Київ 海風", Face.BOLD)]
    assert found == [("Київ ", FILES[Face.BOLD]), (SEA, blocks), ("風", None)]
    assert "海[U+98A8]" in printed("海風").replace(" ", "")


def test_hebrew_runs_from_the_right_within_an_english_line(blocks):
    assert [run.text for run in runs(f"a {ALEF} {BET} b", Face.SANS)] == ["a ", BET, " ", ALEF, " b"]
    word = fonts.render(ALEF + BET, Face.SANS, 100, WHITE)
    left, right = (word.subsurface(x, 0, 1, word.height).get_bounding_rect().h for x in (5, word.width - 5))
    assert (left, right) == pytest.approx((20, 70), abs=2)


def test_arabic_is_joined_in_the_window_and_on_paper(blocks):
    assert fonts.width(BEH * 2, Face.SANS, 100) == 140
    pages = Pages("a4", "Names")
    for word in BEH * 2, f"{BEH}\u064e{BEH}":
        assert pages.measure(word, BODY) / pages.measure(BEH, BODY) == pytest.approx(1.4)
    assert printed(BEH * 2).count(BEH) == 2


@pytest.mark.parametrize("name", ["かもめ辽宁갈매기", "שחף", "نورس"])
def test_this_machines_own_fonts_print_a_name(name):
    if not all(file_for(letter, Face.SANS) for letter in name):
        pytest.skip("This machine has no font for the script")
    assert set(name) <= set(printed(name))


def test_text_draws_from_a_folder_with_brackets_and_without_fonttools(tmp_path):
    folder = tmp_path / "Games [2026]"
    for file in FILES.values():
        package = Path(*file.parts[:-2])
        (folder / package.name / "files").mkdir(parents=True, exist_ok=True)
        shutil.copy(package / "__init__.py", folder / package.name)
        shutil.copy(file, folder / package.name / "files")
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); from shipwreck.art import fonts\n"
        "for face, file in fonts.FILES.items(): assert '[2026]' in str(file) and fonts.width('é…', face, 9)\n"
        "assert 'fontTools' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program, folder]).returncode == 0


def test_the_caret_follows_hebrew_to_the_left():
    assert left_of_caret("ab", "c") == "ab"
    assert left_of_caret(f"a {ALEF}", f"{BET} b") == f"a {BET}"
    assert left_of_caret(f"a {ALEF}{BET}", "") == "a "
