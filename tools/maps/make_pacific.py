"""Draw maps/pacific.tmx, the chart of the submarine patrols, from Natural Earth's land."""

from collections.abc import Mapping

from coastlines import Projection, coasts, land_shares, projected, read_arguments, read_land
from tmx import Drawing, write_map, write_tileset

from shipwreck.art.charts.coast import outlines
from shipwreck.rules.board import Board, Grid, Layout, Point, Terrain, space_name

LAYOUT = Layout(Grid.HEX, columns=47, rows=39, tile_width=74, tile_height=64, hex_side=36)
PROJECTION = Projection(west=99.5, north=56.9, parallel=20, pixels_a_degree=64 / 2.5)
"""A hex is 2.5 degrees of latitude: 150 nautical miles."""

# A hex is wider than most straits and many islands, so these overrule its share of land.
BARRIERS = "Z2 S4 J8 L8 O9 N10 O10 J13 E16 K19 L20 D26 H26 J26 K27 W25 U27 V27 S28 G37"
STRAITS = "J11 I13 H23"
SHELVES = (
    "I8 J7 K8 J9 K9 L9 K10 L10 K11 J11 J12 I13 I14 H14 D15 F15 A19 B19 B20 C20 D19 D20 C21 D21 C22 D22 E22 "
    "C23 D23 C24 D24 E25 D25 F25 G25 L28 M28 N27 O27 P26 P27 Q26 Q27 Q28 Q29 R27 R28 R29 S27 T28 U29"
)

BASES = {
    "Pearl Harbor": "AS15",
    "Midway": "AK12",
    "Brisbane": "X34",
    "Fremantle": "G36",
    "Dutch Harbor": "AO2",
}
PORTS = {
    "Yokosuka": "R9", "Kobe": "P10", "Sasebo": "M10", "Ominato": "S7", "Shanghai": "J10", "Takao": "J14",
    "Manila": "I17", "Saigon": "D19", "Singapore": "C23", "Balikpapan": "H23", "Surabaya": "F25",
    "Palau": "P20", "Saipan": "U17", "Truk": "W20", "Rabaul": "W24", "Kwajalein": "AD19", "Paramushiro": "Y3",
}  # fmt: skip
LANDINGS = {"Mindanao": "K21", "Negros": "J19", "Bougainville": "X26"}
SHIPPING = [
    ("Singapore E20 G17 I15 Takao", 3),
    ("Takao K12 Sasebo", 3),
    ("Saigon F18 Manila", 1),
    ("Manila I16 J15 M13 O11 Kobe", 2),
    ("Shanghai L10 Sasebo", 2),
    ("Kobe Q10 Yokosuka", 3),
    ("Yokosuka S9 T7 Ominato", 2),
    ("Ominato V5 Paramushiro", 1),
    ("Yokosuka S13 Saipan", 3),
    ("Saipan V18 Truk", 2),
    ("Truk W22 Rabaul", 2),
    ("Truk Z19 Kwajalein", 1),
    ("Kobe P15 Palau", 2),
    ("Palau S22 U24 Rabaul", 2),
    ("Balikpapan I23 L21 Palau", 2),
    ("Surabaya H24 Balikpapan I22 I20 Manila", 1),
]
"""Each route's ports and turning points, and its traffic."""
AIRFIELDS = [
    ("Tateyama", "R9", 2), ("Kanoya", "N11", 2), ("Misawa", "S7", 1), ("Chichi Jima", "S12", 1),
    ("Tainan", "I14", 2), ("Clark Field", "I17", 1), ("Saigon", "D19", 1), ("Kendari", "K25", 1),
    ("Peleliu", "P20", 1), ("Aslito", "U17", 1), ("Eten", "W20", 2), ("Vunakanau", "W24", 2),
    ("Roi", "AD19", 1),
]  # fmt: skip
AREAS = {
    "Empire Waters": "O11 P10 P11 Q10 Q11 R9 R10 R11 S10 S11",
    "Northern Honshu": "S7 S8 S9 T6 T7 T8 U7 U8",
    "East China Sea": "K10 K11 K12 L10 L11 L12 M11 M12",
    "Luzon Strait": "H15 I15 I16 J14 J15 K14 K15 K16",
    "South China Sea": "E18 E19 F17 F18 F19 G17 G18 G19 H17 H18",
    "Marianas": "S16 S17 T15 T16 T17 U16 U17 U18 V16 V17",
    "Truk": "V19 V20 W19 W20 W21 X19 X20",
    "Palau": "O20 O21 P19 P20 P21 Q20 Q21",
    "Bismarck Sea": "T23 T24 U24 U25 V23 V24 V25 W23 W24",
    "Makassar Strait": "H23 H24 H25 I22 I23 J21 J22",
    "Kuriles": "V4 V5 W4 W5 X3 X4 Y3 Y4",
}
LABELS = {
    "JAPAN": (134.3, 39.6), "CHINA": (110, 31), "SIBERIA": (122, 53), "AUSTRALIA": (133.5, -25),
    "NEW GUINEA": (141, -5.3), "PHILIPPINES": (132, 13), "BORNEO": (113.6, 0.3), "HAWAII": (201, 25),
    "ALEUTIANS": (181, 49), "Pacific Ocean": (178, 19), "Coral Sea": (156, -16),
    "Indian Ocean": (110, -16), "Bering Sea": (180, 55), "Philippine Sea": (134, 20),
}  # fmt: skip


def terrain(shares: Mapping[tuple[int, int], float]) -> tuple[Terrain, ...]:
    def judge(space: str, share: float) -> Terrain:
        if space in BARRIERS.split() or (share > 0.5 and space not in STRAITS.split()):
            return Terrain.LAND
        return Terrain.SHALLOW if share > 0.3 or space in SHELVES.split() else Terrain.DEEP

    return tuple(judge(space_name(*cell), share) for cell, share in shares.items())


def objects(board: Board) -> dict[str, list[Drawing]]:
    def at(place: str) -> Point:
        return board.centre(PORTS.get(place, place))

    def points(kind: str, spaces: Mapping[str, str]) -> list[Drawing]:
        return [Drawing(kind, name, "point", [at(space)]) for name, space in spaces.items()]

    def route(places: list[str], traffic: int) -> Drawing:
        name = f"{places[0]} to {places[-1]}"
        return Drawing("shipping", name, "polyline", [at(place) for place in places], {"traffic": traffic})

    def area(name: str, spaces: list[str]) -> Drawing:
        (border,) = outlines(LAYOUT, [board.cells[space] for space in spaces])
        return Drawing("area", name, "polygon", [(spot.real, spot.imag) for spot in border])

    return {
        "Patrol areas": [area(name, spaces.split()) for name, spaces in AREAS.items()],
        "Shipping": [route(places.split(), traffic) for places, traffic in SHIPPING],
        "Airfields": [
            Drawing("airfield", name, "point", [at(space)], {"reach": reach})
            for name, space, reach in AIRFIELDS
        ],
        "Places": points("base", BASES) + points("port", PORTS) + points("landing", LANDINGS),
        "Labels": [Drawing("label", name, "point", [PROJECTION(place)]) for name, place in LABELS.items()],
    }


def main() -> None:
    source, folder = read_arguments(__doc__)
    land = list(projected(read_land(source), PROJECTION, LAYOUT.size))
    board = Board(LAYOUT, terrain(land_shares(land, LAYOUT)))
    shores = [Drawing("coast", "", "polygon", ring) for ring in coasts(land, detail=16, islet_gap=26)]
    write_tileset(folder / "hexes.tsx", LAYOUT)
    write_map(folder / "pacific.tmx", board, "hexes.tsx", {"Coasts": shores} | objects(board))


if __name__ == "__main__":
    main()
