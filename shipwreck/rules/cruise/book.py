"""Paragraphs as data. `docs/cruise.md` explains how to write them."""

from enum import StrEnum
from functools import cache

from attrs import frozen

from shipwreck.rules.dice import Band, Mark, Table


class Do(StrEnum):
    """What a paragraph, a roll or a choice can make happen."""

    SEATIME = "seatime"
    STAY = "stay"
    ENCOUNTER = "encounter"
    READINESS = "readiness"
    LATE_SHIPS = "late-ships"
    LATE_AT_SEA = "late-at-sea"
    WAIT = "wait"
    DRILL = "drill"
    PURSUIT = "pursuit"
    DAMAGE = "damage"
    LOSE_MEN = "lose-men"
    SICKNESS = "sickness"
    RESUPPLY = "resupply"
    REFIT = "refit"
    PRIZES = "prizes"
    INDIAMEN = "indiamen"
    ALARM = "alarm"
    WARSHIPS = "warships"
    COUNCIL = "council"
    BREAK_UP_CREWS = "break-up-crews"
    CONVOY = "convoy"
    FOUND_IN_PORT = "found-in-port"


class Harbour(StrEnum):
    FRIENDLY = "friendly"
    NEUTRAL = "neutral"
    HOSTILE = "hostile"


class Outcome(StrEnum):
    """How a paragraph's own action can end. The paragraph says where each leads."""

    UNREACHED = "unreached"
    BEATEN = "beaten"
    PRIZES = "prizes"
    CAPTURED = "captured"
    BLOCKADED = "blockaded"


OUTCOMES = {
    Do.CONVOY: (Outcome.UNREACHED, Outcome.BEATEN, Outcome.PRIZES, Outcome.CAPTURED),
    Do.FOUND_IN_PORT: (Outcome.BEATEN, Outcome.BLOCKADED),
}


class Bonus(StrEnum):
    WAITS = "waits"
    PURSUIT = "pursuit"
    ALARM = "alarm"


@frozen
class Effect:
    do: Do
    number: int = 1


@frozen
class Row:
    upto: int
    label: str
    effects: tuple[Effect, ...] = ()
    to: int | None = None


@frozen(cache_hash=True)
class Roll:
    title: str
    rows: tuple[Row, ...]
    plus: Bonus | None = None
    mark: Mark = Mark.PUBLISHED


@frozen
class Ending:
    title: str
    home: bool = False
    points: int = 0


@frozen
class Exit:
    label: str
    to: int | None = None
    back: bool = False
    """It leads back to the place that the squadron came from."""
    port: str | None = None
    effects: tuple[Effect, ...] = ()
    roll: Roll | None = None
    ending: Ending | None = None
    once: bool = False
    """Offered in its own paragraph, but not by one that borrows that paragraph's exits."""


@frozen
class Paragraph:
    number: int
    title: str
    text: str
    zone: str | None = None
    seatime: int = 0
    encounter_on: int = 0
    encounter_to: int | None = None
    effects: tuple[Effect, ...] = ()
    roll: Roll | None = None
    to: int | None = None
    """Where it leads with no choice."""
    exits: tuple[Exit, ...] = ()
    ending: Ending | None = None
    aside: bool = False
    """The squadron is still at the place that it came from."""
    borrows_exits: bool = False
    harbour: Harbour | None = None
    outcomes: tuple[tuple[Outcome, int], ...] = ()

    @property
    def is_home(self) -> bool:
        return self.ending is not None and self.ending.home


@cache
def table_of(roll: Roll) -> Table[int]:
    """The roll as a dice table, whose result is an index into `roll.rows`."""
    bands = tuple(Band(row.upto, number, row.label) for number, row in enumerate(roll.rows))
    return Table("paragraph", roll.title, 6, bands, "paragraphs", roll.mark, open_ended=roll.plus is not None)
