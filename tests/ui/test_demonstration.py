"""The demonstration's countdown to its next game."""

import pytest

from shipwreck.bots.seats import with_computers
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from shipwreck.ui.demo_loop import DemoCountdown, DemoLoop
from shipwreck.ui.game.catalogue import show_match
from tests.support.campaign import (
    scenario,
)
from tests.support.window import SMALL, Window


@pytest.mark.parametrize("way", [["Menu"], ["Pause"], ["Menu", "Leave for the main menu"]], ids=str)
def test_a_demonstration_counts_down_only_over_its_final_score(way):
    shown = Match.in_memory(start(with_computers(scenario(turns=1), {"blue": "random", "red": "random"}), 1))
    window = Window(SMALL, animation="fast")
    show_match(window.app, shown)
    programme = DemoLoop(window.app, shown, iter([]))
    while not shown.game.over:
        window.frame(seconds=0.1)
    for id in way:
        window.frame(seconds=0.01)
        window.click_at(window.controls[id].visible.center)
    if way == ["Menu"]:
        assert "A demonstration is not saved" in window.text
    window.wait()
    programme.follow()
    assert window.scene is not DemoCountdown
