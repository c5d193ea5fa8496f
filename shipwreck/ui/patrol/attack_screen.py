"""Ships in sight: the choice with its odds, then the run through the attack chart."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.reports.words import capital, percent
from shipwreck.rules.patrol.house import Rate
from shipwreck.rules.patrol.shipping import Sighting
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, titled
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.flowchart import draw_flowchart
from shipwreck.ui.patrol.panels import draw_frame
from shipwreck.ui.patrol.playback import PatrolPlayback

_PICTURES = {
    Rate.MERCHANT: "cargo",
    Rate.ESCORT: "frigate",
    Rate.CRUISER: "cruiser",
    Rate.CAPITAL: "amphibious",
}
_KEYS = {
    "attack, report after": "A",
    "attack, report first": "F",
    "attack, no report": "N",
    "report only": "R",
    "let go": "L",
}


class AttackScreen(SoloScene[PatrolContext, PatrolPlayback]):
    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        action, question = playback.shown.action, context.now.question
        assert action
        assert playback.shown.watch
        when = playback.shown.watch.when
        room = draw_frame(ui, context, when)
        panel = room.right(410, theme.XL)
        draw_flowchart(ui, room, playback, context.open_rule)
        sighting = action.sighted.sighting
        ui.text(panel.top(36), f"{capital(sighting.name)} at {sighting.at}", theme.HEADING)
        self._draw_ships(ui, panel, sighting)
        if playback.done and isinstance(question, Choose):
            self._draw_choices(ui, panel, question)
            return
        self.draw_onward(ui, panel.bottom(MAIN_HEIGHT, theme.S), "Go on")
        draw_log(ui, panel, "Log", playback.lines())

    def release(self) -> None:
        self.context.dismissed = self.playback.shown.action
        super().release()

    def _draw_ships(self, ui: Canvas, room: Box, sighting: Sighting) -> None:
        with ui.card("Ships", room, theme.PAPER) as card:
            for ship in sighting.ships[:6]:
                row = card.top(26)
                ui.picture(
                    silhouette(_PICTURES[ship.type.rate], ui.px(56), theme.CHART_INK), row.left(56, theme.M)
                )
                name = capital(ship.type.name) + ", damaged" * bool(ship.hits)
                titled(ui, row, name, f"{ship.type.tons:,} tons", theme.STRONG, theme.INK, theme.FADED_INK)

    def _draw_choices(self, ui: Canvas, room: Box, question: Choose) -> None:
        with ui.scrolling("choices", room) as page:
            for option in question.options:
                usual = option.text == "attack, report after"
                # Enter, which passes every other call, is not to risk the boat.
                key = "" if usual and not option.odds.sunk else _KEYS.get(option.text, "")
                say = partial(self.context.say, option.text)
                button(ui, page.top(BUTTON_HEIGHT, 2), option.label, say, key, main=usual)
                odds = option.odds
                chances = {"We fire": odds.fires, "we are hurt": odds.damaged, "we are lost": odds.lost}
                text = " · ".join(f"{name} {percent(chance)}" for name, chance in chances.items())
                ui.paragraph(page, f"{text}. {option.trade}", theme.SMALL, theme.MUTED)
