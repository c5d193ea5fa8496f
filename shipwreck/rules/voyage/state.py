"""A voyage, between one zone and the next."""

from attrs import evolve, frozen

from shipwreck.rules.events import PLAYER, Seat
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import Fleet
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.routes import Course, Route
from shipwreck.rules.voyage.scenario import Scenario


@frozen
class Clock:
    turn: int
    ap: int
    """Left in this turn."""

    def pay_for_zone(self, plan: Plan, house: House) -> "Clock":
        """The clock after entering a zone. A fleet with too few AP waits for the next turn."""
        now = self if self.ap >= house.zone_ap else evolve(self, turn=self.turn + 1, ap=plan.ap)
        return evolve(now, ap=max(0, now.ap - house.zone_ap))

    def in_port(self) -> "Clock":
        """The clock after putting in to port, which takes the rest of the turn."""
        return evolve(self, ap=0)


@frozen
class Passage:
    plan: Plan
    """The plan with which the fleet first sailed."""
    route: Route
    """The route onward from the port that the fleet last left."""
    course: Course
    fleet: Fleet
    troops: int
    clock: Clock
    track: tuple[str, ...] = ()
    """Every zone entered so far."""
    calling: bool = False
    """It is in a port of call, waiting for orders."""
    ending: Ending | None = None

    @classmethod
    def begin(cls, plan: Plan) -> "Passage":
        return cls(plan, plan.route, Course(plan.route.legs[0]), plan.fleet, plan.troops, Clock(1, plan.ap))

    @property
    def lost(self) -> Fleet:
        return self.plan.fleet - self.fleet

    @property
    def port(self) -> str | None:
        """The port that the fleet is in."""
        if self.ending in (Ending.ARRIVED, Ending.TURNED_BACK):
            return self.course.bound_for
        return None if self.course.zone else self.route.start

    @property
    def at(self) -> str:
        """The name of the port or zone that the fleet is in."""
        return self.port or self.track[-1]

    @property
    def onward_plan(self) -> Plan:
        return evolve(self.plan, fleet=self.fleet, troops=self.troops, route=self.route)


@frozen
class Voyage:
    scenario: Scenario
    passage: Passage | None = None
    """None until the plan is made."""

    @property
    def turn(self) -> int:
        return self.passage.clock.turn if self.passage else 1

    @property
    def over(self) -> bool:
        return bool(self.passage and self.passage.ending)

    @property
    def revealed(self) -> bool:
        return True

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (PLAYER,)

    @property
    def moment(self) -> str:
        if self.passage is None:
            return "plan"
        return f"{'call' if self.passage.calling else 'zone'}/{len(self.passage.track)}"
