"""How the voyage ended, beside the odds with which it began."""

from typing import TYPE_CHECKING

from shipwreck.art import theme
from shipwreck.reports.voyage.narration import ENDINGS, force_text
from shipwreck.reports.words import counted, listed, percent
from shipwreck.rules.voyage.events import Ended, Sailed, Struck
from shipwreck.ui.game.solo import Showing
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, button, caption
from shipwreck.ui.parts.bar_chart import Bar, draw_bar_chart
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.voyage.at_sea import draw_passage
from shipwreck.ui.voyage.muster import draw_muster
from shipwreck.ui.voyage.odds_panel import bands_in_units
from shipwreck.ui.voyage.playback import Playback

if TYPE_CHECKING:
    from shipwreck.ui.voyage.context import Host


class VoyageReport(Showing["Host", Playback]):
    guard = 0.5

    def __init__(self, host: "Host", reel: Playback) -> None:
        super().__init__(host, reel)
        host.chart.camera.reset()

    @property
    def moving(self) -> bool:
        return self.host.forecaster.busy

    def draw(self, ui: Canvas) -> None:
        host, reel = self.host, self.reel
        end = next(entry.event for entry in reversed(reel.log) if isinstance(entry.event, Ended))
        room = host.draw_frame(ui, "Report", "The voyage is over", counted(end.turn, "turn"))
        draw_muster(ui, room.left(220, theme.M), reel)
        right, card = room.right(420, theme.M), room.bottom(164, theme.S)
        draw_passage(ui, room, host, reel)
        self._draw_outcome(ui, card, end)
        sailed = next(entry.event for entry in reel.log if isinstance(entry.event, Sailed))
        host.draw_ways_on(ui, right, host.scenario.with_plan(sailed.plan))
        replay, export = right.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, replay, "Replay", host.open_replay, "R")
        button(ui, export, "Export", host.open_export, "E")
        self._draw_odds(ui, right.top(280, theme.S), end)
        draw_log(ui, right, "Log", reel.lines(rolls=True))

    def _draw_outcome(self, ui: Canvas, box: Box, end: Ended) -> None:
        ui.fill(box, theme.PAPER)
        room, title = box.inset(theme.L, theme.M), f"{ENDINGS[end.ending]} {end.at}"
        style = theme.TITLE if ui.width(title, theme.TITLE) <= room.w else theme.HEADING
        ui.text(room.top(46, theme.XS), title, style, theme.INK)
        cost = f"Lost: {force_text(end.lost, end.troops_lost)}." if end.lost.size else "Not a unit was lost."
        struck = [event for _, _, event in self.reel.log if isinstance(event, Struck)]
        mishaps = listed(f"{each.mishap.label.lower()} ({each.zone})" for each in struck)
        with ui.scrolling("outcome", room) as page:
            ui.paragraph(page, cost, theme.STRONG, theme.INK, gap=theme.XS)
            ui.paragraph(page, f"It met with {mishaps or 'no mishap'}.", colour=theme.INK, gap=0)

    def _draw_odds(self, ui: Canvas, box: Box, end: Ended) -> None:
        ui.fill(box, theme.PANEL)
        room, plan = box.inset(theme.M), self.reel.plan
        caption(ui, room, "The odds as it sailed, by units lost")
        for figures in self.host.forecaster.odds(plan) or ():
            arrives, whole = percent(figures.odds.arrives), percent(figures.odds.whole)
            ui.text(
                room.top(22, theme.S), f"{arrives} to reach {plan.route.end}, and {whole} to do so whole."
            )
            bands = bands_in_units(plan.fleet.size).items()
            bars = [Bar(label, figures.by_units[label], end.lost.size in span) for label, span in bands]
            draw_bar_chart(ui, room, bars)
