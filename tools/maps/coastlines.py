"""Real coastlines for a map: Natural Earth's land, read from TopoJSON, projected, clipped and simplified."""

import argparse
import heapq
import json
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import cos, dist, radians
from pathlib import Path

import pygame
from attrs import frozen

from shipwreck.files.shipped import MAPS
from shipwreck.rules.board import Layout, Point

Ring = list[Point]
Place = tuple[float, float]
"""Degrees east and north. Longitude runs on past 180, so 157 W may be written 203."""

_PACKAGE = "world-atlas@2.0.2"
_LAND = "package/land-10m.json"
_BLEED = 40
"""Land is kept this many pixels past the edge, so that the cut is never drawn as a coast."""
_SMALLEST_ISLAND = 36
"""In square pixels. Anything less is an islet."""


@frozen
class Projection:
    """Equirectangular: distance is true along every meridian, and along `parallel`."""

    west: float
    north: float
    parallel: float
    pixels_a_degree: float

    def __call__(self, place: Place) -> Point:
        across = (place[0] - self.west) * cos(radians(self.parallel))
        return across * self.pixels_a_degree, (self.north - place[1]) * self.pixels_a_degree


def read_arguments(description: str | None) -> tuple[Path | None, Path]:
    """From a map tool's command line: the file of land, and the folder to write to."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "land", nargs="?", type=Path, help="world-atlas's land-10m.json; by default, from npm"
    )
    parser.add_argument("--into", type=Path, default=MAPS, help="the folder to write to")
    arguments = parser.parse_args()
    return arguments.land, arguments.into


def read_land(path: Path | None) -> list[list[Place]]:
    """The shore of every land mass, from a TopoJSON file or else from npm. Lakes are left out."""
    topology = json.loads(path.read_bytes() if path else _fetch())
    (wide, tall), (west, south) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [(west + spot.real * wide, south + spot.imag * tall) for spot in accumulate(complex(*s) for s in arc)]
        for arc in topology["arcs"]
    ]
    polygons = [
        polygon
        for shape in topology["objects"]["land"]["geometries"]
        for polygon in (shape["arcs"] if shape["type"] == "MultiPolygon" else [shape["arcs"]])
    ]
    return [
        unwrapped(place for n in outer for place in (arcs[n] if n >= 0 else arcs[~n][::-1])[1:])
        for outer, *_ in polygons
    ]


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit(f"npm is not installed. Install it, or give the path of {_PACKAGE}'s land-10m.json.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", _PACKAGE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            land = archive.extractfile(_LAND)
            assert land
            return land.read()


def unwrapped(places: Iterable[Place]) -> list[Place]:
    """The places with continuous longitudes, so that a shore may run past 180 degrees."""
    shore: list[Place] = []
    for east, north in places:
        turns = round((shore[-1][0] - east) / 360) if shore else 0
        shore.append((east + 360 * turns, north))
    return shore


def projected(land: Iterable[list[Place]], projection: Projection, size: Point) -> Iterator[Ring]:
    """The land that shows on a map of `size` pixels."""
    for shore in land:
        for turn in (-360, 0, 360):
            ring = [projection((east + turn, north)) for east, north in shore]
            if area(ring := clipped(ring, (-_BLEED, -_BLEED), (size[0] + _BLEED, size[1] + _BLEED))):
                yield ring


def clipped(ring: Ring, least: Point, most: Point) -> Ring:
    """The part inside a box, by Sutherland and Hodgman's method."""
    for axis in (0, 1):
        for limit, inward in ((least[axis], 1), (most[axis], -1)):
            kept = []
            for start, end in _sides(ring):
                before, after = (start[axis] - limit) * inward, (end[axis] - limit) * inward
                if before >= 0:
                    kept.append(start)
                if before * after < 0:
                    share = before / (before - after)
                    kept.append(
                        (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
                    )
            ring = kept
    return ring


def area(ring: Ring) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in _sides(ring))) / 2


def simplified(ring: Ring, least: float) -> Ring:
    """Visvalingam's method: corners go, slightest first, until each spans `least` square pixels."""
    count = len(ring)
    links = {n: [(n - 1) % count, (n + 1) % count] for n in range(count)}

    def weight(n: int) -> float:
        return area([ring[links[n][0]], ring[n], ring[links[n][1]]])

    queue = sorted((weight(n), n) for n in links)
    while len(links) > 5 and queue[0][0] < least:
        queued, n = heapq.heappop(queue)
        if n in links and queued == weight(n):
            before, after = links.pop(n)
            links[before][1], links[after][0] = after, before
            heapq.heappush(queue, (weight(before), before))
            heapq.heappush(queue, (weight(after), after))
    return [ring[n] for n in links]


def coasts(land: Iterable[Ring], detail: float, islet_gap: float) -> list[Ring]:
    """Outlines in whole pixels, largest first. Islets become specks, at least `islet_gap` from other land."""
    outlines: list[Ring] = []
    for ring in sorted(land, key=area, reverse=True):
        if area(ring) >= _SMALLEST_ISLAND:
            outlines.append([(round(x), round(y)) for x, y in simplified(ring, detail)])
        elif all(dist(ring[0], point) >= islet_gap for outline in outlines for point in outline):
            x, y = (round(sum(values) / len(ring)) for values in zip(*ring, strict=True))
            outlines.append([(x - 3, y - 1), (x + 2, y - 2), (x + 1, y + 3)])
    return outlines


def _sides(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def land_shares(land: Iterable[Ring], layout: Layout) -> dict[tuple[int, int], float]:
    """How much of each cell is land, from 0 to 1, by column and row."""
    dry = _stencil(land, layout.size)
    left, top = layout.origin(0, 0)
    outline = [(x - left, y - top) for x, y in layout.corners(0, 0)]
    cell = _stencil([outline], (layout.tile_width, layout.tile_height))
    return {
        (column, row): dry.overlap_area(cell, layout.origin(column, row)) / cell.count()
        for row in range(layout.rows)
        for column in range(layout.columns)
    }


def _stencil(rings: Iterable[Ring], size: Point) -> pygame.Mask:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for ring in rings:
        pygame.draw.polygon(picture, "white", ring)
    return pygame.mask.from_surface(picture)
