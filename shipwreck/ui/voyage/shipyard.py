"""Building a fleet: a dial for each type of unit, and for each of its numbers."""

from collections.abc import Callable
from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.play.voyage.plan_draft import PlanDraft
from shipwreck.reports.voyage.chart import SILHOUETTES
from shipwreck.reports.words import counted
from shipwreck.rules.voyage.fleet import MOST_UNITS, Unit
from shipwreck.rules.voyage.plan import NUMBERS, TROOPS
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.numbers import NumberEntry
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, chip

_TROOPS_A_STEP = 100
_MEANINGS = {"nav": "cuts losses", "ap": "zones a turn", "loyalty": "out of 10", "troops": "aboard"}


class Shipyard:
    def __init__(self, draft: PlanDraft) -> None:
        self._draft = draft

    def draw(self, ui: Canvas, box: Box) -> None:
        plan = self._draft.plan
        ui.fill(box, theme.PANEL)
        room = box.inset(theme.M)
        caption(ui, room, f"Fleet: {counted(plan.fleet.size, 'unit')}")
        for unit in Unit:
            row, ink = room.top(52, theme.XS), theme.TEXT if plan.fleet[unit] else theme.MUTED
            ui.picture(silhouette(SILHOUETTES[unit], ui.px(64), ink), row.left(64, theme.M))
            ui.text(row.top(22), f"{unit.label.capitalize()}, {unit}", theme.SMALL, ink)
            self._dial(
                ui, row, unit, plan.fleet[unit], range(MOST_UNITS + 1), partial(self._draft.count, unit)
            )
        ui.rule(room.top(theme.L, theme.XS))
        for name, number in NUMBERS.items():
            row = room.top(38, 6)
            words = row.left(92, theme.XS)
            ui.text(words.top(20), number.label, theme.STRONG)
            ui.text(words, _MEANINGS[name], theme.SMALL, theme.MUTED)
            row = row.centred(row.w, CHIP_HEIGHT)
            span = range(number.least, number.most + 1, _TROOPS_A_STEP if number is TROOPS else 1)
            self._dial(ui, row, number.label, getattr(plan, name), span, partial(self._set, name))

    def _set(self, name: str, value: int) -> None:
        self._draft.change(f"{name} {value}")

    def _dial(
        self, ui: Canvas, box: Box, id: str, value: int, span: range, change: Callable[[int], object]
    ) -> None:
        entry = NumberEntry(ui, id, value, span, change)

        def on_text(text: str) -> None:
            entry.type(text)
            # A dial has no use for letters, so they still work the buttons.
            for control in ui.controls.values():
                if control.press and control.shortcut == text.upper():
                    control.press()

        ui.add(entry.control(box)).on_text = on_text
        ui.fill(box, theme.TABLE, 6, theme.RULE)
        row = box.inset()
        for end, sign, way in ((row.left(box.h), "−", -1), (row.right(box.h), "+", 1)):
            chip(ui, end, sign, False, partial(entry.turn, way), f"{id} {sign}")
            ui.controls[f"{id} {sign}"].takes_focus = False
        entry.draw(ui, row, f"{value:,}", theme.STRONG, theme.TEXT if value else theme.MUTED)
