"""Coastlines and depth contours, traced from the terrain cells and worn until they look natural."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

import pygame
from attrs import frozen
from pygame.math import clamp

from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import cell_width
from shipwreck.art.vector import Spot
from shipwreck.rules.board import Board, Layout, Terrain

Cell = tuple[int, int]
Loop = list[Spot]

_BEYOND = 2
"""Terrain is continued this many cells past the edge, so that coasts run off the chart."""
_RUGGED = (0.12, 0.085, 0.052, 0.022, 0.007)
_GENTLE = (0.07, 0.045, 0.02, 0.0)
_SWEEPING = (0.14, 0.04, 0.0)
"""Each round of smoothing doubles a loop's points, then shakes them by up to this much of a cell."""


def _sides(layout: Layout, cells: Iterable[Cell]) -> set[tuple[Spot, Spot]]:
    sides = set[tuple[Spot, Spot]]()
    for cell in cells:
        corners = [complex(*corner) for corner in layout.corners(*cell)]
        sides.update(zip(corners, corners[1:] + corners[:1], strict=True))
    return sides


def outlines(layout: Layout, cells: Iterable[Cell]) -> list[Loop]:
    """The borders of a region, which lies on their right. Cells that share only a corner stay apart."""
    region = set(cells)
    rim = {cell for cell in region if not region.issuperset(layout.around(*cell, diagonals=False))}
    return _traced(layout, region, rim)


def _traced(layout: Layout, region: set[Cell], rim: set[Cell]) -> list[Loop]:
    """As `outlines`, but looks only at `rim`, which holds every cell of the region that is on a border."""
    beside = region.intersection(near for cell in rim for near in layout.around(*cell, diagonals=False))
    shared, onward = _sides(layout, beside), defaultdict[Spot, list[Spot]](list)
    border = [side for side in _sides(layout, rim) if side[::-1] not in shared and side[0] != side[1]]
    for start, end in border:
        onward[start].append(end)
    loops, walked = [], set()
    for start, end in sorted(border, key=lambda side: [(spot.imag, spot.real) for spot in side]):
        loop = []
        while (start, end) not in walked:
            walked.add((start, end))
            loop.append(start)
            turns = {((after - end) / (end - start)).imag: after for after in onward[end]}
            start, end = end, turns[max(turns)]
        loops += [loop] if loop else []
    return loops


def inset(loop: Loop, distance: float) -> Loop:
    """The loop with every side moved `distance` into its region."""
    moved = []
    for before, spot, after in zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True):
        first, second = (step / abs(step) * 1j for step in (spot - before, after - spot))
        moved.append(spot + (first + second) * distance / (1 + (first / second).real))
    return moved


def _eased(loop: Loop) -> Loop:
    """The loop with its staircases made slopes. Other corners stay, so islands and bays keep their size."""
    threes = list(zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True))
    turns = [((after - spot) / (spot - before)).imag for before, spot, after in threes]
    eased = []
    for n, (before, spot, after) in enumerate(threes):
        zigzags = sum(turns[n] * turns[near % len(loop)] < -0.01 for near in (n - 1, n + 1))
        eased.append(spot + ((before + after) / 2 - spot) * (0, 0.15, 0.4)[zigzags])
    return eased


def _worn(loop: Loop, shakes: Iterable[float], dice: Random) -> Loop:
    for shake in shakes:
        sides = zip(loop, loop[1:] + loop[:1], strict=True)
        loop = [spot for a, b in sides for spot in (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b)]
        if shake:
            loop = [spot + complex(dice.random() - 0.5, dice.random() - 0.5) * 2 * shake for spot in loop]
    return loop


def signed_area(loop: Loop) -> float:
    """The area inside a loop, which is negative for a hole."""
    return sum((a.conjugate() * b).imag for a, b in zip(loop, loop[1:] + loop[:1], strict=True)) / 2


def bounds_of(spots: Loop) -> pygame.FRect:
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    # A box with no width would collide with nothing.
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(1, 1)


_RUN = 16
_Run = tuple[pygame.FRect, list[Loop]]
"""So many stretches, and the box in which they begin."""


@frozen
class Ring:
    """One loop of a contour as a tile needs it: true on the tile, and rough elsewhere."""

    spots: Loop
    hole: bool
    crosses: bool
    """Whether the line itself comes near the tile, which it may only surround."""


class Contour:
    """The worn border of a region, kept as short stretches so that a tile draws only those near it."""

    def __init__(self, loops: list[Loop], cell: float, shakes: tuple[float, ...], inward: float = 0) -> None:
        self._cell = cell
        self._loops: list[tuple[pygame.FRect, bool, list[_Run]]] = []
        length = 2 ** len(shakes)
        for number, loop in enumerate(sorted(loops, key=lambda loop: -abs(signed_area(loop)))):
            if shakes:
                loop = inset(_eased(loop), inward * cell)
            # Contours of one region share their first shakes, and so run side by side.
            worn = _worn(loop, [shake * cell for shake in shakes], Random(number))
            stretches = [worn[n : n + length] for n in range(0, len(worn), length)]
            starts = [stretch[0] for stretch in stretches] + worn[:1]
            runs = [
                (bounds_of(starts[n : n + _RUN + 1]), stretches[n : n + _RUN])
                for n in range(0, len(stretches), _RUN)
            ]
            self._loops.append((bounds_of(worn), signed_area(loop) < 0, runs))

    def rings(self, area: pygame.Rect, unit: float) -> list[Ring]:
        """The loops near `area`, outermost first, in pixels from its corner. `unit` is the board's scale."""
        near = pygame.FRect([side / unit for side in area]).inflate(3 * self._cell, 3 * self._cell)
        (left, top), (right, bottom) = near.topleft, near.bottomright
        corner, detail = complex(*area.topleft), max(2, self._cell * unit / 2)
        rings = []
        for bounds, hole, runs in self._loops:
            if not bounds.colliderect(near):
                continue
            spots, crosses = [], False
            # A far run becomes its chord, which is just as far away.
            for stretch in [
                each for box, run in runs for each in (run if box.colliderect(near) else run[:1])
            ]:
                x, y = stretch[0].real, stretch[0].imag
                if left < x < right and top < y < bottom:
                    spots += stretch[:: max(1, int(len(stretch) / detail))]
                    crosses = True
                    continue
                # Far stretches are drawn in to just outside the tile, where most of them coincide.
                far = complex(clamp(x, left, right), clamp(y, top, bottom))
                spots += [] if spots and spots[-1] == far else [far]
            if len(spots) > 2:
                rings.append(Ring([spot * unit - corner for spot in spots], hole, crosses))
        return rings


def interiors(layout: Layout, region: set[Cell], others: set[Cell]) -> Iterator[set[Cell]]:
    """The cells of a region that are at least 2 steps from all of `others`, then 3 steps, and so on."""
    ring = others if region else set()
    while True:
        ring = {near for cell in ring for near in layout.around(*cell, diagonals=False) if near in region}
        region = region - ring
        yield region


class BoardContours:
    """Every contour of one board, in the map's pixels."""

    def __init__(self, board: Board) -> None:
        layout, cell = board.layout, cell_width(board.layout)
        terrain = {
            (column, row): board.terrain[
                min(max(row, 0), layout.rows - 1) * layout.columns + min(max(column, 0), layout.columns - 1)
            ]
            for row in range(-_BEYOND, layout.rows + _BEYOND)
            for column in range(-_BEYOND, layout.columns + _BEYOND)
        }
        land = {at for at, kind in terrain.items() if kind is Terrain.LAND}
        shoal = {at for at, kind in terrain.items() if kind is not Terrain.DEEP}
        margin = {(x, y) for x, y in terrain if not (0 <= x < layout.columns and 0 <= y < layout.rows)}

        # Beside a real coastline a space is small, and contours need fewer points to look smooth.
        sweep, gentle = ((0.1, 0.0), (0.07, 0.02, 0.0)) if board.coasts else (_SWEEPING, _GENTLE)

        def within(region: set[Cell]) -> list[Contour]:
            two, three, four, five, six = islice(interiors(layout, region, terrain.keys() - region), 5)
            return [
                Contour(_traced(layout, outer, outer - inner | outer & margin), cell, sweep)
                for outer, inner in ((two, three), (three, four), (five, six))
            ]

        shore = outlines(layout, land)
        self.rim = Contour(outlines(layout, margin), cell, ())
        self.deeps = within(terrain.keys() - shoal)
        self.shallows = Contour(outlines(layout, shoal), cell, gentle)
        self.hills = within(land)
        self.ripples: list[Contour] = []
        if board.coasts:
            # The map has its own coastline, so this one only shows which spaces are closed to ships.
            self.coast = Contour(shore, cell, (0.07, 0.0))
        else:
            self.coast = Contour(shore, cell, _RUGGED)
            self.ripples = [Contour(shore, cell, (0.12, 0.085, 0.03, 0), -out) for out in (0.07, 0.15)]
            self.hills[:0] = [Contour(shore, cell, (0.1, 0.06, 0.025, 0), up) for up in (0.17, 0.32)]


@cached(8)
def board_contours(board: Board) -> BoardContours:
    return BoardContours(board)
