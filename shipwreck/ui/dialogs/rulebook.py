"""The rulebook, with each rule's mark and the game's own dice tables."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from shipwreck.art import theme
from shipwreck.files.rulebook import Block, DiceTable, Grid, Passage, rulebook
from shipwreck.reports.rulebook import rulebook_for
from shipwreck.reports.words import table_heading
from shipwreck.rules.dice import Mark, Table
from shipwreck.ui.app import App
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.pen import line_height
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, button, list_row
from shipwreck.ui.parts.dice_tray import ROW, draw_rows

_PROSE = theme.Style(theme.Face.SANS, 18)
_MARGIN = 76


class Rulebook(Scene):
    def __init__(
        self, app: App, game: str, tables: Mapping[str, Table[Any]], rule: str = "", terms: Any = None
    ) -> None:
        """With no `terms` from a scenario, it has the shipped numbers."""
        super().__init__()
        self.app, self.tables = app, tables
        self.book = rulebook_for(game, terms) if terms else rulebook(game)
        self.page = next((n for n, section in enumerate(self.book.sections) if section.id == rule), 0)
        self._listed = -1
        """The page whose title was last scrolled into sight."""

    def turn_to(self, page: int) -> None:
        self.page = page % len(self.book.sections)
        self.memory.scrolls.pop("page", None)

    def key(self, name: str) -> bool:
        if name in ("Left", "Right"):
            self.turn_to(self.page + (1 if name == "Right" else -1))
        elif name in ("Up", "Down", "PgUp", "PgDn") and not self.memory.focus:
            far = 400 if name.startswith("Pg") else 54
            self.memory.scrolls["page"].move(-far if name.endswith("Up") else far)
        else:
            return False
        return True

    def draw(self, ui: Canvas) -> None:
        room = ui.screen.inset(theme.L).centred(1240, ui.screen.h)
        side = room.left(270, theme.L)
        button(ui, side.bottom(BUTTON_HEIGHT, theme.S), "Close the rulebook", self.app.close, "Esc")
        ui.text(side.top(34, theme.XS), self.book.title, theme.HEADING)
        with ui.scrolling("contents", side) as contents:
            for page, section in enumerate(self.book.sections):
                list_row(
                    ui, contents.top(28, 1), section.title, page == self.page, partial(self.turn_to, page)
                )
                if page == self.page != self._listed and ui.scroll_state("contents").content:
                    self._listed = page
                    ui.scroll_state("contents").reveal(ui.controls[section.title].box)
        ui.fill(room, theme.PAPER)
        section = self.book.sections[self.page]
        with ui.scrolling("page", room.inset(theme.XL, theme.L)) as text:
            text.left(_MARGIN)
            text.right(theme.XL)
            ui.text(text.top(56, theme.S), section.title, theme.TITLE, theme.INK)
            for block in section.blocks:
                self._draw_block(ui, text, block)

    def _draw_block(self, ui: Canvas, room: Box, block: Block) -> None:
        match block:
            case Passage(text, mark, bullet):
                _draw_mark(ui, room, mark)
                indent = room.inset()
                if bullet:
                    ui.text(indent.left(18).top(line_height(_PROSE)), "•", _PROSE, theme.INK)
                ui.paragraph(indent, text, _PROSE, theme.INK, gap=10)
                room.top(indent.y - room.y)
            case Grid(rows):
                for number, cells in enumerate(rows):
                    style = theme.BODY if number else theme.STRONG
                    height = max(ui.height(cell, room.w / len(cells) - theme.L, style) for cell in cells)
                    for cell, box in zip(cells, room.top(height, 6).columns(len(cells)), strict=True):
                        ui.paragraph(box.left(box.w - theme.L), cell, style, theme.INK)
                    ui.fill(room.top(1, 6), theme.CARD_EDGE if number else theme.INK, 0)
                room.top(theme.S)
            case DiceTable(id):
                table = self.tables[id]
                _draw_mark(ui, room, table.mark)
                ui.paragraph(room, table_heading(table), theme.STRONG, theme.INK, gap=theme.XS)
                draw_rows(ui, room.top(len(table.bands) * (ROW + theme.XS), theme.M).left(460), table)


def _draw_mark(ui: Canvas, room: Box, mark: Mark) -> None:
    if mark is not Mark.PUBLISHED:
        tag = Box(room.x - _MARGIN, room.y + 2, _MARGIN - theme.M, 20)
        ui.fill(tag, theme.COAST if mark is Mark.HOUSE else theme.CHART_INK, 10)
        ui.text(tag, mark, theme.CAPTION, theme.WHITE, "centre")
