"""The breakdown log: a weekly form, its dice, and the limits in force."""

from functools import partial

from shipwreck.art import theme
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.logbook import remembered, weekly_lines
from shipwreck.reports.words import capital
from shipwreck.rules.errors import Refusal
from shipwreck.rules.patrol.logbook import CLOSE, SETTINGS, WeeklyEntry
from shipwreck.rules.patrol.state import Logbook
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, MAIN_HEIGHT, Field, button, caption, choice
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.parts.dice_tray import draw_tray
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.panels import draw_damage_board
from shipwreck.ui.patrol.playback import PatrolPlayback

_LABELS = {"date": "Date and time", "fuel": "Fuel left, per cent", "torpedoes": "Torpedoes left, per cent"}


class LogbookScreen(SoloScene[PatrolContext, PatrolPlayback]):
    def __init__(self, context: PatrolContext, playback: PatrolPlayback) -> None:
        super().__init__(context, playback)
        book, question = context.now.logbook, context.now.question
        assert book
        self.book, self._problem = book, ""
        when = question.usual_date if isinstance(question, WeeklyEntry) else book.now
        values = {
            "date": f"{when:%Y-%m-%d %H:%M}",
            "fuel": f"{book.fuel:g}",
            "torpedoes": f"{book.torpedoes:g}",
        }
        self._fields = {name: Field(value, most=20) for name, value in values.items()}
        self._settings = {
            field: word for word, (field, value) in SETTINGS.items() if getattr(book, field) == value
        }

    def draw(self, ui: Canvas) -> None:
        context, playback, version = self.context, self.playback, self.context.scenario.options.breakdowns
        title = "Closed" if context.now.over else f"Week {context.now.turn}"
        room = draw_bar(ui, "Breakdown log", None, title, f"The {version} check", context.open_menu)
        form, right = room.left(340, theme.XL), room.right(380, theme.XL)
        if context.now.over:
            button(ui, form.bottom(MAIN_HEIGHT), "Main menu", context.leave, main=True)
        else:
            self._draw_form(ui, form)
        if playback.shown.rolls:
            draw_tray(
                ui, room.top(230, theme.L), playback.shown.rolls[-1:], playback.tumble(), context.open_rule
            )
        if playback.done:
            with ui.scrolling("limits", room) as page:
                self._draw_limits(ui, page, self.book)
        draw_log(ui, right, "Log", list(weekly_lines(playback.log)))

    def _draw_form(self, ui: Canvas, room: Box) -> None:
        for name, label in _LABELS.items():
            caption(ui, room, label)
            self._fields[name].draw(ui, room.top(BUTTON_HEIGHT, theme.S), label)
        caption(ui, room, "The boat")
        for field, chosen in self._settings.items():
            labels = {word: capital(word) for word, (each, _) in SETTINGS.items() if each == field}
            choice(
                ui,
                room.top(CHIP_HEIGHT, theme.S),
                field,
                labels,
                chosen,
                partial(self._settings.__setitem__, field),
            )
        button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Close the log", self._offer_to_close)
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), "Roll this week's check", self._roll, main=True)
        ui.paragraph(room, self._problem, colour=theme.WARNING, most=5)

    def _draw_limits(self, ui: Canvas, page: Box, book: Logbook) -> None:
        if book.must_return:
            ui.paragraph(page, "The boat must turn for home.", theme.HEADING, theme.WARNING)
        limits = [
            (each.area.capitalize(), names.limit(each), names.duration(each))
            for each in book.faults.breakdowns
        ]
        draw_damage_board(ui, page, limits, partial(self.context.open_rule, "detailed"))
        ui.paragraph(page, remembered(book, self.context.scenario.options.breakdowns), colour=theme.MUTED)

    def _roll(self) -> None:
        if self.playback.playing:
            self.skip()
            return
        typed = [f"{name} {field.text.replace(',', '.')}" for name, field in self._fields.items()]
        try:
            self.context.say(", ".join([*typed, *self._settings.values()]))
        except Refusal as refusal:
            self._problem = str(refusal)

    def _offer_to_close(self) -> None:
        text = "A closed log can be read, but takes no more checks. To go on later, leave by the menu."
        self.context.app.open(
            Message(self.context.app, "Close the log?", text, "Close it", partial(self.context.say, CLOSE))
        )
