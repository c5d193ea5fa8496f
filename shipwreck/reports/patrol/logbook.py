"""The breakdown log in words."""

from collections.abc import Iterable, Iterator

from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.reports.words import listed
from shipwreck.rules.events import Entry
from shipwreck.rules.patrol.breakdowns import Version
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.state import Logbook


def weekly_lines(log: Iterable[Entry], rolls: bool = True, after: int = 0) -> Iterator[tuple[str, str]]:
    """Each sentence of each finished check, under its week and date. `after` checks came before `log`."""
    entries: list[Entry] = []
    for entry in log:
        entries.append(entry)
        if isinstance(check := entry.event, Checked):
            after += 1
            week = f"Week {after}, {names.day(check.when)} {check.when:%H:%M}"
            yield from ((week, said) for _, said in log_lines(entries, rolls))
            entries = []


def remembered(book: Logbook, version: Version) -> str:
    """What this version of the check carries from one week to the next."""
    if version is Version.SIMPLE:
        return f"Second rolls made: {book.faults.second_rolls}."
    return f"Broken before: {listed(book.faults.broken) or 'nothing'}."


def logbook_lines(book: Logbook, version: Version) -> Iterator[str]:
    last = f", the last on {names.day(book.now)}" * bool(book.checks)
    yield f"Checks made: {book.checks}{last}. {remembered(book, version)}"
    for each in book.faults.breakdowns:
        yield f"  {each.area.capitalize()}: {names.limit(each)}, {names.duration(each)}."
    if book.must_return:
        yield "The boat must turn for home."
