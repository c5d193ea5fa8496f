"""The final score, and the umpire's adjustments to it."""

from shipwreck.rules.campaign.corrections import correct
from tests.support.campaign import (
    groups,
    new_game,
    play_turn,
    play_until,
)
from tests.support.window import SMALL, Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}


def test_the_winner_is_not_named_before_the_final_score(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, turns=1), "Alpha: E5")
    window = (
        Window().sit(game, path).press("Enter", "R").click("Kirov: Sunk").press("Enter", "Enter", "Enter")
    )
    assert ("See the final score" in window.text, "wins" in window.text) == (True, False)
    assert "USN wins" in window.press("Enter").text


def test_a_corrected_score_is_not_a_sinking(path):
    game = new_game(turns=1)
    correct(game, "score blue: +3")
    text = Window(SMALL).sit(play_until(game), path).press("Enter").text
    assert ("+3 Corrections" in text, "+3 Sinkings" in text) == (True, False)


def test_adjusting_the_score_keeps_the_plot_in_hand(path):
    game = play_until(play_turn(new_game(BLUE, RED)), "plot")
    window = Window(SMALL).sit(game, path).press("Enter").click_spaces("G7")
    window.click("Menu", "Umpire's correction", "Correction: Adjust the score", "Points")
    assert "correct" in window.type("+1").press("Enter").text
    window.press("Enter")
    assert groups(game, "blue")["Alpha"].route == ("F7", "G7")
