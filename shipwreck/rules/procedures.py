"""A procedure of a game taken by itself, to be rolled or to have its exact odds shown."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from attrs import frozen

from shipwreck.rules.dice import Modifier, Table, throw
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import Rolled, Seat
from shipwreck.rules.odds import odds
from shipwreck.rules.referee import Referee

T = TypeVar("T")


@frozen
class Parameter:
    """A whole number within limits."""

    name: str
    help: str
    default: int
    least: int
    most: int


@frozen
class Procedure:
    id: str
    title: str
    play: Callable[..., str]
    """Takes a referee and the parameters by name, and gives the outcome."""
    parameters: tuple[Parameter, ...] = ()

    def odds(self, values: Mapping[str, Any]) -> dict[str, Fraction]:
        found = odds(lambda referee: self.play(referee, **values))
        return dict(sorted(found.items(), key=lambda item: (len(item[0]), item[0])))


class LooseDice(Referee):
    """Uses the faces it is given, in order, and rolls the rest."""

    def __init__(self, seed: str, faces: Iterable[int] = ()) -> None:
        self._seed = seed
        self.unused = list(faces)
        self.rolls: list[Rolled] = []

    def roll(
        self,
        table: Table[T],
        audience: Seat,
        *,
        by: Seat = "",
        subject: str = "",
        modifiers: tuple[Modifier, ...] = (),
    ) -> T:
        given, self.unused = self.unused[: table.dice], self.unused[table.dice :]
        for face in given:
            if not 1 <= face <= table.sides:
                raise ShipwreckError(f"{table.title} rolls a d{table.sides}, which has no {face}.")
        thrown = throw(self._seed, str(len(self.rolls)), table.dice - len(given), table.sides)
        rolled = Rolled(table, (*given, *thrown), modifiers, by, subject)
        self.rolls.append(rolled)
        return table.band(rolled.total).result
