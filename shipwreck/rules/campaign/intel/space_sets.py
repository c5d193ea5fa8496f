"""Sets of spaces as the bits of one number, so that a whole set takes a step at once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from shipwreck.rules.board import Board, Space

Bits = int
Ways = dict[int, Bits]
"""A set of steps: for each change of bit index that a step can make, the spaces where such steps start."""


class SpaceSets:
    def __init__(self, board: Board) -> None:
        self._spaces = tuple(board.cells)
        self._index = {space: index for index, space in enumerate(self._spaces)}
        starts = defaultdict[int, list[Space]](list)
        for space in board.sea:
            for near in board.neighbours[space]:
                starts[self.shift(space, near)].append(space)
        self._ways = {shift: self.bits(spaces) for shift, spaces in starts.items()}

    def bit(self, space: Space) -> Bits:
        return 1 << self._index[space]

    def bits(self, spaces: Iterable[Space]) -> Bits:
        octets = bytearray(len(self._spaces) // 8 + 1)
        for space in spaces:
            octet, bit = divmod(self._index[space], 8)
            octets[octet] |= 1 << bit
        return int.from_bytes(octets, "little")

    def spaces(self, bits: Bits) -> frozenset[Space]:
        digits = reversed(f"{bits:b}")
        return frozenset(space for space, digit in zip(self._spaces, digits, strict=False) if digit == "1")

    def shift(self, start: Space, end: Space) -> int:
        return self._index[end] - self._index[start]

    def step(self, bits: Bits, barred: Ways | None = None) -> Bits:
        """Where exactly one step leads, if it is none of the barred ones."""
        reached = 0
        for shift, starts in self._ways.items():
            leaving = bits & starts & ~barred.get(shift, 0) if barred else bits & starts
            reached |= leaving << shift if shift > 0 else leaving >> -shift
        return reached


@lru_cache(maxsize=8)
def space_sets(board: Board) -> SpaceSets:
    return SpaceSets(board)
