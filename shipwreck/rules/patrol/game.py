"""The patrol as the referee plays it."""

from datetime import datetime, time

from attrs import evolve

from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Rules
from shipwreck.rules.patrol.career import come_home, refit, set_out
from shipwreck.rules.patrol.conn import take_conn
from shipwreck.rules.patrol.logbook import keep_log
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.state import Logbook, Service
from shipwreck.rules.patrol.view import view_of
from shipwreck.rules.patrol.watch import stand_watch
from shipwreck.rules.referee import Referee


def _begin(scenario: Scenario) -> Service:
    if scenario.companion or not scenario.captains_game:
        scenario = evolve(scenario, story=None)
    first = datetime.combine(scenario.assignments[0].sails, time())
    return Service(scenario, logbook=Logbook(first) if scenario.companion else None)


def _step(service: Service, referee: Referee) -> Service:
    scenario, patrol = service.scenario, service.patrol
    if service.logbook:
        kept = keep_log(service.logbook, scenario.options.breakdowns, referee)
        return evolve(service, logbook=kept or service.logbook, over=kept is None)
    if patrol is None:
        return refit(service, referee) if service.record and not service.ready else set_out(service, referee)
    if patrol.sortie.ending:
        return come_home(service, patrol.sortie, patrol.sortie.ending, referee)
    return evolve(service, patrol=(take_conn if patrol.calls else stand_watch)(patrol, scenario, referee))


RULES = Rules(Scenario.game, Service, _begin, _step, view_of, PLAYER)
