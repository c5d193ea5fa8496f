"""The crossing: into a zone, through whatever waits there, and into port."""

from attrs import evolve

from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.loyalty import LoyaltyResult, nav_that_counts, roll_loyalty
from shipwreck.rules.voyage.mishaps import Blow, Mishap, roll_for_zone
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.routes import Course, Route
from shipwreck.rules.voyage.scenario import Checks, Scenario
from shipwreck.rules.voyage.state import Passage


def set_sail(plan: Plan, referee: Referee) -> Passage:
    referee.tell(e.Sailed(plan), PUBLIC)
    referee.tell(e.TurnBegan(1, plan.ap), PUBLIC)
    return Passage.begin(plan)


def cross_zone(passage: Passage, scenario: Scenario, referee: Referee) -> Passage:
    passage = _enter(passage, scenario, referee)
    blow = roll_for_zone(passage.plan.nav, passage.clock.ap, referee)
    if blow.mishap:
        passage = _suffer(passage, blow.mishap, blow, scenario, referee)
        if not passage.fleet.size:
            return _end(passage, Ending.LOST, referee)
        if blow.check:
            passage = _check_loyalty(passage, blow.mishap, scenario, referee)
    return _make_port(passage, referee) if passage.course.off_port else passage


def leave_port(passage: Passage, route: Route | None, referee: Referee) -> Passage:
    """Sail on from a port of call by the route, or without one end the voyage there."""
    if route is None:
        return _end(evolve(passage, calling=False), Ending.STAYED, referee)
    passage = evolve(passage, route=route, course=Course(route.legs[0]), calling=False)
    referee.tell(e.Sailed(passage.onward_plan), PUBLIC)
    return passage


def sail_through(plan: Plan, scenario: Scenario, referee: Referee) -> Passage:
    """A whole voyage, sailing on from every port of call."""
    passage = set_sail(plan, referee)
    while not passage.ending:
        if passage.calling:
            passage = leave_port(passage, passage.route, referee)
        passage = cross_zone(passage, scenario, referee)
    return passage


def _enter(passage: Passage, scenario: Scenario, referee: Referee) -> Passage:
    clock, course = passage.clock.pay_for_zone(passage.plan, scenario.house), passage.course.onward()
    zone = course.leg.zones[course.place]
    if clock.turn > passage.clock.turn:
        referee.tell(e.TurnBegan(clock.turn, passage.plan.ap), PUBLIC)
    referee.tell(e.Entered(zone, passage.course.zone, clock.turn, clock.ap, course.homeward), PUBLIC)
    return evolve(passage, course=course, clock=clock, track=(*passage.track, zone))


def _suffer(passage: Passage, mishap: Mishap, blow: Blow, scenario: Scenario, referee: Referee) -> Passage:
    lost = blow.losses(passage.fleet, scenario.options.rounding)
    drowned = scenario.house.capacity.troops_lost(passage.troops, passage.fleet, lost)
    fleet, troops, ap = passage.fleet - lost, passage.troops - drowned, blow.ap_after(passage.clock.ap)
    spent = passage.clock.ap - ap
    referee.tell(
        e.Struck(passage.at, mishap, blow.percent, blow.onto_reefs, lost, drowned, spent, fleet, troops, ap),
        PUBLIC,
    )
    return evolve(passage, fleet=fleet, troops=troops, clock=evolve(passage.clock, ap=ap))


def _check_loyalty(passage: Passage, mishap: Mishap, scenario: Scenario, referee: Referee) -> Passage:
    plan, homeward = passage.plan, passage.course.homeward
    entered = None
    # Nothing hangs on a homeward fleet's check, so a game master is not troubled with it.
    if scenario.options.loyalty is Checks.ASK and not homeward:
        referee.meanwhile(lambda voyage: evolve(voyage, passage=passage))
        entered = referee.ask(LoyaltyResult(PLAYER, passage.at, mishap, nav_that_counts(mishap, plan.nav)))
    if (passed := entered) is None:
        passed = roll_loyalty(mishap, plan.loyalty, plan.nav, scenario.house, referee)
    referee.tell(e.LoyaltyChecked(passed, entered is not None, homeward), PUBLIC)
    if passed or homeward:
        return passage
    referee.tell(e.TurnedBack(passage.at, passage.route.start), PUBLIC)
    return evolve(passage, course=passage.course.turned_back())


def _make_port(passage: Passage, referee: Referee) -> Passage:
    if passage.course.homeward:
        return _end(passage, Ending.TURNED_BACK, referee)
    if not passage.route.calls:
        return _end(passage, Ending.ARRIVED, referee)
    route = passage.route.after_first_call
    referee.tell(e.Called(route.start), PUBLIC)
    return evolve(
        passage, route=route, course=Course(route.legs[0]), clock=passage.clock.in_port(), calling=True
    )


def _end(passage: Passage, ending: Ending, referee: Referee) -> Passage:
    end = evolve(passage, ending=ending)
    drowned = end.plan.troops - end.troops
    referee.tell(e.Ended(ending, end.at, end.clock.turn, end.fleet, end.troops, end.lost, drowned), PUBLIC)
    return end
