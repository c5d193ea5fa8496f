"""The whole truth of a patrol, a career or a breakdown log between two steps."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from attrs import evolve, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.events import PLAYER, Seat
from shipwreck.rules.patrol.boat import Boat, Report
from shipwreck.rules.patrol.breakdowns import WEEK
from shipwreck.rules.patrol.house import ShipType, Task
from shipwreck.rules.patrol.limits import Faults
from shipwreck.rules.patrol.scenario import Assignment, Command, Scenario
from shipwreck.rules.patrol.shipping import Force
from shipwreck.rules.patrol.story.crew import Crew
from shipwreck.rules.patrol.story.records import Episode, Review
from shipwreck.rules.patrol.tactics.terms import Alert, Tactic, Weather


class Call(StrEnum):
    """Why the captain is called to the conn."""

    SAILING = "sailing"
    ARRIVED = "arrived"
    RADAR = "radar"
    HINT = "hint"
    ACTION = "action"
    AIRCRAFT = "aircraft"
    CHECK = "check"
    FUEL = "fuel"
    TASK = "task"
    STORES = "stores"
    TIME = "time"
    TORPEDOES = "torpedoes"
    DANGER = "danger"


class Ending(StrEnum):
    HOME = "home"
    WITHDREW = "withdrew"
    SUNK = "sunk"
    ADRIFT = "adrift"

    @property
    def returned(self) -> bool:
        return self in (Ending.HOME, Ending.WITHDREW)


@frozen
class Kill:
    ship: ShipType
    when: datetime
    at: Space


@frozen
class Sortie:
    """A patrol as its captain knows it."""

    assignment: Assignment
    boat: Boat
    sailed: datetime
    track: tuple[Space, ...]
    kills: tuple[Kill, ...] = ()
    credit: int = 0
    """The points earned by reports."""
    watches_on_task: int = 0
    weeks_checked: int = 0
    warned_of_fuel: int = 0
    """The day of the last warning."""
    call_at: datetime | None = None
    radar: tuple[Space, ...] = ()
    ending: Ending | None = None
    crew: Crew | None = None
    episodes: tuple[Episode, ...] = ()
    review: Review | None = None
    weather: Weather = Weather.CLEAR
    sign: Alert = Alert.QUIET
    """How alert the enemy seemed, at the last sign that was noticed."""
    reported_from: tuple[str, ...] = ()
    """The area of each force's report."""
    air_report_due: bool = False
    deep_dives: int = 0
    gun_actions: int = 0

    @property
    def day(self) -> int:
        return (self.boat.now - self.sailed).days + 1

    @property
    def week(self) -> int:
        return (self.day - 1) // WEEK + 1

    @property
    def day_of_week(self) -> int:
        return (self.day - 1) % WEEK + 1

    @property
    def tons(self) -> int:
        return sum(kill.ship.tons for kill in self.kills)

    @property
    def is_errand(self) -> bool:
        return self.assignment.task in (Task.SPY, Task.SUPPLY)


@frozen
class Alertness:
    area: str
    points: int
    last_seen: Space
    """Where the boat last gave herself away."""
    hunters_at: Space | None = None


@frozen
class Stalk:
    """A chase that will end in an attack, if contact is kept."""

    force: int
    tactic: Tactic
    until: datetime
    report: Report


@frozen
class Patrol:
    """A patrol under way: the captain's `sortie`, and what is hidden from him."""

    sortie: Sortie
    forces: tuple[Force, ...]
    calls: tuple[Call, ...] = (Call.SAILING,)
    orders_given: int = 0
    on_radar: tuple[int, ...] = ()
    chasing: int | None = None
    alerted_until: datetime | None = None
    off_station: bool = False
    """A chase has drawn her away, and the captain need not be called when she is back."""
    alertness: tuple[Alertness, ...] = ()
    stalk: Stalk | None = None
    off_harbour: Space | None = None
    """The harbour that she has stopped off, once the captain has been told."""
    anchorages: tuple[Force, ...] = ()
    raided: tuple[Space, ...] = ()

    @property
    def boat(self) -> Boat:
        return self.sortie.boat

    def with_boat(self, boat: Boat) -> "Patrol":
        return evolve(self, sortie=evolve(self.sortie, boat=boat))

    def with_sortie(self, **changes: Any) -> "Patrol":
        return evolve(self, sortie=evolve(self.sortie, **changes))

    def with_force(self, changed: Force) -> "Patrol":
        return evolve(
            self, forces=tuple(changed if force.id == changed.id else force for force in self.forces)
        )

    def calling(self, call: Call) -> "Patrol":
        return self if call in self.calls else evolve(self, calls=(*self.calls, call))


@frozen
class Logbook:
    """The breakdown log of a patrol that is played somewhere else."""

    now: datetime
    faults: Faults = Faults()
    checks: int = 0
    s_boat: bool = False
    radar: bool = True
    errand: bool = False
    fuel: float = 100
    torpedoes: float = 100
    must_return: bool = False


@frozen
class Service:
    """The game's whole state: a career of one or more patrols, or a breakdown log."""

    scenario: Scenario
    patrol: Patrol | None = None
    logbook: Logbook | None = None
    record: tuple[Sortie, ...] = ()
    """The patrols that have ended."""
    command: Command | None = None
    ready: date | None = None
    """When the boat's refit is done, once it has been chosen."""
    over: bool = False
    orders: Assignment | None = None
    """For the next patrol, once the refit is chosen."""
    truth: tuple[int, ...] = ()
    """The real tonnage of each ship claimed in `record`, or 0 if she did not sink. Secret until the end."""

    @property
    def turn(self) -> int:
        """Days at sea, over the whole career; in a breakdown log, weeks."""
        if self.logbook:
            return self.logbook.checks + 1
        return max(
            1, sum(sortie.day for sortie in self.record) + (self.patrol.sortie.day if self.patrol else 0)
        )

    @property
    def revealed(self) -> bool:
        return self.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (PLAYER,)

    @property
    def moment(self) -> str:
        if patrol := self.patrol:
            return f"{len(self.record)}/{patrol.boat.now}/{patrol.orders_given if patrol.calls else 'watch'}"
        return f"{len(self.record)}/{self.turn}/{'refit' if self.ready is None else 'ready'}"
