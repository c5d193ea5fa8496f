"""A bot's decision depends on its seed and its view, and on nothing else."""

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.play.match import Match
from shipwreck.rules.campaign.game import start
from tests.support.campaign import new_game

LEVELS = ("random", "scripted", "admiral")


def norwegian_sea(seed):
    return start(open_scenario("norwegian-sea", ("battles=auto",)), seed)


@pytest.mark.parametrize("level", LEVELS)
def test_orders_are_identical_in_twin_games(level):
    """Red's missions and boats differ, and it lies where Blue's sonar cannot find it."""
    blue = {"Alpha": "Kestrel, Osprey", "Bravo": "Merlin"}
    reds = [({"Volk D4": "Akula submarine"}, "sub-hunt"), ({"Rys G2": "Som oscar, Lis alfa"}, "patrol")]
    games = [
        new_game(blue, red, turns=6, missions={"blue": "cargo patrol", "red": mission}, battles="auto")
        for red, mission in reds
    ]
    orders = []
    for game in games:
        bot, given = make_bot(game, "blue", level), []
        while asking := game.asking():
            question, boats = asking[0], game.view("red").fleet.groups[0]
            if question.seat == "blue":
                given.append(bot.decide(game.view("blue")))
                game.answer("blue", given[-1].text)
            else:
                game.answer("red", f"{boats.name}: avoid" if question.kind == "plot" else question.choices[0])
        orders.append(given)
    assert games[0].view("umpire").fleets != games[1].view("umpire").fleets
    assert orders[0] == orders[1]


@pytest.mark.parametrize("level", LEVELS)
def test_a_new_bot_decides_as_the_old_one_did_and_ignores_its_stored_thoughts(level):
    game, noted = norwegian_sea(3), norwegian_sea(3)
    bots = {seat: make_bot(game, seat, level) for seat in game.state.seats}
    while (asking := game.asking()) and game.state.turn <= 6:
        seat = asking[-1].seat
        decision = bots[seat].decide(game.view(seat))
        assert make_bot(noted, seat, level).decide(noted.view(seat)) == decision
        if decision.thoughts:
            noted.note(decision.thoughts, seat)
        game.answer(seat, decision.text)
        noted.answer(seat, decision.text)


def test_the_admiral_plays_the_same_after_a_reload(tmp_path):
    game = norwegian_sea(4)
    bots = {seat: make_bot(game, seat, "admiral") for seat in game.state.seats}
    while (question := game.asking()[0]).kind != "plot" or game.state.turn < 6:
        game.answer(question.seat, bots[question.seat].decide(game.view(question.seat)).text)
    Match.at(tmp_path / "game.json", game).create()
    loaded, seat = Match.open(tmp_path / "game.json").game, question.seat
    assert make_bot(loaded, seat, "admiral").decide(loaded.view(seat)) == bots[seat].decide(game.view(seat))


def test_a_bot_is_not_given_the_seed_of_the_game_or_of_its_opponent():
    game = new_game(seed="a-secret-seed")
    blue, red = (make_bot(game, seat, "admiral").seed for seat in game.state.seats)
    assert game.seed not in blue
    assert blue != red
