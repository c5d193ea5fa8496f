"""What a phone shows for a question. The page only draws these, so it holds no rule."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from attrs import frozen

from shipwreck.play.draft import Draft
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Fleet

T = TypeVar("T")
Action = Callable[[], object]


@frozen
class Chip:
    label: str
    press: Action | None
    on: bool = False
    note: str = ""


@frozen
class Row:
    label: str
    chips: Sequence[Chip]


def choice(label: str, labels: Mapping[T, str], now: object, choose: Callable[[T], object]) -> Row:
    return Row(label, [Chip(text, partial(choose, each), each == now) for each, text in labels.items()])


def counter(label: str, now: int, most: int, change: Callable[[int], object]) -> Row:
    fewer, more = (partial(change, to) if 0 <= to <= most else None for to in (now - 1, now + 1))
    return Row(label, [Chip("−", fewer), Chip(str(now), None, True), Chip("+", more)])


@frozen
class Regrouping:
    ships: Sequence[str]
    joins: Sequence[str]
    """The groups that they may join."""
    new_name: str


@frozen
class Card:
    """A group, a squadron, a ship or a note. One is open at a time, and taps on the chart are for it."""

    id: str
    title: str
    note: str = ""
    lines: Sequence[str] = ()
    details: Sequence[str] = ()
    """Shown, like the rows, only while it is open."""
    rows: Sequence[Row] = ()
    tap: Callable[[Space], object] | None = None
    offers: Sequence[Space] = ()
    reach: Sequence[Space] = ()
    regrouping: Regrouping | None = None
    folds: bool = True
    """If not, it is always open."""

    @property
    def actions(self) -> dict[str, Action]:
        return {chip_id(row, chip): chip.press for row in self.rows for chip in row.chips if chip.press}


@frozen
class Answer:
    label: str
    text: str


@frozen
class Desk:
    title: str
    prompt: str
    answers: Sequence[Answer] = ()
    """The first is the main button."""
    cards: Sequence[Card] = ()
    id: str = ""
    """Of its question."""
    draft: Draft[Any] | None = None
    fleet: Fleet | None = None
    """As the draft leaves it."""
    flights: Sequence[tuple[Space, Space, str]] = ()
    """From where and to where aircraft are ordered, with a caption. A search has no start."""
    typed: str = ""
    """If the answer is to be typed, an example."""


def chip_id(row: Row, chip: Chip) -> str:
    return f"{row.label}: {chip.label}"
