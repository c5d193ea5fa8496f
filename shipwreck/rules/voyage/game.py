"""The voyage as the referee plays it."""

from attrs import evolve

from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Rules
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage.crossing import cross_zone, leave_port, set_sail
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.rules.voyage.state import Voyage
from shipwreck.rules.voyage.view import view_of


def _step(voyage: Voyage, referee: Referee) -> Voyage:
    scenario, passage = voyage.scenario, voyage.passage
    if passage is None:
        plan = referee.ask(Planning(PLAYER, scenario.chart, scenario.plan, scenario.other_routes))
        return evolve(voyage, passage=set_sail(plan, referee))
    if passage.calling:
        route = referee.ask(Calling(PLAYER, scenario.chart, passage.onward_plan))
        return evolve(voyage, passage=leave_port(passage, route, referee))
    return evolve(voyage, passage=cross_zone(passage, scenario, referee))


RULES = Rules(Scenario.game, Voyage, Voyage, _step, view_of, PLAYER)
