"""Fast tests of whether a point lies in a set of polygons, and other plane geometry for zones."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, dist

from shipwreck.rules.board import Point
from shipwreck.rules.zones import polygon_edges

_MOST_ROWS = 2048
_MOST_STEPS = 500


class Region:
    """Whatever lies inside any of the outlines, kept as the sorted ends of spans along rows of pixels."""

    def __init__(self, outlines: Sequence[Sequence[Point]], height: int) -> None:
        self._pitch = ceil(height / _MOST_ROWS)
        xs, ys = ([point[axis] for outline in outlines for point in outline] or [0] for axis in (0, 1))
        self._box = min(xs), min(ys), max(xs), max(ys)
        self._edges: dict[int, list[float]] = {}
        for outline in outlines:
            for row, cuts in self._cuts(outline, height).items():
                cuts.sort()
                if edges := self._edges.setdefault(row, []):
                    for n in range(0, len(cuts), 2):
                        _add_span(edges, cuts[n], cuts[n + 1])
                else:
                    edges += cuts

    def __contains__(self, point: Point) -> bool:
        x, y = point
        return bisect_right(self._edges.get(round(y / self._pitch), ()), x) % 2 == 1

    def bounds(self, reach: float) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of a box that holds every point within `reach` of it."""
        (left, top, right, bottom), reach = self._box, reach + self._pitch
        return left - reach, top - reach, right + reach, bottom + reach

    def _cuts(self, outline: Sequence[Point], height: int) -> dict[int, list[float]]:
        cuts, pitch = defaultdict(list), self._pitch
        for (x0, y0), (x1, y1) in polygon_edges(outline):
            top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
            across, down = x1 - x0, y1 - y0
            for row in range(ceil(max(0, top) / pitch), ceil(min(height, bottom) / pitch)):
                cuts[row].append(x0 + (row * pitch - y0) * across / down)
        return cuts


def _add_span(edges: list[float], left: float, right: float) -> None:
    """Merges the span from `left` to `right` into the sorted ends of spans, in place."""
    first, last = bisect_right(edges, left), bisect_right(edges, right)
    edges[first:last] = [left] * (1 - first % 2) + [right] * (1 - last % 2)


def along(start: Point, end: Point, step: float) -> Iterator[Point]:
    """Points about `step` apart, short of both ends."""
    count = min(_MOST_STEPS, ceil(dist(start, end) / step))
    for n in range(count):
        share = (n + 0.5) / count
        yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def distance_to(outline: Sequence[Point], point: Point) -> float:
    """From the point to the nearest part of the outline."""

    def nearest(start: complex, side: complex) -> float:
        offset = complex(*point) - start
        return abs(offset - side * min(1, max(0, (offset / side).real))) if side else abs(offset)

    return min(
        nearest(complex(*start), complex(*end) - complex(*start)) for start, end in polygon_edges(outline)
    )
