"""A demonstration goes on to another game, unless somebody wants to look at this one."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING, Any

from shipwreck.art import theme
from shipwreck.art.cache import clear_caches
from shipwreck.ui.app import App
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import button

if TYPE_CHECKING:
    from shipwreck.play.match import Match

_WAIT = 10


class DemoCountdown(Scene):
    floats = True

    def __init__(self, app: App, again: Action) -> None:
        super().__init__()
        self.app, self._again, self._left = app, again, float(_WAIT)

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        self._left -= seconds / self.app.pace
        if self._left <= 0:
            self._again()

    def draw(self, ui: Canvas) -> None:
        box = ui.screen.inset(theme.L).bottom(70).left(560)
        ui.fill(box, theme.PANEL, 12, theme.BRASS)
        room = box.inset(theme.L, theme.M)
        button(ui, room.right(230), "Look at this one", self.app.close, main=True)
        ui.text(room, f"Another game in {ceil(self._left)}", theme.HEADING)

    def key(self, name: str) -> bool:
        self.app.close()
        return True


class DemoLoop:
    def __init__(self, app: App, first: "Match[Any, Any]", others: "Iterator[Match[Any, Any]]") -> None:
        self._app, self._others = app, others
        self._showing: Match[Any, Any] | None = first
        self._leaving = app.leaving
        """It changes when the demonstration is left for anything else."""

    def follow(self) -> None:
        """After each frame. Each game's end is met once."""
        if self._showing and self._app.scene.final and self._app.leaving == self._leaving:
            self._showing = None
            self._app.open(DemoCountdown(self._app, self._next))

    def _next(self) -> None:
        from shipwreck.ui.game.catalogue import show_match

        # Each game brings a few new counters and marks, and a demonstration may run all day.
        clear_caches()
        self._showing = next(self._others)
        show_match(self._app, self._showing)
        self._leaving = self._app.leaving
