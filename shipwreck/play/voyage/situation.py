"""A voyage as its events have shown it so far."""

from shipwreck.play.situation import Situation
from shipwreck.rules.board import Point
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.mishaps import MISHAP, Mishap
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.rules.zones import ZoneChart

ONWARD = (e.TurnBegan, e.Entered, e.Called, e.Ended)
"""The events that leave a mishap behind."""


class VoyageSituation(Situation):
    def __init__(self, scenario: Scenario) -> None:
        self._chart = scenario.chart
        self.plan = scenario.plan
        """As it was when the fleet first sailed."""
        self.route, self.fleet, self.troops = self.plan.route, self.plan.fleet, self.plan.troops
        self.turn, self.ap = 1, self.plan.ap
        self.place, self.homeward = self.route.start, False
        self.roll: Rolled | None = None
        self.struck: e.Struck | None = None
        self.aftermath: list[Event] = []
        """What the present mishap did to the crews' loyalty."""
        self.mishap: Mishap | None = None
        self.track: list[Point] = []
        self.sailed = 0
        """How much of the track was there before the present event."""

    def apply(self, entry: Entry) -> None:
        event, self.sailed = entry.event, len(self.track)
        if isinstance(event, ONWARD):
            self.mishap, self.struck, self.aftermath = None, None, []
        match event:
            case e.Sailed(plan):
                self.plan = self.plan if self.track else plan
                self.route, self.fleet, self.troops = plan.route, plan.fleet, plan.troops
            case e.TurnBegan(turn, ap):
                self.turn, self.ap = turn, ap
            case e.Entered():
                self.place, self.ap, self.roll = event.zone, event.ap, None
            case Rolled():
                self.roll = event
                if event.table.id == MISHAP.id:
                    self.mishap = Mishap(event.band.result)
            case e.Struck():
                self.struck, self.fleet, self.troops, self.ap = event, event.fleet, event.troops, event.ap
            case e.LoyaltyChecked() | e.TurnedBack():
                self.aftermath.append(event)
                self.homeward |= isinstance(event, e.TurnedBack)
            case e.Called(port):
                self.place, self.ap = port, 0
            case e.Ended():
                self.place = event.at
        self.track += track_points(self._chart, event)


def points_into(chart: ZoneChart, previous: str | None, zone: str) -> list[Point]:
    return [chart.crossing(previous, zone), chart.centre(zone)] if previous else [chart.centre(zone)]


def track_points(chart: ZoneChart, event: Event) -> list[Point]:
    """What an event adds to the fleet's track."""
    match event:
        case e.Sailed(plan):
            return [chart.port(plan.route.start).at]
        case e.Entered(zone, previous):
            return points_into(chart, previous, zone)
        case e.Called(port) | e.Ended(e.Ending.ARRIVED | e.Ending.TURNED_BACK, port):
            return [chart.port(port).at]
    return []
