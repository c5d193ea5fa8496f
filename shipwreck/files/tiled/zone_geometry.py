"""What follows from the shapes of zones and land: open water, shared borders and where to cross them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product, repeat
from math import dist, inf

from shipwreck.files.tiled.features import Polygon
from shipwreck.files.tiled.regions import Region, along, distance_to, middle, rounded
from shipwreck.rules.board import Point
from shipwreck.rules.zones import Pixel, Zone, polygon_edges

_LEAST_TOLERANCE = 6
_SAMPLES = 24
"""A zone is searched for open water at this many places each way."""
_CROSSINGS_TRIED = 24


def _steps_into(region: Region, outline: Polygon, reach: float) -> Iterator[tuple[Point, Point]]:
    """Short steps, square to the outline, that start on it and end in the region."""
    left, top, right, bottom = region.bounds(reach + 1)
    for first, last in polygon_edges(outline):
        (x0, y0), (x1, y1) = first, last
        if max(x0, x1) < left or min(x0, x1) > right or max(y0, y1) < top or min(y0, y1) > bottom:
            continue
        side = complex(*last) - complex(*first)
        ways = [side / abs(side) * 1j * length for length in (1, -1, reach + 0.5, -reach - 0.5)]
        for x, y in along(first, last, reach / 2):
            if left <= x <= right and top <= y <= bottom:
                for way in ways:
                    if (end := (x + way.real, y + way.imag)) in region:
                        yield (x, y), end
                        break


class ZoneGeometry:
    def __init__(self, size: Pixel, outlines: Mapping[str, Polygon], coasts: Sequence[Polygon]) -> None:
        self._size, self._outlines = size, outlines
        self._land = Region(coasts, size[1])
        self._regions = {name: Region([outline], size[1]) for name, outline in outlines.items()}
        self._bounds = {name: self._box(outline) for name, outline in outlines.items()}
        self._tolerance = max(_LEAST_TOLERANCE, max(size) / 250)

    def is_water(self, point: Point) -> bool:
        return 0 <= point[0] < self._size[0] and 0 <= point[1] < self._size[1] and point not in self._land

    def zone_at(self, point: Point) -> str | None:
        return next((name for name, region in self._regions.items() if point in region), None)

    def nearest_zone(self, point: Point) -> str:
        outlines = self._outlines
        return self.zone_at(point) or min(outlines, key=lambda name: distance_to(outlines[name], point))

    def open_water(self, name: str) -> Pixel | None:
        """The place in a zone that is farthest from land and from its edge. None if it has no water."""
        left, top, right, bottom = self._bounds[name]
        shares = [(n + 0.5) / _SAMPLES for n in range(-1, _SAMPLES + 1)]
        places = {(left + (right - left) * x, top + (bottom - top) * y) for x, y in product(shares, shares)}
        wet = {place for place in places if place in self._regions[name] and self.is_water(place)}
        if not wet:
            return None
        dry, mean = places - wet, middle(sorted(wet))

        def room(place: Point) -> float:
            return min(map(dist, repeat(place), dry), default=0) - dist(place, mean) / 10

        return rounded(max(sorted(wet), key=room))

    def borders(self, zones: Sequence[Zone]) -> Iterator[tuple[tuple[str, str], Pixel]]:
        """Each pair of zones that share a stretch of border on the water, and where to cross it."""
        for a, b in combinations(zones, 2):
            if shared := self._shared(a.name, b.name) or self._shared(b.name, a.name):
                yield (a.name, b.name), self._crossing(shared, a.centre, b.centre)

    def land_crossed(self, start: Point, end: Point) -> int:
        """How much of a straight track is over land, in small steps."""
        return sum(map(self._land.__contains__, along(start, end, self._tolerance / 2)))

    def _box(self, outline: Polygon) -> tuple[int, int, int, int]:
        xs, ys = zip(*outline, strict=True)
        return max(0, min(xs)), max(0, min(ys)), min(self._size[0], max(xs)), min(self._size[1], max(ys))

    def _shared(self, name: str, other: str) -> list[Point]:
        """The places on the water where a step straight out of one zone lands in the other."""
        boxes = self._bounds[name], self._bounds[other]
        # Small zones are drawn with more care, and could be stepped right over.
        reach = max(1, min(self._tolerance, *(min(box[2] - box[0], box[3] - box[1]) / 5 for box in boxes)))
        if any(a[axis] > b[axis + 2] + reach for a, b in (boxes, boxes[::-1]) for axis in (0, 1)):
            return []
        steps = list(_steps_into(self._regions[other], self._outlines[name], reach))
        # Corners that meet, however carelessly, touch for no longer than this.
        if all(dist(steps[0][0], start) <= 2 * reach for start, _ in steps):
            return []
        return [start for start, end in steps if self.is_water(start) and self.is_water(end)]

    def _crossing(self, shared: list[Point], start: Point, end: Point) -> Pixel:
        """The shortest way across that keeps off the land, and if it can, away from the border's ends."""
        mean = middle(shared)

        def length(point: Point) -> float:
            return dist(start, point) + dist(point, end) + dist(point, mean) / 4

        # Shortest first, since the first that meets no land cannot be beaten.
        tried = sorted(map(rounded, shared[:: len(shared) // _CROSSINGS_TRIED + 1]), key=length)
        best, least = tried[0], inf
        for point in tried:
            land = self.land_crossed(start, point)
            if land < least and (land := land + self.land_crossed(point, end)) < least:
                best, least = point, land
            if least == 0:
                break
        return best
