"""The cruise as the referee plays it."""

from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.state import Cruise, Standing
from shipwreck.rules.cruise.turn import step
from shipwreck.rules.cruise.view import view_of
from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Rules


def _begin(scenario: Scenario) -> Cruise:
    return Cruise(scenario, Standing(scenario.ships), scenario.first, going=scenario.first)


RULES = Rules(Scenario.game, Cruise, _begin, step, view_of, PLAYER)
