"""The shared sheet and the turn counter of a battle that is fought with miniatures."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.result_draft import ResultDraft
from shipwreck.reports.words import percent, signed
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.battle.sheet import CONCEALMENT
from shipwreck.rules.campaign.battle.tabletop import Call
from shipwreck.rules.campaign.forces import Mode
from shipwreck.rules.events import PUBLIC
from shipwreck.ui.campaign.battle.finding import ask_for_submarine
from shipwreck.ui.campaign.battle.set_up import draw_set_up
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.forces_sheet import draw_sheet, draw_sheet_title
from shipwreck.ui.campaign.frame import draw_frame, draw_looks
from shipwreck.ui.dialogs.basic import Prompt
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, link
from shipwreck.ui.parts.dice_tray import draw_tray


class Tabletop(Scene):
    guard = 0.3

    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self.context = context
        self._refresh()

    def _refresh(self) -> None:
        self.view, self.playback = self.context.match.view(PUBLIC), self.context.playback()
        assert self.view.sheet
        self.sheet, self._marks = self.view.sheet, ResultDraft(self.context.match)

    @property
    def moving(self) -> bool:
        return not self.playback.done

    def tick(self, seconds: float) -> None:
        if sound := self.playback.tick(seconds):
            self.context.app.sound(sound)

    def key(self, name: str) -> bool:
        self.playback.skip()
        return False

    def draw(self, ui: Canvas) -> None:
        context, sheet = self.context, self.sheet
        room = draw_frame(ui, context, PUBLIC, self.view.turn, self.view.phase)
        panel = room.right(340, theme.L)
        if sheet.raid:
            self._draw_strike(ui, room, panel)
            return
        still, stalking = (signed(CONCEALMENT[mode]) for mode in (Mode.STATIONARY, Mode.STALKING))
        modifiers = f"To detect a submarine not yet found: {still} if stationary, {stalking} if stalking."
        link(ui, room.bottom(22, theme.S), modifiers, partial(context.open_rule, "battle"))
        draw_sheet_title(ui, room, sheet, f"Battle at {sheet.at}")
        if sheet.turn == 1:
            draw_set_up(ui, room, context, sheet)
        draw_sheet(ui, room, context, sheet, self._marks.ships)

        ended = sheet.broken_off and not self.moving
        draw_looks(ui, panel, context)
        found, other = panel.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, found, "Sub found", partial(ask_for_submarine, context), "F")
        if sheet.turn == 1:
            button(ui, other, "Set the range", self._ask_range)
        else:
            back = partial(self._say, Call.BACK.value) if sheet.may_go_back else None
            button(ui, other, "Undo turn", back, "Ctrl+Z")
        result = panel.bottom(MAIN_HEIGHT if ended else BUTTON_HEIGHT, theme.S)
        button(ui, result, "Enter the result", context.show_form, "" if ended else "R", main=ended)
        if not ended:
            label = (
                "End the battle turn" if sheet.turn < tables.FIRST_BREAK_OFF else "End it, and roll break-off"
            )
            button(ui, panel.bottom(MAIN_HEIGHT, theme.S), label, self._next, main=True)
        self._draw_counter(ui, panel.top(150, theme.S), ended)
        if rolls := [roll for roll in self.playback.shown.rolls if roll.table.id == "break-off"]:
            draw_tray(ui, panel, rolls[-1:], self.playback.tumble(), context.open_rule)

    def _draw_strike(self, ui: Canvas, room: Box, panel: Box) -> None:
        context = self.context
        draw_sheet_title(ui, room, self.sheet, f"Air strike at {self.sheet.at}")
        draw_sheet(ui, room, context, self.sheet, self._marks.ships)
        draw_looks(ui, panel, context)
        button(ui, panel.bottom(MAIN_HEIGHT, theme.S), "Enter the result", context.show_form, main=True)
        text = (
            "Set out the ships, and bring the aircraft on from their direction. Fight it by your own rules."
        )
        ui.paragraph(panel, text, colour=theme.MUTED)
        link(ui, panel.top(22), "Our rules for strikes", partial(context.open_rule, "strikes"))

    def _draw_counter(self, ui: Canvas, box: Box, ended: bool) -> None:
        turn = self.sheet.turn - (self.moving and not self.sheet.broken_off)
        ui.fill(box, theme.PANEL)
        room = box.inset(theme.M)
        ui.text(room.top(20), "BATTLE TURN", theme.CAPTION, theme.MUTED, "centre")
        ui.text(room.top(76), str(turn), theme.DISPLAY, align="centre")
        if ended:
            note = "The battle has broken off."
        elif turn < tables.FIRST_BREAK_OFF:
            note = f"Break-off is rolled from turn {tables.FIRST_BREAK_OFF}."
        else:
            note = f"{percent(tables.break_off(turn).chances()[True])} to break off as this turn ends."
        ui.text(
            room, note, theme.STRONG if ended else theme.BODY, theme.BRASS if ended else theme.MUTED, "centre"
        )

    def _next(self) -> None:
        if self.moving:
            self.playback.skip()
        else:
            self._say(Call.NEXT.value)

    def _say(self, text: str) -> None:
        self.context.match.answer(PUBLIC, text)
        self.context.after_dice(PUBLIC, self._refresh)

    def _ask_range(self) -> None:
        app = self.context.app
        text = f"The range is {self.sheet.miles} miles. Players may overrule it. How many miles?"
        app.open(
            Prompt(app, "Starting range", text, "Set the range", lambda miles: self._say(f"range {miles}"))
        )
