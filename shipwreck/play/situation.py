"""Turning a seat's events into what that seat could see at one moment."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Self

from shipwreck.rules.events import Entry


class Situation(ABC):
    """What the events so far have shown. It is made from a seat's log alone, so it holds no other secret."""

    @abstractmethod
    def apply(self, entry: Entry) -> None:
        """Take in the next event."""

    def after(self, entries: Iterable[Entry]) -> Self:
        """Take in these events, and return the same object."""
        for entry in entries:
            self.apply(entry)
        return self
