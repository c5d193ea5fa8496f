"""What the commands hand to the window, which is stood in for."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture
def launched(monkeypatch):
    games = []
    window = SimpleNamespace(launch=lambda saved=None, next_games=None: games.append(saved))
    monkeypatch.setitem(sys.modules, "shipwreck.ui.launch", window)
    return games


def test_no_command_opens_the_menu(cli, launched):
    assert (cli.text(""), launched) == ("", [None])


def test_play_begins_a_scenario_in_the_saves_folder(cli, launched, home):
    cli.text("play sonar-drill.toml --seed 4")
    (saved,) = launched
    assert (saved.path, saved.game.seed) == (home / "saves" / "sonar-drill.json", "4")


def test_play_knows_a_save_whatever_it_is_called(drill, launched):
    Path("game.json").rename("tuesday")
    assert "keeps its own" in drill.refused("play tuesday --seed 4")
    drill.text("play tuesday")
    assert [saved.path for saved in launched] == [Path("tuesday")]
