"""The patrol's replay."""

from bisect import bisect_right

from shipwreck.art.charts.camera import Camera
from shipwreck.play.patrol.situation import PatrolSituation
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.chart import Plot, draw_sortie, draw_theatre
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.view import PatrolView
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.replay.source import Moment, ReplaySource, Tick

_TICKS: dict[type[Event], Tick] = {
    e.RunBegan: Tick.BATTLE,
    e.Fired: Tick.BATTLE,
    e.AircraftMet: Tick.BATTLE,
    e.ForceSighted: Tick.SIGHTING,
    e.RadarContact: Tick.SIGHTING,
    Rolled: Tick.ROLL,
}


class PatrolReplay(ReplaySource):
    def __init__(self, view: PatrolView, log: list[Entry]) -> None:
        self._view, self._log, self._chart = view, log, ChartPane(view.scenario.theatre.board)
        self._sailings = [n for n, entry in enumerate(log) if isinstance(entry.event, e.Sailed)]
        self.moments, time = [], ""
        for index, entry in enumerate(log):
            event = entry.event
            time = names.clock(event.when) if isinstance(event, e.Watch | e.Sailed) else time
            says = (
                f"Under way, at {event.to}."
                if isinstance(event, e.Moved)
                else " ".join(s for _, s in log_lines([entry]))
            )
            if says:
                turn, roll = (
                    f"{'Week' if view.logbook else 'Day'} {entry.turn}",
                    event if isinstance(event, Rolled) else None,
                )
                self.moments.append(Moment(index + 1, turn, time, says, _TICKS.get(type(event)), roll))

    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        view, number = self._view, bisect_right(self._sailings, moment.read - 1) - 1

        def mark(camera: Camera) -> None:
            sortie = [*view.record, view.sortie][number] if number >= 0 else None
            if not sortie:
                draw_theatre(ui.surface, camera, view.scenario.theatre, None)
                return
            events = self._log[self._sailings[number] : moment.read]
            shown = PatrolSituation().after(events)
            plot = Plot(shown.track, sortie.kills[: shown.kills], shown.damaged)
            draw_sortie(ui.surface, camera, view.scenario.theatre, sortie, plot)

        self._chart.draw(ui, box, mark)
