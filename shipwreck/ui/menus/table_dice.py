"""One throw of a procedure: its dice fall in turn, each beside its table."""

from collections.abc import Mapping
from typing import Any

from shipwreck.art import theme
from shipwreck.art.dice import draw_die
from shipwreck.play.match import new_seed
from shipwreck.reports.words import number_text, signed
from shipwreck.rules.events import Rolled
from shipwreck.rules.procedures import DiceOnlyReferee, Procedure
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled
from shipwreck.ui.parts.dice_tray import MARKS, TUMBLE, draw_rows

_BEAT = TUMBLE + 0.45
"""A settled die is left long enough to read its row."""
_ROW, _DIE = 22, 64


class Throw:
    def __init__(self, procedure: Procedure, values: Mapping[str, Any]) -> None:
        referee = DiceOnlyReferee(new_seed())
        self.outcome, self._rolls = procedure.roll(referee, values), referee.rolls
        self._clock, self._end = 0.0, (len(self._rolls) - 1) * _BEAT + TUMBLE
        self._followed = 0.0

    @property
    def settled(self) -> bool:
        return self._clock >= self._end

    @property
    def thrown(self) -> int:
        return len(self._rolls) if self.settled else int(self._clock / _BEAT) + 1

    def advance(self, seconds: float) -> None:
        self._clock += seconds

    def skip(self) -> None:
        self._clock = self._end

    def draw(self, ui: Canvas, box: Box) -> None:
        with ui.scrolling("dice", box) as room:
            for number, roll in enumerate(self._rolls[: self.thrown]):
                progress = 1 if self.settled else min(1, (self._clock - number * _BEAT) / TUMBLE)
                with ui.card(f"roll {number}", room, theme.PANEL) as card:
                    _draw_roll(ui, card, roll, progress)
        scroll = ui.scroll_state("dice")
        if scroll.content != self._followed:
            self._followed, ui.unsettled = scroll.content, True
            scroll.move(scroll.spare)


def _draw_roll(ui: Canvas, room: Box, roll: Rolled, progress: float) -> None:
    table, settled = roll.table, progress >= 1
    titled(
        ui, room.top(22, theme.XS), table.title, MARKS[table.mark], theme.CARD_TITLE, theme.TEXT, theme.MUTED
    )
    rows = 0 if table.is_plain else len(table.bands) * (_ROW + theme.XS)
    body = room.top(max(rows, _DIE))
    dice = body.left(_DIE * min(2, len(roll.faces)), theme.M) if rows else body
    for face, spot in zip(roll.faces, dice.columns(len(roll.faces)), strict=True):
        size = ui.px(min(spot.w, _DIE) * 0.85)
        draw_die(
            ui.surface, ui.rect(spot).center, size, table.sides, face, progress, alone=len(roll.faces) == 1
        )
    if rows:
        draw_rows(ui, body.centred(body.w, rows), table, roll.band if settled else None, _ROW)
    for modifier in roll.modifiers:
        _draw_line(ui, room, signed(modifier.value), modifier.name)
    if roll.modifiers or len(roll.faces) > 1:
        _draw_line(ui, room, f"= {number_text(roll.total)}" if settled else "", "in all" if settled else "")


def _draw_line(ui: Canvas, room: Box, number: str, words: str) -> None:
    line = room.top(19)
    ui.text(line.left(_DIE, theme.M), number, theme.STRONG, align="right")
    ui.text(line, words, theme.SMALL, theme.MUTED)


def draw_idle_dice(ui: Canvas, box: Box) -> None:
    ui.fill(box, theme.PANEL)
    room = box.centred(box.w - 2 * theme.XL, 150)
    for sides, spot in zip((6, 10), room.top(90, theme.M).centred(170, 90).columns(2), strict=True):
        draw_die(ui.surface, ui.rect(spot).center, ui.px(_DIE), sides, 5, 1, None)
    ui.paragraph(room, "Roll, and each die falls here beside its table.", colour=theme.MUTED, align="centre")
