"""Whatever is pressed, in whatever order, the window never raises."""

import random

import pygame
import pytest

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.board import Grid
from shipwreck.rules.catalogue import start
from tests.support.campaign import board, new_game, play_turn
from tests.support.window import Window

KEYS = [
    *["Enter"] * 3,
    *["Esc", "Tab", "Shift+Tab", "Space", "Backspace", "Up", "Down", "Left", "Right", "PgUp", "PgDn"],
    *["Home", "End", "F2", "F3", *"12RFBCS-", "Ctrl+Enter", "Ctrl+Shift+Z"],
    *(f"Ctrl+{key}" for key in "ZYAVS=-"),
]
TEXTS = ["e6", "E5 E4", "Akula", "7", "²", "Ж" * 200, "hold", "split X: Osprey", "a; b", '"', ":", " ", "\0"]
SIZES = [(960, 540), (960, 540), (1000, 300), (1280, 720)]
BLUE = {"Alpha E6": "Kestrel helicopters=2, Osprey", "Shark E5": "Dallas submarine"}
RED = {"Grom E5": "Kirov, Slava heavy", "Wolf E6": "Akula submarine"}
GAMES = {
    "set-up": lambda seed: new_game({"Alpha": "Kestrel, Osprey"}, {"Grom": "Kirov"}, missions={"blue": 2}),
    "battle": lambda seed: play_turn(new_game(BLUE, RED, seed=seed, helicopter_clocks=True), "Alpha: E5"),
    "open hexes": lambda seed: new_game(
        BLUE, RED, seed=seed, chart=board(grid=Grid.HEX), open_table=True, movement="simultaneous"
    ),
}


def fidget(window, dice):
    """One thing that a restless player might do."""
    pos = tuple(dice.randrange(side) for side in window.surface.size)
    match dice.choices(
        ["control", "key", "click", "text", "wheel", "drag", "size"], [40, 35, 9, 7, 4, 4, 0.3]
    ):
        case ["control"]:
            # Leaving is rare, or little of the game would be seen.
            ids = [id for id in window.controls if "main menu" not in id.lower() or dice.random() < 0.02]
            window.click_at(window.controls[dice.choice(ids)].visible.center)
        case ["key"]:
            window.tap(dice.choice(KEYS))
        case ["click"]:
            window.click_at(pos)
        case ["text"]:
            window.frame(pygame.Event(pygame.TEXTINPUT, text=dice.choice(TEXTS)))
        case ["wheel"]:
            over = pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
            window.frame(over, pygame.Event(pygame.MOUSEWHEEL, y=dice.choice([-3, -1, 1, 1])))
        case ["drag"]:
            rel = dice.randint(-300, 300), dice.randint(-300, 300)
            end = pos[0] + rel[0], pos[1] + rel[1]
            window.frame(
                pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1),
                pygame.Event(pygame.MOUSEMOTION, pos=end, rel=rel, buttons=(1, 0, 0)),
                pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
            )
        case _:
            window.resize(dice.choice(SIZES))


def monkey(window, seed, actions):
    dice = random.Random(seed)
    for _ in range(actions):
        window.frame(seconds=dice.choice([0.1, 1, 1]))
        fidget(window, dice)


@pytest.mark.parametrize(("seed", "name"), list(enumerate(GAMES)))
def test_random_input_never_raises(seed, name, tmp_path):
    window = Window(SIZES[0], "fast").sit(GAMES[name](seed), tmp_path / "game.json")
    monkey(window, seed, 700)


@pytest.mark.parametrize("name", ["empire-waters", "antioch", "rodgers"])
def test_random_input_never_raises_in_a_solo_game(name, tmp_path):
    game = start(load_scenario(find_scenario(name)).scenario, 1)
    monkey(Window(SIZES[0], "none").sit(game, tmp_path / "game.json"), 1, 120)
