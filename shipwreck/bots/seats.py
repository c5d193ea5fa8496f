"""Giving a campaign's sides to the computer."""

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import evolve

from shipwreck.bots.bot import Bot
from shipwreck.bots.catalogue import make_bot, roster_of
from shipwreck.rules import game as games
from shipwreck.rules.campaign.game import RULES
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.setting import Battles
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import Seat
from shipwreck.rules.game import Game
from shipwreck.rules.typed import pick

AnyScenario = TypeVar("AnyScenario", bound=games.Scenario)


def with_computers(scenario: AnyScenario, levels: Mapping[str, str]) -> AnyScenario:
    """A computer has no hands for miniatures, so its battles are fought by the built-in rules."""
    if not any(levels.values()):
        return scenario
    if not isinstance(scenario, Scenario):
        raise Refusal(f"{scenario.name} is a solo game, with no side for the computer to take.")
    setting, bots = scenario.setting, {name: name for name in roster_of(RULES.game).bots}
    chosen = {
        pick(side, {seat: seat for seat in setting.seats}, "a side"): pick(level, bots, "a bot")
        for side, level in levels.items()
        if level
    }
    one, other = (evolve(side, computer=chosen.get(side.id)) for side in setting.sides)
    options = evolve(setting.options, battles=Battles.AUTO)
    return evolve(scenario, setting=evolve(setting, sides=(one, other), options=options))


def computers(game: Game[Any, Any]) -> dict[Seat, Bot[Any]]:
    sides = game.state.setting.sides if game.rules is RULES else ()
    return {side.id: make_bot(game, side.id, side.computer) for side in sides if side.computer}
