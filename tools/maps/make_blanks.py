"""Draws the blank maps that people start from: python tools/maps/make_blanks.py"""

from tmx import Drawing, write_map, write_objects

from shipwreck.files.shipped import MAPS
from shipwreck.rules.board import Board, Grid, Layout, Point, Terrain

LANES = {"red": (0, "North"), "blue": (9, "South")}
COLUMNS = {"west": 1, "east": 8}


def box(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def write_grid(name: str, layout: Layout, tileset: str) -> None:
    lanes = [
        Drawing("lane", f"{edge}-{end}", "polygon", layout.corners(column, row), {"side": side})
        for side, (row, edge) in LANES.items()
        for end, column in COLUMNS.items()
    ]
    sea = Board(layout, (Terrain.DEEP,) * layout.columns * layout.rows)
    write_map(MAPS / f"{name}.tmx", sea, tileset, {"Lanes": lanes})


def write_zones() -> None:
    names = ("West Sea", "Middle Sea", "East Sea")
    zones = [Drawing("zone", name, "polygon", box(320 * n, 0, 320, 640)) for n, name in enumerate(names)]
    ports = [Drawing("port", name, "point", [(x, 480)]) for name, x in (("Westport", 80), ("Eastport", 880))]
    layers = {"Zones": zones, "Coasts": [], "Ports": ports}
    write_objects(MAPS / "blank-zones.tmx", Layout(Grid.SQUARE, 30, 20), layers)


if __name__ == "__main__":
    write_grid("blank-square", Layout(Grid.SQUARE, 10, 10), "terrain.tsx")
    write_grid("blank-hex", Layout(Grid.HEX, 10, 10, 74, 64, 36), "hexes.tsx")
    write_zones()
