"""The pane that plays one turn from a list of events, and lets the player step through it."""

from collections.abc import Sequence
from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.play.campaign.timeline import Beat, timeline
from shipwreck.reports.campaign.chart import drawing_reports, liveries
from shipwreck.reports.campaign.commentary import commentary
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Entry
from shipwreck.ui.campaign.phases.chart import draw_beat
from shipwreck.ui.campaign.phases.grid import Jump, draw_grid, grid_height
from shipwreck.ui.campaign.phases.verdict import VERDICT_HEIGHT, draw_verdict
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import button
from shipwreck.ui.parts.chart_pane import ChartPane

GLIDE, STEPPER_HEIGHT = 0.5, 36
_LEAST_GRID = 78
_STEP, _MEETING = 0.9, 3.0
"""Seconds that a beat is shown for."""


def cut_panel(room: Box) -> Box:
    """Cut the timeline's column off the right, and leave the chart all the height that it can use."""
    return room.right(max(580, min(760, room.w - room.h - theme.L)), theme.L)


def draw_stepper(ui: Canvas, row: Box, playing: bool, step: Jump, toggle: Action) -> None:
    """`step` is given −1 or 1."""
    back, play, forward = row.columns(3, theme.S)
    button(ui, back, "Step back", partial(step, -1), "Left")
    button(ui, play, "Pause" if playing else "Play", toggle, "Space")
    button(ui, forward, "Step", partial(step, 1), "Right")


class PhasesPane:
    """It is given one seat's events, and shows nothing else. They must hold a plot.

    A scene calls `tick` while it is `playing`, and lays out `draw_chart`, `draw_panel` and `draw_stepper`.
    """

    def __init__(
        self, setting: Setting, log: Sequence[Entry], turn: int | None = None, chart: ChartPane | None = None
    ) -> None:
        """`turn` is by default the last that has a plot."""
        self.timeline, self._log = timeline(setting, log, turn), log
        self.chart = chart or ChartPane(setting.board)
        self.now, self.playing = 0, False
        self._elapsed = GLIDE

    @property
    def beat(self) -> Beat:
        return self.timeline.beats[self.now]

    @property
    def last(self) -> int:
        return len(self.timeline.beats) - 1

    def jump(self, to: int) -> None:
        """Stop at this beat."""
        self.now, self.playing, self._elapsed = max(0, min(to, self.last)), False, GLIDE

    def show(self, beat: int, progress: float) -> None:
        """For a scene that keeps the time itself. `progress` is how far the mover has glided."""
        self.now, self._elapsed = beat, progress * GLIDE

    def toggle(self) -> None:
        """Pause, or play on. From the last beat it plays again."""
        if self.playing:
            self.jump(self.now)
        else:
            self.now, self.playing = self.now * (self.now < self.last), True

    def tick(self, seconds: float) -> None:
        self._elapsed += seconds * self.playing
        while self.playing and self._elapsed >= (length := _MEETING if self.beat.is_meeting else _STEP):
            if self.now == self.last:
                self.jump(self.last)
            else:
                self.now, self._elapsed = self.now + 1, self._elapsed - length

    def draw_chart(self, ui: Canvas, box: Box) -> None:
        marks = partial(self.draw_marks, ui, min(1.0, self._elapsed / GLIDE))
        self.chart.draw(ui, box, marks, liveries(self.timeline.setting))

    def draw_marks(self, ui: Canvas, progress: float, camera: Camera) -> None:
        beat, setting, turn = self.beat, self.timeline.setting, self.timeline.turn
        reports = latest_reports(self._log[: beat.read], turn)
        if len({side for side, _ in beat.tracks}) > 1:
            # Both sides are in plain sight, and the timeline has the battles.
            reports = {}
        with drawing_reports(ui.surface, camera, setting, reports, turn, beat.counters):
            draw_beat(ui.surface, camera, setting, beat, progress)

    def draw_panel(self, ui: Canvas, room: Box, jump: Jump | None = None) -> None:
        """Cut the timeline and then the verdict off the top of the room."""
        self.draw_timeline(ui, room, jump)
        said = commentary(self.timeline, self.now)
        draw_verdict(ui, room.top(min(VERDICT_HEIGHT, room.h), theme.S), self.timeline.setting, said)

    def draw_timeline(self, ui: Canvas, room: Box, jump: Jump | None = None) -> None:
        """Cut it off the top, and leave room for a verdict. A click on a cell calls `jump`."""
        height = max(_LEAST_GRID, room.h - VERDICT_HEIGHT - theme.S)
        box = room.top(min(height, grid_height(self.timeline, self.now)), theme.S)
        draw_grid(ui, box, self.timeline, self.now, jump or self.jump)

    def draw_stepper(self, ui: Canvas, row: Box) -> None:
        draw_stepper(ui, row, self.playing, lambda by: self.jump(self.now + by), self.toggle)
