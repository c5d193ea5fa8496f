"""A procedure of a game taken by itself, to be rolled or to have its exact odds shown."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from attrs import field, frozen

from shipwreck.rules.dice import Modifier, Table, throw
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import Rolled, Seat
from shipwreck.rules.odds import odds
from shipwreck.rules.parameters import Parameter
from shipwreck.rules.referee import Referee

T = TypeVar("T")


@frozen
class ProcedureResult:
    id: str
    facts: Mapping[str, object] = field(factory=dict)
    """What else a roll reports, such as the fleet that is left. Odds are counted by `id` alone."""


@frozen
class Procedure:
    id: str
    name: str
    """Short enough for a list."""
    title: str
    """Says what the outcome is, as a heading for the odds."""
    rule: str
    """The section of the rulebook."""
    play: Callable[..., str | ProcedureResult]
    """Takes a referee, and the parameters by keyword."""
    parameters: tuple[Parameter, ...] = ()
    labels: Mapping[str, str] = field(factory=dict)
    """Outcomes in plain words, in the order to show them."""
    pattern: str = "{}"
    """A format string for the label of an outcome that is not in `labels`."""
    find_odds: Callable[..., Mapping[str, Fraction]] | None = None
    """Takes the parameters. For a procedure that can loop, or has too many branches to follow."""
    uses_house: bool = False
    """It also takes the game's house numbers as `house`, which the rules cannot load for themselves."""
    given: Mapping[str, Any] = field(factory=dict)
    """Arguments that the player does not choose."""

    def roll(self, referee: Referee, values: Mapping[str, Any]) -> ProcedureResult:
        """Play it once. Parameters missing from `values` take their defaults."""
        outcome = self.play(referee, **self._arguments(values))
        return outcome if isinstance(outcome, ProcedureResult) else ProcedureResult(outcome)

    def odds(self, values: Mapping[str, Any]) -> dict[str, Fraction]:
        """The exact chance of each outcome that can happen, in the order in which to show them."""
        if self.find_odds:
            found = self.find_odds(**self._arguments(values))
        else:
            found = odds(lambda referee: self.roll(referee, values).id)
        # Shorter first puts numbers in order.
        order = [*self.labels, *sorted(found, key=lambda outcome: (len(outcome), outcome))]
        return {outcome: found[outcome] for outcome in order if found.get(outcome)}

    def label(self, outcome: str) -> str:
        return self.labels.get(outcome) or self.pattern.format(outcome)

    def _arguments(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {**{each.keyword: each.default for each in self.parameters}, **self.given, **values}


class DiceOnlyReferee(Referee):
    """A referee for one procedure. It uses the given faces in order, then rolls from the seed."""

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
