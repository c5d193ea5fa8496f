"""Sets of spaces as the bits of one number, so that a whole set takes a step at once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from shipwreck.rules.board import Board, BySpace, Space, Terrain

Bits = int
Ways = dict[int, Bits]
"""A set of steps: for each change of bit index that a step can make, the spaces where such steps start."""


class SpaceSets:
    def __init__(self, board: Board) -> None:
        self._spaces, self._cells, self._columns = board.spaces, board.cells, board.layout.columns
        self.sea = int("".join("0" if kind is Terrain.LAND else "1" for kind in reversed(board.terrain)), 2)
        self._ways: Ways = defaultdict(int)
        columns, rows = board.layout.columns, board.layout.rows
        # Any grid repeats every two columns and rows, so four cells stand for all.
        for column, row in product((0, 1), repeat=2):
            for x, y in board.layout.around(column, row, board.diagonals):
                line = sum(
                    1 << each for each in range(column, columns, 2) if 0 <= each + x - column < columns
                )
                starts = sum(line << each * columns for each in range(row, rows, 2))
                shift = (y - row) * columns + x - column
                self._ways[shift] |= starts & self.sea & _shifted(self.sea, -shift)

    def _index(self, space: Space) -> int:
        column, row = self._cells[space]
        return row * self._columns + column

    def bit(self, space: Space) -> Bits:
        return 1 << self._index(space)

    def bits(self, spaces: Iterable[Space]) -> Bits:
        octets = bytearray(len(self._spaces) // 8 + 1)
        for space in spaces:
            octet, bit = divmod(self._index(space), 8)
            octets[octet] |= 1 << bit
        return int.from_bytes(octets, "little")

    def spaces(self, bits: Bits) -> frozenset[Space]:
        digits = reversed(f"{bits:b}")
        return frozenset(space for space, digit in zip(self._spaces, digits, strict=False) if digit == "1")

    def shift(self, start: Space, end: Space) -> int:
        return self._index(end) - self._index(start)

    def step(self, bits: Bits, barred: Ways | None = None) -> Bits:
        """Where exactly one step leads, if it is none of the barred ones."""
        reached = 0
        for shift, starts in self._ways.items():
            leaving = bits & starts & ~barred.get(shift, 0) if barred else bits & starts
            reached |= _shifted(leaving, shift)
        return reached

    def distances(self, starts: Iterable[Space], beyond: int) -> BySpace[int]:
        """Steps by sea from the nearest of `starts`, or `beyond` where there is no way."""
        ring = reached = self.bits(starts)
        # For each power of two, the spaces whose distance includes it.
        digits, steps = defaultdict[int, Bits](int), 0
        while ring := self.step(ring) & ~reached:
            reached, steps = reached | ring, steps + 1
            for power in range(steps.bit_length()):
                if steps >> power & 1:
                    digits[1 << power] |= ring
        parts = [*digits.items(), (beyond, reached ^ (1 << len(self._spaces)) - 1)]
        tables = [(worth, bits.to_bytes(len(self._spaces) // 8 + 1, "little")) for worth, bits in parts]

        def distance(space: Space) -> int:
            octet, bit = divmod(self._index(space), 8)
            return sum([worth for worth, table in tables if table[octet] >> bit & 1])

        return BySpace(distance)


def _shifted(bits: Bits, shift: int) -> Bits:
    return bits << shift if shift > 0 else bits >> -shift


@lru_cache(maxsize=8)
def space_sets(board: Board) -> SpaceSets:
    return SpaceSets(board)
