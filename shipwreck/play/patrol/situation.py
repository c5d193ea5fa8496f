"""A patrol as its events have shown it so far."""

from datetime import datetime

from attrs import define, field

from shipwreck.play.situation import Situation
from shipwreck.rules.board import Space
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.attack import Blow, Run
from shipwreck.rules.patrol.boat import Report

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


class PatrolSituation(Situation):
    def __init__(self) -> None:
        self.watch: e.Watch | None = None
        self.before: e.Watch | None = None
        self.track: list[Space] = []
        self.rolls: list[Rolled] = []
        self.action: Action | None = None
        self.news: dict[Space, tuple[datetime, e.RadarContact | e.Hinted]] = {}
        self.ended = self.damaged = False
        self.kills = 0

    def apply(self, entry: Entry) -> None:
        event = entry.event
        if ends_action(event):
            self.action = None
        self.kills += isinstance(event, e.Fired) and event.sank
        self.damaged |= isinstance(event, e.Damaged)
        match event:
            case e.Sailed(at=at):
                self.kills, self.damaged = 0, False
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


def ends_action(event: Event) -> bool:
    """Whether the event shows that the last attack is over."""
    return isinstance(event, _BREAKS) or (
        isinstance(event, Rolled) and event.table.rule in ("simple", "detailed")
    )
