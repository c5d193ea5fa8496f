"""Putting a hidden submarine on the shared sheet."""

import pytest

from tests.support.campaign import new_game, play_turn, play_until
from tests.support.window import Window


@pytest.fixture
def sheet(tmp_path):
    def sit(red="Kirov, Akula kilo", pins=None):
        game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": red}), "Alpha: E5")
        game.answer("public", "table")
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        return Window().sit(play_until(game, "battle"), path, pins).press("Enter", "F")

    return sit


def on_sheet(window):
    return ("red", "Akula") in window.match.game.view("public").sheet.ships


def test_with_no_pins_the_name_is_enough(sheet):
    assert on_sheet(sheet().type("Akula").press("Enter"))


def test_her_owner_gives_the_pin_and_then_the_name(sheet):
    window = sheet(pins={"red": "1234"}).click("USSR").type("4321").press("Enter")
    assert "That is not the PIN." in window.text
    assert not on_sheet(window.type("1234").press("Enter"))
    assert on_sheet(window.type("Akula").press("Enter"))


@pytest.mark.parametrize("guess", ["Akula", "red Akula", "Kestrel, Akula", '", Akula', "; found Akula"])
def test_the_enemy_learns_nothing_by_guessing_her_name(sheet, guess):
    there, absent = (
        sheet(red, {"red": "1234"}).click("USN").type(guess).press("Enter")
        for red in ("Kirov, Akula kilo", "Kirov")
    )
    assert not on_sheet(there)
    assert there.pixels == absent.pixels
