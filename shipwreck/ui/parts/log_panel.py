"""A log under its headings scrolled to the newest line."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.pen import Pen, line_height
from shipwreck.ui.kit.widgets import titled

Lines = Sequence[tuple[str, str]]
"""Each is a heading and a sentence."""
_Row = tuple[float, str, bool]
"""Its top, its text and whether it is a heading."""
_HEADING = 24


@cached(2)
def _set_out(lines: Lines, scale: float, width: float) -> tuple[list[_Row], float]:
    """The rows, and the height of them all."""
    rows, top, pen = [], 0.0, Pen(pygame.Surface((0, 0)), scale)
    for heading, group in groupby(lines, key=lambda line: line[0]):
        if heading:
            rows.append((top, heading, True))
            top += _HEADING
        for sentence in filter(None, (sentence for _, sentence in group)):
            for text in pen.lines(sentence, width):
                rows.append((top, text, False))
                top += line_height(theme.BODY)
            top += theme.XS
    return rows, top


def draw_log(ui: Canvas, box: Box, title: str, lines: Lines, note: str = "") -> None:
    if box.h < 70:
        return
    ui.fill(box, theme.PANEL)
    room = box.inset(theme.M, theme.S)
    titled(ui, room.top(24), title.upper(), note, theme.CAPTION, theme.MUTED, theme.MUTED)
    scroll = ui.scroll_state("log")
    at_end = scroll.offset >= scroll.spare - 1 or scroll.pane.h != room.h
    with ui.scrolling("log", room) as page:
        rows, height = _set_out(tuple(lines), ui.scale, page.w)
        # A line that the top edge would slice is left out.
        first, end = (bisect(rows, (scroll.offset + edge,)) for edge in (-theme.XS, room.h))
        block = page.top(height)
        for top, text, heading in rows[first:end]:
            place = Box(block.x, block.y + top, block.w, _HEADING if heading else line_height(theme.BODY))
            ui.text(place, text, *((theme.STRONG, theme.BRASS) if heading else (theme.BODY, theme.TEXT)))
        if not lines:
            ui.paragraph(page, "Nothing yet.", colour=theme.MUTED)
    if at_end and scroll.offset < scroll.spare:
        scroll.move(scroll.spare)
        ui.unsettled = True
