"""A chart of zones, from the objects of the classes zone, centre, strait, port and label."""

from collections.abc import Mapping, Sequence

from shipwreck.files.tiled.contents import MapObject
from shipwreck.files.tiled.features import Polygon, polygon, read_coasts
from shipwreck.files.tiled.nodes import quoted
from shipwreck.files.tiled.regions import middle, rounded
from shipwreck.files.tiled.zone_geometry import ZoneGeometry
from shipwreck.rules.board import Point
from shipwreck.rules.zones import Pixel, Port, Zone, ZoneChart

MOST_ZONES = 300
MOST_ZONE_POINTS = 10_000

_Borders = dict[tuple[str, str], Pixel]


def read_zone_chart(objects: Sequence[MapObject], size: Point, warnings: list[str]) -> ZoneChart:
    def every(kind: str) -> list[MapObject]:
        return [item for item in objects if item.kind == kind and item.visible]

    def place(item: MapObject) -> Pixel:
        return rounded(middle(item.vertices()))

    warnings += [
        item.node.message(f"this {item.kind} is hidden, so it is left out. Show it and its layer to use it.")
        for item in objects
        if item.kind in ("zone", "strait", "port") and not item.visible
    ]
    drawn, coasts = _by_name(every("zone")), read_coasts(objects, warnings)
    outlines = _outlines(drawn)
    geometry = ZoneGeometry(rounded(size), outlines, coasts)
    centres = {geometry.zone_at(at): at for at in map(place, every("centre"))}
    zones = tuple(
        Zone(name, outlines[name], centres.get(name) or _open_water(item, geometry))
        for name, item in drawn.items()
    )
    borders = dict(geometry.borders(zones))
    for item in every("strait"):
        borders |= _strait(item, item.vertices(), geometry, list(drawn))
    ports = tuple(
        Port(name, place(item), geometry.nearest_zone(place(item)))
        for name, item in _by_name(every("port")).items()
    )
    labels = tuple((item.node.name, place(item)) for item in every("label") if item.node.name)
    chart = ZoneChart(rounded(size), zones, ports, tuple(borders), coasts, labels, tuple(borders.values()))
    warnings += [
        item.node.message("this zone has no neighbours. Draw it up to another's border, or add a strait.")
        for name, item in drawn.items()
        if len(drawn) > 1 and not chart.neighbours[name]
    ]
    return chart


def _by_name(items: Sequence[MapObject]) -> dict[str, MapObject]:
    """Raises BadFile unless all have names that differ in more than letter case, which players ignore."""
    seen: dict[str, MapObject] = {}
    for item in items:
        if not item.node.name:
            raise item.node.error(f"this {item.kind} has no name. Fill in its Name in Tiled.")
        first = seen.setdefault(item.node.name.casefold(), item)
        if first is not item:
            raise item.node.error(
                f"the {item.kind} on line {first.node.line} has the same name. Rename one of them."
            )
    return {item.node.name: item for item in items}


def _outlines(drawn: Mapping[str, MapObject]) -> dict[str, Polygon]:
    outlines, points = {}, 0
    for name, item in drawn.items():
        outlines[name] = polygon(item)
        points += len(outlines[name])
        if len(outlines) > MOST_ZONES or points > MOST_ZONE_POINTS:
            raise item.node.error("the zones are too many or too intricate. Use fewer, simpler shapes.")
    return outlines


def _open_water(item: MapObject, geometry: ZoneGeometry) -> Pixel:
    if centre := geometry.open_water(item.node.name):
        return centre
    raise item.node.error(
        "this zone has no open water on the map. Move it, or put a point of the class 'centre' in it."
    )


def _strait(item: MapObject, line: Sequence[Point], geometry: ZoneGeometry, order: list[str]) -> _Borders:
    if not item.is_line:
        raise item.node.error("this strait is not a line. Draw it as a polyline from one zone into another.")
    first, last = geometry.zone_at(line[0]), geometry.zone_at(line[-1])
    if first is None or last is None:
        raise item.node.error("an end of this strait is in no zone. Drag each end into a zone that it joins.")
    if first == last:
        raise item.node.error(f"both ends of this strait are in {quoted(first)}. Drag one into another zone.")
    first, last = sorted((first, last), key=order.index)
    halfway = line[(len(line) - 1) // 2], line[len(line) // 2]
    return {(first, last): rounded(middle(halfway))}
