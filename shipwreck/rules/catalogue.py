"""The one list of games. Each layer has a package for each, and finds its part of a game there."""

from importlib import import_module
from typing import Any

from shipwreck.rules.game import Game, Rules, Scenario
from shipwreck.rules.procedures import Procedure

GAMES = ("campaign", "patrol", "voyage", "cruise")


def import_from_game(layer: str, game: str, module: str, name: str) -> Any:
    """`name` from `shipwreck.<layer>.<game>.<module>`, imported only when that game is wanted."""
    if game not in GAMES:
        raise KeyError(game)
    return getattr(import_module(f"shipwreck.{layer}.{game}.{module}"), name)


def rules_of(game: str) -> Rules[Any, Any]:
    rules: Rules[Any, Any] = import_from_game("rules", game, "game", "RULES")
    return rules


def start(scenario: Scenario, seed: int | str, *, real_dice: bool = False) -> Game[Any, Any]:
    """A new game of the scenario, played up to its first question."""
    rules = rules_of(scenario.game)
    return Game(rules, rules.begin(scenario), seed, real_dice=real_dice)


def procedures(game: str) -> tuple[Procedure, ...]:
    found: tuple[Procedure, ...] = import_from_game("rules", game, "procedures", "PROCEDURES")
    return found
