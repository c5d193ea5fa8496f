"""LRU caches of rendered surfaces, cleared when the scenario changes.

Each thread has its own, because pygame cannot safely use one surface on two threads at once.
"""

import threading
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class _Caches(threading.local):
    def __init__(self) -> None:
        self.scenario = ""
        self.by_function: dict[object, Callable[..., Any]] = {}


_caches = _Caches()


def cached(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache(most)`. Callers share the result, so copy a surface before drawing on it."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        @wraps(make)
        def look_up(*arguments: P.args, **named: P.kwargs) -> T:
            caches = _caches.by_function
            if look_up not in caches:
                caches[look_up] = lru_cache(most)(make)
            result: T = caches[look_up](*arguments, **named)
            return result

        return look_up

    return decorate


def clear_caches() -> None:
    _caches.by_function.clear()


def use_caches_for(scenario: str) -> None:
    """Clears the caches, unless they already hold this scenario's pictures."""
    if scenario != _caches.scenario:
        _caches.scenario = scenario
        clear_caches()
