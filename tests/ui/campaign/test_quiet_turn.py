import pygame
import pytest

from shipwreck.play.match import Match
from shipwreck.rules.campaign.forces import Destination
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import groups, new_game, play_turn, play_until
from tests.support.window import SMALL, Window

BLUE = {"Alpha E9": "Kestrel", "Convoy E9": "Algol cargo"}


class Counting(Window):
    inputs = 0

    def frame(self, *events, seconds=0.0):
        self.inputs += sum(event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for event in events)
        return super().frame(*events, seconds=seconds)


@pytest.mark.parametrize("plots", [("Convoy: to E1", "Grom: to J2"), ("hold", "hold")])
@pytest.mark.parametrize(("standing", "most"), [(False, 8), (True, 6)])
def test_a_quiet_turn_takes_eight_inputs_at_most_and_one_visit_a_side(plots, standing, most, path):
    window = Counting(SMALL).sit(game := play_turn(new_game(BLUE, turns=9), *plots), path)
    if standing:
        window.click("Menu", "Standing answers")
        for side in ("blue", "red"):
            window.click(f"{side} initiative: Move first", f"{side} replot: Pass")
        window.click("Use these answers")
    window.inputs = visits = 0
    while not (game.state.turn == 3 and window.scene is Curtain):
        visits += window.scene is Curtain
        assert window.press("Enter").inputs <= most
    assert visits == 2
    assert groups(game)["Convoy"].at == ("E9" if plots[0] == "hold" else "E5")


def test_a_far_click_gives_a_destination_that_can_be_changed_and_outlasts_a_reload(path):
    window = Window().sit(new_game(BLUE, turns=9), path).press("L").click_spaces("D1")
    assert "Bound for D1, arrives turn 3" in window.text
    assert "Bound for D1, arrives turn 9" in window.click("Pace: 1", "Avoid").text
    assert "Bound for H1, arrives turn 11, after the game ends" in window.click_spaces("H1").text
    assert "Bound" not in window.click("Clear the plot").text
    window.press("Ctrl+Z").match.save()
    show_match(window.app, match := Match.open(path))
    window.press("L", "Ctrl+Enter")
    assert groups(match.game, "blue")["Alpha"].destination == Destination("H1", pace=1)


def test_steps_clicked_first_are_kept_and_a_merge_slows_the_pace(path):
    window = Window().sit(game := new_game(BLUE), path).press("L").click_spaces("F9", "B2").click("Pace: 3")
    window.type("merge Alpha: Convoy").press("Enter", "Ctrl+Enter")
    alpha = groups(game, "blue")["Alpha"]
    assert (alpha.destination, alpha.route[0], len(alpha.route)) == (Destination("B2", ("F9",)), "F9", 2)


def test_a_fleet_that_has_arrived_is_asked_once_whether_it_means_to_hold(path):
    game = play_until(play_turn(new_game(BLUE), "Alpha: to E7"), "plot")
    window = Window(SMALL).sit(game, path)
    while window.scene is not Plotting:
        window.press("Enter")
    assert window.press("Ctrl+Enter").scene is Message


def test_the_other_side_sees_nothing_of_a_destination(tmp_path):
    def frames(plot, name):
        window = Window(SMALL).sit(play_turn(new_game(BLUE), red=plot), tmp_path / name)
        return [window.press("Enter").pixels for _ in range(3)]

    assert frames("Grom: to J2", "one.json") == frames("Grom: B2 C2 D2", "other.json")
