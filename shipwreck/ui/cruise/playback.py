"""The cruise as its events have shown it so far."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.state import Action, Standing, Stranger
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Reel
from shipwreck.ui.parts.dice_tray import TUMBLE

_SECONDS: dict[type[Event], float] = {
    e.Seen: 0.9,
    e.Parted: 1.2,
    e.Fought: 0.5,
    e.ActionEnded: 1.2,
    e.Befell: 0.6,
}
_PAIRED = {"their-sailing": "our-sailing", "their-fire": "our-fire"}


class Playback(Reel):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {Rolled: "dice", e.Seen: "bell", e.Fought: "salvo"}

    def __init__(self, scenario: Scenario, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self._scenario = scenario
        self.paragraph = scenario.book[scenario.first]
        self.standing = Standing(scenario.ships)
        self.stranger: Stranger | None = None
        self.was: Stranger | None = None
        """The stranger before it was last seen, so that the picture can grow from one to the other."""
        self.action: Action | None = None
        self.rolls: list[Rolled] = []
        """The last, with the one that it was rolled against."""
        self.ended = self._unread = self.in_sight = False
        super().__init__(history, entries)

    @property
    def lately(self) -> list[Entry]:
        """Since the paragraph began. How the last encounter ended is not news beside a new stranger."""
        met = self.in_sight
        for n in reversed(range(len(self.log))):
            event = self.log[n].event
            if isinstance(event, e.Entered) or (
                met and isinstance(event, e.Parted | e.ActionEnded | e.Resumed)
            ):
                return self.log[n + 1 :]
            met |= isinstance(event, e.Seen)
        return self.log

    def seconds(self, entry: Entry) -> float:
        if isinstance(roll := entry.event, Rolled):
            return (TUMBLE + (0.05 if roll.subject else 0.5)) * self._is_shown(roll)
        return _SECONDS.get(type(entry.event), 0)

    def _is_shown(self, roll: Rolled) -> bool:
        """An empty sea would be a strange thing to show beside the stranger that has just been seen."""
        return not (roll.table.id == "encounter" and roll.subject and not roll.band.result)

    def waits_before(self, event: Event) -> bool:
        """A paragraph that asks nothing must still be read, and so must the end of an encounter."""
        return self._unread and isinstance(event, e.Entered | e.Ended)

    def apply(self, entry: Entry) -> None:
        if isinstance(entry.event, e.Seen | e.Parted | e.Fought | e.Entered | e.Resumed | e.Chose):
            self.in_sight = isinstance(entry.event, e.Seen)
        match event := entry.event:
            case e.Entered(number) | e.Resumed(number):
                self.paragraph, self.rolls = self._scenario.book[number], []
                self._unread = self.is_live
                if number != self._scenario.prizes:
                    self.stranger = self.action = None
            case e.Chose():
                self.stranger = self.action = None
                self.rolls = []
            case e.Parted() | e.ActionEnded():
                self._unread = self.is_live
            case e.Stood(standing):
                self.standing = standing
            case e.Seen(stranger):
                self.was, self.stranger, self.action = (
                    self.stranger if stranger.hulls else None,
                    stranger,
                    None,
                )
            case e.Fought(action):
                self.action = action
            case e.Ended():
                self.ended = True
            case Rolled() if self._is_shown(event):
                self.rolls = [
                    *(roll for roll in self.rolls[-1:] if roll.table.id == _PAIRED.get(event.table.id)),
                    event,
                ]
