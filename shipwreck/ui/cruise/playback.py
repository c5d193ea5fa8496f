"""How long each of a cruise's events takes on the screen, and how it sounds."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from shipwreck.play.cruise.situation import CruiseSituation, is_shown
from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.parts.dice_tray import TUMBLE

_SECONDS: dict[type[Event], float] = {
    e.Seen: 0.9,
    e.Parted: 1.2,
    e.Fought: 0.5,
    e.ActionEnded: 1.2,
    e.Befell: 0.6,
}


class CruisePlayback(Playback[CruiseSituation]):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {Rolled: "dice", e.Seen: "bell", e.Fought: "salvo"}

    def __init__(self, scenario: Scenario, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self._unread = False
        super().__init__(CruiseSituation(scenario), history, entries)

    @property
    def lately(self) -> list[Entry]:
        """Since the paragraph began. How the last encounter ended is not news beside a new stranger."""
        met = self.shown.in_sight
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
            return (TUMBLE + (0.05 if roll.subject else 0.5)) * is_shown(roll)
        return _SECONDS.get(type(entry.event), 0)

    def waits_before(self, event: Event) -> bool:
        """A paragraph that asks nothing must still be read, and so must the end of an encounter."""
        return self._unread and isinstance(event, e.Entered | e.Ended)

    def apply(self, entry: Entry) -> None:
        super().apply(entry)
        if isinstance(entry.event, e.Entered | e.Resumed | e.Parted | e.ActionEnded):
            self._unread = self.is_live
