"""Charts of named sea zones: their shapes, their ports, their neighbours and the routes between them."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from attrs import field, frozen

from shipwreck.rules.board import Board, Point

Pixel = tuple[int, int]
"""A place in whole pixels of the Tiled map."""


def polygon_edges(corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise((*corners, *corners[:1]))


def inside_polygon(point: Point, corners: Sequence[Point]) -> bool:
    """Whether the point is inside. Only left and top edges count, so shapes that touch share no point."""
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in polygon_edges(corners)
    )
    return crossings % 2 == 1


@frozen
class Zone:
    name: str
    outline: tuple[Pixel, ...]
    """It may run over land."""
    centre: Pixel
    """A place in open water for a counter."""


@frozen
class Port:
    name: str
    at: Pixel
    zone: str


@frozen(cache_hash=True)
class ZoneChart:
    size: Pixel
    zones: tuple[Zone, ...]
    ports: tuple[Port, ...]
    borders: tuple[tuple[str, str], ...]
    """Each pair of neighbours, once."""
    coasts: tuple[tuple[Pixel, ...], ...] = ()
    """Closed outlines of land. They are only drawn: `borders` decides the play."""
    labels: tuple[tuple[str, Pixel], ...] = ()
    crossings: tuple[Pixel, ...] = ()
    """Where a track passes each of the borders, in their order."""
    picture: str = field(default="", repr=False)
    """The map's own picture, in the same form as `Board.picture`."""

    @cached_property
    def sea(self) -> tuple[str, ...]:
        """The names of the zones."""
        return tuple(self._zones)

    @cached_property
    def neighbours(self) -> Mapping[str, tuple[str, ...]]:
        pairs = {*self.borders, *((second, first) for first, second in self.borders)}
        return {name: tuple(near for near in self.sea if (name, near) in pairs) for name in self.sea}

    def zone(self, name: str) -> Zone:
        return self._zones[name]

    def port(self, name: str) -> Port:
        return self._ports[name]

    def centre(self, name: str) -> Point:
        return self.zone(name).centre

    def corners(self, name: str) -> tuple[Point, ...]:
        return self.zone(name).outline

    def zone_at(self, point: Point) -> str | None:
        return next((zone.name for zone in self.zones if inside_polygon(point, zone.outline)), None)

    def route(self, start_zone: str, end_zone: str) -> tuple[str, ...] | None:
        """A shortest run of zones, both ends included, or None if there is no way."""
        routes: dict[str, tuple[str, ...]] = {start_zone: (start_zone,)}
        frontier = deque(routes)
        while frontier and end_zone not in routes:
            name = frontier.popleft()
            for near in self.neighbours[name]:
                if near not in routes:
                    routes[near] = (*routes[name], near)
                    frontier.append(near)
        return routes.get(end_zone)

    def crossing(self, a: str, b: str) -> Point:
        """Where a track passes from a zone to its neighbour. Midway, if the chart does not say."""
        (x0, y0), (x1, y1) = self.centre(a), self.centre(b)
        return self._crossings.get(frozenset((a, b)), ((x0 + x1) / 2, (y0 + y1) / 2))

    @cached_property
    def _zones(self) -> Mapping[str, Zone]:
        return {zone.name: zone for zone in self.zones}

    @cached_property
    def _ports(self) -> Mapping[str, Port]:
        return {port.name: port for port in self.ports}

    @cached_property
    def _crossings(self) -> Mapping[frozenset[str], Point]:
        return dict(zip(map(frozenset, self.borders), self.crossings, strict=False))


Chart = Board | ZoneChart
