import os
import subprocess
import sys

import pytest

from shipwreck.files.home import saved_games
from shipwreck.files.rulebook import rulebook
from shipwreck.files.saves import save_file
from shipwreck.files.settings import load_settings
from shipwreck.files.writing import WriteFailed, backup_of
from shipwreck.play.match import Match
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.menus.new_game import NewGame
from tests.support.campaign import groups, new_game
from tests.support.window import Window


@pytest.fixture
def path(home):
    (home / "saves").mkdir(parents=True)
    return home / "saves" / "game.json"


def test_every_page_of_the_rulebook_opens_with_its_marks_and_tables():
    window, read = Window(size=(1280, 2400)).click("Rulebook", "Matchbox campaign"), ""
    for section in rulebook("campaign").sections:
        read += window.click(section.title).text
    assert all(
        words in read for words in ("house", "reading", "Starting range: d10, −1 at night", "12 miles")
    )


def test_settings_are_kept():
    Window().click("Settings", "Interface scale: 150%", "Dice and movement: Fast")
    assert (load_settings().scale, load_settings().animation) == ("150", "fast")


def test_a_cut_off_save_names_the_cause_and_offers_the_one_before(path):
    saved = Match.at(path, new_game())
    saved.create()
    saved.answer("blue", "hold")
    path.write_bytes(cut := path.read_bytes()[:500])
    window = Window().click("Saved games", "game.json")
    assert "cut off" in window.text
    assert window.click("Open the save before it").scene is Curtain
    assert path.read_bytes() == cut


def test_a_failed_write_leaves_a_warning_until_the_game_is_saved(path, monkeypatch):
    def full_disk(path, *_, **__):
        raise WriteFailed(path, OSError(28, "No space left on device"))

    window = Window().sit(new_game(), path)
    with monkeypatch.context() as patch:
        patch.setattr(save_file, "write_atomically", full_disk)
        assert "NOT SAVED" in window.press("Enter", "Up", "Enter", "Enter").text
        assert "not saved" in window.press("Esc").click("Leave for the main menu").text
    assert "NOT SAVED" not in window.press("Esc", "Ctrl+S").text
    assert groups(Match.open(path).game, "blue")["Alpha"].route == ("J8",)


def test_a_question_answered_in_another_program_is_not_answered_twice(path):
    window = Window().sit(new_game(), path).press("Enter", "Up")
    Match.open(path).answer("blue", "Alpha: I9")
    assert "another program" in window.press("Enter").text
    assert groups(Match.open(path).game, "blue")["Alpha"].route == ("I9",)
    assert "USSR only" in window.press("Enter").text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be started with no display")
def test_with_no_display_it_says_so_and_names_what_works():
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    done = subprocess.run(
        [sys.executable, "-m", "shipwreck"],
        env=bare,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr
    assert "show, answer" in done.stderr


def test_the_brass_button_of_the_main_menu_keeps_its_letter():
    assert Window().press("N").scene is NewGame


def test_the_menu_works_before_its_picture_has_come_up():
    window = Window(animation="normal")
    lit = window.pixels
    window.app.show(MainMenu(window.app, dawning=True))
    window.frame()
    assert window.pixels != lit
    window.tap("S")
    assert window.scene is SettingsDialog
    assert window.press("Esc").pixels == lit


def test_a_game_that_is_put_away_leaves_the_list_and_is_not_lost():
    for number in ("", "-2"):
        window = Window().click("New game", "First contact", "Begin the game")
        window.click("Menu", "Leave for the main menu")
        (save,) = saved_games()
        data = save.read_bytes()
        backup_of(save).write_bytes(b"earlier")
        window.click("Saved games", f"Put away {save.name}", "Put it away")
        assert "no saved games" in window.text
        shelved = save.parent / "put away" / f"first-contact{number}.json"
        assert (shelved.read_bytes(), backup_of(shelved).read_bytes()) == (data, b"earlier")
        assert "Continue" not in window.press("Esc").controls


def test_a_slip_in_the_middle_of_a_field_can_be_mended():
    window = Window().click("New game", "First contact", "Name blue").type("Ana Boleyn")
    window.press("Home", "Right", "Right").type("n").press("Delete").type("e")
    window.press("End", "Left", "Backspace").type("i")
    assert "Anne Bolein only" in window.click("Begin the game").text
