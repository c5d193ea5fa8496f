"""A quick, seeded share of the kills and the random games. The monkey's is in `tests/ui`."""

import os

import pytest

from shipwreck.rules.catalogue import GAMES
from shipwreck.rules.game import Game
from tools.trials.games import play_games
from tools.trials.kills import kill_players
from tools.trials.serving import kill_servers

FORGETFUL = """
from shipwreck.files.saves.save_file import SaveFile
SaveFile.write = lambda *arguments: None
"""


@pytest.mark.parametrize("kind", GAMES)
def test_a_killed_player_loses_no_acknowledged_answer(kind):
    found = kill_players(kind, 1)
    assert (found.failures, found.counts["kills"]) == ({}, 1)


def test_a_killed_server_loses_no_acknowledged_answer():
    found = kill_servers(1)
    assert (found.failures, found.counts["kills"]) == ({}, 1)
    assert found.counts["answers acknowledged"]


def test_a_player_that_does_not_save_is_caught(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(FORGETFUL, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    (story,) = kill_players("campaign", 1).failures.values()
    assert "acknowledged answer is not in the file" in story


@pytest.mark.parametrize(("kind", "games"), [("campaign", 4), ("patrol", 8), ("voyage", 100), ("cruise", 40)])
def test_random_games_end_with_their_invariants_whole(kind, games):
    found = play_games(kind, range(games))
    assert (found.failures, found.counts["games"]) == ({}, games)


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_whose_log_does_not_add_up_is_caught(kind, monkeypatch):
    answer = Game.answer

    def stammer(game, seat, text):
        answer(game, seat, text)
        if game.over:
            game.past += game.past

    monkeypatch.setattr(Game, "answer", stammer)
    assert play_games(kind, range(2, 4)).failures
