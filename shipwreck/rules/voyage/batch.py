"""A game master's fleets, each sailed to its end with nobody to ask."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from attrs import frozen

from shipwreck.rules.dice import Modifier, Table, throw
from shipwreck.rules.events import Event, Rolled, Seat
from shipwreck.rules.parsing import fold_name
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage.crossing import sail_through
from shipwreck.rules.voyage.fleet import Rounding
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.plan import Plan
from shipwreck.rules.voyage.scenario import Options, Scenario
from shipwreck.rules.voyage.state import Passage
from shipwreck.rules.zones import ZoneChart

T = TypeVar("T")


@frozen
class Sailing:
    name: str
    plan: Plan


@frozen
class Resolved:
    name: str
    passage: Passage
    events: tuple[Event, ...]


class RecordingReferee(Referee):
    """Rolls from a seed, and keeps every roll and event in `events`."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._rolls = 0
        self.events: list[Event] = []

    def roll(
        self,
        table: Table[T],
        audience: Seat,
        *,
        by: Seat = "",
        subject: str = "",
        modifiers: tuple[Modifier, ...] = (),
    ) -> T:
        self._rolls += 1
        faces = throw(self._seed, str(self._rolls), table.dice, table.sides)
        rolled = Rolled(table, faces, modifiers, by, subject)
        self.events.append(rolled)
        return table.band(rolled.total).result

    def tell(self, event: Event, audience: Seat) -> None:
        self.events.append(event)


def resolve(
    sailings: Iterable[Sailing], chart: ZoneChart, house: House, rounding: Rounding, seed: str
) -> Iterator[Resolved]:
    """Sail each fleet to its end. Its dice come from the seed and its name, so no row affects another."""
    namesakes = Counter[str]()
    for sailing in sailings:
        # Letters and digits alone, since a spreadsheet may curl an apostrophe unasked.
        name = "".join(filter(str.isalnum, fold_name(sailing.name)))
        namesakes[name] += 1
        referee = RecordingReferee(f"{seed}|{name}|{namesakes[name]}")
        scenario = Scenario(sailing.name, "", chart, sailing.plan, house, Options(rounding))
        passage = sail_through(sailing.plan, scenario, referee)
        yield Resolved(sailing.name, passage, tuple(referee.events))
