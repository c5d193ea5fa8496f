"""The main menu. It is the first thing seen, so it imports the rest of the program late."""

from functools import partial
from pathlib import Path

import pygame

from shipwreck.art import theme
from shipwreck.art.shapes import fill_rect
from shipwreck.files.home import saved_games, saves_folder, when_saved
from shipwreck.ui.app import App
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, titled

_KEYS = {
    "Continue": "C",
    "New game": "N",
    "Saved games": "G",
    "How movement works": "H",
    "Tables": "T",
    "Rulebook": "R",
    "Settings": "S",
    "Quit": "Ctrl+Q",
}
_DAWN = 0.4
"""Seconds that the picture takes to come up."""


def _fade_in(surface: pygame.Surface, picture: pygame.Surface, alpha: int) -> None:
    picture.set_alpha(alpha)
    surface.blit(picture)
    picture.set_alpha(None)


class MainMenu(Scene):
    def __init__(self, app: App, dawning: bool = False) -> None:
        """At launch the buttons come first, and the picture dawns behind them."""
        super().__init__()
        self.app, self._light = app, float(not dawning)
        app.dropped = self._open_dropped
        app.show_main_menu = lambda: app.show(MainMenu(app))

    @property
    def _first(self) -> str:
        return "Continue" if any(saves_folder().glob("*.json")) else "New game"

    @property
    def moving(self) -> bool:
        return self._light < 1

    def tick(self, seconds: float) -> None:
        self._light = min(1, self._light + seconds / _DAWN)

    def draw(self, ui: Canvas) -> None:
        self._draw_picture(ui)
        room = ui.screen.centred(ui.screen.w, 616)
        room.left(ui.screen.w * 0.065)
        ui.text(room.top(72), "Shipwreck", theme.DISPLAY)
        ui.text(room.top(30, 36), "A naval wargaming table", theme.HEADING, theme.BRASS)
        column, first = room.left(340), self._first
        for label, key in _KEYS.items():
            main = label == first
            action = partial(self._go, label) if main or label != "Continue" else None
            button(ui, column.top(MAIN_HEIGHT, theme.S), label, action, "" if main else key, main=main)
            for latest in saved_games()[:1] if label == "Continue" else ():
                row = column.top(18, theme.M).inset(theme.M, 0)
                titled(ui, row, latest.name, when_saved(latest), theme.SMALL, theme.MUTED, theme.MUTED)

    def key(self, name: str) -> bool:
        """The brass button shows Enter, and keeps its letter too."""
        if own := name == _KEYS[self._first]:
            self._go(self._first)
        return own

    def _draw_picture(self, ui: Canvas) -> None:
        if self.moving:
            fill_rect(ui.surface, theme.NIGHT, ui.surface.get_rect())
        if self._light:
            from shipwreck.art.backdrops import menu_backdrop

            picture = menu_backdrop(ui.surface.size)
            if self.moving:
                _fade_in(ui.surface, picture, round(255 * self._light))
            else:
                ui.surface.blit(picture)

    def _go(self, label: str) -> None:
        from shipwreck.ui.menus.menu_actions import ACTIONS

        self._light = 1
        ACTIONS[label](self.app)

    def _open_dropped(self, path: Path) -> None:
        from shipwreck.ui.menus.menu_actions import open_dropped

        open_dropped(self.app, path)
