"""Plays every game with the Shipwreck that this Python has installed. `check_wheel.py` runs it."""

import json
import os
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import pygame

import shipwreck
from shipwreck.cli import main
from shipwreck.files.rulebook import rulebook
from shipwreck.files.settings import Settings
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import GAMES
from shipwreck.ui.app import App
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.menus.main import MainMenu


def run(*arguments: str) -> str:
    with redirect_stdout(printed := StringIO()):
        if main(arguments):
            sys.exit(f"'shipwreck {' '.join(arguments)}' failed.")
    return printed.getvalue()


def data(*arguments: str) -> Any:
    return json.loads(run(*arguments, "--json"))


def draw(save: str) -> None:
    surface = pygame.Surface((1280, 720))
    app = App(lambda: surface, Settings(sound=False))
    app.show(MainMenu(app))
    show_match(app, Match.open(Path(save)))
    assert app.frame([], 0)


def play(game: str, scenario: str) -> None:
    """A whole game by bots. Then one by mail, which is printed and opened in the window."""
    assert sum(data("simulate", scenario, "--games", "1", "--seed", "1")["outcomes"].values()) == 1
    save = f"{game}.json"
    run("new", scenario, save, "--seed", "1")
    question = data("show", save, "--as", "umpire")["asking"][0]
    assert data("answer", save, "--as", question["seat"], question["choices"][0])["game"] == game
    run("report", save, f"{game}.pdf")
    assert rulebook(game).sections
    draw(save)


if __name__ == "__main__":
    if not Path(shipwreck.__file__).resolve().is_relative_to(Path(sys.prefix).resolve()):
        sys.exit(f"This is not an installed Shipwreck: {shipwreck.__file__}")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    listed = data("list")
    run("check", *(each["id"] for each in listed))
    last = {each["game"]: each["id"] for each in listed}
    for name in GAMES:
        play(name, last[name])
    print(", ".join(GAMES))
