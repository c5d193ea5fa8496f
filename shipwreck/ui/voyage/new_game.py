"""Starting a voyage: its part of the New game page."""

from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.play.match import Match
from shipwreck.reports.voyage.chart import draw_route
from shipwreck.rules.voyage.fleet import Rounding
from shipwreck.rules.voyage.scenario import Checks, Scenario
from shipwreck.ui.game.catalogue import Form
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, choice
from shipwreck.ui.parts.chart_pane import ChartPane

_CHECKS = {Checks.ROLL: "Roll them here", Checks.ASK: "Ask the game master"}
_ROUNDINGS = {Rounding.NEAREST: "To the nearest", Rounding.DOWN: "Down", Rounding.UP: "Up"}

_PURPOSE = (
    "This is a game master's tool and a planner, with no score. You choose the fleet and its route next."
)


class VoyageForm(Form):
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self._chart = scenario, ChartPane(scenario.chart)

    def draw_picture(self, ui: Canvas, box: Box) -> None:

        def mark(camera: Camera) -> None:
            draw_route(ui.surface, camera, self.scenario.chart, self.scenario.plan.route, theme.BLUE, False)

        self._chart.draw(ui, box, mark)

    def draw_choices(self, ui: Canvas, room: Box) -> None:
        options = self.scenario.options
        caption(ui, room, "Loyalty checks")
        row = room.top(CHIP_HEIGHT, theme.L)
        choice(ui, row, "Loyalty", _CHECKS, options.loyalty, lambda way: self._choose(loyalty=way))
        caption(ui, room, "Round losses")
        row = room.top(CHIP_HEIGHT, theme.L)
        choice(ui, row, "Rounding", _ROUNDINGS, options.rounding, lambda way: self._choose(rounding=way))
        ui.paragraph(room, _PURPOSE, colour=theme.MUTED)

    def _choose(self, **options: Any) -> None:
        self.scenario = evolve(self.scenario, options=evolve(self.scenario.options, **options))

    def begin(self) -> Match[Any, Any]:
        return Match.start(self.scenario)
