"""Long work on another thread, so that the window stays live."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, InvalidStateError, wait
from contextlib import suppress
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")
Progress = Callable[[float], object]
"""Takes the share of the work that is done, from 0 to 1."""


class Task(Generic[T]):
    """Starts `work` at once. The work is given a `Progress`, and a cancelled task ends at its next call."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.share = 0.0
        self._future = Future[T]()
        # A pool's threads would keep the program from closing until the work was finished.
        Thread(target=self._run, args=(work,), daemon=True).start()

    @property
    def done(self) -> bool:
        """The work has returned, raised or been cancelled."""
        return self._future.done()

    def wait(self, seconds: float) -> bool:
        """Waits at most so long to be `done`, and says whether it is."""
        wait([self._future], seconds)
        return self.done

    def result(self) -> T:
        """Waits for the work, and returns what it returned or raises what it raised."""
        return self._future.result()

    def cancel(self) -> None:
        """Does nothing to work that has ended. Otherwise `result` will raise `CancelledError`."""
        self._future.cancel()

    def _report(self, share: float) -> None:
        if self._future.cancelled():
            raise CancelledError
        self.share = share

    def _run(self, work: Callable[[Progress], T]) -> None:
        with suppress(InvalidStateError):
            try:
                self._future.set_result(work(self._report))
            except Exception as error:
                self._future.set_exception(error)
