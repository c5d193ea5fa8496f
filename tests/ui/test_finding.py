"""Putting a hidden submarine on the shared sheet."""

import pytest

from shipwreck.rules.campaign.corrections import correct
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import new_game, play_on, play_turn
from tests.support.window import Window


@pytest.fixture
def table(tmp_path):
    def sit(red="Kirov, Akula kilo", pins=None, missiles=5):
        game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": red}), "Alpha: E5")
        correct(game, f"ship Kirov: missiles {missiles}")
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        return Window().sit(play_on(game, "table"), path, pins).press("Enter")

    return sit


def on_sheet(window):
    return ("red", "Akula") in window.match.game.view("public").sheet.ships


def at_the_sheet(window):
    if "Skip the replay" in window.controls:
        window.click("Skip the replay")
    assert window.scene is PrivateSheet
    return window


def test_her_owner_shows_her_from_behind_the_curtain_and_its_pin(table):
    window = table(pins={"red": "1234"}).press("F").click("USSR").type("4321").press("Enter")
    assert (window.scene, "Akula" in window.text) == (Curtain, False)
    at_the_sheet(window.type("1234").press("Enter")).click("Akula has been found")
    assert not on_sheet(window)
    assert on_sheet(window.click("Show it to both sides"))
    assert "Akula" in window.click("Back to the table").text


def test_neither_the_table_nor_the_enemy_sees_her_or_the_ammunition_left(table):
    def seen(window):
        frames = [window.pixels, window.press("R").click("Kirov: More").pixels, window.press("F").pixels]
        return [*frames, at_the_sheet(window.click("USN").press("Enter")).pixels]

    assert seen(table("Kirov, Akula kilo", missiles=5)) == seen(table("Kirov", missiles=1))


def test_the_form_takes_any_number_of_rounds(table):
    window = table(missiles=1).press("R").click("Kirov: More", "Missiles spent").type("120")
    assert "120 missiles spent" in window.click("Review the result").text
