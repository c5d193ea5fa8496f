"""Playing a log out in time. It is given one seat's events, so it takes as long whatever else happened."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from shipwreck.play.situation import Situation
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.parts.dice_tray import TUMBLE

T = TypeVar("T", bound=Situation)


class Playback(ABC, Generic[T]):
    """Applies `history` to the situation at once, and `entries` as time passes."""

    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {Rolled: "dice"}
    WAITS_AT_FIRST: ClassVar[bool] = False
    """It may wait even before its first event."""

    def __init__(self, blank: T, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self.shown = blank
        """The situation, which changes as each event begins."""
        self.log = list(history)
        """What has been played to its end, so that the log never tells a die before it has settled."""
        self.entries = entries
        self._next, self._released = 0, -1 if self.WAITS_AT_FIRST else 0
        self._elapsed = self._length = 0.0
        self._current: Entry | None = None
        for entry in history:
            self.apply(entry)
        self._settle()

    @abstractmethod
    def seconds(self, entry: Entry) -> float: ...

    def apply(self, entry: Entry) -> None:
        self.shown.apply(entry)

    def waits_before(self, event: Event) -> bool:
        """The players should have time to look before this wipes the picture."""
        return False

    @property
    def done(self) -> bool:
        return self._current is None and self._next == len(self.entries)

    @property
    def held(self) -> bool:
        if self._current or self._next in (self._released, len(self.entries)):
            return False
        return self.waits_before(self.entries[self._next].event)

    @property
    def playing(self) -> bool:
        return not self.done and not self.held

    @property
    def event(self) -> Event | None:
        """The one in mid-motion."""
        return self._current.event if self._current else None

    @property
    def is_live(self) -> bool:
        """It has got past the history that it began with."""
        return self._next > 0

    @property
    def to_come(self) -> Sequence[Entry]:
        return self.entries[self._next :]

    def progress(self, kind: type[Event]) -> float:
        """How far the present event has got, if it is of this kind; otherwise 1."""
        if not isinstance(self.event, kind):
            return 1.0
        return min(1.0, self._elapsed / (TUMBLE if kind is Rolled else self._length))

    def tumble(self) -> float:
        return self.progress(Rolled)

    def tick(self, seconds: float, *, one: bool = False) -> sounds.Name | None:
        """Play on, or only to the end of `one` event. Gives the sound of the last event that began."""
        sound = None
        while self.playing:
            if self._current is None:
                self._current = self.entries[self._next]
                self._next, self._elapsed, self._length = self._next + 1, 0.0, self.seconds(self._current)
                self.apply(self._current)
                sound = self.SOUNDS.get(type(self._current.event), sound)
            if seconds < self._length - self._elapsed:
                self._elapsed += seconds
                break
            seconds -= self._length - self._elapsed
            self.log.append(self._current)
            self._current = None
            self._settle()
            if one:
                break
        return sound

    def skip(self) -> None:
        self.tick(float("inf"))

    def release(self) -> None:
        if self.held:
            self._released = self._next
            self._settle()

    def _settle(self) -> None:
        """Take in at once whatever has nothing to watch."""
        while self.playing and not self.seconds(entry := self.entries[self._next]):
            self._next += 1
            self.apply(entry)
            self.log.append(entry)
