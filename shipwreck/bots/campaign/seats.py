"""Giving a campaign's sides to the computer."""

from collections.abc import Mapping

from attrs import evolve

from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.setting import Battles
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.events import Seat
from shipwreck.rules.parsing import pick_named


def seat(scenario: Scenario, levels: Mapping[str, str]) -> Scenario:
    """A computer has no hands for miniatures, so its battles are fought by the built-in rules."""
    setting = scenario.setting
    sides = {side: side for side in setting.seats}
    chosen = {pick_named(typed, sides, "a side"): level for typed, level in levels.items()}
    one, other = (evolve(side, computer=chosen.get(side.id)) for side in setting.sides)
    options = evolve(setting.options, battles=Battles.AUTO)
    return evolve(scenario, setting=evolve(setting, sides=(one, other), options=options))


def seated(state: Campaign) -> dict[Seat, str]:
    return {side.id: side.computer for side in state.setting.sides if side.computer}
