"""How long each of a patrol's events takes on the screen, and how it sounds."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import ClassVar

from shipwreck.play.patrol.action import Action
from shipwreck.play.patrol.situation import PatrolSituation, ends_action
from shipwreck.play.patrol.vignette import is_in_scene
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import last_time, log_lines
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.attack import Blow
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.tactics import events as t
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.parts.dice_tray import TUMBLE
from shipwreck.ui.parts.log_panel import Lines

_SECONDS: dict[type[Event], float] = {
    e.Watch: 0.14,
    e.RadarContact: 0.5,
    e.RunEnded: 0.9,
    t.Chose: 0.8,
    t.Ambushed: 1.2,
    t.DefenceMet: 1.2,
    t.Shelled: 4.0,
    e.AircraftMet: 1.0,
    Checked: 0.6,
}
_SALVO, _SINKING, _COUNTERATTACK = 2.0, 4.5, 3.6
_SHOTS = 2
"""The rolls that a salvo may make on its way: for hits, and for duds."""


class PatrolPlayback(Playback[PatrolSituation]):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {
        Rolled: "dice",
        e.Fired: "salvo",
        t.Shelled: "salvo",
        e.RadarContact: "bell",
    }

    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self.clock = 0.0
        """The seconds played, which move smoke and bubbles."""
        self._watched: Action | None = None
        self._worded = 0
        self._lines: tuple[tuple[str, str], ...] = ()
        self._answered: Action | None = None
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
        match event := entry.event:
            case Rolled(table=table):
                return _COUNTERATTACK if table.id == attack.COUNTERATTACK.id else TUMBLE + 0.4
            case e.Fired(sank=sank):
                return _SINKING if sank else _SALVO
        return _SECONDS.get(type(event), 0)

    def apply(self, entry: Entry) -> None:
        super().apply(entry)
        if not self.is_live:
            self._answered = self.shown.action
        elif isinstance(entry.event, Rolled):
            self._watched = self.shown.action
        if self.is_live and (scene := self.shown.scene) and scene.episode:
            scene.unread = True

    def tick(self, seconds: float, *, one: bool = False) -> sounds.Name | None:
        self.clock += min(seconds, 1)
        return super().tick(seconds, one=one)

    @property
    def lingers(self) -> bool:
        """Whether an action has just been played that the captain has not finished looking at.

        He always sees how his own answer turned out, but is not stopped for a failure by standing orders.
        """
        watched = self._watched
        return bool(
            watched and watched is self.shown.action and (watched.is_notable or watched is self._answered)
        )

    def release(self) -> None:
        scene = self.shown.scene
        super().release()
        self._watched = None
        if scene:
            scene.unread = False

    def waits_before(self, event: Event) -> bool:
        if self.shown.scene and self.shown.scene.unread:
            return not is_in_scene(event)
        if self.lingers:
            return ends_action(event)
        return isinstance(event, e.PatrolEnded) and bool(self.shown.rolls)

    @property
    def share(self) -> float:
        """How much of the present event has been played, or 1 if there is none."""
        return self._elapsed / self._length if self.event else 1.0

    def running(self) -> tuple[e.Fired, float] | None:
        """The salvo in the water, if any, and how far it has run: it runs while its dice fall."""
        event, action = self.event, self.shown.action
        if not action or not (isinstance(event, e.Fired) or _is_shot(event)):
            return None
        earlier = len(list(takewhile(_is_shot, reversed(action.story[:-1]))))
        if isinstance(event, e.Fired):
            return event, earlier / (_SHOTS + 1)
        salvo = next((each.event for each in self.to_come if isinstance(each.event, e.Fired)), None)
        return (salvo, (earlier + self.share) / (_SHOTS + 1)) if salvo else None

    @property
    def _counterattack(self) -> Rolled | None:
        rolls = self.shown.action.rolls if self.shown.action else []
        return next((roll for roll in rolls if roll.table.id == attack.COUNTERATTACK.id), None)

    @property
    def blow(self) -> Blow | None:
        """What the counterattack comes to, once it has begun."""
        return self._counterattack.band.result if self._counterattack else None

    @property
    def blow_age(self) -> float:
        """How much of the counterattack has been played."""
        roll = self._counterattack
        return 0 if roll is None else self.share if roll is self.event else 1


def _is_shot(event: Event | None) -> bool:
    return isinstance(event, Rolled) and event.table.rule == "torpedoes" and bool(event.table.hit_on)
