"""The cruise's replay."""

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.reports.cruise.chart import draw_squadron, draw_track, sea_route
from shipwreck.reports.cruise.narration import sentence
from shipwreck.reports.words import roll_sentence
from shipwreck.rules.cruise import events as e
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.cruise.seascape import draw_seascape
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.replay.source import Moment, ReplaySource, Tick

_TICKS: dict[type[Event], Tick] = {e.ActionEnded: Tick.BATTLE, e.Seen: Tick.SIGHTING, Rolled: Tick.ROLL}


class CruiseReplay(ReplaySource):
    def __init__(self, scenario: Scenario, log: list[Entry]) -> None:
        self._scenario, self._log, self._chart = scenario, log, ChartPane(scenario.chart)
        self.moments, title = [], ""
        for index, (turn, _, event) in enumerate(log):
            roll = event if isinstance(event, Rolled) else None
            says = roll_sentence(roll) if roll else sentence(event)
            if isinstance(event, e.Entered):
                says = title = f"{event.number}. {scenario.book[event.number].title}"
            if says:
                # What an event did to the squadron is told just after it.
                read = (
                    index + 1 + any(isinstance(after.event, e.Stood) for after in log[index + 1 : index + 2])
                )
                self.moments.append(Moment(read, f"Turn {turn}", title, says, _TICKS.get(type(event)), roll))

    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        then = CruisePlayback(self._scenario, self._log[: moment.read], ())
        side = box.right(box.w * 0.42, theme.L)

        def mark(camera: Camera) -> None:
            if points := sea_route(self._scenario.chart, then.shown.standing.track):
                draw_track(ui.surface, camera, points)
                draw_squadron(ui.surface, camera, points[-1])

        self._chart.draw(ui, box, mark)
        if then.shown.stranger or then.shown.action:
            draw_seascape(ui, side, then)
            return
        ui.fill(side, theme.PAPER)
        with ui.scrolling("page", side.inset(theme.XL)) as page:
            ui.paragraph(
                page, f"{then.shown.paragraph.number}. {then.shown.paragraph.title}", theme.HEADING, theme.INK
            )
            ui.paragraph(page, then.shown.paragraph.text, theme.PROSE, theme.INK)
