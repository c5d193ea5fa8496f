"""The boat: her standing orders, and what a watch at sea does to her."""

from datetime import datetime, timedelta
from enum import StrEnum

from attrs import evolve, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.patrol.attack import SALVO
from shipwreck.rules.patrol.breakdowns import WEEK
from shipwreck.rules.patrol.house import BoatType, Sea
from shipwreck.rules.patrol.limits import Faults, Radar, Speed, slowest
from shipwreck.rules.patrol.scenario import Command, Scenario


class Depth(StrEnum):
    SURFACED = "surfaced"
    CAUTIOUS = "cautious"
    """Submerged by day under enemy air cover."""
    BY_DAY = "by day"
    SUBMERGED = "submerged"


class Attack(StrEnum):
    ASK = "ask"
    ALWAYS = "always"
    UNARMED = "unarmed"
    NEVER = "never"


class Report(StrEnum):
    FIRST = "first"
    AFTER = "after"
    NONE = "none"


class Contacts(StrEnum):
    """What to do about a new radar contact."""

    ASK = "ask"
    CHASE = "chase"
    IGNORE = "ignore"


@frozen
class Orders:
    speed: Speed = Speed.TWO_THIRDS
    submerged: Speed = Speed.ONE_THIRD
    depth: Depth = Depth.CAUTIOUS
    attack: Attack = Attack.ASK
    report: Report = Report.AFTER
    radar: Contacts = Contacts.CHASE
    check_day: int = WEEK


@frozen
class Boat:
    command: Command
    type: BoatType
    now: datetime
    at: Space
    torpedoes: int
    fuel: float = 100
    battery: int = 100
    orders: Orders = Orders()
    course: tuple[Space, ...] = ()
    miles: int = 0
    """The miles already run towards the next space of the course."""
    submerged: bool = False
    down_today: int = 0
    returning: bool = False
    damaged: bool = False
    tubes: int = SALVO
    faults: Faults = Faults()

    @property
    def salvo(self) -> int:
        return min(self.tubes, self.torpedoes) if self.faults.fires else 0

    @property
    def radar(self) -> Radar:
        return self.faults.radar if self.command.radar and not self.submerged else Radar.OUT

    def top_speed(self, submerged: bool) -> Speed:
        return self.faults.top_speed(submerged, self.returning)

    def can_dive(self, hours: int, battery: int) -> bool:
        left = self.faults.hours_down_left(self.down_today)
        return self.battery >= battery and (left is None or left >= hours)

    def dived(self, hours: int, battery: int) -> "Boat":
        faults = self.faults.after_diving(hours)
        return evolve(self, battery=self.battery - battery, down_today=self.down_today + hours, faults=faults)


def is_night(now: datetime, sea: Sea) -> bool:
    return not sea.dawn <= now.hour < sea.dusk


def fuel_burnt(boat: Boat, scenario: Scenario, tenths_a_day: int, hours: float) -> float:
    """The fuel used in `hours` at this daily rate, as a percentage of the boat's tanks."""
    tanks = 1 + scenario.house.refits.tanks / 100 * boat.command.tanks
    return tenths_a_day / 10 * hours / 24 / tanks


def _wants_to_dive(boat: Boat, scenario: Scenario) -> bool:
    day = not is_night(boat.now, scenario.house.sea)
    match boat.orders.depth:
        case Depth.SURFACED:
            return False
        case Depth.CAUTIOUS:
            return day and any(space in scenario.theatre.air_cover for space in (boat.at, *boat.course[:1]))
        case Depth.BY_DAY:
            return day
        case Depth.SUBMERGED:
            return True


def on_surface(boat: Boat, speed: Speed, scenario: Scenario) -> Boat:
    """The boat's fuel and battery after a watch on the surface at this speed."""
    sea = scenario.house.sea
    charging = boat.battery < 100 and boat.faults.recharges
    daily = boat.type.fuel_a_day[speed.rank] + sea.charging_fuel_a_day * charging
    fuel = max(0.0, round(boat.fuel - fuel_burnt(boat, scenario, daily, sea.watch_hours), 3))
    battery = min(100, boat.battery + sea.charge_an_hour * sea.watch_hours * charging)
    return evolve(boat, fuel=fuel, battery=battery, submerged=False)


def steam(boat: Boat, scenario: Scenario) -> Boat:
    """Carry out the standing orders for the watch that begins now, as far as the boat is able.

    With no course she keeps her station at her slowest speed. The clock is left for `end_watch`.
    """
    sea, kind = scenario.house.sea, boat.type
    hours = sea.watch_hours
    creep = slowest(boat.orders.submerged, boat.top_speed(True)) if boat.course else Speed.ONE_THIRD
    drain = kind.battery_an_hour[creep.rank] * hours
    if submerged := _wants_to_dive(boat, scenario) and boat.can_dive(hours, drain):
        boat = boat.dived(hours, drain)
        knots = kind.submerged_knots[creep.rank]
    else:
        speed = slowest(boat.orders.speed, boat.top_speed(False)) if boat.course else Speed.ONE_THIRD
        boat, knots = on_surface(boat, speed, scenario), kind.surfaced_knots[speed.rank]
    at, course, miles = boat.at, boat.course, boat.miles + knots * hours
    if course and miles >= sea.miles_a_hex:
        at, course, miles = course[0], course[1:], miles - sea.miles_a_hex
    miles *= bool(course)
    return evolve(boat, at=at, course=course, miles=miles, submerged=submerged)


def end_watch(boat: Boat, sea: Sea) -> Boat:
    now = boat.now + timedelta(hours=sea.watch_hours)
    down_today = boat.down_today if now.day == boat.now.day else 0
    return evolve(boat, now=now, down_today=down_today, faults=boat.faults.at(now))
