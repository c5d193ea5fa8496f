"""Pictures kept for drawing again. Each game wants its own, so those of the last are let go."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearings: list[Callable[[], object]] = []
_game = ""


def on_clearing(clear: Callable[[], object]) -> None:
    _clearings.append(clear)


def stocked(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` that is emptied with the rest."""

    def stock(make: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=most)(make)
        on_clearing(cached.cache_clear)
        return cast("Callable[P, T]", cached)

    return stock


def stock_for(game: str) -> None:
    global _game
    if game != _game:
        _game = game
        for clear in _clearings:
            clear()
