"""One task for many seeds, shared among worker processes."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context, resource_tracker
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_JOBS = 61
"""Windows can wait on no more."""

_task: Callable[[int], Any]


def _start_worker(task: Callable[[int], Any]) -> None:
    """The task is sent once, so that the board's cached tables last from game to game."""
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(seed: int) -> Any:
    return _task(seed)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits for the block to end, and never reaches a worker that was started in it."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lets interrupts through again, so it must not be left to the pool.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def each_seed(task: Callable[[int], T], seeds: Sequence[int], jobs: int) -> Iterator[Iterator[T]]:
    """The task's results in the order of the seeds. Leaving the block, for any reason, ends the workers."""
    jobs = min(jobs, len(seeds), _MOST_JOBS)
    if jobs <= 1:
        yield map(task, seeds)
        return
    with ExitStack() as stack:
        with _interrupts_held():
            pool = stack.enter_context(get_context("spawn").Pool(jobs, _start_worker, (task,)))
        yield pool.imap(_work, seeds)
