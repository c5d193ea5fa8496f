"""Python's full garbage collection takes several frames late in a game, so it waits for a quiet moment."""

import gc

_DUE = 10
"""Lesser collections, as Python itself counts them."""


def put_off_sweeping() -> None:
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 1_000_000)


def sweep() -> None:
    if gc.get_count()[2] >= _DUE:
        gc.collect()
