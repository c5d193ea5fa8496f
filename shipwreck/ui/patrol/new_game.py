"""Starting a patrol: its part of the New game page."""

from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.files.patrol.captains import past_captains
from shipwreck.play.match import Match
from shipwreck.reports.patrol.chart import draw_theatre
from shipwreck.reports.patrol.story.roll import career_line
from shipwreck.rules.patrol.breakdowns import Version
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.ui.game.catalogue import Form
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, Field, caption, choice
from shipwreck.ui.parts.chart_pane import ChartPane

_VERSIONS = {
    Version.DETAILED: "Batteries, radar, torpedoes or engines may fail, and you decide when to give up.",
    Version.SIMPLE: "Two rolls say whether the boat must turn for home.",
}


class PatrolForm(Form):
    def __init__(self, scenario: Scenario) -> None:
        assert scenario.assignments[0].boat
        self.scenario, self._boat = scenario, scenario.assignments[0].boat
        self._version, self._name = scenario.options.breakdowns, Field(self._boat.name, most=30)
        self._chart = ChartPane(scenario.theatre.board)
        self._captain = Field(scenario.captain, most=30)
        self._best = next((each for each in past_captains() if each.scenario == scenario.name), None)

    def draw_picture(self, ui: Canvas, box: Box) -> None:

        def mark(camera: Camera) -> None:
            draw_theatre(ui.surface, camera, self.scenario.theatre, self.scenario.assignments[0].place)

        self._chart.draw(ui, box, mark)

    def draw_choices(self, ui: Canvas, room: Box) -> None:
        if not self.scenario.companion:
            caption(ui, room, f"Your {self.scenario.house.boat(self._boat.type).name}")
            self._name.draw(ui, room.top(BUTTON_HEIGHT, theme.M), "Name of the boat")
            if self.scenario.captains_game:
                hint = "Your name, or leave it to chance"
                self._captain.draw(ui, room.top(BUTTON_HEIGHT, theme.M), "Name of the captain", hint)
            radar = {True: "With SJ radar", False: "Without"}
            choice(ui, room.top(CHIP_HEIGHT, theme.L), "Radar", radar, self._boat.radar, self._fit_radar)
        caption(ui, room, "Weekly breakdown check")
        labels = {version: version.capitalize() for version in _VERSIONS}
        choice(
            ui,
            room.top(CHIP_HEIGHT, theme.S),
            "Breakdowns",
            labels,
            self._version,
            partial(setattr, self, "_version"),
        )
        ui.paragraph(room, _VERSIONS[self._version], colour=theme.MUTED)
        if best := self._best:
            caption(ui, room, f"The score to beat: {best.points}")
            ui.paragraph(room, f"{best.rank} {best.name}. {career_line(best)}", colour=theme.MUTED)

    def _fit_radar(self, radar: bool) -> None:
        self._boat = evolve(self._boat, radar=radar)

    def begin(self) -> Match[Any, Any]:
        first, *later = self.scenario.assignments
        first = evolve(first, boat=evolve(self._boat, name=self._name.text.strip() or self._boat.name))
        options, captain = evolve(self.scenario.options, breakdowns=self._version), self._captain.text.strip()
        return Match.start(
            evolve(self.scenario, assignments=(first, *later), options=options, captain=captain)
        )
