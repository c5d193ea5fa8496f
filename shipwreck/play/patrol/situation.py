"""A patrol as its events have shown it so far."""

from datetime import datetime

from shipwreck.play.patrol.action import Action
from shipwreck.play.patrol.vignette import Vignette, followed
from shipwreck.play.situation import Situation
from shipwreck.rules.board import Space
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.story.records import SceneOpened
from shipwreck.rules.patrol.tactics import events as t
from shipwreck.rules.patrol.tactics.terms import Alert, Weather

_BREAKS = (e.Watch, e.ForceSighted, e.PatrolEnded, e.RadarContact, e.Hinted, e.TaskDone, t.OffHarbour)


class PatrolSituation(Situation):
    def __init__(self) -> None:
        self.watch: e.Watch | None = None
        self.before: e.Watch | None = None
        self.track: list[Space] = []
        self.rolls: list[Rolled] = []
        self.action: Action | None = None
        self.scene: Vignette | None = None
        self.news: dict[Space, tuple[datetime, e.RadarContact | e.Hinted]] = {}
        self.ended = self.damaged = False
        self.kills = 0
        self._harbour = ""
        self.weather = Weather.CLEAR
        self.sign: tuple[datetime, Alert] | None = None
        """The latest sign of how far the enemy is roused."""

    def apply(self, entry: Entry) -> None:
        event = entry.event
        self.scene = followed(self.scene, event)
        if ends_action(event):
            self.action = None
        self.kills += isinstance(event, e.Fired | t.Shelled) and event.sank
        self.damaged |= isinstance(event, e.Damaged)
        match event:
            case e.Sailed(at=at):
                self.kills, self.damaged, self.weather, self.sign = 0, False, Weather.CLEAR, None
                self.track, self.news, self.watch, self.before, self.ended = [at], {}, None, None, False
            case e.Watch(at=at):
                self.before, self.watch, self.rolls = self.watch, event, []
                self.track += [at] * (at != self.track[-1])
            case e.RadarContact(at) | e.Hinted(_, at) if self.watch:
                self.news[at] = self.watch.when, event
            case t.WeatherChanged(weather):
                self.weather = weather
            case t.SignNoticed(alert) if self.watch:
                self.sign = self.watch.when, alert
            case t.OffHarbour(name):
                self._harbour = name
            case e.ForceSighted(sighting, night):
                # By day she dives to attack.
                surfaced = night and not (self.watch and self.watch.submerged)
                self.action = Action(event, surfaced, sighting.name == self._harbour)
            case e.PatrolEnded():
                self.ended = True
            case _ if self.action:
                self.action.follow(event)
            case Rolled() if not self.scene:
                self.rolls.append(event)


def ends_action(event: Event) -> bool:
    """Whether the event shows that the last attack is over."""
    return isinstance(event, (*_BREAKS, SceneOpened)) or (
        isinstance(event, Rolled) and event.table.rule in ("simple", "detailed")
    )
