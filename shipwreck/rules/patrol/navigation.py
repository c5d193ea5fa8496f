"""Courses, and what they will cost."""

from collections.abc import Sequence

from attrs import evolve, frozen

from shipwreck.rules.board import Space, Terrain
from shipwreck.rules.errors import Illegal
from shipwreck.rules.patrol.boat import Boat, end_watch, fuel_burnt, steam
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Speed
from shipwreck.rules.patrol.scenario import Assignment, Place, Scenario

ECONOMICAL = Speed.TWO_THIRDS


@frozen
class Passage:
    days: float
    fuel: float
    """The fuel that the course needs, which may be more than the boat has."""
    fuel_home: float
    """The fuel needed to get home from the end of the course."""


def lay_course(scenario: Scenario, start: Space, waypoints: Sequence[Space]) -> tuple[Space, ...]:
    """The shortest steps from `start` through each waypoint. Raises `Illegal` if one cannot be reached."""
    board, course = scenario.theatre.board, [start]
    for waypoint in waypoints:
        if board.terrain_at(waypoint) is Terrain.LAND:
            raise Illegal(f"{waypoint} is land. A waypoint must be at sea.", "course")
        leg = board.route(course[-1], waypoint)
        if leg is None:
            raise Illegal(f"There is no way by sea from {course[-1]} to {waypoint}.", "course")
        course += leg
    return tuple(course[1:])


def station(assignment: Assignment, scenario: Scenario) -> Space:
    """Where she is sent: for a hunt, the busiest space of her area that no harbour shelters."""
    open_sea = (space for space in assignment.place.spaces if not scenario.harbour_at(space))
    return next(open_sea, assignment.place.at) if assignment.task is Task.HUNT else assignment.place.at


def rejoined(scenario: Scenario, at: Space, course: tuple[Space, ...]) -> tuple[Space, ...]:
    """The way back onto a course, cutting the corner but keeping the waypoints that lie beyond."""
    while course[1:] and len(lay_course(scenario, at, course[1:2])) <= len(
        lay_course(scenario, at, course[:1])
    ):
        course = course[1:]
    return lay_course(scenario, at, course[:1]) + course[1:]


def fuel_home(boat: Boat, scenario: Scenario, base: Place) -> float:
    """The fuel needed to reach the base, surfaced at two thirds and charging the battery all the way."""
    sea, kind = scenario.house.sea, boat.type
    hours = (
        scenario.theatre.hexes_from(base, boat.at) * sea.miles_a_hex / kind.surfaced_knots[ECONOMICAL.rank]
    )
    return fuel_burnt(boat, scenario, kind.fuel_a_day[ECONOMICAL.rank] + sea.charging_fuel_a_day, hours)


def passage(boat: Boat, scenario: Scenario, base: Place) -> Passage:
    """The days and fuel that the boat's course will take, by the same rules as at sea."""
    start, fuel, watches = boat.now, 0.0, 500 * len(boat.course)
    while boat.course:
        if (watches := watches - 1) < 0:
            raise ValueError("the boat makes no way")  # Only in an edited save.
        sailed = steam(evolve(boat, fuel=100), scenario)
        fuel += 100 - sailed.fuel
        boat = end_watch(sailed, scenario.house.sea)
    return Passage((boat.now - start).total_seconds() / 86400, fuel, fuel_home(boat, scenario, base))


def turned_home(boat: Boat, scenario: Scenario, base: Place) -> Boat:
    return evolve(boat, returning=True, course=lay_course(scenario, boat.at, [base.at]))
