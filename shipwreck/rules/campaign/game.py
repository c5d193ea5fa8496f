"""The campaign as the referee plays it."""

from shipwreck.rules.campaign.events import EVENTS
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.turn import step
from shipwreck.rules.campaign.view import CampaignView, view_of
from shipwreck.rules.game import Game, Rules

CampaignGame = Game[Campaign, CampaignView]


def _begin(scenario: Scenario) -> Campaign:
    return Campaign(scenario.setting, scenario.forces)


RULES = Rules(Scenario.game, Campaign, EVENTS, _begin, step, view_of)


def start(scenario: Scenario, seed: int | str) -> CampaignGame:
    return Game(RULES, _begin(scenario), seed)
