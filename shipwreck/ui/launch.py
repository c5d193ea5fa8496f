"""Opening the window."""

import os
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import pygame

from shipwreck.files.settings import load_settings
from shipwreck.rules.errors import ShipwreckError
from shipwreck.ui.app import SMALLEST, App
from shipwreck.ui.demo_loop import DemoLoop
from shipwreck.ui.kit.input_method import place_candidates
from shipwreck.ui.kit.screens import opening_size
from shipwreck.ui.menus.main import MainMenu

if TYPE_CHECKING:
    from shipwreck.play.match import Match

_INVISIBLE = ("offscreen", "dummy", "evdev")


class NoDisplay(ShipwreckError):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open the window on. These commands work without one: play --text, list, "
            "new, show, answer, report, simulate, batch, map, check, roll and odds. See 'shipwreck --help'."
        )


def launch(
    match: "Match[Any, Any] | None" = None, next_games: "Iterator[Match[Any, Any]] | None" = None
) -> None:
    """`next_games` are the games that follow `match` by themselves."""
    window = open_window()
    try:
        app = App(window.get_surface, load_settings())
        app.density = lambda: window.get_surface().width / window.size[0]
        app.show(MainMenu(app, dawning=True))
        app.frame([], 0)
        window.flip()
        _set_icon(window)
        if match:
            from shipwreck.ui.game.catalogue import show_match

            show_match(app, match)
        after_frame = DemoLoop(app, match, next_games).follow if match and next_games else lambda: None
        full_screen = False

        def flip() -> None:
            nonlocal full_screen
            window.flip()
            place_candidates(app.canvas, app.density())
            if full_screen != app.settings.full_screen:
                full_screen = app.settings.full_screen
                window.set_fullscreen(desktop=True) if full_screen else window.set_windowed()
            after_frame()

        run(app, flip)
    finally:
        window.destroy()
        pygame.display.quit()


def run(app: App, flip: Callable[[], object]) -> None:
    """Until the players quit. An unexpected error does not end the evening."""
    while app.running:
        try:
            app.run(flip)
        except Exception as error:
            from shipwreck.ui.error_screen import ErrorScreen

            if any(isinstance(scene, ErrorScreen) for scene in app.scenes):
                raise
            app.show(ErrorScreen(app, error))


def _set_icon(window: pygame.Window) -> None:
    from shipwreck.art.backdrops import icon

    window.set_icon(icon(64))


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    # Every frame is drawn in memory, and on X11 a plain copy shows it sooner than a texture does.
    if "DISPLAY" in os.environ and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # Windows then measures in points and draws in real pixels, as macOS does, and does not stretch us.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
    except pygame.error:
        raise NoDisplay from None
    # SDL falls back without a word to a driver that shows nothing.
    if pygame.display.get_driver() in _INVISIBLE:
        pygame.display.quit()
        raise NoDisplay
    size = size or opening_size(pygame.display.get_desktop_sizes()[0], SMALLEST)
    window = pygame.Window("Shipwreck", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(size[0], SMALLEST[0] * 3 // 4), min(size[1], SMALLEST[1] * 3 // 4)
    pygame.key.set_repeat(350, 45)
    return window
