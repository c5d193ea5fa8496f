"""Everything that can happen on patrol."""

from datetime import datetime
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.events import Event
from shipwreck.rules.patrol.attack import Blow, Run
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.breakdowns import Area
from shipwreck.rules.patrol.house import YARDS_AN_INCH, ShipType, Task
from shipwreck.rules.patrol.shipping import Sighting
from shipwreck.rules.patrol.state import Ending


@frozen
class Sailed(Event):
    when: datetime
    boat: str
    base: str
    at: Space
    task: Task
    place: str


@frozen
class Watch(Event):
    """The boat in the watch that began at `when`."""

    when: datetime
    at: Space
    toward: Space | None
    miles: int
    fuel: float
    battery: int
    submerged: bool


@frozen
class Moved(Event):
    """The boat entered another hex."""

    to: Space


@frozen
class OrdersGiven(Event):
    text: str


@frozen
class RadarContact(Event):
    at: Space


@frozen
class Hinted(Event):
    """Radio intelligence. The captain is not told how old it is."""

    name: str
    at: Space
    heading: Heading


@frozen
class ForceSighted(Event):
    sighting: Sighting
    night: bool


@frozen
class RunBegan(Event):
    report: Report


@frozen
class Fired(Event):
    torpedoes: int
    target: ShipType
    inches: int
    hits: int
    duds: int
    sank: bool

    @property
    def yards(self) -> int:
        return self.inches * YARDS_AN_INCH


@frozen
class RunEnded(Event):
    run: Run


@frozen
class Reported(Event):
    what: str
    credit: int


@frozen
class AircraftMet(Event):
    """`blow` is None if the lookouts saw the aircraft in time."""

    blow: Blow | None


@frozen
class Damaged(Event):
    tubes: int


@frozen
class Mended(Event):
    area: Area


class Reason(StrEnum):
    ORDERS = "orders"
    BREAKDOWN = "breakdown"
    STORES = "stores"


@frozen
class TurnedHome(Event):
    reason: Reason


@frozen
class Slowed(Event):
    """The boat slowed down to make her fuel last."""


@frozen
class TaskDone(Event):
    task: Task
    place: str


@frozen
class PatrolEnded(Event):
    ending: Ending
    ships: int
    tons: int
    points: int


class Refit(StrEnum):
    NONE = "sail"
    RADAR = "radar"
    TANKS = "tanks"
    DRILL = "drill"
    RETIRE = "retire"


@frozen
class Refitted(Event):
    refit: Refit
