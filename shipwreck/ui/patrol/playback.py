"""A patrol as its events have shown it so far."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import ClassVar

from attrs import define, field

from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import last_time, log_lines
from shipwreck.rules.board import Space
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.attack import Blow, Run
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.limits import Checked
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Reel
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
_BREAKS = (e.Watch, e.ForceSighted, e.PatrolEnded, e.RadarContact, e.Hinted, e.TaskDone)


@define
class Action:
    """One run through the attack chart."""

    sighted: e.ForceSighted
    report: Report | None = None
    """None until the boat attacks."""
    rolls: list[Rolled] = field(factory=list)
    fired: e.Fired | None = None
    run: Run | None = None
    reported: bool = False

    @property
    def is_notable(self) -> bool:
        return bool(self.run and (self.run.fired or self.run.blow in (Blow.DAMAGED, Blow.SUNK)))


class Playback(Reel):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {
        Rolled: "dice",
        e.Fired: "salvo",
        e.RadarContact: "bell",
    }

    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self.watch: e.Watch | None = None
        self.before: e.Watch | None = None
        self.track: list[Space] = []
        self.rolls: list[Rolled] = []
        self.action: Action | None = None
        self.news: dict[Space, tuple[datetime, e.RadarContact | e.Hinted]] = {}
        self.ended = False
        self._worded = 0
        self._lines: tuple[tuple[str, str], ...] = ()
        super().__init__(history, entries)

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
        if self.action and self.action.is_notable:
            return self._ends_action(event)
        return isinstance(event, e.PatrolEnded) and bool(self.rolls)

    @staticmethod
    def _ends_action(event: Event) -> bool:
        return isinstance(event, _BREAKS) or (
            isinstance(event, Rolled) and event.table.rule in ("simple", "detailed")
        )

    def apply(self, entry: Entry) -> None:
        event = entry.event
        if self._ends_action(event):
            self.action = None
        match event:
            case e.Sailed(at=at):
                self.track, self.news, self.watch, self.before, self.ended = [at], {}, None, None, False
            case e.Watch(at=at):
                self.before, self.watch, self.rolls = self.watch, event, []
                self.track += [at] * (at != self.track[-1])
            case e.RadarContact(at) | e.Hinted(_, at) if self.watch:
                self.news[at] = self.watch.when, event
            case e.ForceSighted():
                self.action = Action(event)
            case e.PatrolEnded():
                self.ended = True
            case Rolled():
                (self.action or self).rolls.append(event)
            case _ if self.action:
                _follow(self.action, event)


def _follow(action: Action, event: Event) -> None:
    match event:
        case e.RunBegan(report):
            action.report = report
        case e.Fired():
            action.fired = event
        case e.RunEnded(run):
            action.run = run
        case e.Reported():
            action.reported = True
