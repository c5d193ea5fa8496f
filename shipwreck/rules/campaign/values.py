"""Changing frozen values, and remembering what follows from them."""

from collections.abc import Callable
from functools import cache, wraps
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

import attrs

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def remembering_last(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """For a pure function of large values. Those that have not changed compare at once, but hash slowly."""
    last: tuple[tuple[*Arguments], T] | None = None

    @wraps(function)
    def remembering(*arguments: *Arguments) -> T:
        nonlocal last
        if (known := last) is None or known[0] != arguments:
            known = last = arguments, function(*arguments)
        return known[1]

    return remembering


@cache
def _shape(kind: Any) -> tuple[Callable[[Any], tuple[Any, ...]], dict[str, int]]:
    names = [field.name for field in attrs.fields(kind)]
    return attrgetter(*names), {name: place for place, name in enumerate(names)}


# mypy checks the names and types of the changes only for attrs' own.
if TYPE_CHECKING:
    from attrs import evolve as evolve
else:

    def evolve(value, /, **changes):
        """As attrs' own and quicker, for a class of two or more positional fields."""
        read, places = _shape(type(value))
        fields = list(read(value))
        for name in changes:
            fields[places[name]] = changes[name]
        return type(value)(*fields)
