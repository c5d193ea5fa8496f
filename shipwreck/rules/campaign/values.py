"""Changing frozen values."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs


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
