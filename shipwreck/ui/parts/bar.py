"""The bar across the top of a game's screens: whose screen it is, when it is, and the track."""

import re
from collections.abc import Sequence

from shipwreck.art import theme
from shipwreck.art.counters import side_mark
from shipwreck.art.theme import Colour, Livery, Style
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.pen import Pen
from shipwreck.ui.kit.widgets import chip, squeezed

HEIGHT = 50
_LONGEST_NAME = 16


def short_name(name: str) -> str:
    """Short enough to leave room for the words that follow it on a button or a curtain."""
    if len(name) <= _LONGEST_NAME:
        return name
    return re.sub(r" \S{0,2}$", "", name[: _LONGEST_NAME - 1]) + "…"


def draw_name(
    ui: Canvas,
    row: Box,
    name: str,
    livery: Livery | None,
    style: Style = theme.LABEL,
    ink: Colour = theme.TEXT,
) -> None:
    """A side's name after its shape."""
    row = row.inset()
    if livery:
        size = style.size * 0.8
        ui.picture(side_mark(ui.px(size), livery, ink), row.left(size, theme.S))
    ui.text(row, name, style, ink)


def draw_bar(
    ui: Canvas,
    whose: str,
    livery: Livery | None,
    title: str,
    note: str,
    menu: Action,
    track: Sequence[str] = (),
    now: int = 0,
    back: bool = False,
) -> Box:
    """Gives the room that is left below it."""
    middle, room = draw_bar_ends(ui, whose, livery, menu, track, now, back)
    draw_title(ui, middle, title, note)
    return room


def draw_bar_ends(
    ui: Canvas,
    whose: str,
    livery: Livery | None,
    menu: Action,
    track: Sequence[str] = (),
    now: int = 0,
    back: bool = False,
) -> tuple[Box, Box]:
    """Gives the place for a title, and the room below."""
    room = ui.screen
    bar = room.top(HEIGHT)
    ui.fill(bar, theme.PANEL, 0)
    style = Style(theme.Face.BOLD, 19)
    badge = bar.left(max(168, min(300, ui.width(whose, style) + 60)), theme.L)
    ui.fill(badge, livery.colour if livery else theme.NEUTRAL, 0)
    whose = squeezed(ui, whose, whose.removesuffix(" only"), style, badge.w - 56)
    draw_name(ui, badge.inset(theme.L, 0), whose, livery, style, theme.WHITE)
    bar.right(theme.L)
    chip(ui, bar.right(58, theme.M).inset(0, 11), "Back" if back else "Menu", False, menu, key="Esc")
    for index, label in reversed(list(enumerate(track))):
        pill = bar.right(ui.width(f"✓ {label}", theme.CAPTION) + 12, theme.XS).inset(0, 12)
        ui.fill(pill, theme.BRASS if index == now else theme.RAISED, 13)
        ink = theme.INK if index == now else theme.MUTED
        ui.text(pill, f"✓ {label}" if index < now else label, theme.CAPTION, ink, "centre")
    return bar, room.inset(theme.L)


def draw_title(ui: Pen, bar: Box, title: str, note: str) -> None:
    spare = bar.w - ui.width(note, theme.SMALL) - theme.M
    ui.text(
        bar.left(min(max(spare, bar.w / 2), ui.width(title, theme.HEADING)), theme.M), title, theme.HEADING
    )
    ui.text(bar, note, theme.SMALL, theme.MUTED)


def flanks(room: Box) -> tuple[Box, Box]:
    """Cut a column off each side, leaving the middle for a chart."""
    width = max(284, min(380, (room.w - room.h) / 2 - theme.L))
    return room.left(width, theme.L), room.right(width, theme.L)
