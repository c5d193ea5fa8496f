"""A save that was edited can load, and yet contradict itself in ways that show only later."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shipwreck.rules.errors import BadFile

_CONTRADICTIONS = (
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    AttributeError,
    AssertionError,
    StopIteration,
    RuntimeError,
)


@contextmanager
def blamed_on(save: Path) -> Iterator[None]:
    try:
        yield
    except _CONTRADICTIONS as error:
        # The details stay out, since they may be secrets.
        raise BadFile(
            f"{save}: this file is damaged: parts of the game do not fit together ({type(error).__name__}). "
            "Go back to an earlier copy. If nobody has edited it, please report this as a bug."
        ) from error
