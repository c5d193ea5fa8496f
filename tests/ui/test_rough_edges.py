"""Long names, the keyboard alone, and a window closed at a bad moment."""

import os
from datetime import datetime

import pygame
import pytest

from shipwreck.files.saves import saved_game
from shipwreck.files.writing import WriteFailed
from tests.support.campaign import groups, new_game, play_turn, play_until
from tests.support.window import Window


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def close(window):
    window.frame(pygame.Event(pygame.QUIT))
    return not window.app.running


def test_closing_the_window_asks_first_only_if_the_game_cannot_be_saved(path, monkeypatch):
    def full_disk(path, *_, **__):
        raise WriteFailed(path, OSError(28, "No space left on device"))

    window = Window().sit(new_game(), path)
    with monkeypatch.context() as patch:
        patch.setattr(saved_game, "write_atomically", full_disk)
        window.press("Enter", "Up", "Enter")
        assert not close(window)
        assert "Leave all the same" in window.text
    assert close(window.press("Esc"))
    assert groups(saved_game.SavedGame.open(path).game, "blue")["Alpha"].route == ("J8",)


def test_a_long_name_leaves_room_for_what_is_said_about_it():
    window = Window().click("New game", "Name blue").type("Адмирал Флота Советского Союза Горшков")
    window.click("Name red").type("Rear Admiral Sir John Forster Woodward").click("Begin the game")
    assert "… only" in window.text
    assert "please look away" in window.text
    assert window.press("Esc").text.lower().count("look") == 2
    assert "… only" in window.press("Enter", "Enter").text


def test_the_result_form_is_walked_a_row_at_a_time_and_reviewed_from_anywhere(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel, Osprey"}, {"Grom E5": "Kirov"}), "Alpha: E5")
    window = Window().sit(game, path).press("Enter", "R", *["Tab"] * 3, *["Right"] * 4)
    assert window.app.scene.memory.focus == "Kestrel: Sunk"
    assert "Osprey (USN): sunk." in window.press("Down", "Space", "Ctrl+Enter").text


def test_the_form_says_how_to_mark_a_side_that_has_only_hidden_submarines(path):
    game = play_turn(new_game({"Shark E6": "Dallas submarine"}, {"Grom E5": "Kirov"}), red="Grom: E6")
    assert "If a submarine fired" in Window().sit(game, path).press("Enter", "R").text


def marked(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov, Slava"}), "Alpha: E5")
    game.answer("public", "table")
    window = Window().sit(play_until(game, "battle"), path).press("Enter", "R")
    return window.click("Kirov: Sunk", "Kestrel: Crippled", "Kestrel: More", "Lost radar", "Retreat red")


def test_a_battle_turn_ended_by_a_slip_is_undone(path):
    window = marked(path).press("B")
    first = window.text
    assert "Undo turn" not in window.controls
    assert window.press("Enter").app.scene.sheet.turn == 2
    assert window.press("Ctrl+Z").text == first


def test_continue_names_the_game_that_it_opens(home):
    (home / "saves").mkdir(parents=True)
    for name, day in (("newer.json", 20), ("older.json", 10)):
        (home / "saves" / name).write_text("{}")
        os.utime(home / "saves" / name, (datetime(2024, 3, day, 19, 30).timestamp(),) * 2)
    text = Window().text
    assert "newer.json" in text
    assert "20 Mar 2024, 19:30" in text
    assert "older" not in text


def test_marks_show_on_the_shared_sheet_and_outlast_the_program(home):
    (home / "saves").mkdir(parents=True)
    window = marked(home / "saves" / "game.json")
    summary = window.press("Enter").text
    assert "Marked: sunk" in window.press("Esc", "B").text
    assert close(window)
    again = Window().click("Continue").press("Enter", "R", "Enter")
    assert again.text == summary
    again.press("Enter")
    assert not list(home.rglob("*.marks"))


@pytest.mark.parametrize("damage", [b"\xff", b"", b"Another battle\nKirov: sunk"])
def test_marks_that_are_damaged_or_of_another_battle_are_passed_over(home, damage):
    (home / "saves").mkdir(parents=True)
    marked(home / "saves" / "game.json")
    (home / "saves" / "game.json.marks").write_bytes(damage)
    assert "No losses" in Window().click("Continue").press("Enter", "R", "Enter").text


def test_marks_that_cannot_be_written_are_not_lost_without_a_warning(path):
    path.with_name("game.json.marks").mkdir()
    window = marked(path)
    assert not close(window)
    assert "The marks will be lost" in window.text
    assert close(window)


def test_the_winner_is_not_named_before_the_final_score(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, turns=1), "Alpha: E5")
    window = (
        Window().sit(game, path).press("Enter", "R").click("Kirov: Sunk").press("Enter", "Enter", "Enter")
    )
    assert ("See the final score" in window.text, "wins" in window.text) == (True, False)
    assert "USN wins" in window.press("Enter").text


def test_a_typed_starting_space_is_not_dropped_by_the_main_button(path):
    window = Window().sit(new_game({"Alpha": "Kestrel"}, {"Grom": "Kirov"}), path).press("Enter")
    assert "Starts at I10" in window.type("i10").click("Use what you typed").text


def test_a_typed_air_patrol_is_not_dropped_by_the_main_button(path):
    window = Window().sit(play_turn(new_game()), path).press("Enter").type("e5")
    assert window.click("Use what you typed").app.scene.history.now == ("E5",)


def test_an_open_table_does_not_claim_to_keep_a_secret(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, open_table=True), "Alpha: E5")
    window = Window().sit(game, path).press("Enter")
    assert (window.scene, "does not know" in window.text) == ("PrivateSheet", False)


@pytest.mark.parametrize(("moved", "scene"), [(True, "ResultForm"), (False, "Tabletop")])
def test_a_quick_click_counts_only_if_the_mouse_has_moved_to_make_it(path, moved, scene):
    window = marked(path).press("B").wait()
    target = window.controls["Enter the result"].visible.center
    start = (5, 5) if moved else target
    window.press("Esc").frame(pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0)))
    window.tap("Esc")
    window.frame(seconds=0.1)
    window.click_at(target)
    assert window.scene == scene


def test_ctrl_q_quits_from_a_game(path):
    assert not Window().sit(new_game(), path).press("Ctrl+Q").app.running


def test_the_typing_hint_follows_the_chosen_group(path):
    game = play_until(new_game({"Alpha E6": "Kestrel", "Bravo B6": "Caron"}, {"Grom J1": "Kirov"}), "plot")
    window = Window().sit(game, path).press("Enter")
    while window.scene != "Plotting":
        window.press("Enter")
    assert "Or type: E5 E4 E3" in window.text
    assert "Or type: B5 B4 B3" in window.press("PgDn").text
