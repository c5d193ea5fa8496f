"""How the voyage ended, beside the odds with which it began."""

from shipwreck.art import theme
from shipwreck.reports.voyage.narration import ENDINGS, force_text
from shipwreck.reports.words import counted, listed, percent
from shipwreck.rules.voyage.events import Ended, Sailed, Struck
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, button, caption
from shipwreck.ui.parts.bar_chart import Bar, draw_bar_chart
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.voyage.at_sea import draw_passage
from shipwreck.ui.voyage.context import VoyageContext
from shipwreck.ui.voyage.muster import draw_muster
from shipwreck.ui.voyage.odds_panel import bands_in_units
from shipwreck.ui.voyage.playback import VoyagePlayback


class VoyageReport(SoloScene[VoyageContext, VoyagePlayback]):
    guard = 0.5

    def __init__(self, context: VoyageContext, playback: VoyagePlayback) -> None:
        super().__init__(context, playback)
        context.chart.camera.reset()

    @property
    def moving(self) -> bool:
        return self.context.forecaster.busy

    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        end = next(entry.event for entry in reversed(playback.log) if isinstance(entry.event, Ended))
        room = context.draw_frame(ui, "Report", "The voyage is over", counted(end.turn, "turn"))
        draw_muster(ui, room.left(220, theme.M), playback)
        right, card = room.right(420, theme.M), room.bottom(164, theme.S)
        draw_passage(ui, room, context, playback)
        self._draw_outcome(ui, card, end)
        sailed = next(entry.event for entry in playback.log if isinstance(entry.event, Sailed))
        context.draw_ways_on(ui, right, context.scenario.with_plan(sailed.plan))
        replay, export = right.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, replay, "Replay", context.open_replay, "R")
        button(ui, export, "Export", context.open_export, "E")
        self._draw_odds(ui, right.top(280, theme.S), end)
        draw_log(ui, right, "Log", playback.lines(rolls=True))

    def _draw_outcome(self, ui: Canvas, box: Box, end: Ended) -> None:
        ui.fill(box, theme.PAPER)
        room, title = box.inset(theme.L, theme.M), f"{ENDINGS[end.ending]} {end.at}"
        style = theme.TITLE if ui.width(title, theme.TITLE) <= room.w else theme.HEADING
        ui.text(room.top(46, theme.XS), title, style, theme.INK)
        cost = f"Lost: {force_text(end.lost, end.troops_lost)}." if end.lost.size else "Not a unit was lost."
        struck = [event for _, _, event in self.playback.log if isinstance(event, Struck)]
        mishaps = listed(f"{each.mishap.label.lower()} ({each.zone})" for each in struck)
        with ui.scrolling("outcome", room) as page:
            ui.paragraph(page, cost, theme.STRONG, theme.INK, gap=theme.XS)
            ui.paragraph(page, f"It met with {mishaps or 'no mishap'}.", colour=theme.INK, gap=0)

    def _draw_odds(self, ui: Canvas, box: Box, end: Ended) -> None:
        ui.fill(box, theme.PANEL)
        room, plan = box.inset(theme.M), self.playback.shown.plan
        caption(ui, room, "The odds as it sailed, by units lost")
        for figures in self.context.forecaster.odds(plan) or ():
            arrives, whole = percent(figures.odds.arrives), percent(figures.odds.whole)
            ui.text(
                room.top(22, theme.S), f"{arrives} to reach {plan.route.end}, and {whole} to do so whole."
            )
            bands = bands_in_units(plan.fleet.size).items()
            bars = [Bar(label, figures.by_units[label], end.lost.size in span) for label, span in bands]
            draw_bar_chart(ui, room, bars)
