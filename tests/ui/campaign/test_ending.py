"""Ending a campaign early in the window."""

from shipwreck.ui.campaign.ending import Ending
from shipwreck.ui.campaign.review.final_score import FinalScore
from tests.support.campaign import new_game
from tests.support.window import Window


def test_ending_needs_both_sides_and_their_pins(tmp_path):
    window = Window().sit(new_game(), tmp_path / "game.json", {"red": "1234"})
    window.click("Menu", "End the game now", "End the game")
    assert "has not agreed yet" in window.text
    window.click("Agree blue", "PIN red").type("1111").click("End the game")
    assert "That is not the PIN" in window.text
    assert not window.match.over
    window.click("PIN red").type("1234").click("End the game")
    assert (window.scene, window.match.over) == (FinalScore, True)
    window.click("See what really happened").press("End")
    assert "The game is over: a draw" in window.text


def test_behind_the_curtain_a_side_concedes_only_for_itself(tmp_path):
    window = Window().sit(new_game(), tmp_path / "game.json").press("Enter").click("Menu", "Concede")
    assert window.scene is Ending
    assert "Agree red" not in window.controls
    window.click("Agree blue", "Concede")
    assert window.match.view("public").leader == "red"
    assert "wins by concession" in window.text


def test_the_dialog_shows_the_same_whatever_the_other_side_hides(tmp_path):
    def seen(red, missions):
        game = new_game(red=red, missions={"red": missions})
        return Window().sit(game, tmp_path / f"{missions}.json").click("Menu", "End the game now").pixels

    assert seen({"Grom A2": "Kirov"}, "patrol") == seen({"Wolf B2": "Akula submarine"}, "sub-hunt")
