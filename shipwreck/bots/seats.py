"""Giving a campaign's sides to the computer."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from shipwreck.bots.bot import Bot
from shipwreck.bots.catalogue import ROSTERS, make_bot
from shipwreck.rules.campaign.game import RULES, CampaignGame
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.setting import Battles
from shipwreck.rules.events import Seat
from shipwreck.rules.typed import pick


def with_computers(scenario: Scenario, levels: Mapping[str, str]) -> Scenario:
    """A computer has no hands for miniatures, so its battles are fought by the built-in rules."""
    setting, bots = scenario.setting, {name: name for name in ROSTERS[RULES.game].bots}
    chosen = {
        pick(side, {seat: seat for seat in setting.seats}, "a side"): pick(level, bots, "a bot")
        for side, level in levels.items()
        if level
    }
    if not chosen:
        return scenario
    one, other = (evolve(side, computer=chosen.get(side.id)) for side in setting.sides)
    options = evolve(setting.options, battles=Battles.AUTO)
    return evolve(scenario, setting=evolve(setting, sides=(one, other), options=options))


def computers(game: CampaignGame) -> dict[Seat, Bot[Any]]:
    return {
        side.id: make_bot(game, side.id, side.computer) for side in game.state.setting.sides if side.computer
    }
