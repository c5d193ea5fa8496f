"""Playing events out in time. It is given a seat's events alone, so it takes as long whatever else moved."""

from collections.abc import Sequence

from shipwreck.reports.campaign.chart import Counters, follow
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.combat import events as combat
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.events import PUBLIC, Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.campaign.fight import Fight
from shipwreck.ui.tray import TUMBLE

# These are on the battle sheet, and too many to watch.
QUIET_TABLES = (tables.SPARE_HELICOPTER.id, tables.HELICOPTER_CLOCK.id, "system-hit")
_SECONDS: dict[type[Event], float] = {
    e.PhaseBegan: 0.9,
    e.Stepped: 0.5,
    e.Sighted: 1.2,
    e.BattleBegan: 1.1,
    e.ShipLost: 0.8,
}
_FIGHTING: dict[type[Event], float] = {
    combat.Salvo: 0.9,
    combat.Struck: 0.5,
    combat.RangeChanged: 0.7,
    e.SubmarineFound: 0.9,
}
_SOUNDS: dict[type[Event], sounds.Name] = {
    Rolled: "dice",
    e.BattleBegan: "slide",
    e.ShipLost: "bell",
    combat.Salvo: "salvo",
}


def _is_watched(entry: Entry) -> bool:
    return (
        isinstance(entry.event, Rolled)
        and entry.audience == PUBLIC
        and entry.event.table.id not in QUIET_TABLES
    )


class Playback:
    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry], *, brisk: bool = False) -> None:
        """A brisk one passes over the dice and hurries the phases."""
        self.counters: Counters = {}
        self.turn, self.phase = 1, Phase.ORDERS
        self.rolls: list[Rolled] = []
        self.battle: e.BattleBegan | None = None
        self.fight: Fight | None = None
        self.log = list(history)
        """What has been played to its end, so that the log never tells a die before it has settled."""
        self.entries = entries
        self._brisk, self._next, self._elapsed = brisk, 0, 0.0
        self._current: Entry | None = None
        self._released = 0
        for entry in history:
            self._apply(entry)
        self._settle()

    @property
    def done(self) -> bool:
        return self._current is None and self._next == len(self.entries)

    @property
    def held(self) -> bool:
        """It waits at the end of a built-in battle, so that the players can see how it came out."""
        if (
            self._current
            or not self.fight
            or self._brisk
            or self._next in (self._released, len(self.entries))
        ):
            return False
        return isinstance(self.entries[self._next].event, e.BattleEnded)

    def release(self) -> None:
        if self.held:
            self._released = self._next
            self._settle()

    @property
    def between(self) -> bool:
        """Nothing is in mid-motion."""
        return self._current is None

    @property
    def steps(self) -> int:
        """Grows with every event, played or to come."""
        return len(self.log) + len(self.entries) - self._next + (self._current is not None)

    @property
    def has_news(self) -> bool:
        return any(isinstance(entry.event, e.Stepped | e.Sighted | e.BattleBegan) for entry in self.entries)

    @property
    def event(self) -> Event | None:
        return self._current.event if self._current else None

    def progress(self, kind: type[Event]) -> float:
        """How far the present event has got, if it is of this kind; otherwise 1."""
        if self._current is None or not isinstance(self._current.event, kind):
            return 1.0
        return min(1.0, self._elapsed / (TUMBLE if kind is Rolled else self._seconds(self._current)))

    @property
    def glide(self) -> tuple[e.Stepped, float] | None:
        return (self.event, self.progress(e.Stepped)) if isinstance(self.event, e.Stepped) else None

    def tick(self, seconds: float, *, one: bool = False) -> sounds.Name | None:
        """Play on, or only to the end of `one` event. Gives the sound of the last event that began."""
        sound = None
        while not self.done and not self.held:
            if self._current is None:
                self._current, self._elapsed = self.entries[self._next], 0.0
                self._next += 1
                self._apply(self._current)
                sound = _SOUNDS.get(type(self._current.event), sound)
            left = self._seconds(self._current) - self._elapsed
            if seconds < left:
                self._elapsed += seconds
                break
            seconds -= left
            self.log.append(self._current)
            self._current = None
            self._settle()
            if one:
                break
        return sound

    def skip(self) -> None:
        self.tick(float("inf"))

    def _settle(self) -> None:
        """Take in at once whatever has nothing to watch."""
        while not self.done and not self.held and not self._seconds(entry := self.entries[self._next]):
            self._next += 1
            self._apply(entry)
            self.log.append(entry)

    def _seconds(self, entry: Entry) -> float:
        match entry.event:
            case Rolled():
                return (TUMBLE + (0.15 if self.fight else 0.6)) * (_is_watched(entry) and not self._brisk)
            case e.ShipLost(end=e.End.SUNK):
                return 0
            case e.PhaseBegan(Phase.ORDERS | Phase.INITIATIVE | Phase.REPLOT):
                return 0
            case e.PhaseBegan() if self._brisk:
                return 0.2
        fighting = self.fight and not self._brisk
        return (_FIGHTING if fighting else _SECONDS).get(type(entry.event), 0)

    def _apply(self, entry: Entry) -> None:
        self.turn = entry.turn
        follow(self.counters, entry.event)
        if self.fight and (_is_watched(entry) or not isinstance(entry.event, Rolled)):
            self.fight.follow(entry.event)
        match event := entry.event:
            case combat.BattleJoined():
                self.fight = Fight.joined(event)
            case e.PhaseBegan(phase):
                self.phase, self.rolls = phase, []
            case Rolled() if _is_watched(entry):
                self.rolls = [roll for roll in self.rolls if roll.table.id == event.table.id] + [event]
            case e.BattleBegan():
                self.battle, self.rolls = event, []
            case e.BattleEnded():
                self.battle, self.fight, self.rolls = None, None, []
