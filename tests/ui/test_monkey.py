"""A quick, seeded share of the monkey's runs, and proof that it notices what it is there to notice."""

import pytest

from shipwreck.play.match import Match
from shipwreck.ui.campaign.screens import CampaignScreens
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.menus.tables import Tables
from tools.trials import monkey
from tools.trials.findings import Findings
from tools.trials.leak_check import Leak
from tools.trials.monkey import Stuck, run_from
from tools.trials.start_states import START_STATES


@pytest.mark.parametrize(("seed", "name"), list(enumerate(START_STATES)))
def test_random_input_never_raises_sticks_or_leaks(seed, name):
    run_from(name, seed, 50, found := Findings())
    assert found.counts["inputs"] == 50


def test_a_desk_that_is_shown_with_no_curtain_is_caught(monkeypatch):
    monkeypatch.setattr(CampaignScreens, "call", CampaignScreens.show_desk)
    with pytest.raises(Leak, match="The screen of"):
        run_from("set-up", 0, 50, Findings())


def test_a_hidden_name_on_the_curtain_is_caught(monkeypatch):
    draw = Curtain.draw

    def telltale(curtain, ui):
        curtain.text = "Zqaa is at sea."
        draw(curtain, ui)

    monkeypatch.setattr(Curtain, "draw", telltale)
    with pytest.raises(Leak, match="zqaa"):
        run_from("set-up", 0, 50, Findings())


def test_a_screen_with_nothing_to_press_is_caught(monkeypatch):
    monkeypatch.setattr(Tables, "draw", lambda scene, ui: None)
    with pytest.raises(Stuck, match="nothing to press"):
        run_from("tables", 0, 50, Findings())


def test_a_game_that_takes_no_answer_is_caught(monkeypatch):
    monkeypatch.setattr(Match, "answer", lambda *_: None)
    monkeypatch.setattr(monkey, "_PATIENCE", 20)
    with pytest.raises(Stuck, match="move the game on"):
        run_from("set-up", 0, 0, Findings())
