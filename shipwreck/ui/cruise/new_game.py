"""Starting a cruise: its part of the New game page."""

from functools import partial
from typing import Any

from shipwreck.art import theme
from shipwreck.files.scenarios import with_options
from shipwreck.play.match import Match
from shipwreck.reports.words import capital
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.ui.game.catalogue import Form
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, tick_box, titled
from shipwreck.ui.parts.chart_pane import ChartPane


class CruiseForm(Form):
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self._chart = scenario, ChartPane(scenario.chart)

    def draw_picture(self, ui: Canvas, box: Box) -> None:
        self._chart.draw(ui, box)

    def draw_choices(self, ui: Canvas, room: Box) -> None:
        worsens = self.scenario.options.worsening_scurvy
        tick_box(
            ui,
            room.top(CHIP_HEIGHT, theme.M),
            "Scurvy grows worse",
            worsens,
            partial(self._worsen, not worsens),
        )
        caption(ui, room, "Your squadron, if it is ready")
        for ship in self.scenario.ships:
            titled(
                ui,
                room.top(30),
                ship.name,
                capital(ship.rate.name),
                theme.CARD_TITLE,
                theme.TEXT,
                theme.MUTED,
            )

    def _worsen(self, wanted: bool) -> None:
        self.scenario = with_options(self.scenario, {"worsening_scurvy": wanted})

    def begin(self) -> Match[Any, Any]:
        return Match.start(self.scenario)
