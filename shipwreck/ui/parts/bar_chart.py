"""Exact chances as a chart of bars, each with its percentage and its fraction."""

from collections.abc import Sequence
from fractions import Fraction

from attrs import frozen

from shipwreck.art import theme
from shipwreck.reports.words import percent
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas

_THINNEST, _THICKEST = 22, 64
_AXIS, _PERCENT = 20, 54
_LONGEST_FRACTION = 15
_STEPS = tuple(Fraction(hundredths, 100) for hundredths in (1, 2, 5, 10, 20, 25))


@frozen
class Bar:
    label: str
    chance: Fraction
    lit: bool = False


def draw_bar_chart(ui: Canvas, box: Box, bars: Sequence[Bar], id: str = "odds") -> None:
    """The bars fill the box, or scroll if there are too many. One that is newly lit comes into view."""
    room = box.inset()
    axis = room.top(_AXIS, theme.XS)
    height = max(_THINNEST, min(_THICKEST, room.h // len(bars)))
    labels = min(room.w * 0.46, max(ui.width(bar.label, theme.STRONG) for bar in bars))
    fractions = max(ui.width(_fraction(bar.chance), theme.SMALL) for bar in bars)
    marks = _marks(max(bar.chance for bar in bars))
    with ui.scrolling(id, room) as rows:
        track = rows.inset(theme.S, 0).top(height * len(bars))
        track.left(labels, theme.M)
        track.right(_PERCENT + theme.S + fractions, theme.S)
        places = [track.x + track.w * float(mark / marks[-1]) for mark in marks]
        boxes = [rows.top(height) for _ in bars]
        lit = next((row for bar, row in zip(bars, boxes, strict=True) if bar.lit), None)
        for x in places:
            ui.fill(Box(x, track.y, 1, track.h), theme.RULE if x == track.x else theme.RAISED, 0)
        if lit:
            ui.fill(lit, theme.HOVER, 6, theme.BRASS)
        for bar, row in zip(bars, boxes, strict=True):
            _draw_bar(ui, row, bar, track, float(bar.chance / marks[-1]))
    for mark, x in zip(marks, places, strict=True):
        ui.text(Box(x - 20, axis.y, 40, axis.h), percent(mark), theme.CAPTION, theme.MUTED, "centre")
    _follow(ui, id, lit)


def _draw_bar(ui: Canvas, row: Box, bar: Bar, track: Box, share: float) -> None:
    row, roomy = row.inset(theme.S, 0), row.h >= 28
    style = (theme.STRONG if bar.lit else theme.BODY) if roomy else theme.SMALL
    ui.text(row.left(track.x - theme.M - row.x, theme.M), bar.label, style, align="right")
    length = row.left(track.w, theme.S).inset(0, row.h * 0.22).left(max(2, track.w * share))
    ui.fill(length, theme.BRASS if bar.lit else theme.SOUNDING, 3)
    ink = theme.BRASS_LIT if bar.lit else theme.TEXT
    ui.text(row.left(_PERCENT, theme.S), percent(bar.chance), theme.STRONG, ink, "right")
    # The column is as wide as its widest fraction, so rounding to pixels must not shorten that one.
    ui.text(row.left(row.w + 2), _fraction(bar.chance), theme.SMALL, theme.MUTED)


def _marks(greatest: Fraction) -> list[Fraction]:
    """Round percentages from nothing to just past the longest bar."""
    step = next(step for step in _STEPS if greatest <= 4 * step)
    return [step * n for n in range(max(1, -(-greatest // step)) + 1)]


def _fraction(chance: Fraction) -> str:
    """A fraction that is too long to read says less than round odds do."""
    if len(str(chance)) <= _LONGEST_FRACTION:
        return str(chance)
    return f"about 1 in {round(1 / chance):,}" if Fraction(1, 10**6) < chance < Fraction(1, 5) else ""


def _follow(ui: Canvas, id: str, lit: Box | None) -> None:
    """Only once for each bar, so that the player can scroll away from it."""
    scroll, key = ui.scroll_state(id), f"{id} lit"
    place = round(lit.y + scroll.offset) if lit else 0
    if ui.memory.heights.get(key, 0) != place:
        ui.memory.heights[key], ui.unsettled = place, True
        if lit:
            scroll.reveal(lit)
