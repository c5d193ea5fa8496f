"""The end of the cruise: the score, the log, and the player's track beside the historic one."""

from functools import partial

from shipwreck.art import theme
from shipwreck.reports.cruise.chart import draw_cruise
from shipwreck.reports.cruise.narration import log_lines, score_rows
from shipwreck.reports.words import number_text, signed
from shipwreck.ui.cruise.context import CruiseContext
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled
from shipwreck.ui.parts.bar import draw_bar, flanks
from shipwreck.ui.parts.log_panel import draw_log


class EndOfCruise(SoloScene[CruiseContext, CruisePlayback]):
    guard = 0.5

    def __init__(self, context: CruiseContext, playback: CruisePlayback) -> None:
        super().__init__(context, playback)
        context.chart.camera.reset()
        self._lines = list(log_lines(context.scenario, playback.log, rolls=False))

    def draw(self, ui: Canvas) -> None:
        context, view = self.context, self.context.now
        room = draw_bar(
            ui, "Commodore", theme.BLUE, context.scenario.name, "The cruise is over", context.open_menu
        )
        left, right = flanks(room)
        score = view.points
        with ui.scrolling("score", left) as page:
            ui.paragraph(page, view.ending.title if view.ending else "", theme.TITLE)
            with ui.card("Score", page, theme.PAPER, press=partial(context.open_rule, "score")) as card:
                ui.text(card.top(30), f"Score: {number_text(score.total)}", theme.HEADING, theme.INK)
                for label, number in score_rows(score).items():
                    if number:
                        titled(ui, card.top(22), label, signed(number), theme.BODY, theme.INK, theme.INK)
            if history := context.scenario.history.text:
                with ui.card("History", page, theme.PAPER) as card:
                    ui.text(card.top(30), "What really happened", theme.HEADING, theme.INK)
                    ui.paragraph(card, history, theme.PROSE, theme.INK)
        key = "The solid blue line is your track." + " The dashed red one is history's." * bool(
            context.scenario.history.track
        )
        ui.text(room.bottom(24), key, colour=theme.MUTED, align="centre")
        context.chart.draw(ui, room, lambda camera: draw_cruise(ui.surface, camera, view))
        context.draw_ways_on(ui, right, context.scenario)
        draw_log(ui, right, "Log", self._lines)
