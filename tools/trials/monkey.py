"""Random input in the window, which must not raise, stick or leak."""

import inspect
import os
import pkgutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

import shipwreck.ui
from shipwreck.files.home import new_save_path
from shipwreck.files.settings import Settings
from shipwreck.play.match import Match
from shipwreck.rules.campaign.game import RULES
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.editor.file_chooser import FileChooser
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.menus.main import MainMenu

from . import random_input
from .findings import Findings
from .leak_check import LeakCheck
from .start_states import START_STATES, StartState

_PATIENCE = 400
"""Presses in which the game must move on, and then again in which the main menu must be reached."""
_INTEREST = 12
"""Inputs that a page or dialog gets in one run before Esc becomes likely."""
_WAYS_OUT = ("Leave for the main menu", "Main menu", "Discard the changes")


class Stuck(AssertionError):
    pass


def every_scene() -> set[str]:
    """The name of every scene class that is not abstract."""
    for module in pkgutil.walk_packages(shipwreck.ui.__path__, "shipwreck.ui."):
        import_module(module.name)
    kinds: list[type] = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = (kind for kind in kinds if kind.__module__.startswith("shipwreck."))
    return {kind.__name__ for kind in ours if not inspect.isabstract(kind)}


@contextmanager
def _sandbox(dice: Random) -> Iterator[Path]:
    """Yields a temporary home folder. Games begun meanwhile take their seeds from `dice`."""
    with TemporaryDirectory() as name, chdir(folder := Path(name).resolve()):
        homes = dict.fromkeys(("SHIPWRECK_HOME", "HOME", "USERPROFILE"), str(folder))
        with (
            patch.dict(os.environ, homes, SHIPWRECK_PHONES_HOST="127.0.0.1"),
            patch("secrets.token_hex", lambda size: dice.randbytes(size).hex()),
        ):
            yield folder


class Monkey:
    def __init__(self, start: StartState, seed: int, folder: Path, found: Findings) -> None:
        pygame.display.init()
        self._dice, self._folder, self._found = Random(seed), folder, found
        self._surface = pygame.Surface(random_input.SIZES[0])
        settings = Settings(animation=self._dice.choice(["fast", "fast", "none"]), sound=False)
        self.app = App(lambda: self._surface, settings)
        self.app.show(MainMenu(self.app))
        self._saved = self._leak_check = None
        if start.scenario:
            game = start.game(seed)
            pins = dict.fromkeys(game.state.seats, random_input.PIN * start.pins)
            self._saved = Match.at(new_save_path(start.scenario), game, pins)
            if game.rules is RULES and not start.computers and not game.state.setting.options.open_table:
                self._leak_check = LeakCheck(self.app, self._saved)
            show_match(self.app, self._saved)
        self._frame([])
        for name in start.presses:
            self._rest()
            self._press(name)
        start.then(self.app)
        self._frame([])
        self._start, self._tried = self.app.scene, Counter[type]()

    def _frame(self, events: random_input.Events, seconds: float = 0) -> None:
        if self._leak_check:
            self._leak_check.before(events)
        self.app.frame(events, seconds)
        scene = self.app.scene
        self._found.scenes.update({type(each).__name__: 0 for each in self.app.scenes})
        if isinstance(self.app.scenes[0], MainMenu):
            self._saved = self._leak_check = None
        if self._leak_check:
            self._found.counts["curtains lifted"] += self._leak_check.after()
        if not scene.moving and not self._buttons():
            raise Stuck(f"{type(scene).__name__} has nothing to press.")
        # The machine's own files are not the monkey's to open.
        if isinstance(scene, FileChooser) and not scene._folder.is_relative_to(self._folder):
            scene._enter(self._folder)
            self.app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)

    def _buttons(self) -> list[str]:
        return [id for id, control in self.app.canvas.controls.items() if control.press and control.visible]

    def _press(self, name: str) -> None:
        """Presses the control with this name, or else the key."""
        control = self.app.canvas.controls.get(name)
        if control and control.scroll:
            control.scroll.reveal(control.box)
            self._frame([pygame.Event(pygame.WINDOWEXPOSED)])
            control = self.app.canvas.controls[name]
        self._frame(random_input.click(control.visible.center) if control else random_input.tap(name))

    def _rest(self) -> None:
        """Lets time pass until a scene takes presses and the computer has finished thinking."""
        self._frame([], 1)
        while isinstance(self.app.scene, BusyNotice):
            self._frame([], 1)

    def _resize(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size)
        self._frame([pygame.Event(pygame.WINDOWSIZECHANGED)])

    def fidget(self) -> None:
        dice = self._dice
        (kind,) = dice.choices(list(random_input.WEIGHTS), list(random_input.WEIGHTS.values()))
        if dice.random() < 0.8:
            self._rest()
        scene = self.app.scene
        self._tried[type(scene)] += 1
        self._found.scenes[type(scene).__name__] += 1
        # Or the rulebook, with its many links, would take most of every start.
        bored = scene not in (self._start, self.app.scenes[0]) and self._tried[type(scene)] > _INTEREST
        if bored and dice.random() < 0.4:
            kind = "key"
            self._press("Esc")
        elif kind == "resize":
            self._resize(dice.choice(random_input.SIZES))
        else:
            self._frame(random_input.random_events(kind, self.app.canvas, dice), 0.02)
        self._found.counts.update(("inputs", f"input: {kind}"))

    def find_the_way_on(self) -> None:
        """Checks that keys and buttons can move the game on from where it is, and then leave it."""
        self._resize(random_input.SIZES[0])
        self._frame([pygame.Event(pygame.WINDOWFOCUSLOST)])
        if (saved := self._saved) and not saved.game.over:
            asked = [saved.game.places().get(seat) for seat in saved.game.seats]
            for _ in self._trying("move the game on", ["Ctrl+Enter"] * 4 + ["Esc"]):
                if asked != [saved.game.places().get(seat) for seat in saved.game.seats] or not self._saved:
                    break
        for _ in self._trying("reach the main menu", ["Esc"] * 2, _WAYS_OUT):
            if isinstance(self.app.scene, MainMenu):
                break

    def _wipe_a_field(self) -> None:
        """Empties a random text field, or types the PIN, since a bad field rightly blocks the main button."""
        if fields := [id for id, each in self.app.canvas.controls.items() if each.on_text and each.on_mouse]:
            self._press(id := self._dice.choice(fields))
            self._frame(
                random_input.tap("Ctrl+A")
                + random_input.tap("Backspace")
                + random_input.typing(random_input.PIN * (id == "PIN"))
            )

    def _trying(self, aim: str, keys: Sequence[str], exits: Sequence[str] = ()) -> Iterator[None]:
        for _ in range(_PATIENCE):
            self._rest()
            yield
            if not exits and self._dice.random() < 0.3:
                self._wipe_a_field()
            key = self._dice.choice(keys)
            others = [id for id in self._buttons() if id not in _WAYS_OUT]
            name = self._dice.choice(others) if others and self._dice.random() < 0.3 else key
            self._press(next((id for id in exits if id in self.app.canvas.controls), name))
        raise Stuck(f"{_PATIENCE} presses did not {aim}: {[type(each).__name__ for each in self.app.scenes]}")


def run_from(name: str, seed: int, inputs: int, found: Findings) -> None:
    with _sandbox(Random(seed)) as folder:
        monkey = Monkey(START_STATES[name], seed, folder, found)
        for _ in range(inputs):
            monkey.fidget()
        monkey.find_the_way_on()
    found.counts["runs"] += 1


def run_monkey(inputs: int, first_seed: int = 0, each: int = 250) -> Findings:
    found, names = Findings(), list(START_STATES)
    for seed in count(first_seed):
        if found.counts["inputs"] >= inputs or found.counts["failed"] > inputs // each:
            break
        with found.trying(f"The run from '{(name := names[seed % len(names)])}' with seed {seed}"):
            run_from(name, seed, each, found)
    return found
