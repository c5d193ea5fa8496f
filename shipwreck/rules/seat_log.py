"""A seat's log as it stood at one moment."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import overload

from shipwreck.rules.events import Entry


class SeatLog(Sequence[Entry]):
    """A read-only snapshot of `past` followed by `latest`. `past` is not copied, so only append to it."""

    __slots__ = ("_count", "_latest", "_past")

    def __init__(self, past: list[Entry], latest: Sequence[Entry]) -> None:
        self._past, self._count, self._latest = past, len(past), latest

    def __len__(self) -> int:
        return self._count + len(self._latest)

    def __iter__(self) -> Iterator[Entry]:
        return chain(islice(self._past, self._count), self._latest)

    @overload
    def __getitem__(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Entry, ...]: ...

    def __getitem__(self, index: int | slice) -> Entry | tuple[Entry, ...]:
        places = range(len(self))
        return tuple(map(self._at, places[index])) if isinstance(index, slice) else self._at(places[index])

    def _at(self, place: int) -> Entry:
        return self._past[place] if place < self._count else self._latest[place - self._count]

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, SeatLog | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
