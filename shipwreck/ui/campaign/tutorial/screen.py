"""The screen of How movement works: an exercise being changed, or being played."""

from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.files.campaign.exercises import exercises
from shipwreck.reports.campaign.commentary import commentary
from shipwreck.rules.campaign.setting import Movement
from shipwreck.ui.app import App
from shipwreck.ui.campaign.phases.grid import draw_grid, grid_height
from shipwreck.ui.campaign.phases.pane import STEPPER_HEIGHT, PhasesPane, cut_panel, draw_stepper
from shipwreck.ui.campaign.phases.verdict import draw_verdict
from shipwreck.ui.campaign.tutorial.workbench import Workbench
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, chip
from shipwreck.ui.parts.bar import draw_bar_ends
from shipwreck.ui.parts.chart_pane import ChartPane, zoom_together

_SEQUENCES = {Movement.PHASED: "In phases", Movement.SIMULTANEOUS: "In impulses"}
_PACE = 0.6
"""Slower than a game's replay, so that a newcomer can read each move."""


class Tutorial(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._open(0)

    def _open(self, number: int) -> None:
        self._number, self._exercise = number, exercises()[number]
        self.chart = ChartPane(self._exercise.setting.board)
        self._bench = Workbench(self._exercise, self.chart)
        self._panes: list[PhasesPane] = []
        """One for each sequence that is being played. There are none while the plots are being changed."""

    def _run(self) -> None:
        ways = list(_SEQUENCES)[: 1 + self._exercise.both_sequences]
        self._panes = [PhasesPane(*self._bench.sandbox.play(way)) for way in ways]
        self._toggle()

    @property
    def moving(self) -> bool:
        return any(pane.playing for pane in self._panes)

    def tick(self, seconds: float) -> None:
        for pane in self._panes:
            pane.tick(seconds * _PACE)

    def _toggle(self) -> None:
        playing, unfinished = self.moving, [pane for pane in self._panes if pane.now < pane.last]
        for pane in [pane for pane in self._panes if pane.playing] if playing else unfinished or self._panes:
            pane.toggle()

    def _step(self, by: int) -> None:
        for pane in self._panes:
            pane.jump(pane.now + by)

    def draw(self, ui: Canvas) -> None:
        bar, room = draw_bar_ends(ui, "How movement works", None, self.app.close, back=True)
        for number in reversed(range(len(exercises()))):
            label, box = str(number + 1), bar.right(34, theme.XS).inset(0, 11)
            chip(ui, box, label, number == self._number, partial(self._open, number), f"Scene {label}", label)
        ui.text(bar, f"{self._number + 1}. {self._exercise.title}", theme.HEADING)
        if len(self._panes) > 1:
            self._draw_side_by_side(ui, room)
            return
        panel = cut_panel(room)
        self._draw_buttons(ui, panel.bottom(MAIN_HEIGHT, theme.S))
        self._draw_words(ui, panel)
        if self._panes:
            self._panes[0].draw_chart(ui, room)
            draw_stepper(ui, panel.bottom(STEPPER_HEIGHT, theme.S), self.moving, self._step, self._toggle)
            self._panes[0].draw_panel(ui, panel)
        else:
            self._bench.draw_chart(ui, room)
            self._bench.draw_controls(ui, panel)

    def _draw_words(self, ui: Canvas, room: Box) -> None:
        """The lesson is for the plots as they were given, and says so once they have been changed."""
        changed = self._bench.sandbox.now != self._exercise
        ui.paragraph(room, "Before your changes: " * changed + self._exercise.text)
        ui.paragraph(room, f"Try this: {self._exercise.try_this}", theme.BODY, theme.BRASS, gap=theme.M)

    def _draw_buttons(self, ui: Canvas, row: Box) -> None:
        other, main = row.columns(2, theme.S)
        if not self._panes:
            changed = self._bench.sandbox.now != self._exercise
            button(ui, other, "Put it all back", partial(self._open, self._number) if changed else None, "B")
            button(ui, main, "Run the turn", self._run, main=True)
            return
        button(ui, other, "Change the plots", partial(setattr, self, "_panes", []), "C")
        if self._number + 1 < len(exercises()):
            button(ui, main, "Next scene", partial(self._open, self._number + 1), main=True)
        else:
            button(ui, main, "Back to the menu", self.app.close, main=True)

    def _draw_side_by_side(self, ui: Canvas, room: Box) -> None:
        stepper, buttons = room.bottom(MAIN_HEIGHT, theme.S).columns(2, theme.L)
        draw_stepper(ui, stepper, self.moving, self._step, self._toggle)
        self._draw_buttons(ui, buttons)
        self._draw_words(ui, room)
        for pane, title, column in zip(
            self._panes, _SEQUENCES.values(), room.columns(2, theme.L), strict=True
        ):
            ui.text(column.top(28, theme.XS), title, theme.HEADING)
            grid = column.bottom(grid_height(pane.timeline, pane.now), theme.S)
            pane.draw_chart(ui, column.left(min(column.h, column.w * 0.6), theme.S))
            said = evolve(commentary(pane.timeline, pane.now), lit=())
            draw_verdict(ui, column, pane.timeline.setting, said, f"{title}: verdict")
            draw_grid(ui, grid, pane.timeline, pane.now, pane.jump, f"{title}: timeline")
        zoom_together(ui)
