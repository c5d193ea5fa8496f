"""Ships in sight: the choice with its odds, then the run through the attack chart."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.reports.patrol import names
from shipwreck.reports.words import capital, percent, signed
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.contact import Contact, Intent
from shipwreck.rules.patrol.house import Rate
from shipwreck.rules.patrol.shipping import Sighting
from shipwreck.rules.patrol.torpedoes import approach_modifiers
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
_REPORTS = "A report scores. Sent first it scores {}, but the position is harder to gain."
_TIMES = {0: "nothing", 1: "the same", 2: "double"}
_REPORTED = "This force has been reported already, so no more is sent."
_KEYS = {Report.AFTER: "A", Report.FIRST: "F", Report.NONE: "N"}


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
        if playback.done and isinstance(question, Contact):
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

    def _draw_choices(self, ui: Canvas, room: Box, contact: Contact) -> None:
        def say(intent: Intent) -> partial[None]:
            return partial(self.context.say, intent.text)

        passes = [intent for intent in contact.intents if not intent.attacks]
        for intent, key, box in zip(
            passes, "RL", room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S), strict=True
        ):
            button(ui, box, capital(intent.text), say(intent), key)
        attacks = [intent for intent in contact.intents if intent.attacks]
        with ui.scrolling("choices", room) as page:
            for intent in attacks:
                usual = intent.report is Report.AFTER
                # Enter, which passes every other call, is not to risk the boat.
                key = (
                    ""
                    if usual and not contact.risk(intent, contact.air_possible).sunk
                    else _KEYS[intent.report]
                )
                button(ui, page.top(BUTTON_HEIGHT, 2), capital(intent.text), say(intent), key, main=usual)
                for air in (False, True) if contact.air_possible else (False,):
                    risk = contact.risk(intent, air)
                    odds = {"we fire": risk.fires, "we are hurt": risk.damaged, "we are lost": risk.sunk}
                    text = " · ".join(f"{name} {percent(chance)}" for name, chance in odds.items())
                    said = f"If aircraft: {text}" if air else capital(text)
                    ui.paragraph(page, said, theme.SMALL, theme.MUTED if air else theme.TEXT, gap=1)
                page.top(theme.XS)
            boat, house = contact.boat, self.context.scenario.house
            notes = [
                f"{signed(each.value)} to the range roll, {each.name}."
                for each in approach_modifiers(boat, house)
            ]
            limits = [f"{part}: {limit}." for part, limit, _ in names.damage_board(boat) if part == "Hull"]
            worth = _TIMES.get(house.score.report_first, f"{house.score.report_first} times as much")
            reports = _REPORTED if contact.reported else _REPORTS.format(worth)
            text = " ".join([reports, f"{boat.torpedoes} torpedoes left.", *notes, *limits])
            ui.paragraph(page, text, theme.SMALL, theme.MUTED)
