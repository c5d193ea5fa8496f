"""Closing the window, going on with a save, and sharing one with another program."""

import os
from datetime import datetime

from shipwreck.files.saves import save_file
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.writing import WriteFailed
from shipwreck.play.match import Match
from shipwreck.rules.campaign.events import Corrected
from shipwreck.rules.catalogue import start
from tests.support.campaign import (
    events,
    groups,
    new_game,
)
from tests.support.window import SMALL, Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}


def test_closing_the_window_asks_first_only_if_the_game_cannot_be_saved(path, monkeypatch):
    def full_disk(path, *_, **__):
        raise WriteFailed(path, OSError(28, "No space left on device"))

    window = Window().sit(new_game(), path)
    with monkeypatch.context() as patch:
        patch.setattr(save_file, "write_atomically", full_disk)
        window.press("Enter", "Up", "Enter")
        assert not window.close()
        assert "Leave all the same" in window.text
    assert window.press("Esc").close()
    assert groups(Match.open(path).game, "blue")["Alpha"].route == ("J8",)


def test_ctrl_q_quits_from_a_game(path):
    assert not Window().sit(new_game(), path).press("Ctrl+Q").app.running


def test_continue_names_the_game_that_it_opens(home):
    (home / "saves").mkdir(parents=True)
    for name, day in (("newer.json", 20), ("older.json", 10)):
        (home / "saves" / name).write_text("{}")
        os.utime(home / "saves" / name, (datetime(2024, 3, day, 19, 30).timestamp(),) * 2)
    text = Window().text
    assert "newer.json" in text
    assert "20 Mar 2024, 19:30" in text
    assert "older" not in text


def answer_elsewhere(path):
    other = Match.open(path)
    question = other.game.asking()[0]
    other.answer(question.seat, question.choices[0])


def test_switching_dice_does_not_hide_another_programs_answer(path):
    window = Window(SMALL).sit(start(load_scenario(find_scenario("rodgers")).scenario, 1), path)
    answer_elsewhere(path)
    assert "The game has moved on" in window.click("Menu", "Use real dice").text


def test_a_correction_is_not_made_to_a_game_that_has_moved_on(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path).press("Enter")
    window.click("Menu", "Umpire's correction", "Correction: Adjust the score", "Points").type("+1")
    answer_elsewhere(path)
    assert "The game has moved on" in window.press("Enter").text
    assert not events(window.match.game, Corrected)


def test_resetting_a_pin_does_not_hide_another_programs_answer(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path, {"blue": "1"})
    answer_elsewhere(path)
    assert "The game has moved on" in window.click("Reset the PIN").type("2").press("Enter").text
    assert window.match.pin_fits("blue", "2")
