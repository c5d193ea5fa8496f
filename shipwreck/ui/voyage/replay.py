"""The voyage's replay."""

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.play.voyage.situation import VoyageSituation
from shipwreck.reports.voyage.chart import draw_fleet, draw_route, draw_track
from shipwreck.reports.voyage.narration import sentence
from shipwreck.reports.words import roll_sentence
from shipwreck.rules.events import Entry, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.replay.source import Moment, ReplaySource, Tick


class VoyageReplay(ReplaySource):
    def __init__(self, scenario: Scenario, log: list[Entry]) -> None:
        self._scenario, self._log, self._chart = scenario, log, ChartPane(scenario.chart)
        self.moments, so_far = [], VoyageSituation(scenario)
        for index, entry in enumerate(log):
            so_far.apply(entry)
            roll = entry.event if isinstance(entry.event, Rolled) else None
            if says := roll_sentence(roll) if roll else sentence(entry.event):
                tick = Tick.MISHAP if isinstance(entry.event, e.Struck) else Tick.ROLL if roll else None
                self.moments.append(Moment(index + 1, f"Turn {so_far.turn}", so_far.place, says, tick, roll))

    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        log = self._log[: moment.read]
        chart, then = self._scenario.chart, VoyageSituation(self._scenario).after(log)

        def mark(camera: Camera) -> None:
            draw_route(ui.surface, camera, chart, then.route, theme.BLUE, solid=False)
            draw_track(ui.surface, camera, then.track, log)
            draw_fleet(
                ui.surface,
                camera,
                then.track[-1] if then.track else chart.port(then.route.start).at,
                then.fleet,
            )

        self._chart.draw(ui, box, mark)
