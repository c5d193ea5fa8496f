"""Coastlines and depth contours, traced from the terrain cells and worn until they look natural."""

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import lru_cache
from random import Random

import pygame

from shipwreck.art.camera import cell_width
from shipwreck.art.vector import Spot, points
from shipwreck.rules.board import Board, Layout, Terrain

Cell = tuple[int, int]
Loop = list[Spot]

_BEYOND = 2
"""Terrain is continued this many cells past the edge, so that coasts run off the chart."""
_RUGGED = (0.11, 0.085, 0.06, 0.032, 0.012)
_GENTLE = (0.07, 0.045, 0.02, 0.0)
_SWEEPING = (0.2, 0.07, 0.0, 0.0)
"""Each round of smoothing doubles a loop's points, then shakes them by up to this much of a cell."""


def outlines(layout: Layout, cells: Iterable[Cell]) -> list[Loop]:
    """The borders of a region, which lies on their right. Cells that share only a corner stay apart."""
    sides: set[tuple[Spot, Spot]] = set()
    for cell in cells:
        corners = [complex(*corner) for corner in layout.corners(*cell)]
        sides.update(zip(corners, corners[1:] + corners[:1], strict=True))
    onward: dict[Spot, list[Spot]] = defaultdict(list)
    border = [side for side in sides if side[::-1] not in sides and side[0] != side[1]]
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


def _worn(loop: Loop, shakes: Iterable[float], dice: Random) -> Loop:
    for shake in shakes:
        sides = zip(loop, loop[1:] + loop[:1], strict=True)
        loop = [spot for a, b in sides for spot in (0.75 * a + 0.25 * b, 0.25 * a + 0.75 * b)]
        loop = [spot + complex(dice.random() - 0.5, dice.random() - 0.5) * 2 * shake for spot in loop]
    return loop


class Contour:
    """The worn border of a region, kept as short stretches so that a tile draws only those near it."""

    def __init__(self, loops: list[Loop], cell: float, shakes: tuple[float, ...], inward: float = 0) -> None:
        # Contours of one region share their shakes, and so run side by side.
        dice, length = Random(len(shakes)), 2 ** len(shakes)
        self._cell = cell
        self._loops: list[tuple[pygame.FRect, list[tuple[Spot, list[str]]]]] = []
        for loop in loops:
            worn = _worn(inset(loop, inward * cell), [shake * cell for shake in shakes], dice)
            xs, ys = [spot.real for spot in worn], [spot.imag for spot in worn]
            words = points(worn).split()
            stretches = [(worn[n + length // 2], words[n : n + length]) for n in range(0, len(worn), length)]
            self._loops.append(
                (pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), stretches)
            )

    def path(self, area: pygame.FRect, unit: float) -> str:
        """True within `area` of the map, to the detail that shows at `unit` pixels to the map's one."""
        near = area.inflate(3 * self._cell, 3 * self._cell)
        wanted = max(4, self._cell * unit / 2)
        words: list[str] = []
        for bounds, stretches in self._loops:
            if bounds.colliderect(near):
                words.append("M")
                for middle, stretch in stretches:
                    seen = near.collidepoint(middle.real, middle.imag)
                    words += stretch[:: max(1, int(len(stretch) / wanted))] if seen else stretch[:1]
                words.append("Z")
        return " ".join(words)


def steps_from(layout: Layout, starts: Iterable[Cell], cells: Iterable[Cell]) -> dict[Cell, int]:
    """How far each of `cells` is from the nearest start."""
    found = dict.fromkeys(starts, 0)
    frontier, left = deque(found), set(cells) - set(found)
    while frontier:
        cell = frontier.popleft()
        for near in layout.around(*cell, diagonals=False):
            if near in left:
                left.remove(near)
                found[near] = found[cell] + 1
                frontier.append(near)
    return found | dict.fromkeys(left, layout.columns + layout.rows)


class Survey:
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
        offshore = steps_from(layout, shoal, terrain)
        inland = steps_from(layout, set(terrain) - land, terrain)

        def beyond(steps: dict[Cell, int], least: int) -> Contour:
            return Contour(outlines(layout, (at for at in steps if steps[at] >= least)), cell, _SWEEPING)

        shore = outlines(layout, land)
        self.deeps = [beyond(offshore, least) for least in (2, 3, 5)]
        self.shallows = Contour(outlines(layout, shoal), cell, _GENTLE, 0.02)
        self.ripples = [Contour(shore, cell, _RUGGED[:3] + _GENTLE[2:], -out) for out in (0.07, 0.15)]
        self.coast = Contour(shore, cell, _RUGGED)
        self.hills = [Contour(shore, cell, (0.1, 0.06, 0.025, 0.005, 0), up) for up in (0.17, 0.32)]
        self.hills += [beyond(inland, least) for least in (2, 3, 5)]


@lru_cache(maxsize=8)
def survey(board: Board) -> Survey:
    return Survey(board)
