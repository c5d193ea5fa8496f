"""An after-action account, in no particular format. Each game tells its own from a seat's view."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import pygame
from attrs import frozen

from shipwreck.rules.catalogue import import_from_game

if TYPE_CHECKING:
    from shipwreck.reports.printing.pages import Pages

T = TypeVar("T")

Progress = Callable[[float], object]
"""Told how much of the work is done, from 0 to 1. It may raise, to abandon the work."""
TableCell = str | int


@frozen
class ReportTable:
    columns: tuple[str, ...]
    rows: Sequence[Sequence[TableCell]]


@frozen
class Figure:
    """A picture with a caption."""

    caption: str
    draw: Callable[[int], pygame.Surface]
    """Draws the picture, given the length of its longer side in pixels. It is slow, so call it late."""


@frozen
class ReportSection:
    heading: str
    sentences: Sequence[str] = ()
    """Each item is set as a paragraph, and may run to several sentences."""
    table: ReportTable | None = None
    chart: Figure | None = None


@frozen
class Account:
    title: str
    subtitle: str
    """What kind of report it is, and whose."""
    summary: str
    sections: Sequence[ReportSection]


@frozen
class Exporter:
    """How a game's views are exported. Each game's `account` module has one, named `EXPORTER`."""

    account: Callable[[Any], Account]
    log: Callable[[Any], ReportTable]
    """Every line of the log, dice and all."""
    gif_frames: Callable[[Any], Sequence[Figure]]
    """The chart as it changed: at least one frame, and all of one size."""
    printed_pages: Callable[["Pages", Any], Iterable[Callable[[], None]]] | None = None
    """Pages to play on, printed in place of the account. Each item draws some."""


def exporter_of(game: str) -> Exporter:
    found: Exporter = import_from_game("reports", game, "account", "EXPORTER")
    return found


def with_progress(items: Sequence[T], progress: Progress) -> Iterator[T]:
    """Yield the items, telling `progress` the share that is done before each."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
