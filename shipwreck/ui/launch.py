"""Opening the window."""

import os
from typing import Any

import pygame

from shipwreck.art.backdrops import icon
from shipwreck.files.home import load_settings
from shipwreck.files.saves import SavedGame
from shipwreck.rules.errors import ShipwreckError
from shipwreck.ui.app import SMALLEST, App
from shipwreck.ui.menus.main import MainMenu, sit_down

_INVISIBLE = ("offscreen", "dummy", "evdev")


class NoDisplay(ShipwreckError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open the window on. These commands work without one: play --text, list, "
            "new, show, answer, report, simulate, batch, map, check, roll and odds. See 'shipwreck --help'."
        )


def launch(saved: SavedGame[Any, Any] | None = None) -> None:
    window = _open_window()
    try:
        app = App(window.get_surface, load_settings())
        app.show(MainMenu(app))
        if saved:
            sit_down(app, saved)
        full_screen = False

        def flip() -> None:
            nonlocal full_screen
            window.flip()
            if full_screen != app.settings.full_screen:
                full_screen = app.settings.full_screen
                window.set_fullscreen(desktop=True) if full_screen else window.set_windowed()

        app.run(flip)
    finally:
        window.destroy()
        pygame.display.quit()


def _open_window() -> pygame.Window:
    # Every frame is drawn in memory, and on X11 a plain copy shows it sooner than a texture does.
    if "DISPLAY" in os.environ and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
    except pygame.error:
        raise NoDisplay from None
    # SDL falls back without a word to a driver that shows nothing.
    if pygame.display.get_driver() in _INVISIBLE:
        pygame.display.quit()
        raise NoDisplay
    desktop = pygame.display.get_desktop_sizes()[0]
    grow = max(1.0, 0.85 * min(desktop[0] / SMALLEST[0], desktop[1] / SMALLEST[1]))
    window = pygame.Window(
        "Shipwreck", (round(SMALLEST[0] * grow), round(SMALLEST[1] * grow)), resizable=True
    )
    window.minimum_size = SMALLEST[0] * 3 // 4, SMALLEST[1] * 3 // 4
    window.set_icon(icon(64))
    pygame.key.set_repeat(350, 45)
    return window
