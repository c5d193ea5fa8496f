"""What happens on a voyage, in the order in which it is told. The rolls come between."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.events import Event
from shipwreck.rules.voyage.fleet import Fleet
from shipwreck.rules.voyage.mishaps import Mishap
from shipwreck.rules.voyage.plan import Plan


class Ending(StrEnum):
    ARRIVED = "arrived"
    TURNED_BACK = "turned-back"
    LOST = "lost"
    STAYED = "stayed"
    """At a port of call, by the player's choice."""


@frozen
class Sailed(Event):
    """The fleet left its first port, or a port of call."""

    plan: Plan


@frozen
class TurnBegan(Event):
    turn: int
    ap: int


@frozen
class Entered(Event):
    zone: str
    previous: str | None
    """The zone that it left, or None if it came out of port."""
    turn: int
    ap: int
    """Left after paying for the zone."""
    homeward: bool


@frozen
class Struck(Event):
    """A mishap, and all that it cost."""

    zone: str
    mishap: Mishap
    percent: int
    onto_reefs: bool
    """Contrary winds took more AP than the fleet had."""
    lost: Fleet
    troops_lost: int
    ap_lost: int
    fleet: Fleet
    """What is left, and likewise `troops` and `ap`."""
    troops: int
    ap: int


@frozen
class LoyaltyChecked(Event):
    passed: bool
    entered: bool
    """The result is a game master's, not our die's."""
    homeward: bool
    """The fleet had turned back already, so a failure is ignored."""


@frozen
class TurnedBack(Event):
    zone: str
    port: str


@frozen
class Called(Event):
    port: str


@frozen
class Ended(Event):
    ending: Ending
    at: str
    """A port, or the zone in which the fleet was lost."""
    turn: int
    fleet: Fleet
    troops: int
    lost: Fleet
    troops_lost: int
