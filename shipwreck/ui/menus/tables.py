"""Any procedure of any game by itself: set it up, see its exact odds, and roll it."""

from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any

from attrs import frozen

from shipwreck.art import theme
from shipwreck.files.procedures import with_house_numbers
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.rules.errors import Refusal
from shipwreck.rules.procedures import Procedure
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.game.catalogue import screens
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, caption, link, list_row
from shipwreck.ui.menus.table_dice import Throw, draw_idle_dice
from shipwreck.ui.menus.table_setup import Setup
from shipwreck.ui.parts.bar_chart import Bar, draw_bar_chart
from shipwreck.ui.parts.page import draw_page

_SKIP = "Any key skips"


@frozen(eq=False)
class _Entry:
    game: str
    procedure: Procedure
    setup: Setup


class Tables(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._entries = [
            _Entry(game, with_house_numbers(game, each), Setup(each.parameters))
            for game in GAMES
            for each in procedures(game)
        ]
        self._odds: dict[str, Fraction] = {}
        self._choose(self._entries[0])

    def _choose(self, entry: _Entry) -> None:
        self._entry = entry
        self._values: dict[str, Any] | None = None
        self._throw: Throw | None = None
        self.memory.focus = None
        self.memory.scrolls.pop("odds", None)

    def _follow_setup(self) -> str:
        """Brings the odds up to date, or gives the reason why there are none. An old roll no longer holds."""
        try:
            values = self._entry.setup.values()
            if values != self._values:
                self._odds, self._values, self._throw = self._entry.procedure.odds(values), values, None
        except Refusal as refusal:
            self._values = self._throw = None
            return str(refusal)
        return ""

    def _roll(self) -> None:
        if self._values is not None:
            self._throw, self.memory.focus = Throw(self._entry.procedure, self._values), _SKIP
            self.app.sound("dice")

    def _skip(self, key: str = "") -> bool:
        if self._throw:
            self._throw.skip()
        self.memory.focus = None
        return True

    def _open_rule(self) -> None:
        game = self._entry.game
        self.app.open(Rulebook(self.app, game, screens(game).tables(), self._entry.procedure.rule))

    @property
    def moving(self) -> bool:
        return self._throw is not None and not self._throw.settled

    def tick(self, seconds: float) -> None:
        if throw := self._throw:
            thrown = throw.thrown
            throw.advance(seconds)
            if throw.settled:
                self.memory.focus = None
            elif throw.thrown > thrown:
                self.app.sound("dice")

    def key(self, name: str) -> bool:
        if name not in ("Up", "Down") or self.memory.focus:
            return False
        index = self._entries.index(self._entry) + (1 if name == "Down" else -1)
        self._choose(self._entries[index % len(self._entries)])
        row = self.app.canvas.controls[self._entry.procedure.name]
        self.memory.scrolls["tables"].reveal(row.box)
        return True

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, "Tables")
        listing, procedure = room.left(200, theme.XL), self._entry.procedure
        head = room.top(28, theme.S)
        rule = head.right(140, theme.M)
        ui.text(head, procedure.title, theme.HEADING)
        self._entry.setup.draw(ui, room)
        problem = self._follow_setup()
        self._draw_dice(ui, room.left(room.w * 0.39, theme.M))
        self._draw_odds(ui, room, problem)
        link(ui, rule, "Open the rulebook", self._open_rule, "right")
        self._draw_list(ui, listing)
        if self.moving:
            ui.add(Control("Skip", ui.screen, self._skip, takes_focus=False))

    def _draw_dice(self, ui: Canvas, room: Box) -> None:
        foot = room.bottom(MAIN_HEIGHT, theme.S)
        if self.moving:
            button(ui, foot, _SKIP, self._skip)
            ui.controls[_SKIP].on_key = self._skip
        else:
            button(ui, foot, "Roll", None if self._values is None else self._roll, main=True)
        if self._throw:
            self._throw.draw(ui, room)
        else:
            draw_idle_dice(ui, room)

    def _draw_odds(self, ui: Canvas, box: Box, problem: str) -> None:
        ui.fill(box, theme.PANEL)
        room, label = box.inset(theme.M), self._entry.procedure.label
        if problem:
            ui.paragraph(
                room.centred(room.w * 0.8, 60), problem, colour=theme.WARNING, align="centre", most=6
            )
            return
        rolled = self._throw.outcome.id if self._throw and self._throw.settled else None
        head = room.top(26, theme.XS).inset(theme.S, 0)
        if rolled is None:
            ui.text(head, "Exact odds", theme.CARD_TITLE)
        else:
            ui.text(head, f"Rolled: {label(rolled)}", theme.CARD_TITLE, theme.BRASS_LIT)
        draw_bar_chart(ui, room, [Bar(label(id), chance, id == rolled) for id, chance in self._odds.items()])

    def _draw_list(self, ui: Canvas, box: Box) -> None:
        ui.text(box.bottom(20, theme.XS), "Up and Down choose a table", theme.SMALL, theme.MUTED)
        with ui.scrolling("tables", box) as rows:
            for game, entries in groupby(self._entries, key=lambda each: each.game):
                caption(ui, rows, screens(game).title)
                for entry in entries:
                    choose = partial(self._choose, entry)
                    list_row(ui, rows.top(30, 1), entry.procedure.name, entry is self._entry, choose)
                rows.top(theme.L)
