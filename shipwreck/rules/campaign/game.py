"""The campaign as the referee plays it."""

from typing import Any

from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, search_tables
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.turn import step
from shipwreck.rules.campaign.view import CampaignView, view_of
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Seat
from shipwreck.rules.game import Game, Rules, UndoPoint

CampaignGame = Game[Campaign, CampaignView]


def _begin(scenario: Scenario) -> Campaign:
    return Campaign(scenario.setting, scenario.forces)


def _throws_own(state: Campaign, side: Seat, table: Table[Any]) -> bool:
    """Whether the side throws this private roll itself.

    Only air patrols qualify: calling a side to roll its repairs would reveal that it had some.
    """
    patrols = (*search_tables(1), *search_tables(MOST_SPACES))
    return table in patrols and not state.setting.side(side).computer


def _undo_point(before: Campaign, after: Campaign) -> UndoPoint:
    """A tabletop result may be reopened until the next plots are both sealed."""
    if before.battle and not before.battle.built_in and not after.battle:
        return UndoPoint.SET
    return UndoPoint.CLEAR if before.phase is Phase.ORDERS else UndoPoint.KEEP


RULES = Rules(Scenario.game, Campaign, _begin, step, view_of, throws_own=_throws_own, undo_point=_undo_point)


def start(scenario: Scenario, seed: int | str) -> CampaignGame:
    return Game(RULES, _begin(scenario), seed)
