"""A side's own battle sheet, with its hidden submarines and the orders that it gives in private."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.result_draft import ResultDraft
from shipwreck.reports.campaign.forecast import forecast_lines
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.battle.briefing import Brief, Briefing
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.state import Stage, Stance
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.forces_sheet import draw_sheet, draw_sheet_title
from shipwreck.ui.campaign.frame import draw_frame, draw_lesson, draw_missions
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import (
    BUTTON_HEIGHT,
    CHIP_HEIGHT,
    MAIN_HEIGHT,
    button,
    chip,
    choice,
    squeezed,
    stepper,
)


class PrivateSheet(Scene):
    guard = 0.3

    def __init__(self, context: CampaignContext, view: CampaignView) -> None:
        super().__init__()
        self.context = context
        self.briefing = view.question if isinstance(view.question, Briefing) else None
        self.kept: dict[Key, int] = {}
        self.stances: dict[Key, Stance] = {}
        self.look_at(view)

    def look_at(self, view: CampaignView) -> None:
        assert view.sheet
        self.view, self.sheet, self._marks = view, view.sheet, ResultDraft(self.context.match)
        changes = self.context.battle_orders.get(view.seat, {})
        self._forecast = list(forecast_lines(view.setting, view.sheet, view.seat, changes))

    def draw(self, ui: Canvas) -> None:
        context, view = self.context, self.view
        room = draw_frame(ui, context, view.seat, view.turn, view.phase)
        panel = room.right(340, theme.L)
        draw_sheet_title(ui, room, self.sheet, f"Your private sheet, {self.sheet.at}")
        draw_sheet(ui, room, context, self.sheet, self._marks.ships, self._draw_orders, self._draw_keeping)
        label, action = (
            ("Ready" + ": hand over" * context.match.curtained, self._ready)
            if self.briefing
            else ("Back to the table", context.show_table)
        )
        button(ui, panel.bottom(MAIN_HEIGHT, theme.S), label, action, main=True)
        chart, hide = panel.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, chart, "Your chart", self._show_chart, "C")
        button(ui, hide, "Hide screen", context.app.hide, "F2")
        hidden = any(force.hiding for force in self.sheet.of(view.seat))
        with ui.scrolling("notes", panel) as notes:
            if self._forecast:
                ui.paragraph(notes, "This battle turn", theme.HEADING)
                for line in self._forecast:
                    ui.paragraph(notes, line, theme.SMALL)
            draw_lesson(ui, notes, view, "briefing")
            text = (
                "Your hidden submarines are not on the shared sheet. They stay off it until they are found."
                if hidden
                else "You have nothing hidden in this battle. The other side does not know that."
            )
            if context.match.curtained and not self.sheet.raid:
                ui.paragraph(notes, text)
            draw_missions(ui, notes, view, partial(context.open_rule, "missions"))

    def _draw_keeping(self, ui: Canvas, card: Box, force: Force) -> None:
        if force.side == self.view.seat and self.briefing and (most := self.briefing.may_keep(force)):
            row = card.top(CHIP_HEIGHT + theme.S).inset(0, theme.XS)
            keep = partial(self.kept.__setitem__, force.key)
            stepper(ui, row.right(130), f"Keep {force.name}", self.kept.get(force.key, 0), most, keep)
            ui.text(row, "Keep airborne helicopters at ready", theme.SMALL, theme.INK)

    def _draw_orders(self, ui: Canvas, card: Box, force: Force) -> None:
        if force.side != self.view.seat:
            return
        if self.briefing and (stances := self.briefing.stances(force)):
            row = card.top(CHIP_HEIGHT + theme.L).inset(0, theme.XS)
            ui.fill(row, theme.PANEL)
            labels = {stance: capital(stance) for stance in stances}
            now = self.stances.get(force.key, stances[0])
            choice(
                ui, row.inset(theme.XS), force.name, labels, now, partial(self.stances.__setitem__, force.key)
            )
        elif force.stance and not self.briefing:
            ui.paragraph(card, f"Orders: {force.stance}", theme.STRONG, theme.INK, gap=0)
        for boat in force.hiding if self.sheet.stage in (Stage.CONTACT, Stage.TABLETOP) else ():
            row = card.top(CHIP_HEIGHT + theme.S).inset(0, theme.XS)
            name, label = boat.ship.name, f"{boat.ship.name} has been found"
            shown = squeezed(ui, label, name, theme.SMALL, row.w - theme.M)
            chip(ui, row, shown, False, partial(self._offer_to_show, name), label)

    def _offer_to_show(self, name: str) -> None:
        def show() -> None:
            self.context.match.show_submarine(self.view.seat, answer_name(name))
            self.context.show_desk(self.view.seat)

        text = f"{name} goes on the shared sheet for the rest of this battle."
        self.context.app.open(Message(self.context.app, "Found?", text, "Show it to both sides", show))

    def _show_chart(self) -> None:
        self.context.app.open(_Chart(self.context, self.view))

    def _ready(self) -> None:
        self.context.say(self.view.seat, Brief(tuple(self.kept.items()), tuple(self.stances.items())).text)


class _Chart(Desk):
    @property
    def main(self) -> tuple[str, Action]:
        return "Back to the sheet", self.context.app.close
