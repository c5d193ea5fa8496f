"""The states from which random input starts. Between them they lead to every scene."""

from collections.abc import Callable
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import pygame
from attrs import evolve, frozen

from shipwreck.bots.seats import with_computers
from shipwreck.files.scenarios import with_options
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PUBLIC
from shipwreck.ui.app import App
from shipwreck.ui.demo_loop import DemoCountdown
from shipwreck.ui.error_screen import ErrorScreen

from .games import AnyGame, random_answers, shipped
from .random_input import tap


@frozen
class StartState:
    scenario: str = ""
    """With none, it starts at the main menu."""
    until: str = ""
    """The kind of question, or 'over', to which the game is first played at random."""
    presses: tuple[str, ...] = ()
    """Keys, or the controls to click, that lead from there to a scene that chance would seldom find."""
    options: tuple[tuple[str, object], ...] = ()
    computers: tuple[str, ...] = ()
    real_dice: bool = False
    pins: bool = False
    strike: bool = False
    """The question must be about an air strike."""
    then: Callable[[App], object] = lambda app: None
    """Brings on a scene that no input leads to."""

    def game(self, seed: int) -> AnyGame:
        scenario = with_options(shipped(self.scenario), dict(self.options))
        if isinstance(scenario, Scenario):
            scenario = with_computers(_with_code_names(scenario), dict.fromkeys(self.computers, "scripted"))
        for attempt in range(seed * 100, seed * 100 + 100):
            game = start(scenario, attempt, real_dice=self.real_dice)
            for answer in random_answers(game, attempt):
                asked = not self.until or any(self.until == each.kind for each in game.asking())
                if asked and (not self.strike or game.view(PUBLIC).sheet.raid):
                    return game
                game.answer(*answer)
            if self.until == "over":
                return game
        raise AssertionError(f"No game of {self.scenario} came to the question '{self.until}'.")


def _with_code_names(scenario: Scenario) -> Scenario:
    names = (f"Zq{one}{other}" for one, other in product(ascii_lowercase, repeat=2))

    def renamed(side: OrderOfBattle) -> OrderOfBattle:
        new = {ship.name: next(names) for group in side.groups for ship in group.ships}
        groups = tuple(
            evolve(group, name=next(names), ships=tuple(evolve(s, name=new[s.name]) for s in group.ships))
            for group in side.groups
        )
        squadrons = tuple(evolve(each, base=new.get(each.base, each.base)) for each in side.squadrons)
        return evolve(side, groups=groups, squadrons=squadrons, flagship=side.flagship and new[side.flagship])

    one, other = map(renamed, scenario.forces)
    return evolve(scenario, forces=(one, other))


def _show_error(app: App) -> None:
    app.show(ErrorScreen(app, KeyError()))


def _drop_ship_list(app: App) -> None:
    Path("ships.csv").write_text("Ship,Class,Type\nAjax,Leander,CL\nEagle,,CV\nEagle,Didoo,", "utf-8")
    app.frame([pygame.Event(pygame.DROPFILE, file="ships.csv")], 1)
    app.frame(tap("1"), 1)


def _start_countdown(app: App) -> None:
    app.open(DemoCountdown(app, app.close))


_TABLE, _AUTO = (("battles", "table"),), (("battles", "auto"),)
_EDITOR = ("New game", "Edit this scenario")
_MALTA = ("New game", "The Malta convoy", "Edit this scenario")
_SHORT, _LONG = "first-contact", "norwegian-sea"

START_STATES = {
    "menu": StartState(),
    "tables": StartState(presses=("Tables",)),
    "editor": StartState(presses=_EDITOR),
    "fleet editor": StartState(presses=(*_EDITOR, "Page 2")),
    "file chooser": StartState(presses=(*_EDITOR, "Open a map")),
    "set-up": StartState(_SHORT, pins=True),
    "plotting": StartState(_LONG, "plot"),
    "air patrol": StartState("ionian-sea", "search"),
    "re-plot": StartState(_SHORT, "replot"),
    "battle": StartState(_SHORT, "battle"),
    "tabletop": StartState(_LONG, "briefing", options=_TABLE),
    "built-in battle": StartState(_LONG, "tactics", options=_AUTO),
    "open table": StartState(
        "iceland-gap", "plot", options=(("open_table", True), ("movement", "simultaneous"))
    ),
    "real dice": StartState(_SHORT, "dice", real_dice=True),
    "against the computer": StartState(_SHORT, "plot", computers=("red",)),
    "demonstration": StartState(_SHORT, computers=("blue", "red")),
    "final score": StartState(_SHORT, "over", computers=("red",)),
    "demo countdown": StartState(_SHORT, "over", computers=("blue", "red"), then=_start_countdown),
    "error in a game": StartState(_SHORT, "plot", then=_show_error),
    "error in the editor": StartState(presses=_EDITOR, then=_show_error),
    "air orders": StartState("northern-strike", "air"),
    "air strike": StartState("flight-deck", "battle", options=_TABLE, strike=True),
    "phones": StartState(_SHORT, "plot", ("Menu", "Use phones")),
    "strike on screen": StartState("flight-deck", "aftermath", options=_AUTO, strike=True),
    "a mission": StartState(presses=(*_MALTA, "Page 4", "Mission malta", "Pick on the chart")),
    "a class": StartState(presses=(*_MALTA, "Page 5", "Shelf: Royal Navy, 1942", "nelson")),
    "lanes": StartState(presses=(*_MALTA, "Page 2", "Lanes")),
    "the deck": StartState(presses=(*_MALTA, "Page 2", "Draw: 1", "Choose the deck")),
    "an airfield": StartState(presses=(*_MALTA, "Page 2", "Add an airfield", "Pick on the chart")),
    "a ship list": StartState(presses=_MALTA, then=_drop_ship_list),
    "patrol": StartState("sugar-boat"),
    "contact": StartState("empire-waters", "contact"),
    "approach": StartState("empire-waters", "approach"),
    "firing": StartState("empire-waters", "fire"),
    "counterattack": StartState("empire-waters", "evade"),
    "the boat": StartState("empire-waters", "afterwards", ("B",)),
    "the chart alone": StartState("empire-waters", "contact", options=(("attack", "chart"),)),
    "refit": StartState("career", "refit"),
    "patrol with real dice": StartState("mindanao", "dice", real_dice=True),
    "breakdown log": StartState("breakdown-log"),
    "voyage": StartState("antioch"),
    "game master": StartState("miklagard", "loyalty", options=(("loyalty", "ask"),)),
    "landfall": StartState("antioch", "over"),
    "cruise": StartState("rodgers"),
    "action": StartState("rodgers", "action"),
    "tabletop action": StartState("rodgers", "action", ("Fight it on the tabletop",)),
    "cruise with real dice": StartState("rodgers", real_dice=True),
}
