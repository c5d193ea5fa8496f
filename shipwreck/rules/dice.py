"""Dice tables as data. One table gives the roll, the row lit on screen, the log line and the exact odds."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import cache
from hashlib import blake2b
from itertools import product
from math import comb
from typing import Generic, TypeVar

from attrs import frozen

T_co = TypeVar("T_co", covariant=True)
Faces = tuple[int, ...]
_DICE_A_HASH = 40
_MOST_DICE = 100_000
"""More than any scenario can call for. An edited save could otherwise use up all the memory."""


class Mark(StrEnum):
    """Where a rule comes from."""

    PUBLISHED = "published"
    READING = "reading"
    HOUSE = "house"


@frozen
class Modifier:
    name: str
    value: int


@frozen
class Band(Generic[T_co]):
    """A row of a table: the totals up to `upto` that the rows before it leave. The last takes all the rest.

    A result is a bool, a number or a string, so that a roll can be saved with its table.
    """

    upto: int
    result: T_co
    label: str


@frozen(cache_hash=True)
class Table(Generic[T_co]):
    """A roll of `dice` dice with `sides` sides, and the rows that turn its total into a result."""

    id: str
    title: str
    sides: int
    bands: tuple[Band[T_co], ...]
    rule: str
    """The section of the rulebook."""
    mark: Mark = Mark.PUBLISHED
    dice: int = 1
    modifiers: tuple[Modifier, ...] = ()
    """The modifiers that can apply, for the rulebook. Each roll is given those that do."""
    open_ended: bool = False
    """Its modifiers cannot be listed in advance, so the first and last rows are open-ended."""
    hit_on: int = 0
    """If set, the total is not the sum of the dice but the number that show this or less."""

    def total(self, faces: Faces) -> int:
        return sum(face <= self.hit_on for face in faces) if self.hit_on else sum(faces)

    def band(self, total: int) -> Band[T_co]:
        for band in self.bands:
            if total <= band.upto:
                return band
        return self.bands[-1]

    def chances(self, modifier: int = 0) -> dict[T_co, Fraction]:
        """The exact chance of each result that can come up."""
        odds: dict[T_co, Fraction] = {}
        for total, ways in _totals(self.dice, self.sides, self.hit_on).items():
            result = self.band(total + modifier).result
            odds[result] = odds.get(result, 0) + Fraction(ways, self.sides**self.dice)
        return odds

    def span(self, band: Band[object]) -> str:
        """The totals that a row covers, as a rulebook prints them."""
        row = self.bands.index(band)
        low = self.bands[row - 1].upto + 1 if row else self.dice
        if row == 0 and (self.open_ended or any(modifier.value < 0 for modifier in self.modifiers)):
            return f"{band.upto} or less"
        if band == self.bands[-1] and (
            self.open_ended or any(modifier.value > 0 for modifier in self.modifiers)
        ):
            return f"{low} or more"
        return str(low) if low == band.upto else f"{low}–{band.upto}"

    @property
    def is_plain(self) -> bool:
        """Whether the number rolled is itself the result, so that there are no rows to show."""
        return not self.bands[0].label


def modifiers_of(values: dict[str, int]) -> tuple[Modifier, ...]:
    """A modifier for each name whose value is not zero."""
    return tuple([Modifier(name, value) for name, value in values.items() if value])


def plain_die(id: str, title: str, sides: int, rule: str, mark: Mark = Mark.PUBLISHED) -> Table[int]:
    return Table(id, title, sides, tuple(Band(face, face, "") for face in range(1, sides + 1)), rule, mark)


def handful(id: str, title: str, dice: int, sides: int, hit_on: int, rule: str, mark: Mark) -> Table[int]:
    """Several dice thrown together, each of which succeeds on 1 to `hit_on`."""
    if dice > _MOST_DICE:
        raise ValueError(f"{dice} dice are too many to throw.")
    bands = tuple(Band(count, count, "") for count in range(dice + 1))
    return Table(id, title, sides, bands, rule, mark, dice, hit_on=hit_on)


def success_on(upto: int, sides: int, success: str, failure: str) -> tuple[Band[bool], ...]:
    """The rows of a roll that succeeds on 1 to `upto`."""
    bands = (Band(upto, True, success), Band(sides, False, failure))
    return bands[:1] if upto >= sides else bands


def throw(seed: str, key: str, dice: int, sides: int) -> Faces:
    """The faces for a roll. They depend only on the seed and the key, so reloading never re-rolls."""
    faces: list[int] = []
    while len(faces) < dice:
        number = int.from_bytes(blake2b(f"{seed}|{key}".encode(), digest_size=32).digest())
        for _ in range(min(dice - len(faces), _DICE_A_HASH)):
            number, face = divmod(number, sides)
            faces.append(face + 1)
        key += "+"
    return tuple(faces)


@cache
def _totals(dice: int, sides: int, hit_on: int) -> dict[int, int]:
    """The number of ways to throw each total."""
    if hit_on:
        ways = {n: comb(dice, n) * hit_on**n * (sides - hit_on) ** (dice - n) for n in range(dice + 1)}
        return {total: count for total, count in ways.items() if count}
    return Counter(map(sum, product(range(1, sides + 1), repeat=dice)))
