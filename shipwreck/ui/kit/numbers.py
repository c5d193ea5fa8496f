"""Typing into a number on screen."""

import re
from collections.abc import Callable

from shipwreck.art import theme
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control, Typing

_WAYS = {"Left": -1, "-": -1, "Right": 1, "+": 1}
_WHOLE = re.compile(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}")


class NumberEntry:
    """The keys of a number in `span`, whose step is that of its arrows.

    The first digit replaces the old number. Whatever is typed stays on screen as typed. If it is no number
    in the span, the old number stands, a notice says so, and Enter waits for it to be mended.
    """

    def __init__(self, ui: Canvas, id: str, value: int, span: range, change: Callable[[int], object]) -> None:
        self._memory, self._id, self._value, self._span, self._change = ui.memory, id, value, span, change
        typing = ui.memory.typing
        if typing and typing.id == id and (ui.memory.focus != id or typing.value != value):
            ui.memory.typing = None

    @property
    def _typing(self) -> Typing | None:
        typing = self._memory.typing
        return typing if typing and typing.id == self._id else None

    @property
    def _refused(self) -> str:
        return self._typing.text if self._typing and self._read(self._typing.text) is None else ""

    def control(self, box: Box) -> Control:
        return Control(self._id, box, on_key=self._key, on_text=self.type, on_mouse=lambda _: self._stop())

    def draw(self, ui: Canvas, box: Box, reading: str, style: theme.Style, ink: theme.Colour) -> None:
        """Writes the `reading`, or else what was typed and refused."""
        refused = self._refused
        ui.text(
            box, f"{refused}?" if refused else reading, style, theme.WARNING if refused else ink, "centre"
        )

    def turn(self, way: int) -> None:
        self._stop()
        self._change(max(self._span.start, min(self._span.stop - 1, self._value + way * self._span.step)))

    def type(self, text: str) -> None:
        if text.isdecimal() or text in (".", ","):
            self._take((self._typing.text if self._typing else "") + text)

    def _stop(self) -> None:
        self._memory.typing = None

    def _read(self, text: str) -> int | None:
        if not text:
            return self._span.start
        number = int(text.replace(",", "")) if _WHOLE.fullmatch(text) else None
        return number if number is not None and self._span.start <= number < self._span.stop else None

    def _take(self, text: str) -> None:
        before = self._typing.before if self._typing else self._value
        number = self._read(text)
        value = before if number is None else number
        self._memory.typing = Typing(self._id, text, before, value)
        if number is None:
            self._complain()
        if value != self._value:
            self._change(value)

    def _complain(self) -> None:
        assert self._typing
        least, most = self._span.start, self._span.stop - 1
        self._memory.notice = (
            f"{self._typing.text} is not a whole number from {least:,} to {most:,}, "
            f"so it stays at {self._typing.before:,}. Backspace mends it."
        )

    def _key(self, key: str) -> bool:
        if key in _WAYS:
            self.turn(_WAYS[key])
        elif key == "Backspace":
            self._take((self._typing.text if self._typing else str(self._value))[:-1])
        elif key in ("Enter", "Ctrl+Enter") and self._refused:
            self._complain()
        else:
            return False
        return True
