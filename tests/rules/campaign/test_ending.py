"""Ending a campaign early, by agreement or concession."""

import json
from pathlib import Path
from random import Random

import pytest

from shipwreck.cli import main
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import GameEnded, Searched
from shipwreck.rules.campaign.scoring.ending import end_now
from shipwreck.rules.errors import Refusal
from tests.support.campaign import events, new_game, play_on, play_turn, ships

BLUE, RED = {"Alpha E6": "Kestrel, Osprey"}, {"Grom E5": "Kirov, Slava"}


def blue_ahead(**details):
    game = play_turn(new_game(BLUE, RED, turns=9, **details), "Alpha: E5")
    return play_on(game, "Slava: sunk")


@pytest.mark.parametrize(("conceded", "winner"), [("", "blue"), ("blue", "red"), ("red", "blue")])
def test_the_score_stands_and_a_side_that_concedes_loses(conceded, winner):
    end_now(game := blue_ahead(), conceded)
    view = game.view("public")
    assert (view.over, view.score, view.leader) == (True, {"blue": 3, "red": 0}, winner)
    assert events(game, GameEnded, "public") == [GameEnded(winner)]
    assert len(view.fleets) == 2


def test_secret_points_count():
    game = play_turn(new_game(BLUE, RED, turns=9, missions={"blue": "head-hunter"}), "Alpha: E5")
    assert play_on(game, "Kirov: sunk").view("blue").score["blue"] == 3
    end_now(game)
    assert game.view("blue").score["blue"] == 9


def test_what_a_side_has_done_this_turn_stays_in_the_log_and_on_the_chart():
    game = blue_ahead()
    game.answer("blue", "E4")
    game.answer("blue", "Alpha: E6")
    searched = events(game, Searched)
    end_now(game)
    assert events(game, Searched) == searched != []
    assert game.view("blue").fleet.groups[0].route == ("E6",)


def test_a_ship_sunk_in_an_unfinished_built_in_battle_counts():
    def sunk_so_far(seed):
        game = play_turn(new_game(BLUE, RED, seed=seed, battles="ask"), "Alpha: E5")
        game.answer("public", "auto")
        while game.state.battle and not any(entry.sunk for entry in game.state.battle.tally):
            game.answer(game.asking()[0].seat, game.asking()[0].choices[0])
        return game.state.battle and game

    game = next(filter(None, map(sunk_so_far, range(50))))
    sunk = {entry.name for entry in game.state.battle.tally if entry.sunk}
    end_now(game)
    assert sum(game.view("public").score.values()) == 3 * len(sunk)
    assert set(ships(game)) == {"Kestrel", "Osprey", "Kirov", "Slava"} - sunk


def test_it_cannot_be_undone_or_done_twice():
    end_now(game := blue_ahead(open_table=True))
    with pytest.raises(Refusal, match="no tabletop result to reopen"):
        correct(game, "reopen")
    with pytest.raises(Refusal, match="already over"):
        end_now(game, "red")


@pytest.mark.parametrize("seed", range(12))
def test_a_game_ends_at_any_moment_and_opens_again(seed, tmp_path):
    chance, game = Random(seed), new_game(BLUE, RED, seed=seed, battles="ask")
    if seed > 1:
        play_turn(game, "Alpha: E5").use_real_dice(seed % 2 == 1)
    for _ in range(seed):
        question = chance.choice(game.asking())
        game.answer(question.seat, chance.choice(question.choices[:2]))
    Match.at(tmp_path / "game.json", game).end("red")
    view = Match.open(tmp_path / "game.json").view("public")
    assert (view.over, view.leader, view.sheet) == (True, "blue", None)
    assert "concedes" in reporter("campaign").text(view, None)


def test_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "norwegian-sea", "game.json"]) == 0
    before = Path("game.json").read_bytes()
    assert main(["end", "game.json", "--concede", "public"]) == 2
    assert "Only a side can concede: blue or red" in capsys.readouterr().err
    assert Path("game.json").read_bytes() == before
    assert main(["end", "game.json", "--concede", "Blue"]) == 0
    assert "concedes" in capsys.readouterr().out
    assert main(["show", "game.json", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["over"] is True
    assert main(["report", "game.json", "game.html"]) == 0
    assert "won by concession, 0 to 0" in Path("game.html").read_text(encoding="utf-8")
