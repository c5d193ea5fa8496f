"""Python's garbage collection can take longer than a frame, so it waits for a quiet moment."""

import gc

_YOUNG, _DUE = 700, 10
"""New objects to a collection, and collections to the next larger one, as Python itself has them."""
_OVERDUE = 50_000
"""New objects for which no quiet moment has come."""


def put_off_sweeping() -> None:
    gc.set_threshold(_OVERDUE, _DUE, 1_000_000)


def tidy() -> None:
    """The lesser collections, between two frames."""
    young, middle, _ = gc.get_count()
    if young >= _YOUNG:
        gc.collect(int(middle >= _DUE))


def sweep() -> None:
    """The full one, when nothing moves."""
    if gc.get_count()[2] >= _DUE:
        gc.collect()
