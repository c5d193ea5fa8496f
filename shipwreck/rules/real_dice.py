"""Dice that are thrown on the table, and typed in."""

import re
from typing import Any

from attrs import frozen

from shipwreck.rules.dice import Faces, Modifier, Table
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.events import Seat
from shipwreck.rules.parsing import fold_name
from shipwreck.rules.referee import Question

ROLL = "roll"


def can_be_thrown(table: Table[Any]) -> bool:
    """Whether the roll uses dice that players own: d6 or d10."""
    return table.sides in (6, 10) and table.dice > 0


@frozen
class RealDice(Question[Faces | None]):
    """Asks for the faces of a roll. The answer reads as those faces, or as None if the program is to roll."""

    kind = "dice"
    table: Table[Any]
    modifiers: tuple[Modifier, ...] = ()
    by: Seat = ""
    subject: str = ""

    @property
    def dice(self) -> str:
        return f"{self.table.dice}d{self.table.sides}"

    @property
    def title(self) -> str:
        about = ", ".join(filter(None, (self.by, self.subject)))
        return f"{self.table.title} ({about})" if about else self.table.title

    @property
    def prompt(self) -> str:
        faces = "its face" if self.table.dice == 1 else "each face"
        return f"{self.title}: throw {self.dice} and type {faces}, or '{ROLL}' to let the program roll."

    @property
    def choices(self) -> tuple[str, ...]:
        return (ROLL,)

    @property
    def details(self) -> dict[str, object]:
        return {"table": self.table.id, "dice": self.table.dice, "sides": self.table.sides}

    def read(self, text: str) -> Faces | None:
        if fold_name(text) == ROLL:
            return None
        count, sides = self.table.dice, self.table.sides
        words = re.findall(r"[^\s,;+]+", text)
        if len(words) != count:
            wanted = "one face" if count == 1 else f"{count} faces with spaces between them"
            raise Unreadable(f"The roll is {self.dice}, so give {wanted}, not {len(words)}.")
        known = {str(face): face for face in range(1, sides + 1)} | ({"0": 10} if sides == 10 else {})
        for word in words:
            if word not in known:
                raise Unreadable(f"'{word}' is not a face of a d{sides}, which runs from 1 to {sides}.")
        return tuple(known[word] for word in words)
