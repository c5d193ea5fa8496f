"""Areas of a map that can be asked quickly, and very often, whether they hold a point."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, dist

from shipwreck.rules.board import Point
from shipwreck.rules.zones import sides

_MOST_ROWS = 2048
_MOST_STEPS = 500


class Region:
    """Whatever lies inside any of the outlines, kept as spans along rows of pixels."""

    def __init__(self, outlines: Iterable[Sequence[Point]], height: int) -> None:
        self._pitch = ceil(height / _MOST_ROWS)
        self._spans: dict[int, list[tuple[float, float]]] = defaultdict(list)
        for outline in outlines:
            for row, cuts in self._cuts(outline, height).items():
                cuts.sort()
                self._spans[row] += zip(cuts[::2], cuts[1::2], strict=True)

    def __contains__(self, point: Point) -> bool:
        x, y = point
        return any(left <= x < right for left, right in self._spans.get(round(y / self._pitch), ()))

    def _cuts(self, outline: Sequence[Point], height: int) -> dict[int, list[float]]:
        cuts = defaultdict(list)
        for (x0, y0), (x1, y1) in sides(outline):
            top, bottom = max(0, min(y0, y1)), min(height, max(y0, y1))
            for row in range(ceil(top / self._pitch), ceil(bottom / self._pitch)):
                cuts[row].append(x0 + (row * self._pitch - y0) * (x1 - x0) / (y1 - y0))
        return cuts


def along(start: Point, end: Point, step: float) -> Iterator[Point]:
    """Points about `step` apart, short of both ends."""
    count = min(_MOST_STEPS, ceil(dist(start, end) / step))
    for n in range(count):
        share = (n + 0.5) / count
        yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def distance_to(outline: Sequence[Point], point: Point) -> float:
    """From the point to the nearest part of the outline."""

    def nearest(start: complex, side: complex) -> float:
        offset = complex(*point) - start
        return abs(offset - side * min(1, max(0, (offset / side).real))) if side else abs(offset)

    return min(nearest(complex(*start), complex(*end) - complex(*start)) for start, end in sides(outline))
