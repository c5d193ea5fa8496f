"""How long each of a voyage's events takes on the screen, and how it sounds."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import ClassVar

from shipwreck.play.voyage.situation import ONWARD, VoyageSituation
from shipwreck.reports.voyage.narration import sentence
from shipwreck.rules.board import Point
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.mishaps import MISHAP, ZONE, Mishap
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.parts.dice_tray import TUMBLE
from shipwreck.ui.parts.log_panel import Lines

_SECONDS: dict[type[Event], float] = {e.Entered: 0.8, e.Struck: 1.6, e.Called: 0.9, e.Ended: 1.0}


class VoyagePlayback(Playback[VoyageSituation]):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {Rolled: "dice", e.Called: "bell", e.Ended: "bell"}

    def __init__(self, scenario: Scenario, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        super().__init__(VoyageSituation(scenario), history, entries)

    def seconds(self, entry: Entry) -> float:
        if isinstance(entry.event, Rolled):
            return TUMBLE + (0.5 if entry.event.table.id == ZONE.id else 1.1)
        return _SECONDS.get(type(entry.event), 0)

    def waits_before(self, event: Event) -> bool:
        return self.shown.struck is not None and isinstance(event, ONWARD)

    @property
    def mishap(self) -> Mishap | None:
        """None until its die has settled."""
        tumbling = self.shown.roll and self.shown.roll.table.id == MISHAP.id and self.tumble() < 1
        return None if tumbling else self.shown.mishap

    @property
    def under_way(self) -> bool:
        return bool(self.event and self.shown.sailed)

    @property
    def track(self) -> list[Point]:
        """It ends where the fleet is, part of the way through any move."""
        if not (self.event and self.under_way):
            return self.shown.track
        track, ways = (
            self.shown.track[: self.shown.sailed],
            list(pairwise(self.shown.track[self.shown.sailed - 1 :])),
        )
        time = self.progress(type(self.event))
        run = time * time * (3 - 2 * time) * sum(dist(*way) for way in ways)
        for start, end in ways:
            if run < (length := dist(start, end)):
                x, y = (a + (b - a) * run / length for a, b in zip(start, end, strict=True))
                return [*track, (x, y)]
            run -= length
            track.append(end)
        return track

    def lines(self, rolls: bool) -> Lines:
        lines, turn = [], 1
        for _, _, event in self.log:
            if isinstance(event, e.TurnBegan):
                turn = event.turn
            elif (rolls or not isinstance(event, Rolled)) and (said := sentence(event)):
                lines.append((f"Turn {turn}", said))
        return lines
