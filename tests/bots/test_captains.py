from random import Random

import pytest
from attrs import evolve

from shipwreck.bots.catalogue import make_bot
from shipwreck.bots.patrol.careful import Careful
from shipwreck.play.simulation import play_out
from shipwreck.rules.events import PLAYER, UMPIRE, Rolled
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.game import RULES
from shipwreck.rules.patrol.state import Call
from shipwreck.rules.patrol.tactics.terms import Alert
from tests.support.patrol import SHIPPED, Drill, bot_answers, new_game, scenario, shipped


@pytest.mark.parametrize("captain", ["careful", "random"])
@pytest.mark.parametrize("name", SHIPPED)
def test_a_captain_finishes_every_scenario_and_is_never_refused(name, captain):
    game = new_game(shipped(name))
    outcome = play_out(game, {PLAYER: captain}).outcome
    lost = any(sortie.ending in ("sunk", "adrift") for sortie in game.state.record)
    assert (game.over, outcome) == (True, "lost" if lost else "returned")


@pytest.mark.parametrize("name", ["sugar-boat", "mindanao"])
def test_the_boat_has_the_fuel_and_days_to_carry_out_her_orders(name):
    game = new_game(shipped(name))
    game.answer(PLAYER, "attack never; radar ignore; check day 1")
    while not game.over:
        question = game.asking()[0]
        calls = set(question.calls) if question.kind == "orders" else set()
        assert not {"fuel", "stores"} & calls
        game.answer(PLAYER, "home" if "task" in calls else "carry on")
    (sortie,) = game.state.record
    assert sortie.ending == "home"
    assert points(sortie, game.state.scenario).task > 0


def test_only_a_change_of_hex_counts_as_a_step():
    game, twin = (new_game(scenario(task="spy")) for _ in range(2))
    answers = len(list(bot_answers(twin, "careful")))
    rolls = sum(isinstance(entry.event, Rolled) for entry in twin.view(UMPIRE).log)
    assert play_out(game, {PLAYER: "careful"}).actions == answers + rolls + 8


@pytest.mark.parametrize(
    ("ships", "damaged", "answer"),
    [
        ("freighter", False, "gun"),
        ("freighter", True, "attack, report after"),
        ("tanker", False, "run ahead"),
        ("tanker escort escort", False, "report only"),
        ("tanker escort", True, "report only"),
    ],
)
def test_the_careful_captain_weighs_the_risk(ships, damaged, answer):
    game = Game(RULES, Drill(attack="captain").place(ships).set(damaged=damaged).state, 1)
    while game.asking()[0].kind != "contact":
        game.answer(PLAYER, "carry on")
    assert make_bot(game, PLAYER, "careful").decide(game.view(PLAYER)).text == answer


def test_the_careful_captain_leaves_her_station_to_hunters_and_comes_back():
    def order(sign, at):
        game = new_game(shipped("empire-waters"))
        sortie = game.state.patrol.sortie
        sortie = evolve(sortie, sign=sign, boat=evolve(sortie.boat, at=at, course=()))
        return Careful("").conn(Conn(PLAYER, game.state.scenario, sortie, (Call.TIME,)), Random(0))

    assert order(Alert.HUNTERS, "Q10") == "course R10; wait 3"
    assert order(Alert.ESCORTS, "R10") == "course Q10"
    assert order(Alert.ESCORTS, "Q10") == "carry on"
