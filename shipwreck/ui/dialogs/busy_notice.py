"""A notice that floats over the screen until a piece of background work is done."""

import time
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from shipwreck.art import theme
from shipwreck.ui.app import App
from shipwreck.ui.background import Progress, Task
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene

T = TypeVar("T")

_UNNOTICED = 0.3
"""Work that is done sooner than this shows no notice, which would only flicker."""


_turn = Lock()


def _in_turn(work: Callable[[], T], progress: Progress) -> T:
    with _turn:
        return work()


class BusyNotice(Scene, Generic[T]):
    """Runs `work` in the background, and then closes and gives its result to `then`.

    The work of two notices never overlaps, even if the first was replaced before its work ended.
    """

    floats = True

    def __init__(self, app: App, notice: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__()
        self._app, self._notice, self._then = app, notice, then
        self._task = Task(partial(_in_turn, work))
        self._began = time.monotonic()

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        if self._task.done:
            self._app.close()
            self._then(self._task.result())

    def draw(self, ui: Canvas) -> None:
        if (taken := time.monotonic() - self._began) > _UNNOTICED:
            box = ui.screen.centred(ui.width(f"{self._notice}...", theme.HEADING) + 2 * theme.XL, 70)
            ui.fill(box, theme.PANEL, 12, theme.BRASS)
            ui.text(box.inset(theme.XL, 0), self._notice + "." * (int(taken * 3) % 4), theme.HEADING)
