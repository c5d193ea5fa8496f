"""A log under its headings, kept scrolled to the newest line."""

from collections.abc import Sequence
from itertools import groupby

from shipwreck.art import theme
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled

Lines = Sequence[tuple[str, str]]
"""Each is a heading and a sentence."""


def draw_log(ui: Canvas, box: Box, title: str, lines: Lines, note: str = "") -> None:
    if box.h < 70:
        return
    ui.fill(box, theme.PANEL)
    room = box.inset(theme.M, theme.S)
    titled(ui, room.top(24), title.upper(), note, theme.CAPTION, theme.MUTED, theme.MUTED)
    scroll = ui.scroll_state("log")
    at_end = scroll.offset >= scroll.spare - 1 or scroll.pane.h != room.h
    with ui.scrolling("log", room) as page:
        for heading, group in groupby(lines, key=lambda line: line[0]):
            ui.text(page.top(24 * bool(heading)), heading, theme.STRONG, theme.BRASS)
            for sentence in filter(None, (sentence for _, sentence in group)):
                ui.paragraph(page, sentence, gap=theme.XS)
        if not lines:
            ui.paragraph(page, "Nothing yet.", colour=theme.MUTED)
    if at_end and scroll.offset < scroll.spare:
        scroll.move(scroll.spare)
        ui.unsettled = True
