"""Pictures kept for drawing again. Each scenario wants its own, so those of the last are let go."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearings: list[Callable[[], object]] = []
_scenario = ""


def on_clearing(clear: Callable[[], object]) -> None:
    _clearings.append(clear)


def cached(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` that is emptied with the rest."""

    def stock(make: Callable[P, T]) -> Callable[P, T]:
        wrapped = lru_cache(maxsize=most)(make)
        on_clearing(wrapped.cache_clear)
        return cast("Callable[P, T]", wrapped)

    return stock


def clear_caches() -> None:
    for clear in _clearings:
        clear()


def use_caches_for(scenario: str) -> None:
    global _scenario
    if scenario != _scenario:
        _scenario = scenario
        clear_caches()
