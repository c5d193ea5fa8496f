"""A campaign as its events have shown it so far."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from shipwreck.reports.campaign.chart import Counters, update_counters
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.events import PUBLIC, Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.campaign.fight import Fight
from shipwreck.ui.game.playback import Reel
from shipwreck.ui.parts.dice_tray import TUMBLE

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


def _is_watched(entry: Entry) -> bool:
    return (
        isinstance(entry.event, Rolled)
        and entry.audience == PUBLIC
        and entry.event.table.id not in QUIET_TABLES
    )


class Playback(Reel):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {
        Rolled: "dice",
        e.BattleBegan: "slide",
        e.ShipLost: "bell",
        combat.Salvo: "salvo",
    }
    WAITS_AT_FIRST = True

    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry], *, brisk: bool = False) -> None:
        """A brisk one passes over the dice and hurries the phases."""
        self.counters: Counters = {}
        self.turn, self.phase = 1, Phase.ORDERS
        self.rolls: list[Rolled] = []
        self.battle: e.BattleBegan | None = None
        self.fight: Fight | None = None
        self._brisk = brisk
        super().__init__(history, entries)

    @property
    def has_news(self) -> bool:
        return any(isinstance(entry.event, e.Stepped | e.Sighted | e.BattleBegan) for entry in self.entries)

    @property
    def glide(self) -> tuple[e.Stepped, float] | None:
        return (self.event, self.progress(e.Stepped)) if isinstance(self.event, e.Stepped) else None

    def waits_before(self, event: Event) -> bool:
        return isinstance(event, e.BattleEnded) and self.fight is not None and not self._brisk

    def seconds(self, entry: Entry) -> float:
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

    def apply(self, entry: Entry) -> None:
        self.turn = entry.turn
        update_counters(self.counters, entry.event)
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
