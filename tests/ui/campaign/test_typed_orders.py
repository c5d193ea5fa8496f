"""Typing a starting space, an air patrol or a plot at the desk."""

from shipwreck.ui.campaign.desks.plotting import Plotting
from tests.support.campaign import (
    new_game,
    play_turn,
    play_until,
)
from tests.support.window import Window


def test_a_typed_starting_space_is_not_dropped_by_the_main_button(path):
    window = Window().sit(new_game({"Alpha": "Kestrel"}, {"Grom": "Kirov"}), path).press("Enter")
    assert "Starts at I10" in window.type("i10").click("Use what you typed").text


def test_a_typed_air_patrol_is_not_dropped_by_the_main_button(path):
    window = Window().sit(play_turn(new_game()), path).press("Enter").type("e5")
    assert window.click("Use what you typed").app.scene.draft.text == "E5"


def test_the_typing_hint_follows_the_chosen_group(path):
    game = play_until(new_game({"Alpha E6": "Kestrel", "Bravo B6": "Caron"}, {"Grom J1": "Kirov"}), "plot")
    window = Window().sit(game, path).press("Enter")
    while window.scene is not Plotting:
        window.press("Enter")
    assert "Or type: E5 E4 E3" in window.text
    assert "Or type: B5 B4 B3" in window.press("PgDn").text
