"""How long each of a patrol's events takes on the screen, and how it sounds."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from shipwreck.play.patrol.situation import PatrolSituation, ends_action
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import last_time, log_lines
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.limits import Checked
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.parts.dice_tray import TUMBLE
from shipwreck.ui.parts.log_panel import Lines

_SECONDS: dict[type[Event], float] = {
    e.Watch: 0.14,
    e.RadarContact: 0.5,
    e.Fired: 0.6,
    e.RunEnded: 0.9,
    e.AircraftMet: 1.0,
    Checked: 0.6,
}


class PatrolPlayback(Playback[PatrolSituation]):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {
        Rolled: "dice",
        e.Fired: "salvo",
        e.RadarContact: "bell",
    }

    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self._worded = 0
        self._lines: tuple[tuple[str, str], ...] = ()
        super().__init__(PatrolSituation(), history, entries)

    def lines(self) -> Lines:
        """This patrol's log. Only what is new is put into words."""
        log, start = self.log, self._worded
        if new := range(start, len(log)):
            for sailing in (n for n in new if isinstance(log[n].event, e.Sailed)):
                start, self._lines = sailing, ()
            said = log_lines(log[start:], rolls=False, when=last_time(log[:start]))
            self._lines += tuple((names.day(when) if when else "", sentence) for when, sentence in said)
            self._worded = len(log)
        return self._lines

    def seconds(self, entry: Entry) -> float:
        return TUMBLE + 0.4 if isinstance(entry.event, Rolled) else _SECONDS.get(type(entry.event), 0)

    def waits_before(self, event: Event) -> bool:
        if self.shown.action and self.shown.action.is_notable:
            return ends_action(event)
        return isinstance(event, e.PatrolEnded) and bool(self.shown.rolls)
