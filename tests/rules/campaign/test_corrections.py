"""An umpire's corrections: what they change, what they tell, and what they leave sound."""

import random

import pytest

from shipwreck.play.match import Match
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.intel.enemy_estimate import estimate_enemy
from shipwreck.rules.campaign.intel.likelihood import shading
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.errors import Refusal
from tests.support.campaign import (
    asked,
    events,
    groups,
    new_game,
    play_on,
    play_turn,
    play_until,
    plot,
    ships,
)
from tests.support.twins import Twins
from tools.trials.campaign_player import RandomPlayer

BLUE, RED = {"Alpha E6": "Kestrel sonar=2, Osprey"}, {"Grom E4": "Kirov, Slava", "Wolf B2": "Akula submarine"}


def second_turn():
    return play_turn(new_game(BLUE, RED))


def said(game, seat):
    return " ".join(sentence for _, sentence in log_lines(game.view(seat)))


def test_each_correction_is_made_and_only_its_side_and_the_umpire_hear_the_details():
    game = second_turn()
    for text in ("Move  grom: h7", "ship Kirov: heavy, missiles 1", "score red: -2"):
        correct(game, text)
    kirov = ships(game)["Kirov"]
    assert (groups(game)["Grom"].at, kirov.damage, kirov.ammunition.missiles) == ("H7", Damage.HEAVY, 1)
    for seat in game.seats:
        told = seat in ("red", "umpire")
        assert said(game, seat).count("An umpire's correction was made") == 3
        assert ("from E4 to H7" in said(game, seat), "Kirov, heavy" in said(game, seat)) == (told, told)
        assert game.view(seat).score["red"] == -2 * told


@pytest.mark.parametrize(
    "texts",
    [
        ("move Grom: H7", "move Wolf: C8"),
        ("ship Kirov: crippled", "ship Akula: torpedoes 0"),
        ("score red: 3", "score red: -10"),
    ],
)
def test_twins_cannot_be_told_apart_by_a_correction(texts):
    twins = Twins(second_turn(), second_turn())
    twins.answer("red", "none")
    twins.answer("red", "Grom: D4")
    for game, text in zip(twins.games, texts, strict=True):
        correct(game, text, "red")
    twins.check()
    assert twins.differ
    assert shading(twins.games[0].view("blue")) == (shading(twins.games[1].view("blue")))
    play_until(twins, "replot")


@pytest.mark.parametrize(
    ("text", "by", "why"),
    [
        ("move Grom: A5", "umpire", "land"),
        ("move Grom: E5 E6", "umpire", "one space"),
        ("move Grom: E5", "blue", "not one of your groups"),
        ("move Grom: E5", "public", "Only the umpire"),
        ("ship Kirov: missiles 999", "red", "has room for"),
        ("ship Kirov: light, sunk", "red", "neither damage"),
        ("ship Kirov: missiles 2, missiles 3", "red", "given twice"),
        ("ship Kirov: missiles 1 0", "red", "not the rounds left"),
        ("ship Kirov: light, heavy", "red", "Two levels"),
        ("score red: 1 0", "red", "Give the points"),
        ("score red: 1", "blue", "not a side whose score"),
        ("score red: lots", "red", "Give the points"),
        ("reopen", "public", "no tabletop result"),
        ("sink Kirov", "umpire", "not a correction"),
    ],
)
def test_a_refused_correction_changes_nothing(text, by, why):
    game = second_turn()
    before = game.view("umpire")
    with pytest.raises(Refusal, match=why):
        correct(game, text, by)
    assert game.view("umpire") == before


def test_a_group_is_not_moved_in_the_middle_of_movement():
    with pytest.raises(Refusal, match="while orders are being written"):
        correct(plot(new_game(BLUE, RED)), "move Grom: H7")


def test_a_patrol_that_has_flown_keeps_its_report_and_the_plot_does_not_trust_it(tmp_path):
    game = second_turn()
    game.use_real_dice(True)
    game.answer("blue", "H7")
    game.answer("blue", "1")
    saved = Match.at(tmp_path / "game.json", game)
    saved.correct("move Grom: H7")
    game = Match.open(saved.path).game
    assert [search.found for search in events(game, Searched, "blue")] == [False]
    assert "H7" in estimate_enemy(game.view("blue")).surface


def test_a_side_plots_again_after_its_fleet_is_corrected():
    game = play_until(second_turn(), "plot")
    game.answer("red", "Grom: D4")
    correct(game, "move Grom: H7")
    assert game.asking("red")[0].kind == "plot"


@pytest.mark.parametrize("seed", range(6))
def test_the_contact_plot_never_rules_out_an_enemy_after_a_move(seed):
    game = new_game(BLUE, RED, seed=seed, turns=4, movement=("phased", "simultaneous")[seed % 2])
    player, dice, moves = RandomPlayer(seed), random.Random(seed), 0
    while not game.over:
        state = game.state
        open_to_moves = state.phase == "initiative" or (state.phase == "orders" and state.turn > 1)
        if open_to_moves and list(state.groups) and dice.random() < 0.3:
            group, moves = dice.choice(list(state.groups)), moves + 1
            correct(game, f"move {group.side} {group.name}: {dice.choice('DEF')}{dice.randint(4, 6)}")
        for side in state.seats:
            known = estimate_enemy(game.view(side))
            for enemy in game.state.fleet(state.setting.enemy(side)).groups:
                assert enemy.at in (known.surface if enemy.is_surface else known.submarines)
        player.step(game)
    assert moves


def test_a_result_is_reopened_from_the_save_and_the_log_says_so(tmp_path):
    saved = Match.at(tmp_path / "game.json", play_turn(new_game(BLUE, RED), "Alpha: E5 E4"))
    before = saved.game.state
    play_on(saved.game, "Kirov: sunk")
    saved.answer("blue", "none")
    saved = Match.open(saved.path)
    saved.correct("ship Slava: light")
    saved.correct("reopen", "blue")
    game = Match.open(saved.path).game
    assert (game.state, asked(game)) == (before, {"battle"})
    assert "at E4 was reopened, and what followed it is taken back, with 1 correction" in said(game, "public")
    assert "withdrawn: Kirov (USSR): sunk" in said(game, "public")
    assert "scores" not in said(game, "public")
    assert set(ships(play_on(game, "Slava: sunk"), "red")) == {"Kirov", "Akula"}


@pytest.mark.parametrize("by", ["blue", "public", "umpire"])
def test_a_finished_game_is_never_blind_again(by):
    game = play_on(play_turn(new_game(BLUE, RED, turns=1), "Alpha: E5 E4"), "Kirov: sunk")
    with pytest.raises(Refusal, match="secrets have been shown"):
        correct(game, "reopen", by)
    assert game.over


def test_a_finished_game_at_an_open_table_may_be_reopened():
    game = play_on(play_turn(new_game(BLUE, RED, turns=1, open_table=True), "Alpha: E5 E4"), "Kirov: sunk")
    assert game.over
    correct(game, "reopen")
    assert asked(game) == {"battle"}


def test_a_result_stands_once_the_next_plots_are_sealed():
    game = plot(play_on(play_turn(new_game(BLUE, RED), "Alpha: E5 E4"), "Kirov: sunk"))
    with pytest.raises(Refusal, match="no tabletop result"):
        correct(game, "reopen")
