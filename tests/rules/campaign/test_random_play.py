"""What must hold in any game, tried on seeded random ones."""

from copy import deepcopy
from itertools import product
from pathlib import Path

import pytest

from shipwreck.files.campaign.save_schema import SCHEMA
from shipwreck.files.saves.format import Encoder, decode
from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.play.match import Match
from shipwreck.reports.campaign.show import view_json, view_text
from shipwreck.rules.board import Grid
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import Considered
from shipwreck.rules.campaign.game import start
from shipwreck.rules.errors import Refusal
from shipwreck.rules.game import Game
from tests.support.air import air_melee
from tests.support.campaign import (
    board,
    new_game,
    play_on,
    play_turn,
    play_until,
    scenario,
)
from tools.trials.campaign_player import RandomPlayer
from tools.trials.invariants import check_the_board, check_the_campaign

FLAGS = ("diagonals", "cruising_finds_cruising", "helicopter_clocks", "open_table")
OPTIONS = [
    {"movement": movement, "replot_die": die, "battles": "table", **dict(zip(FLAGS, flags, strict=True))}
    for movement, die, *flags in product(("phased", "simultaneous"), (10, 6), *[(False, True)] * len(FLAGS))
]
SHIPPED = ("first-contact", "norwegian-sea")


def shipped(name, **options):
    return with_options(load_scenario(find_scenario(name)).scenario, {"battles": "table"} | options)


def melee(number):
    """Fleets that start at close quarters, under the options with that number."""
    blue = {"Alpha E6": "Caron spruance, Tern helicopters=9, Dallas submarine", "Fox E5": "Gato2 submarine"}
    red = {"Grom E4": "Kirov kirov, Kerch light", "Wolf E5": "Akula submarine", "Rys D5": "Rezvy, Ob cargo"}
    blue["Bravo D6"] = "Stark, Scott, Fort fort"
    chart = board(grid=Grid.HEX if number % 3 == 0 else Grid.SQUARE)
    return scenario(blue, red, missions={"blue": 2, "red": 2}, chart=chart, **OPTIONS[number])


def saved(game):
    return Encoder(game).encode()


def fork(game):
    return Game(game.rules, game.state, game.seed, deepcopy(game.step), game.past)


def check_the_record(game):
    view = game.view("umpire")
    check_the_campaign(view)
    assert view_json(view)["over"]
    assert "The game is over" in view_text(view)


def play_out(game, seed):
    player = RandomPlayer(seed)
    for _ in range(2000):
        if game.over:
            break
        player.step(game)
        check_the_board(game.view("umpire"))
    assert game.over
    check_the_record(game)
    return game


def corrected():
    """What random answers never bring: corrections, a guessed name, standing answers and an early end."""
    game = play_turn(
        new_game({"Alpha E6": "Kestrel"}, {"Grom E4": "Kirov, Slava, Fort fort"}), "Alpha: E5 E4"
    )
    correct(play_on(game, "Kirov: sunk"), "reopen")
    with pytest.raises(Refusal):
        Match.in_memory(game).answer("public", "found Nobody")
    play_until(play_on(game, "Slava: sunk; Kirov: missiles 99"), "plot")
    correct(game, "move Alpha: C4")
    correct(game, "ship Kirov: light")
    correct(game, "score red: 1")
    Match.in_memory(game).answer("red", "standing replot no")
    Match.in_memory(game).end()
    return game


def test_random_games_end_in_good_order_under_every_option_and_tell_every_kind_of_event(tmp_path):
    games = [play_out(start(melee(number), number), number) for number in range(len(OPTIONS))]
    built_in = {
        number: with_options(melee(number), {"battles": "auto"}) for number in range(0, len(OPTIONS), 3)
    }
    games += [play_out(start(each, number), number) for number, each in built_in.items()]
    games.append(corrected())
    games += [play_out(start(air_melee(tmp_path, number), number), number) for number in range(12)]
    told = {type(entry.event) for game in games for entry in game.view("umpire").log}
    assert set(SCHEMA.events.values()) - told == {Considered}, "only a bot has thoughts"


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("number", [0, 21, 42, 63])
def test_random_games_of_the_shipped_scenarios_reach_the_last_turn(name, number):
    game = play_out(start(shipped(name, **OPTIONS[number]), number), number)
    assert game.view("public").turn == game.view("public").setting.turns


@pytest.mark.parametrize("name", SHIPPED)
def test_always_giving_the_first_choice_finishes_in_a_harmless_draw(name):
    game = play_until(start(shipped(name), 1))
    assert (game.over, game.view("public").score) == (True, {"blue": 0, "red": 0})


@pytest.mark.parametrize("number", [2, 20, 36, 58])
def test_every_listed_choice_is_legal_and_a_refusal_changes_nothing(number):
    game, player = start(melee(number), number), RandomPlayer(number)
    while not game.over:
        before = game.state, deepcopy(game.step), game.view("umpire")
        for question in game.asking():
            for choice in question.choices:
                fork(game).answer(question.seat, choice)
            for nonsense in ("", "?", f"{question.choices[0]}; Nobody: Z99"):
                with pytest.raises(Refusal):
                    game.answer(question.seat, nonsense)
        assert (game.state, game.step, game.view("umpire")) == before
        player.step(game)


@pytest.mark.parametrize("number", [6, 50])
def test_saving_and_loading_at_every_question_changes_nothing(number):
    game, player = start(melee(number), number), RandomPlayer(number)
    reloaded = start(melee(number), number)
    while not game.over:
        reloaded.answer(*player.step(game))
        reloaded, _ = decode(Path("game.json"), saved(reloaded))
        assert [reloaded.view(seat) for seat in game.seats] == [game.view(seat) for seat in game.seats]
    assert saved(reloaded) == saved(game)


@pytest.mark.parametrize("number", [0, 18, 34, 60])
def test_the_sides_may_answer_in_either_order(number):
    game, player = start(melee(number), number), RandomPlayer(number)
    answers = {seat: [] for seat in game.seats}
    while not game.over:
        seat, text = player.step(game)
        answers[seat].append(text)
    for who in (0, -1):
        again, left = start(melee(number), number), deepcopy(answers)
        while not again.over:
            seat = again.asking()[who].seat
            again.answer(seat, left[seat].pop(0))
        assert saved(again) == saved(game)
