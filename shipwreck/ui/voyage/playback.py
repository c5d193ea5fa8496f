"""A voyage as its events have shown it so far."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import ClassVar

from shipwreck.reports.voyage.chart import track_points
from shipwreck.reports.voyage.narration import sentence
from shipwreck.rules.board import Point
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.mishaps import MISHAP, ZONE, Mishap
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Reel
from shipwreck.ui.parts.dice_tray import TUMBLE
from shipwreck.ui.parts.log_panel import Lines

_SECONDS: dict[type[Event], float] = {e.Entered: 0.8, e.Struck: 1.6, e.Called: 0.9, e.Ended: 1.0}
_ONWARD = (e.TurnBegan, e.Entered, e.Called, e.Ended)


class Playback(Reel):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {Rolled: "dice", e.Called: "bell", e.Ended: "bell"}

    def __init__(self, scenario: Scenario, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self._chart = scenario.chart
        self.plan = scenario.plan
        """As it was when the fleet first sailed."""
        self.route, self.fleet, self.troops = self.plan.route, self.plan.fleet, self.plan.troops
        self.turn, self.ap = 1, self.plan.ap
        self.place, self.homeward = self.route.start, False
        self.roll: Rolled | None = None
        self.struck: e.Struck | None = None
        self.aftermath: list[Event] = []
        """What the present mishap did to the crews' loyalty."""
        self._mishap: Mishap | None = None
        self._track: list[Point] = []
        self._sailed = 0
        """How much of the track was there before the present event."""
        super().__init__(history, entries)

    def seconds(self, entry: Entry) -> float:
        if isinstance(entry.event, Rolled):
            return TUMBLE + (0.5 if entry.event.table.id == ZONE.id else 1.1)
        return _SECONDS.get(type(entry.event), 0)

    def waits_before(self, event: Event) -> bool:
        return self.struck is not None and isinstance(event, _ONWARD)

    def apply(self, entry: Entry) -> None:
        event, self._sailed = entry.event, len(self._track)
        if isinstance(event, _ONWARD):
            self._mishap, self.struck, self.aftermath = None, None, []
        match event:
            case e.Sailed(plan):
                self.plan = self.plan if self._track else plan
                self.route, self.fleet, self.troops = plan.route, plan.fleet, plan.troops
            case e.TurnBegan(turn, ap):
                self.turn, self.ap = turn, ap
            case e.Entered():
                self.place, self.ap, self.roll = event.zone, event.ap, None
            case Rolled():
                self.roll = event
                if event.table.id == MISHAP.id:
                    self._mishap = Mishap(event.band.result)
            case e.Struck():
                self.struck, self.fleet, self.troops, self.ap = event, event.fleet, event.troops, event.ap
            case e.LoyaltyChecked() | e.TurnedBack():
                self.aftermath.append(event)
                self.homeward |= isinstance(event, e.TurnedBack)
            case e.Called(port):
                self.place, self.ap = port, 0
            case e.Ended():
                self.place = event.at
        self._track += track_points(self._chart, event)

    @property
    def mishap(self) -> Mishap | None:
        """None until its die has settled."""
        tumbling = self.roll and self.roll.table.id == MISHAP.id and self.tumble() < 1
        return None if tumbling else self._mishap

    @property
    def under_way(self) -> bool:
        return bool(self.event and self._sailed)

    @property
    def track(self) -> list[Point]:
        """It ends where the fleet is, part of the way through any move."""
        if not (self.event and self.under_way):
            return self._track
        track, ways = self._track[: self._sailed], list(pairwise(self._track[self._sailed - 1 :]))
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
