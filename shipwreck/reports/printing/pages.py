"""Sheets of paper, and the text and tables that flow down them. Lengths are in millimetres."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import accumulate, pairwise
from pathlib import Path

from attrs import frozen
from fpdf import FPDF

from shipwreck.art import fonts
from shipwreck.art.font_files import FILES, file_for
from shipwreck.art.text_runs import Run, runs
from shipwreck.art.theme import Face
from shipwreck.art.vector import Spot

BLACK, GREY, RULE, TINT, WHITE = 0, 85, 150, 232, 255
MARGIN, FOOT, PAD = 14, 17, 1.2
_ARABIC_VOWELS = re.compile("[\u064b-\u0655\u0670]")
_POINT = 25.4 / 72
_MEASURED_AT = 100
_KERNING = 1.02
"""Allows for text being wrapped by the screen's kerned widths, but printed without kerning."""


@frozen
class TextStyle:
    face: Face
    points: float
    shade: int = BLACK

    @property
    def line(self) -> float:
        return self.points * _POINT * 1.28


TITLE, HEADING = TextStyle(Face.SERIF, 20), TextStyle(Face.SERIF, 12.5)
BODY, STRONG = TextStyle(Face.SANS, 9.5), TextStyle(Face.BOLD, 9.5)
SMALL, LABEL, NOTE = TextStyle(Face.SANS, 8), TextStyle(Face.BOLD, 8), TextStyle(Face.SANS, 8, GREY)


class Pages:
    """A PDF, filled from the top down. `y` is how far down the page is filled. Text is never markup."""

    def __init__(self, paper: str, name: str) -> None:
        self.pdf = pdf = FPDF(format=paper)
        pdf.set_auto_page_break(False)
        pdf.set_title(name)
        pdf.set_creator("Shipwreck")
        # The real date would be the one thing to tell two prints of a position apart.
        pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
        pdf.c_margin = 0
        self._families: dict[Path, str] = {}
        self.name, self._title, self._reader = name, "", ""
        self.width, self.bottom, self.y = pdf.w - 2 * MARGIN, pdf.h - FOOT, 0.0

    def _select(self, run: Run, style: TextStyle) -> None:
        file = run.file or FILES[style.face]
        if file not in self._families:
            self._families[file] = f"font{len(self._families)}"
            self.pdf.add_font(self._families[file], fname=file)
        self.pdf.set_font(self._families[file], size=style.points)
        if run.needs_shaping:
            self.pdf.set_text_shaping(True, direction="rtl" if run.right_to_left else "ltr")
        else:
            self.pdf.set_text_shaping(False)

    def _width(self, run: Run, style: TextStyle) -> float:
        self._select(run, style)
        return self.pdf.get_string_width(run.text)

    def measure(self, text: str, style: TextStyle) -> float:
        return sum(self._width(run, style) for run in runs(_printable(text, style), style.face))

    def wrap(self, text: str, style: TextStyle, room: float) -> tuple[str, ...]:
        return fonts.wrap(_printable(text, style), style.face, _MEASURED_AT, _pixels(room, style))

    def write(self, at: Spot, text: str, style: TextStyle, room: float = 0, align: float = 0) -> None:
        """One line, cut to fit, with its middle level with `at`. `align` is 0 for left and 1 for right."""
        most = _pixels(room or self.width, style)
        if not (text := fonts.shorten(_printable(text, style), style.face, _MEASURED_AT, most)):
            return
        self.pdf.set_text_color(style.shade)
        left, size = at.real - (align and align * self.measure(text, style)), style.points * _POINT
        for run in runs(text, style.face):
            width = self._width(run, style)
            if run.needs_shaping:
                # fpdf shapes text only in a cell, whose baseline is 0.8 of the way down.
                self.pdf.set_xy(left, at.imag + size * (0.33 - 0.8))
                self.pdf.cell(text=run.text)
            else:
                self.pdf.text(left, at.imag + size * 0.33, run.text)
            left += width

    def pen(self, weight: float = 0.2, shade: int = BLACK, dash: float = 0, gap: float = 0) -> None:
        self.pdf.set_line_width(weight)
        self.pdf.set_draw_color(shade)
        self.pdf.set_dash_pattern(dash, gap)

    def line(self, *spots: Spot) -> None:
        for start, end in pairwise(spots):
            self.pdf.line(start.real, start.imag, end.real, end.imag)

    def shape(self, spots: Iterable[Spot], fill: int | None = None, outline: bool = True) -> None:
        if fill is not None:
            self.pdf.set_fill_color(fill)
        style = "D" * outline + "F" * (fill is not None)
        self.pdf.polygon([(spot.real, spot.imag) for spot in spots], style=style)

    def rule(self, weight: float = 0.15, shade: int = RULE) -> None:
        self.pen(weight, shade)
        self.line(complex(MARGIN, self.y), complex(MARGIN + self.width, self.y))

    def begin(self, title: str, reader: str = "") -> None:
        """Start a part on a new page, so that it can be handed out. `reader` says who may see it."""
        self._title, self._reader = title, reader
        self.turn_over()
        self.pdf.start_section(title)

    def turn_over(self) -> None:
        self.pdf.add_page()
        right, foot = MARGIN + self.width, self.pdf.h - 11
        taken = min(self.measure(self._reader, STRONG) * 1.1, self.width * 0.45)
        self.write(complex(MARGIN, 16), self._title, TITLE, self.width - taken - 4)
        self.write(complex(right, 17.2), self._reader, STRONG, taken, align=1)
        self.write(complex(MARGIN, foot), f"Shipwreck · {self.name}", NOTE, self.width - 20)
        self.write(complex(right, foot), str(self.pdf.page), NOTE, align=1)
        self.y = 21.5
        self.rule(0.5, BLACK)
        self.y += 3

    def need(self, height: float) -> bool:
        """Turns the page if there is not that much room, and says whether it did."""
        if full := self.y + height > self.bottom:
            self.turn_over()
        return full

    def heading(self, text: str, keep: float = 16) -> None:
        """Write a heading, on a new page unless `keep` millimetres would fit below it."""
        if not self.need(9 + keep):
            self.y += 2
        self.write(complex(MARGIN, self.y + 3), text, HEADING)
        self.y += 6.5

    def paragraph(self, text: str, style: TextStyle = BODY, indent: float = 0, after: float = 1.5) -> None:
        for line in self.wrap(text, style, self.width - indent):
            self.need(style.line)
            self.write(complex(MARGIN + indent, self.y + style.line / 2), line, style)
            self.y += style.line
        self.y += after

    def table(
        self,
        header: Sequence[str],
        rows: Iterable[Sequence[str]],
        shares: Sequence[float] = (),
        style: TextStyle = BODY,
    ) -> None:
        """Write a table whose cells wrap. `shares` are relative widths; with none, columns fit their text."""
        rows = list(rows)
        columns = zip(*filter(None, (header, *rows)), strict=True)
        edges = self.edges(shares or [min(60, max(map(len, column))) + 4 for column in columns])
        self.need(16)
        self.header(header, edges)
        for row in rows:
            cells = [
                self.wrap(text, style, right - left - 2 * PAD)
                for text, (left, right) in zip(row, pairwise(edges), strict=True)
            ]
            lines = max(map(len, cells))
            if self.need(min(lines, 12) * style.line + PAD):
                self.header(header, edges)
            self.y += PAD / 2
            for line in range(lines):
                self.need(style.line)
                self.row(["".join(cell[line : line + 1]) for cell in cells], edges, style, style.line)
            self.y += PAD / 2
            self.rule()
        self.y += 2

    def edges(self, shares: Sequence[float]) -> list[float]:
        return [MARGIN + self.width * part / sum(shares) for part in accumulate(shares, initial=0)]

    def header(self, names: Sequence[str], edges: Sequence[float]) -> None:
        if any(names):
            self.shape(rectangle(complex(MARGIN, self.y), self.width, 5), TINT, outline=False)
            self.row(names, edges, LABEL, 5)

    def row(self, cells: Sequence[str], edges: Sequence[float], style: TextStyle, height: float) -> None:
        """One line of cells, each cut to fit."""
        for text, (left, right) in zip(cells, pairwise(edges), strict=True):
            self.write(complex(left + PAD, self.y + height / 2), text, style, right - left - PAD)
        self.y += height


def rectangle(corner: Spot, width: float, height: float) -> list[Spot]:
    return [corner, corner + width, corner + complex(width, height), corner + height * 1j]


def _printable(text: str, style: TextStyle) -> str:
    """With any letter that no font has as '[U+…]'."""
    # fpdf would break the joins at each of Arabic's optional vowel signs.
    text = _ARABIC_VOWELS.sub("", unicodedata.normalize("NFC", text))
    return "".join(
        " " if not c.isprintable() else c if file_for(c, style.face) else f"[U+{ord(c):04X}]" for c in text
    )


def _pixels(room: float, style: TextStyle) -> int:
    return int(room / (style.points * _POINT) * _MEASURED_AT / _KERNING)
