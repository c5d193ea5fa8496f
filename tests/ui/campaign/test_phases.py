"""The timeline in the window, and twin games in which it must look the same."""

from zlib import crc32

import pytest

from shipwreck.bots.seats import with_computers
from shipwreck.rules.campaign.game import start
from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.replay.screen import ReplayScreen
from tests.support.campaign import new_game, play_on, play_turn, plot, scenario
from tests.support.window import Window

BLUE = {"Alpha E8": "Kestrel sonar=1", "Wolf C5": "Trepang submarine"}
BLUE_PLOT = "Alpha: to E2; Wolf: hold, avoid"
# Wolf watches Grom pass in both. In the second, Alpha also sails over a boat that she never hears.
REDS = (
    ({"Grom C4": "Kirov sonar=1"}, "Grom: C5 C6"),
    (
        {"Grom C4": "Rezvy sonar=0, Kirov sonar=1", "Fox E7": "Akula submarine", "Rys H2": "Rys submarine"},
        "Grom: C5 B5; Fox: hold, avoid; Rys: H3 H4 H5",
    ),
)


def step_through(window):
    """Every picture, from here to the end of the turn."""
    seen = []
    for _ in range(24):
        window.tap("Right")
        seen.append((crc32(window.surface.get_buffer()), window.text))
    return seen


@pytest.mark.parametrize("scene", [Recap, ReplayScreen])
def test_a_sides_timeline_is_the_same_whatever_it_did_not_see(scene, tmp_path):
    def pictures(number):
        red, red_plot = REDS[number]
        game = play_turn(new_game(BLUE, red), BLUE_PLOT, red_plot)
        window = Window().sit(game, tmp_path / f"{number}.json").press("Enter")
        if scene is Recap:
            window.press("F3", *["Left"] * 14)
        else:
            window.click("Menu", "Replay the game so far")
        assert window.scene is scene
        return step_through(window)

    one = pictures(0)
    assert any("Wolf (stationary) finds a surface group" in text for _, text in one)
    assert one == pictures(1)


def test_the_table_against_the_computer_is_the_same_whatever_the_player_did_not_see(tmp_path):
    def pictures(number):
        red, red_plot = REDS[number]
        game = plot(start(with_computers(scenario(BLUE, red), {"red": "scripted"}), 1), BLUE_PLOT, red_plot)
        game.answer("red", "no")
        window = Window().sit(game, tmp_path / f"{number}.json").wait()
        assert window.scene is PublicScreen
        return step_through(window.press(*["Left"] * 14))

    one = pictures(0)
    assert any("Wolf (stationary) finds a surface group" in text for _, text in one)
    assert one == pictures(1)


def test_one_battle_of_several_groups_is_summed_up_once(path):
    game = new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov", "Burya E5": "Rezvy"}, turns=1)
    play_on(play_turn(game, "Alpha: E5"), "no losses")
    window = Window().sit(game, path).press("Enter").click("See what really happened").press("End")
    assert "Movement is over Battle at E5. In the timeline" in window.text


def test_the_open_table_says_why_two_submarines_did_not_fight(path):
    game = new_game({"Wolf E7": "Trepang submarine"}, {"Volk E3": "Akula submarine"}, open_table=True)
    window = Window().sit(plot(game, "Wolf: E6 E5", "Volk: E4 E5"), path).wait()
    window.click("Timeline: red Volk two-spaces")
    verdicts = [text for _, text in step_through(window) if "No battle at E5" in text]
    assert "Volk (cruising) cannot find a cruising submarine." in verdicts[0]
