"""Each side's rolls beside their expectation."""

from collections import Counter
from collections.abc import Sequence

from shipwreck.art import theme
from shipwreck.art.theme import Livery
from shipwreck.reports.luck import Luck
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.bar import draw_name


def draw_dice_page(ui: Canvas, room: Box, sides: Sequence[tuple[str, Livery | None, Luck]]) -> None:
    for (name, livery, luck), column in zip(sides, room.columns(len(sides), theme.L), strict=True):
        ui.fill(column, theme.PANEL)
        inner = column.inset(theme.L, theme.S)
        draw_name(ui, inner.top(32), name, livery, theme.HEADING)
        if not luck.lines:
            ui.paragraph(inner, "No rolls have been seen.", colour=theme.MUTED)
            continue
        charts = inner.top(150, theme.S).columns(len(luck.faces), theme.XL) if luck.faces else ()
        for (sides_, faces), box in zip(luck.faces.items(), charts, strict=True):
            _draw_faces(ui, box, sides_, faces, livery.pale if livery else theme.SOUNDING)
        _draw_row(ui, inner.top(22), ("Table", "Dice", "Rolled", "Expected"), theme.CAPTION, theme.MUTED)
        with ui.scrolling(f"luck {name}", inner) as page:
            for line in luck.lines:
                rolled = f"{line.rolled:.1f} mean" if line.measure == "mean" else f"{line.rolled:.0f} made"
                _draw_row(
                    ui,
                    page.top(24),
                    (line.title, str(line.dice), rolled, f"{line.expected:.1f}"),
                    theme.BODY,
                    theme.TEXT,
                )


def _draw_row(ui: Canvas, row: Box, cells: Sequence[str], style: theme.Style, ink: theme.Colour) -> None:
    for cell, width in zip(reversed(cells[1:]), (80, 120, 50), strict=True):
        ui.text(row.right(width), cell, style, ink, "right")
    ui.text(row, cells[0], style, ink)


def _draw_faces(ui: Canvas, box: Box, sides: int, faces: Counter[int], colour: theme.Colour) -> None:
    expected = faces.total() / sides
    ui.text(
        box.top(22), f"d{sides} faces; the line is a fair die, {expected:.1f} each", theme.SMALL, theme.MUTED
    )
    labels, tallest = box.bottom(20).columns(sides), max(faces.values())
    for face, (bar, label) in enumerate(zip(box.columns(sides), labels, strict=True), 1):
        ui.fill(bar.centred(min(56, bar.w - 6), bar.h).bottom(box.h * faces[face] / tallest), colour, 2)
        ui.text(label, str(face), theme.SMALL, align="centre")
    ui.fill(Box(box.x, box.y + box.h * (1 - expected / tallest) - 1, box.w, 2), theme.BRASS, 0)
