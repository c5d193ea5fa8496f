"""A chart of zones, from the objects of the classes zone, centre, strait, port and label."""

from collections.abc import Mapping, Sequence

from shipwreck.files.tiled.features import read_coasts, whole_outline
from shipwreck.files.tiled.nodes import quoted
from shipwreck.files.tiled.objects import MapObject
from shipwreck.files.tiled.regions import middle, whole
from shipwreck.files.tiled.waters import Outline, Waters
from shipwreck.rules.board import Point
from shipwreck.rules.zones import Pixel, Port, Zone, ZoneChart

MOST_ZONES = 300
MOST_ZONE_POINTS = 10_000

_Borders = dict[tuple[str, str], Pixel]


def read_zone_chart(
    objects: Sequence[MapObject], size: Pixel, corner: Point, warnings: list[str]
) -> ZoneChart:
    def every(kind: str) -> list[MapObject]:
        return [item for item in objects if item.kind == kind and item.visible]

    def place(item: MapObject) -> Pixel:
        return whole(middle(item.vertices(corner)))

    warnings += [
        item.node.remark(f"this {item.kind} is hidden, so it is left out. Show it and its layer to use it.")
        for item in objects
        if item.kind in ("zone", "strait", "port") and not item.visible
    ]
    drawn, coasts = _by_name(every("zone")), read_coasts(objects, corner, warnings)
    outlines = _outlines(drawn, corner)
    waters = Waters(size, outlines, coasts)
    centres = {waters.zone_at(at): at for at in map(place, every("centre"))}
    zones = tuple(
        Zone(name, outlines[name], centres.get(name) or _open_water(item, waters))
        for name, item in drawn.items()
    )
    borders = dict(waters.borders(zones))
    for item in every("strait"):
        borders |= _strait(item, item.vertices(corner), waters, list(drawn))
    ports = tuple(
        Port(name, place(item), waters.nearest_zone(place(item)))
        for name, item in _by_name(every("port")).items()
    )
    labels = tuple((item.node.name, place(item)) for item in every("label") if item.node.name)
    chart = ZoneChart(size, zones, ports, tuple(borders), coasts, labels, tuple(borders.values()))
    warnings += [
        item.node.remark("this zone has no neighbours. Draw it up to another's border, or add a strait.")
        for name, item in drawn.items()
        if len(drawn) > 1 and not chart.neighbours[name]
    ]
    return chart


def _by_name(items: Sequence[MapObject]) -> dict[str, MapObject]:
    """Players type these names in any letter case, so that cannot be what tells two apart."""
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


def _outlines(drawn: Mapping[str, MapObject], corner: Point) -> dict[str, Outline]:
    outlines, points = {}, 0
    for name, item in drawn.items():
        outlines[name] = whole_outline(item, corner)
        points += len(outlines[name])
        if len(outlines) > MOST_ZONES or points > MOST_ZONE_POINTS:
            raise item.node.error("the zones are too many or too intricate. Use fewer, simpler shapes.")
    return outlines


def _open_water(item: MapObject, waters: Waters) -> Pixel:
    if centre := waters.open_water(item.node.name):
        return centre
    raise item.node.error(
        "this zone has no open water on the map. Move it, or put a point of the class 'centre' in it."
    )


def _strait(item: MapObject, line: Sequence[Point], waters: Waters, order: list[str]) -> _Borders:
    if not item.is_line:
        raise item.node.error("this strait is not a line. Draw it as a polyline from one zone into another.")
    first, last = waters.zone_at(line[0]), waters.zone_at(line[-1])
    if first is None or last is None:
        raise item.node.error("an end of this strait is in no zone. Drag each end into a zone that it joins.")
    if first == last:
        raise item.node.error(f"both ends of this strait are in {quoted(first)}. Drag one into another zone.")
    first, last = sorted((first, last), key=order.index)
    halfway = line[(len(line) - 1) // 2], line[len(line) // 2]
    return {(first, last): whole(middle(halfway))}
