"""How the dice fell, beside what might have been expected."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from attrs import frozen

from shipwreck.rules.dice import Table
from shipwreck.rules.events import UMPIRE, Entry, Rolled, Seat

_CHARTED = (6, 10)


@frozen
class TableLuck:
    """One table's rolls: the mean face or, where dice succeed one by one, the successes."""

    title: str
    dice: int
    measure: str
    rolled: float
    expected: float


@frozen
class Luck:
    faces: dict[int, Counter[int]]
    """For each common kind of die, how often each face came up."""
    lines: tuple[TableLuck, ...]


def _line(rolls: list[Rolled]) -> TableLuck:
    table, dice = rolls[0].table, sum(len(roll.faces) for roll in rolls)
    title = (
        table.title if all(roll.table.title == table.title for roll in rolls) else table.title.split(",")[0]
    )
    if table.hit_on:
        expected = sum(len(roll.faces) * roll.table.hit_on / table.sides for roll in rolls)
        return TableLuck(title, dice, "successes", sum(roll.total for roll in rolls), expected)
    return TableLuck(
        title, dice, "mean", sum(sum(roll.faces) for roll in rolls) / dice, (table.sides + 1) / 2
    )


def _counts(table: Table[Any], audience: Seat) -> bool:
    """Whether a roll is reported. A plain die that only picks among options has no lucky face, and is not."""
    return not table.is_plain or (table.sides in _CHARTED and audience != UMPIRE)


def luck(log: Iterable[Entry], by: Seat) -> Luck:
    """A summary of the rolls made by one seat. An empty `by` takes those made by nobody in particular."""
    tables: dict[str, list[Rolled]] = defaultdict(list)
    faces: dict[int, Counter[int]] = defaultdict(Counter)
    for _, audience, event in log:
        if isinstance(event, Rolled) and event.by == by and _counts(event.table, audience):
            tables[event.table.id].append(event)
            if event.table.sides in _CHARTED:
                faces[event.table.sides].update(event.faces)
    return Luck(
        dict(sorted(faces.items())), tuple(sorted(map(_line, tables.values()), key=lambda line: -line.dice))
    )
