"""Numbers for one seat's events, so that a front end can ask for what it has not yet shown."""

from collections import defaultdict, deque
from collections.abc import Sequence

from attrs import frozen

from shipwreck.rules.events import Entry


@frozen
class Events:
    """A seat's log, divided at a number."""

    history: list[Entry]
    """Those up to the number."""
    new: list[Entry]
    last: int
    """The number to ask after next time."""


class EventFeed:
    """Numbers entries from 1 as they first appear.

    A place in the log will not serve: when both sides act at once, a new entry need not come at the end,
    and a reopened battle takes entries away.
    """

    def __init__(self) -> None:
        self._log: list[Entry] = []
        self._numbers: list[int] = []
        self._last = 0

    def read(self, log: Sequence[Entry], after: int) -> Events:
        self._number(list(log))
        numbered = list(zip(self._numbers, self._log, strict=True))
        history = [entry for number, entry in numbered if number <= after]
        return Events(history, [entry for number, entry in numbered if number > after], self._last)

    def _number(self, log: list[Entry]) -> None:
        pairs = enumerate(zip(self._log, log, strict=False))
        same = next((n for n, (old, new) in pairs if old != new), min(len(self._log), len(log)))
        known = defaultdict[Entry, deque[int]](deque)
        for entry, number in zip(self._log[same:], self._numbers[same:], strict=True):
            known[entry].append(number)
        del self._numbers[same:]
        for entry in log[same:]:
            if known and known[entry]:
                self._numbers.append(known[entry].popleft())
            else:
                self._last += 1
                self._numbers.append(self._last)
        self._log = log
