"""Long work that draws, done a little at a time between frames."""

import time
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from shipwreck.reports.account import Progress


class _Abandoned(BaseException):
    """Unwinds work that is no longer wanted."""


class PausableJob:
    """Like a generator that yields whenever the work reports its progress.

    The work has a thread only to keep its place. It never runs at the same time as the caller, because
    pygame's fonts and our cached surfaces are not safe to share.
    """

    def __init__(self, work: Callable[[Progress], object]) -> None:
        self.share, self.done = 0.0, False
        self._error: Exception | None = None
        self._go_on, self._paused = SimpleQueue[bool](), SimpleQueue[None]()
        Thread(target=self._run, args=(work,), daemon=True).start()

    def advance(self, seconds: float) -> None:
        """Raises whatever the work raises."""
        until = time.monotonic() + seconds
        while not self.done and time.monotonic() < until:
            self._go_on.put(True)
            self._paused.get()
        if self._error:
            raise self._error

    def abandon(self) -> None:
        self._go_on.put(False)

    def _wait(self) -> None:
        if not self._go_on.get():
            raise _Abandoned

    def _pause(self, share: float) -> None:
        self.share = share
        self._paused.put(None)
        self._wait()

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            self._wait()
            work(self._pause)
        except _Abandoned:
            pass
        except Exception as error:
            self._error = error
        self.done = True
        self._paused.put(None)
