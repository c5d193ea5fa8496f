"""A fleet is a count of ship units, of six types."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property

from attrs import frozen

from shipwreck.rules.errors import Unreadable, suggest

MOST_UNITS = 999
"""The most units of one type that a fleet may have."""


class Unit(StrEnum):
    XT = "XT"
    T = "T"
    HT = "HT"
    XW = "XW"
    W = "W"
    HW = "HW"

    @property
    def label(self) -> str:
        weight = {"X": "light", "H": "heavy"}.get(self[0], "medium")
        return f"{weight} {'transport' if self.endswith('T') else 'warship'}"


class Rounding(StrEnum):
    NEAREST = "nearest"
    DOWN = "down"
    UP = "up"

    def divide(self, top: int, bottom: int) -> int:
        """`top / bottom`, rounded this way. `NEAREST` rounds halves up."""
        spare = {Rounding.NEAREST: bottom // 2, Rounding.DOWN: 0, Rounding.UP: bottom - 1}[self]
        return (top + spare) // bottom


@frozen
class Fleet:
    counts: tuple[int, ...] = (0,) * len(Unit)
    """In the order of `Unit`."""

    @classmethod
    def of(cls, counts: Mapping[Unit, int]) -> "Fleet":
        return cls(tuple(counts.get(unit, 0) for unit in Unit))

    @cached_property
    def units(self) -> Mapping[Unit, int]:
        """The types that are present."""
        return {unit: count for unit, count in zip(Unit, self.counts, strict=True) if count}

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def text(self) -> str:
        return ", ".join(f"{unit}={count}" for unit, count in self.units.items()) or "none"

    def __getitem__(self, unit: Unit) -> int:
        return self.units.get(unit, 0)

    def __sub__(self, lost: "Fleet") -> "Fleet":
        return Fleet(tuple(had - gone for had, gone in zip(self.counts, lost.counts, strict=True)))

    def first(self, number: int, order: Iterable[Unit]) -> "Fleet":
        """The first `number` units, taking all of each type in `order` before the next type."""
        present, taken = self.units, {}
        for unit in order:
            taken[unit] = min(number, present.get(unit, 0))
            number -= taken[unit]
        return Fleet.of(taken)


_TYPE_FIRST = re.compile(r"(?P<unit>[a-z]+)\s*[=:]?\s*(?P<count>[0-9]{1,9})(?![0-9])", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,9})\s*(?:[x×]\s+)?(?P<unit>[a-z]+)", re.IGNORECASE)


def read_fleet(text: str) -> Fleet:
    """The fleet written as 'XT=10, XW=2' or '10 XT, 2 XW'. Raises `Unreadable` for anything else."""
    text = text.strip()
    if text.casefold() == "none":
        return Fleet()
    entry = _COUNT_FIRST if text[:1].isdigit() else _TYPE_FIRST
    if not re.fullmatch(r"[\s,;+]*", entry.sub("", text)):
        raise Unreadable(f"'{text}' is not a fleet. Give each type and its count, as in XT=10, XW=2.")
    counts: dict[Unit, int] = {}
    for found in entry.finditer(text):
        name, count = found["unit"].upper(), int(found["count"])
        if name not in Unit.__members__:
            raise Unreadable(f"'{found['unit']}' is not a type of unit. {suggest(name, Unit)}")
        if Unit(name) in counts:
            raise Unreadable(f"{name} is given twice. Keep one.")
        if count > MOST_UNITS:
            raise Unreadable(f"A fleet may have up to {MOST_UNITS} {name}, not {count}.")
        counts[Unit(name)] = count
    return Fleet.of(counts)
