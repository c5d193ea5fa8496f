"""Orders that are drawn by date and base."""

from datetime import date

from attrs import evolve

from shipwreck.rules.patrol.scenario import Assignment, Scenario
from shipwreck.rules.patrol.story.naming import draw
from shipwreck.rules.referee import Referee


def possible_orders(written: Assignment, day: date, scenario: Scenario) -> list[Assignment]:
    """The written orders, and those that their base gives on that day for places on this chart."""
    theatre, base = scenario.theatre, written.base
    postings = scenario.story.career.postings if scenario.story else ()
    drawn = [
        evolve(written, task=each.task, place=place)
        for each in postings
        if each.base == base.name and each.since <= day <= each.until
        for place in theatre.places_for(each.task)
        if place.name in each.places and theatre.board.route(base.at, place.at) is not None
    ]
    return list(dict.fromkeys([written, *drawn]))


def next_orders(
    written: Assignment, last: Assignment, day: date, scenario: Scenario, referee: Referee
) -> Assignment:
    """The orders for a patrol that sails on `day`. Drawn ones differ from the last, if they can."""
    if not scenario.drawn_orders:
        return written
    orders = possible_orders(written, day, scenario)
    fresh = [each for each in orders if (each.task, each.place) != (last.task, last.place)]
    return draw("orders", fresh or orders, referee)
