"""Dice as they fall, beside their table with its lit row."""

from collections.abc import Callable, Sequence
from typing import Any

from shipwreck.art import theme
from shipwreck.art.dice import draw_die
from shipwreck.art.theme import Livery
from shipwreck.reports.words import arithmetic
from shipwreck.rules.dice import Band, Mark, Table
from shipwreck.rules.events import Rolled
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import link

TUMBLE = 0.7
"""Seconds that a die takes to settle."""
ROW = 30
MARKS = {Mark.PUBLISHED: "published rule", Mark.READING: "our reading", Mark.HOUSE: "house rule"}

Owner = Callable[[Rolled], tuple[str, Livery | None]]
AT_REST = 1.0
"""A die's `tumble` runs from 0, in the hand, to this."""


def throw_die(
    ui: Canvas,
    spot: Box,
    size: float,
    sides: int,
    face: int,
    tumble: float,
    livery: Livery | None = None,
    alone: bool = True,
) -> None:
    draw_die(ui.surface, ui.rect(spot).center, ui.px(size), sides, face, tumble, livery, alone)


def draw_rows(
    ui: Canvas, room: Box, table: Table[Any], lit: Band[Any] | None = None, row: float = ROW
) -> None:
    for band in table.bands:
        box = room.top(row, theme.XS)
        ui.fill(box, theme.BRASS if band == lit else theme.RAISED, 6)
        inner, span = box.inset(theme.M, 0), table.span(band)
        ui.text(
            inner.left(ui.width(span, theme.STRONG), theme.S),
            span,
            theme.STRONG,
            theme.INK if band == lit else theme.MUTED,
        )
        style = theme.STRONG if ui.width(band.label, theme.STRONG) <= inner.w else theme.CAPTION
        ui.text(inner, band.label, style, theme.INK if band == lit else theme.TEXT, "right")


def draw_tray(
    ui: Canvas,
    box: Box,
    rolls: Sequence[Rolled],
    tumble: float,
    open_rule: Callable[[str], object],
    owner: Owner = lambda roll: (roll.subject, None),
    places: int = 1,
    title: str = "",
) -> None:
    """The last roll is the one that tumbles, and the one whose table is shown."""
    last, settled = rolls[-1], tumble >= AT_REST
    table = last.table
    ui.fill(box, theme.PANEL)
    room = box.inset(theme.L, theme.M)
    head, wide = room.top(26, theme.XS), box.w >= 420
    mark = f"Rulebook: {MARKS[table.mark]}" if wide else MARKS[table.mark]
    note = head.right(ui.width(mark, theme.SMALL), theme.S) if wide else room.top(20, theme.XS)
    ui.text(head, title or table.title, theme.HEADING if wide else theme.CARD_TITLE)
    link(ui, note, mark, lambda: open_rule(table.rule))
    if not table.is_plain:
        count = len(table.bands)
        rows = room.right(room.w * 0.58, theme.M) if wide else room.bottom(count * (ROW + theme.XS), theme.S)
        row = min(ROW + 6, rows.h / count - theme.XS)
        draw_rows(
            ui, rows.centred(rows.w, count * (row + theme.XS)), table, last.band if settled else None, row
        )
    for roll, place in zip(rolls, room.columns(max(places, len(rolls))), strict=False):
        falling = tumble if roll is last else AT_REST
        name, livery = owner(roll)
        sum_up = arithmetic(roll) if falling >= AT_REST and (roll.modifiers or len(roll.faces) > 1) else ""
        words = "\n".join(filter(None, (name, sum_up)))
        style = theme.SMALL if len(roll.modifiers) > 1 else theme.STRONG
        ui.paragraph(place.bottom(ui.height(words, place.w, style)), words, style, align="centre")
        with ui.clipped(ui.rect(box)):
            for face, spot in zip(roll.faces, place.columns(len(roll.faces)), strict=True):
                size, alone = min(spot.w * 0.8, spot.h * 0.85, 120), len(roll.faces) == 1
                throw_die(ui, spot, size, roll.table.sides, face, falling, livery, alone)


def draw_handful(ui: Canvas, row: Box, roll: Rolled, tumble: float, livery: Livery) -> None:
    """A row of small dice. Those that succeed take the roller's colour, and stand on a brass line."""
    table, settled = roll.table, tumble >= AT_REST
    ui.text(row.left(150), f"{table.title}, 1–{table.hit_on}", theme.SMALL, theme.MUTED)
    ui.text(row.right(26), str(roll.total) * settled, theme.LABEL, theme.BRASS, "right")
    width = min(row.h, row.w / len(roll.faces))
    for face in roll.faces:
        spot, counts = row.left(width), settled and face <= table.hit_on
        throw_die(ui, spot, width * 0.92, table.sides, face, tumble, livery if counts else None, alone=False)
        if counts:
            ui.fill(spot.inset(3, 0).bottom(2), theme.BRASS, 0)
