"""The exact odds of a plan, from the procedures that play it.

How many units a mishap takes depends on how many there are, and never on their types. So all that matters
about a fleet at sea is its course, its size and its AP, and fleets that agree in those are merged.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import lcm

from attrs import field, frozen

from shipwreck.rules.odds import odds
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import Fleet, Rounding, Unit
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.loyalty import roll_loyalty
from shipwreck.rules.voyage.mishaps import Blow, roll_for_zone
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.routes import Course, Leg
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.rules.voyage.state import Clock

_Fleets = Counter[tuple[int, int]]
"""The weight of each size and AP left."""


@frozen
class Forecast:
    """`arrives`, `turns_back` and `lost` sum to 1. The fleet is taken to sail on from every port of call."""

    arrives: Fraction
    whole: Fraction
    """It arrives with every unit."""
    turns_back: Fraction
    """It turns back and reaches port. A fleet that sinks on the way back is `lost`."""
    lost: Fraction
    losses: Mapping[int, Fraction]
    """The chance of each number of units lost, however the voyage ends, from the fewest up."""
    turns: int
    """How long it takes with no mishap."""

    @property
    def mean_loss(self) -> Fraction:
        return sum((units * chance for units, chance in self.losses.items()), Fraction(0))


@frozen
class _Request:
    plan: Plan
    house: House
    rounding: Rounding
    progress: Callable[[float], object] = field(eq=False)


def forecast(
    plan: Plan, scenario: Scenario, progress: Callable[[float], object] = lambda _: None
) -> Forecast:
    """The plan's exact odds. `progress` is often told the share that is done, and may raise to cancel."""
    return _forecast(_Request(plan, scenario.house, scenario.options.rounding, progress))


@lru_cache(maxsize=64)
def _forecast(request: _Request) -> Forecast:
    calculation, size = _Calculation(request), request.plan.fleet.size
    ends = calculation.ends()
    endings, losses = Counter[Ending](), Counter[int]()
    for (ending, left), weight in ends.items():
        endings[ending] += weight
        losses[size - left] += weight
    return Forecast(
        arrives=Fraction(endings[Ending.ARRIVED], calculation.certain),
        whole=Fraction(ends[Ending.ARRIVED, size], calculation.certain),
        turns_back=Fraction(endings[Ending.TURNED_BACK], calculation.certain),
        lost=Fraction(endings[Ending.LOST], calculation.certain),
        losses={units: Fraction(losses[units], calculation.certain) for units in sorted(+losses)},
        turns=_turns_in_fair_weather(request.plan, request.house),
    )


def _turns_in_fair_weather(plan: Plan, house: House) -> int:
    clock = Clock(1, plan.ap)
    for leg in plan.route.legs:
        for _ in leg.zones:
            clock = clock.pay_for_zone(plan, house)
        clock = clock.in_port()
    return clock.turn


@lru_cache(maxsize=1024)
def _zone_odds(nav: int, loyalty: int, ap_left: int, house: House) -> dict[tuple[Blow, bool], Fraction]:
    """The chance of each blow, and of the fleet's staying loyal after it."""

    def dice(referee: Referee) -> tuple[Blow, bool]:
        blow = roll_for_zone(nav, ap_left, referee)
        return blow, not blow.check or roll_loyalty(blow.mishap, loyalty, nav, house, referee)

    return odds(dice)


@lru_cache(maxsize=65536)
def _survivors(size: int, blow: Blow, rounding: Rounding) -> int:
    return size - blow.losses(Fleet.of({Unit.XT: size}), rounding).size


class _Calculation:
    """Works out one forecast. Chances are whole weights out of `certain`, since fractions are slow to add."""

    def __init__(self, request: _Request) -> None:
        plan, house, zones = request.plan, request.house, []
        self._plan, self._house, self._rounding = plan, house, request.rounding
        self._progress, self._crossed = request.progress, 0
        for ap in range(plan.ap + 1):
            self._progress(0)
            zones.append(_zone_odds(plan.nav, plan.loyalty, ap, house))
        self._ways = lcm(*(chance.denominator for zone in zones for chance in zone.values()))
        self._zones = [{result: int(chance * self._ways) for result, chance in z.items()} for z in zones]
        self._crossings: dict[tuple[int, int], Counter[tuple[int, int, bool]]] = {}
        # No fleet enters a zone of its route more than twice, so every division by the ways is exact.
        self.certain: int = self._ways ** (2 * len(plan.route.zones))

    def ends(self) -> Counter[tuple[Ending, int]]:
        """The weight of each ending, with the units that are left."""
        ends = Counter[tuple[Ending, int]]()
        fleets = Counter({(self._plan.fleet.size, self._plan.ap): self.certain})
        for leg in self._plan.route.legs:
            fleets = self._sail(leg, fleets, ends)
        for (size, _), weight in fleets.items():
            ends[Ending.ARRIVED, size] += weight
        return ends

    def _sail(self, leg: Leg, sailing: _Fleets, ends: Counter[tuple[Ending, int]]) -> _Fleets:
        """The fleets that finish the leg. The rest are added to `ends`."""
        at_sea = defaultdict[Course, _Fleets](Counter, {Course(leg): sailing})
        in_port: _Fleets = Counter()
        while at_sea:
            course = min(at_sea, key=_sailing_order)
            fleets = at_sea.pop(course)
            if not course.off_port:
                onward = course.onward()
                ends[Ending.LOST, 0] += self._cross(fleets, at_sea[onward], at_sea[onward.turned_back()])
                continue
            for (size, ap), weight in fleets.items():
                if course.homeward:
                    ends[Ending.TURNED_BACK, size] += weight
                else:
                    in_port[size, Clock(1, ap).in_port().ap] += weight
        return in_port

    def _cross(self, fleets: _Fleets, loyal: _Fleets, disloyal: _Fleets) -> int:
        """Share the fleets out as one zone leaves them, and give the weight of those that it sinks."""
        sunk, done = 0, self._crossed / (2 * len(self._plan.route.zones))
        self._crossed += 1
        for fleet, weight in fleets.items():
            self._progress(done)
            share = weight // self._ways
            for (size, ap, passed), ways in self._crossing(*fleet).items():
                if size:
                    (loyal if passed else disloyal)[size, ap] += share * ways
                else:
                    sunk += share * ways
        return sunk

    def _crossing(self, size: int, ap: int) -> Counter[tuple[int, int, bool]]:
        if (size, ap) not in self._crossings:
            left = Clock(1, ap).pay_for_zone(self._plan, self._house).ap
            found = self._crossings[size, ap] = Counter()
            for (blow, passed), ways in self._zones[left].items():
                found[_survivors(size, blow, self._rounding), blow.ap_after(left), passed] += ways
        return self._crossings[size, ap]


def _sailing_order(course: Course) -> tuple[bool, int]:
    """A sort key that puts each course after all those that lead to it."""
    return course.homeward, -course.place if course.homeward else course.place
