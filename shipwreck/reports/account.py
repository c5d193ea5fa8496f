"""An after-action account, in no particular format. Each game tells its own from a seat's view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import pygame
from attrs import frozen

from shipwreck.rules.catalogue import part

if TYPE_CHECKING:
    from shipwreck.reports.printing.pages import Pages

T = TypeVar("T")

Progress = Callable[[float], object]
"""Told how much of the work is done, from 0 to 1. It may raise, to abandon the work."""
Cell = str | int


@frozen
class Table:
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]


@frozen
class Figure:
    caption: str
    draw: Callable[[int], pygame.Surface]
    """Given the longer side in pixels. Drawing is the slow part, so it waits until it is wanted."""


@frozen
class Section:
    heading: str
    sentences: Sequence[str] = ()
    """Each item is set as a paragraph, and may run to several sentences."""
    table: Table | None = None
    chart: Figure | None = None


@frozen
class Account:
    title: str
    subtitle: str
    """What kind of report it is, and whose."""
    summary: str
    sections: Sequence[Section]


@frozen
class Chronicler:
    """What each game gives as `CHRONICLER` in its `account` module. Each takes a view."""

    account: Callable[[Any], Account]
    log: Callable[[Any], Table]
    """Every line of the log, dice and all."""
    film: Callable[[Any], Sequence[Figure]]
    """The chart as it changed: at least one frame, and all of one size."""
    sheets: Callable[["Pages", Any], Iterable[Callable[[], None]]] | None = None
    """Pages to play on, printed in place of the account. Each item draws some."""


def chronicler(game: str) -> Chronicler:
    found: Chronicler = part("reports", game, "account", "CHRONICLER")
    return found


def tracked(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
