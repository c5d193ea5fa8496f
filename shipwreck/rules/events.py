"""What the referee tells, and to whom."""

from typing import Any, NamedTuple

from attrs import frozen

from shipwreck.rules.dice import Band, Faces, Modifier, Table

Seat = str
PUBLIC: Seat = "public"
"""As an audience, everyone. As a seat, a bystander."""
UMPIRE: Seat = "umpire"
"""As an audience, nobody until the game is over. As a seat, one who sees everything."""
PLAYER: Seat = "player"
"""The one seat of a solo game."""


@frozen
class Event:
    """Something that happened, as data. Its game's `save_schema.py` gives it a stored name."""


class Entry(NamedTuple):
    turn: int
    audience: Seat
    event: Event


@frozen
class Rolled(Event):
    table: Table[Any]
    faces: Faces
    modifiers: tuple[Modifier, ...] = ()
    by: Seat = ""
    subject: str = ""
    typed: bool = False
    """The faces are those of real dice."""

    @property
    def total(self) -> int:
        total = self.table.total(self.faces)
        for modifier in self.modifiers:
            total += modifier.value
        return total

    @property
    def band(self) -> Band[Any]:
        return self.table.band(self.total)


@frozen
class AskedAgain(Event):
    """A saved answer no longer fits the rules, so play resumes at its question."""

    kind: str


@frozen
class PinReset(Event):
    seat: Seat
