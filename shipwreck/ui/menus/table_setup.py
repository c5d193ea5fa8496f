"""The controls that set a procedure up: one for each of its parameters."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

import pygame

from shipwreck.art import theme
from shipwreck.reports.words import capital
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parameters import Day, Number, OneOf, Parameter, SomeOf, Switch, TextParameter
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, Field, caption, chip, choice, tick_box

_HEIGHT = 24 + CHIP_HEIGHT
_MOST_CHIPS = 5
_SLIDER = 96


class Setup:
    def __init__(self, parameters: Sequence[Parameter]) -> None:
        self._parameters = parameters
        typed = (each for each in parameters if isinstance(each, TextParameter) and not _is_picked(each))
        self._fields = {each.name: Field(each.example) for each in typed}
        self._chosen: dict[str, Any] = {each.name: each.default for each in parameters}
        self._focus: str | None = None

    def values(self) -> dict[str, Any]:
        """Raises a `Refusal` while something that has been typed will not do."""
        return {each.keyword: self._value(each) for each in self._parameters}

    def _value(self, parameter: Parameter) -> Any:
        if isinstance(parameter, TextParameter) and parameter.name in self._fields:
            return parameter.read(self._fields[parameter.name].text)
        return self._chosen[parameter.name]

    def draw(self, ui: Canvas, room: Box) -> None:
        """Cut off the top of `room`, in as many rows as they need."""
        row = Box(0, 0, 0, 0)
        for parameter in self._parameters:
            width = max(_width(ui, parameter), ui.width(parameter.label.upper(), theme.CAPTION))
            if width > row.w:
                row = room.top(_HEIGHT, theme.M)
            self._draw_one(ui, row.left(width, theme.L + theme.XS), parameter)
        self._focus = ui.memory.focus

    def _draw_one(self, ui: Canvas, box: Box, parameter: Parameter) -> None:
        label, value = parameter.label, self._chosen[parameter.name]
        choose = partial(self._chosen.__setitem__, parameter.name)
        if not isinstance(parameter, Switch):
            caption(ui, box, label)
        box = box.bottom(CHIP_HEIGHT)
        match parameter:
            case Switch():
                tick_box(ui, box, label, value, partial(choose, not value))
            case OneOf():
                choice(ui, box, label, _labels(parameter), value, choose)
            case SomeOf():
                for option, word in _labels(parameter).items():
                    place, toggle = (
                        box.left(_chip_width(ui, word), theme.XS),
                        partial(choose, value ^ {option}),
                    )
                    chip(ui, place, word, option in value, toggle, f"{label}: {word}")
            case Number() if _is_picked(parameter):
                choice(ui, box, label, {n: str(n) for n in _span(parameter)}, value, choose)
            case _:
                self._draw_typed(ui, box, parameter)

    def _draw_typed(self, ui: Canvas, box: Box, parameter: TextParameter) -> None:
        field, id = self._fields[parameter.name], parameter.label
        # Arriving at a field selects it, so that typing replaces what is there.
        field.selected |= ui.memory.focus == id != self._focus
        if isinstance(parameter, Number) and parameter.unit:
            self._draw_slider(ui, box.right(_SLIDER, theme.S), parameter)
        elif isinstance(parameter, Number | Day):
            for sign, by, end in (("−", -1, box.left(box.h, 2)), ("+", 1, box.right(box.h, 2))):
                chip(ui, end, sign, False, partial(self._step, parameter, by), f"{id} {sign}")
                ui.controls[f"{id} {sign}"].takes_focus = False
        field.draw(ui, box, id)
        edit = ui.controls[id].on_key

        def on_key(key: str) -> bool:
            if key in ("Left", "Right") and isinstance(parameter, Number | Day):
                self._step(parameter, 1 if key == "Right" else -1)
                return True
            return bool(edit and edit(key))

        ui.controls[id].on_key = on_key

    def _draw_slider(self, ui: Canvas, box: Box, number: Number) -> None:
        track, span = box.inset(7, box.h / 2 - 2), number.most - number.least

        def drag(event: pygame.Event) -> None:
            self._set(number, number.least + round((event.pos[0] / ui.scale - track.x) / track.w * span))

        ui.add(Control(f"{number.label} slider", box, on_mouse=drag, takes_focus=False))
        ui.fill(track, theme.RULE, 2)
        with suppress(Refusal):
            length = track.w * (self._value(number) - number.least) / span
            ui.fill(track.inset().left(length), theme.SOUNDING, 2)
            ui.fill(Box(track.x + length - 7, track.centre[1] - 7, 14, 14), theme.PAPER, 7)

    def _step(self, parameter: Number | Day, by: int) -> None:
        """A number moves by one, and a date by a month. What cannot be read goes back to the default."""
        field = self._fields[parameter.name]
        try:
            value = self._value(parameter)
            if isinstance(parameter, Number):
                self._set(parameter, value + by)
            else:
                year, month = divmod(value.year * 12 + value.month - 1 + by, 12)
                field.text = date(year, month + 1, 1).isoformat()
        except (Refusal, ValueError):
            field.text = parameter.example
        field.selected = True

    def _set(self, number: Number, value: int) -> None:
        self._fields[number.name].text = f"{max(number.least, min(number.most, value))}{number.unit}"


def _span(number: Number) -> range:
    return range(number.least, number.most + 1)


def _is_picked(parameter: Parameter) -> bool:
    """A number with few values is picked, not typed."""
    return isinstance(parameter, Number) and len(_span(parameter)) <= _MOST_CHIPS


def _labels(parameter: OneOf | SomeOf) -> dict[Any, str]:
    return {value: capital(word) for word, value in parameter.options.items()}


def _chip_width(ui: Canvas, label: str) -> float:
    return max(40, ui.width(label, theme.CAPTION) + theme.L)


def _width(ui: Canvas, parameter: Parameter) -> float:
    match parameter:
        case Switch():
            return ui.width(parameter.label, theme.BODY) + 32
        case OneOf() | SomeOf():
            return sum(_chip_width(ui, word) + theme.XS for word in _labels(parameter).values())
        case Number() if _is_picked(parameter):
            return 44 * len(_span(parameter))
        case Number():
            return 68 + theme.S + _SLIDER if parameter.unit else 124
        case Day():
            return 172
        case _:
            return 300
