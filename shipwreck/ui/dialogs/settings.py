"""The player's settings. Each change shows at once, and is kept."""

from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.files.settings import LARGEST_SCALE, save_settings
from shipwreck.files.writing import WriteFailed
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, choice, stepper

_ROWS: dict[str, tuple[str, dict[Any, str]]] = {
    "scale": ("Interface scale", {"fit": "Fit the window"} | {str(n): f"{n}%" for n in range(100, 201, 25)}),
    "animation": ("Dice and movement", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "none": "None"}),
    "shading": ("Shade where the enemy may be", {True: "On", False: "Off"}),
    "sound": ("Sound", {True: "On", False: "Off"}),
    "full_screen": ("Screen", {False: "Window", True: "Full screen"}),
}


class TableScaleDialog(Dialog):
    def __init__(self, app: App, title: str = "Your club's scale") -> None:
        super().__init__(app, title, "Done")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Scale of the tabletop")
        row, settings = room.top(CHIP_HEIGHT + 4, theme.M), self.app.settings
        self._draw_number(ui, row.left(120, theme.S), "table_length")
        units, choose = {"in": "inches", "cm": "cm"}, partial(self._change, "table_unit")
        choice(ui, row.left(150, theme.S), "Unit", units, settings.table_unit, choose)
        ui.text(row.left(24, theme.S), "to", align="centre")
        self._draw_number(ui, row.left(120, theme.S), "table_miles")
        ui.text(row, "mile" if settings.table_miles == 1 else "miles")
        ui.paragraph(
            room, "Use whole numbers: 2.5 cm to the mile is 5 cm to 2 miles.", theme.SMALL, theme.MUTED
        )

    def _draw_number(self, ui: Canvas, box: Box, name: str) -> None:
        def change(number: int) -> None:
            self._change(name, min(max(1, number), LARGEST_SCALE))

        stepper(ui, box, name, getattr(self.app.settings, name), None, change)

    def _change(self, name: str, value: Any) -> None:
        self.app.settings, self.problem = evolve(self.app.settings, **{name: value}), ""
        try:
            save_settings(self.app.settings)
        except WriteFailed as error:
            self.problem = str(error)


class SettingsDialog(TableScaleDialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        for name, (title, labels) in _ROWS.items():
            caption(ui, room, title)
            row = room.top(CHIP_HEIGHT + 4, theme.M)
            choice(ui, row, title, labels, getattr(self.app.settings, name), partial(self._change, name))
        super().draw_body(ui, room)
        most = self.app.largest_scale / self.app.density()
        if self.app.settings.scale != "fit" and int(self.app.settings.scale) / 100 > most:
            note = f"This window has room for {most:.0%}. Enlarge it for more."
            ui.paragraph(room, note, theme.SMALL, theme.MUTED)
