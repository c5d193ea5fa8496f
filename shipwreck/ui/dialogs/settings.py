"""The player's settings. Each change shows at once, and is kept."""

from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.files.settings import save_settings
from shipwreck.files.writing import WriteFailed
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, choice

_ROWS: dict[str, tuple[str, dict[Any, str]]] = {
    "scale": ("Interface scale", {"fit": "Fit the window"} | {str(n): f"{n}%" for n in range(100, 201, 25)}),
    "animation": ("Dice and movement", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "none": "None"}),
    "shading": ("Shade where the enemy may be", {True: "On", False: "Off"}),
    "sound": ("Sound", {True: "On", False: "Off"}),
    "full_screen": ("Screen", {False: "Window", True: "Full screen"}),
}


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", "Done")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        for name, (title, labels) in _ROWS.items():
            caption(ui, room, title)
            row = room.top(CHIP_HEIGHT + 4, theme.M)
            choice(ui, row, title, labels, getattr(self.app.settings, name), partial(self._change, name))
        most = self.app.largest_scale / self.app.density()
        if self.app.settings.scale != "fit" and int(self.app.settings.scale) / 100 > most:
            note = f"This window has room for {most:.0%}. Enlarge it for more."
            ui.paragraph(room, note, theme.SMALL, theme.MUTED)

    def _change(self, name: str, value: Any) -> None:
        self.app.settings, self.problem = evolve(self.app.settings, **{name: value}), ""
        try:
            save_settings(self.app.settings)
        except WriteFailed as error:
            self.problem = str(error)
