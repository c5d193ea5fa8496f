"""Shipped house numbers, and a scenario's changes to them, key by key."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Sized
from typing import Any, TypeVar

import attrs

from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.errors import suggest

MOST_ROWS = 20
T = TypeVar("T")
Limits = Mapping[str, tuple[int, int]]
"""The least and most for a key, or for every number in a table. The innermost name counts."""


def shipped_house(game: str, shape: type[T]) -> T:
    path = ASSETS / "house" / f"{game}.toml"
    return Reader(path).read(shape, read_toml(path))


def overridden(reader: Reader, usual: T, changes: dict[str, Any], place: str, limits: Limits) -> T:
    """Returns `usual` with the changes: a table is merged, and a list replaced. Checks the limits."""
    changed = reader.read_leniently(type(usual), changes, place, usual)
    for here, number, (least, most) in _numbers(changed, place, limits, (0, 0)):
        if not least <= number <= most:
            reader.complain(here, f"should be from {least} to {most}, not {number}.")
    return changed


def check_length(reader: Reader, place: str, entries: Sized, exactly: int | None = None) -> None:
    least, most = exactly or 1, exactly or MOST_ROWS
    if reader.could_read(place) and not least <= len(entries) <= most:
        reader.complain(place, f"needs {exactly or f'from {least} to {most}'} entries, not {len(entries)}.")


def check_known(reader: Reader, place: str, names: Sequence[str], known: Collection[str]) -> None:
    check_length(reader, place, names)
    for name in names:
        if reader.could_read(place) and name not in known:
            reader.complain(place, f"there is no '{name}'. {suggest(name, known)}")


def check_rising(reader: Reader, place: str, numbers: Sequence[int]) -> bool:
    if not reader.could_read(place):
        return False
    if not (rises := 2 <= len(numbers) <= MOST_ROWS and list(numbers) == sorted(set(numbers))):
        reader.complain(place, f"needs from 2 to {MOST_ROWS} entries, each higher than the one before.")
    return rises


def check_rows(reader: Reader, place: str, totals: Sequence[int], dice: int, highest: int) -> None:
    """Complains unless a dice table's rows, given by their `upto`, cover every throw."""
    if not check_rising(reader, place, totals):
        return
    die = f"{dice if dice > 1 else 'a '}d{highest // dice}"
    if totals[-1] != highest:
        reader.complain(place, f"the die is {die}, so the last 'upto' should be {highest}, not {totals[-1]}.")
    if totals[0] < dice:
        reader.complain(place, f"the die is {die}, so the first 'upto' should be at least {dice}.")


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
