"""Giving a game's sides to the computer."""

from collections.abc import Mapping
from typing import Any, TypeVar

from shipwreck.bots.bot import Bot
from shipwreck.bots.catalogue import bot_levels, make_bot
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import Seat
from shipwreck.rules.game import Game, Scenario
from shipwreck.rules.parsing import pick_named

AnyScenario = TypeVar("AnyScenario", bound=Scenario)


def with_computers(scenario: AnyScenario, levels: Mapping[str, str]) -> AnyScenario:
    if not any(levels.values()):
        return scenario
    roster = bot_levels(scenario.game)
    if roster.seat is None:
        raise Refusal(f"{scenario.name} is a solo game, with no side for the computer to take.")
    bots = {name: name for name in roster.bots}
    chosen = {side: pick_named(level, bots, "a bot") for side, level in levels.items() if level}
    seated: AnyScenario = roster.seat(scenario, chosen)
    return seated


def computers(game: Game[Any, Any]) -> dict[Seat, Bot[Any]]:
    seated = bot_levels(game.rules.game).seated(game.state)
    return {seat: make_bot(game, seat, name) for seat, name in seated.items()}
