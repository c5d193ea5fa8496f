"""A scenario's changes to shipped numbers, key by key."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import attrs

from shipwreck.files.shapes import Reader

T = TypeVar("T")
Limits = Mapping[str, tuple[int, int]]
"""The least and most for a key, or for every number in a table. The innermost name counts."""


def overridden(reader: Reader, usual: T, changes: dict[str, Any], place: str, limits: Limits) -> T:
    """A table is merged with the usual one, and a list replaces it."""
    changed = reader.draft(type(usual), changes, place, usual)
    for here, number, (least, most) in _numbers(changed, place, limits, (0, 0)):
        if not least <= number <= most:
            reader.complain(here, f"should be from {least} to {most}, not {number}.")
    return changed


def _numbers(
    value: Any, place: str, limits: Limits, span: tuple[int, int]
) -> Iterator[tuple[str, int, tuple[int, int]]]:
    if type(value) is int:
        yield place, value, span
    elif isinstance(value, tuple):
        for n, item in enumerate(value, 1):
            yield from _numbers(item, f"{place}[{n}]", limits, span)
    elif attrs.has(type(value)):
        for name, item in attrs.asdict(value, recurse=False).items():
            yield from _numbers(item, f"{place}.{name}", limits, limits.get(name, span))
