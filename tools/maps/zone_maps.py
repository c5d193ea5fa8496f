"""Draws a map of sea zones from tables of longitudes and latitudes."""

from collections.abc import Mapping
from math import dist
from pathlib import Path

from attrs import frozen
from coastlines import Projection, coasts, projected, read_land
from tmx import Drawing, Form, write_objects

from shipwreck.rules.board import Layout, Point

_NARROWS = 6
"""Land is pushed back this many pixels from a strait, which the coast's own ink would otherwise close."""


def _widened(point: Point, narrows: list[Point]) -> Point:
    for x, y in narrows:
        if 0 < (gap := dist(point, (x, y))) < _NARROWS:
            return x + (point[0] - x) * _NARROWS / gap, y + (point[1] - y) * _NARROWS / gap
    return point


@frozen
class Sea:
    """Places are written `east,north` in degrees, with spaces between them."""

    layout: Layout
    projection: Projection
    zones: Mapping[str, str]
    """Each zone's centre, a colon, and its outline. A border that is wholly on land joins nothing."""
    straits: Mapping[str, str]
    """From one zone, by the place where tracks pass, into the other."""
    ports: Mapping[str, str]
    labels: Mapping[str, str]

    def write(self, path: Path, land: Path | None) -> None:
        straits = self._drawn("strait", "polyline", self.straits)
        narrows = [strait.points[1] for strait in straits]
        rings = projected(read_land(land), self.projection, self.layout.size)
        shores = coasts(([_widened(at, narrows) for at in ring] for ring in rings), detail=5, islet_gap=22)
        centres = {name: text.partition(":")[0] for name, text in self.zones.items()}
        outlines = {name: text.partition(":")[2] for name, text in self.zones.items()}
        layers = {
            "Coasts": [Drawing("coast", "", "polygon", ring) for ring in shores],
            "Zones": self._drawn("zone", "polygon", outlines),
            "Centres": self._drawn("centre", "point", centres),
            "Straits": straits,
            "Ports": self._drawn("port", "point", self.ports),
            "Labels": self._drawn("label", "point", self.labels),
        }
        write_objects(path, self.layout, layers)

    def _drawn(self, kind: str, form: Form, table: Mapping[str, str]) -> list[Drawing]:
        def places(text: str) -> list[Point]:
            pairs = (place.split(",") for place in text.split())
            return [self.projection((float(east), float(north))) for east, north in pairs]

        return [Drawing(kind, name, form, places(text)) for name, text in table.items()]
