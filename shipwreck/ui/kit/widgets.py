"""Buttons, choices, numbers and text fields. Each draws itself and adds its control."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from attrs import define

from shipwreck.art import fonts, theme
from shipwreck.art.text_runs import left_of_caret
from shipwreck.art.theme import Colour, Style
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.numbers import NumberEntry
from shipwreck.ui.kit.pen import Align, Pen

T = TypeVar("T")

MAIN_HEIGHT, BUTTON_HEIGHT, CHIP_HEIGHT = 50, 38, 30
GAUGE_HEIGHT = 30 + theme.S
NOTE_SHARE = 0.7
"""Of its row, the most that a note may take from a title."""


def squeezed(ui: Canvas, text: str, name: str, style: Style, width: float) -> str:
    """The text with the name in it shortened, so that the words after the name still fit."""
    if not name or ui.width(text, style) <= width:
        return text
    room = ui.px(width - ui.width(text.replace(name, "", 1), style))
    return text.replace(name, fonts.shorten(name, style.face, ui.px(style.size), room), 1)


def button(
    ui: Canvas,
    box: Box,
    label: str,
    press: Action | None,
    key: str = "",
    *,
    main: bool = False,
    name: str = "",
) -> None:
    """Draws a button, dimmed if `press` is None. The `main` one is brass, and answers to Enter.

    A `name` within the label gives way to the rest of it, and to the key.
    """
    key = key or ("Enter" if main else "")
    lit = press is not None and ui.is_hovered(ui.add(Control(label, box, press, key)))
    if main and press:
        ui.fill(box, theme.BRASS_LIT if lit else theme.BRASS)
        ink, hint = theme.INK, theme.INK
    else:
        ui.fill(box, theme.HOVER if lit else theme.RAISED if press else theme.PANEL, edge=theme.RULE)
        ink, hint = (theme.TEXT, theme.MUTED) if press else (theme.DIMMED, theme.DIMMED)
    room, style = box.inset(theme.M, 0), theme.LABEL if main else theme.STRONG
    label = squeezed(ui, label, name, style, room.w - ui.width(key, theme.CAPTION) - theme.S)
    if key and ui.width(label, style) + ui.width(key, theme.CAPTION) + theme.XS <= room.w:
        ui.text(room.right(ui.width(key, theme.CAPTION)), key, theme.CAPTION, hint, "right")
    elif main and key != "Enter":
        # Nobody would guess this key, so it goes under the label.
        ui.text(room.bottom(20), key, theme.CAPTION, hint)
    ui.text(room, label, style, ink)


def chip(
    ui: Canvas, box: Box, label: str, chosen: bool, press: Action | None, id: str = "", key: str = ""
) -> None:
    """A small button that stays down: pale on dark, so that it does not rely on colour."""
    lit = press is not None and ui.is_hovered(ui.add(Control(id or label, box, press, key)))
    ground = theme.PAPER if chosen else theme.HOVER if lit else theme.PANEL
    ui.fill(box, ground, 6, theme.RULE if press and not chosen else None)
    ink = theme.INK if chosen else theme.TEXT if press else theme.DIMMED
    ui.text(box.inset(theme.XS, 0), label, theme.CAPTION if chosen else theme.SMALL, ink, "centre")


def choice(
    ui: Canvas, box: Box, id: str, labels: Mapping[T, str], value: T, choose: Callable[[T], object]
) -> None:
    """A row of chips, one of them down. They are of one width, unless a label needs more."""
    needs = {option: ui.width(label, theme.SMALL) + theme.M for option, label in labels.items()}
    if (max(needs.values()) + theme.XS) * len(needs) <= box.w:
        needs = dict.fromkeys(needs, 1)
    stretch, row = (box.w - theme.XS * (len(labels) - 1)) / sum(needs.values()), box.inset()
    for option, label in labels.items():
        place = row.left(needs[option] * stretch, theme.XS)
        chip(ui, place, label, option == value, partial(choose, option), f"{id}: {label}")


def tick_box(ui: Canvas, box: Box, label: str, ticked: bool, toggle: Action, id: str = "") -> None:
    lit = ui.is_hovered(ui.add(Control(id or label, box, toggle)))
    row = box.inset()
    mark = row.left(22, theme.S).centred(20, 20)
    ui.fill(
        mark,
        theme.PAPER if ticked else theme.HOVER if lit else theme.TABLE,
        4,
        None if ticked else theme.MUTED,
    )
    ui.text(mark, "✓" if ticked else "", theme.STRONG, theme.INK, "centre")
    ui.text(row, label)


def list_row(
    ui: Canvas, box: Box, label: str, chosen: bool, press: Action, style: Style = theme.BODY
) -> None:
    if ui.is_hovered(ui.add(Control(label, box, press))) or chosen:
        ui.fill(box, theme.PAPER if chosen else theme.HOVER, 6)
    ui.text(box.inset(theme.M, 0), label, style, theme.INK if chosen else theme.TEXT)


def stepper(
    ui: Canvas, box: Box, id: str, value: int, most: int | None, change: Callable[[int], object]
) -> None:
    """A number from 0 to `most`, if it has one. With the focus, arrows change it and digits type it."""
    span = range(10_000 if most is None else most + 1)
    entry = NumberEntry(ui, id, value, span, change)
    ui.add(entry.control(box))
    ui.fill(box, theme.TABLE, 6, theme.RULE)
    row = box.inset()
    for end, sign, way in ((row.left(box.h), "−", -1), (row.right(box.h), "+", 1)):
        press = partial(entry.turn, way) if value + way in span else None
        lit = ui.is_hovered(ui.add(Control(f"{id} {sign}", end, press, takes_focus=False)))
        ui.fill(end, theme.HOVER if lit else theme.RAISED, 6, theme.RULE)
        ui.text(end, sign, theme.LABEL, theme.TEXT if press else theme.MUTED, "centre")
    entry.draw(ui, row, str(value) if most is None else f"{value} of {most}", theme.SMALL, theme.TEXT)


def link(
    ui: Canvas, box: Box, label: str, press: Action, align: Align = "left", colour: Colour = theme.MUTED
) -> None:
    width, row = min(box.w, ui.width(label, theme.SMALL)), box.inset()
    place = row.right(width) if align == "right" else row.left(width)
    lit = ui.is_hovered(ui.add(Control(label, place, press)))
    ui.text(place, label, theme.SMALL, theme.BRASS_LIT if lit and colour == theme.MUTED else colour)
    ui.rule(Box(place.x, place.centre[1] + 9, place.w, 0), colour)


def caption(ui: Canvas, room: Box, text: str) -> None:
    ui.text(room.top(20, theme.XS), text.upper(), theme.CAPTION, theme.MUTED)


def titled(ui: Pen, row: Box, title: str, note: str, style: Style, ink: Colour, note_ink: Colour) -> None:
    """Draws a title with a short note at the right. The title is shortened to make room for it."""
    row = row.inset()
    ui.text(
        row.right(min(row.w * NOTE_SHARE, ui.width(note, theme.SMALL)), theme.S),
        note,
        theme.SMALL,
        note_ink,
        "right",
    )
    ui.text(row, title, style, ink)


def gauge(
    ui: Pen, room: Box, label: str, reading: str, share: float, bad: bool, mark: float | None = None
) -> None:
    box = room.top(GAUGE_HEIGHT)
    titled(ui, box.top(20), label, reading, theme.STRONG, theme.TEXT, theme.TEXT)
    bar = box.top(10)
    ui.fill(bar, theme.RAISED, 5)
    ui.fill(bar.inset().left(bar.w * min(1, share)), theme.WARNING if bad else theme.BLUE.pale, 5)
    if mark is not None:
        ui.fill(Box(bar.x + (bar.w - 3) * min(1, mark), bar.y - 3, 3, bar.h + 6), theme.BRASS, 0)


@define
class Field:
    """A line of typed text. Clicking a full field selects it all, so that typing replaces it."""

    text: str = ""
    most: int = 200
    secret: bool = False
    selected: bool = False
    after: int = 0
    """How many letters follow the caret."""

    @property
    def _caret(self) -> int:
        return max(0, len(self.text) - self.after)

    def type(self, text: str) -> None:
        self._replace(0, 0, "".join(letter for letter in text if letter.isprintable()))

    def _replace(self, back: int, on: int, text: str = "") -> None:
        """Replaces the selection, or else `back` letters before the caret and `on` after it, with `text`."""
        caret, kept = self._caret, "" if self.selected else self.text
        head, tail = kept[: max(0, caret - back)], kept[caret + on :]
        self.text = head + text[: max(0, self.most - len(head) - len(tail))] + tail
        self.after, self.selected = len(tail), False

    def _key(self, enter: Action | None, key: str) -> bool:
        """Handles a key, and returns whether it was used. An empty field passes editing keys on."""
        length = len(self.text)
        moves = {"Left": self.after + 1, "Right": self.after - 1, "Home": length, "End": 0}
        if key in moves and length:
            self.after, self.selected = max(0, min(length, moves[key])), False
        elif key in ("Backspace", "Delete") and length:
            self._replace(key == "Backspace", key == "Delete")
        elif key == "Ctrl+A":
            self.selected = True
        elif key == "Ctrl+V":
            self.type(pygame.scrap.get_text())
        elif key == "Enter" and enter and length:
            enter()
        else:
            return False
        return True

    def draw(self, ui: Canvas, box: Box, id: str, hint: str = "", enter: Action | None = None) -> None:
        def on_mouse(event: pygame.Event) -> None:
            self.selected ^= event.type == pygame.MOUSEBUTTONDOWN

        control = Control(id, box, on_key=partial(self._key, enter), on_text=self.type, on_mouse=on_mouse)
        active = ui.is_focused(ui.add(control))
        self.selected &= active
        self.after *= active
        ui.fill(box, theme.TABLE, 6, theme.RULE)
        room, shown = box.inset(theme.M, 0), "•" * len(self.text) if self.secret else self.text
        head, tail = shown[: self._caret], shown[self._caret :]
        if unfinished := ui.memory.composing * active:
            unfinished = "•" * len(unfinished) if self.secret else unfinished
            head, tail = (unfinished, "") if self.selected else (head + unfinished, tail)
        while active and head and ui.width(head + "…" * bool(tail), theme.BODY) > room.w:
            head = head[1:]
        shown = head + tail
        if self.selected and shown:
            width = min(room.w, ui.width(shown, theme.BODY))
            ui.fill(Box(room.x, room.y + 6, width, room.h - 12), theme.NEUTRAL, 2)
        ui.text(
            room, shown or hint, theme.BODY if shown else theme.SMALL, theme.TEXT if shown else theme.MUTED
        )
        if active:
            left = left_of_caret(head, tail)
            caret = ui.width(left, theme.BODY) - 2 * (left != shown) if left else -3
            ui.fill(Box(room.x + caret, room.centre[1] - 9, 1.5, 18), theme.BRASS, 0)
            if unfinished:
                length = min(max(0, caret), ui.width(unfinished, theme.BODY))
                ui.rule(Box(room.x + caret - length, room.centre[1] + 10, length, 0), theme.BRASS)


def pin_field() -> Field:
    """A field that hides what is typed. All have one length limit, so a PIN that was set always fits."""
    return Field(most=32, secret=True)
