"""Draws the campaign's boards that have real coastlines, overwriting any edits."""

from collections.abc import Mapping
from pathlib import Path

from attrs import frozen
from coastlines import Place, Projection, coasts, land_shares, projected, read_arguments, read_land
from tmx import Drawing, write_map

from shipwreck.rules.board import Board, Grid, Layout, Terrain, space_name


@frozen
class Sea:
    layout: Layout
    tileset: str
    projection: Projection
    lanes: Mapping[str, Mapping[str, str]]
    banks: str
    """Shallows that the coast does not show."""
    barriers: str = ""
    """Mostly water, but with land right across."""


SEAS = {
    "ionian-sea": Sea(
        Layout(Grid.HEX, columns=15, rows=10, tile_width=74, tile_height=64, hex_side=36),
        "hexes.tsx",
        Projection(west=11.2, north=41.2, parallel=36, pixels_a_degree=64),
        {
            "blue": {"Tyrrhenian": "A2", "Bon": "A4", "Gabes": "A7"},
            "red": {"Kos": "O5", "Kasos": "O7", "Sollum": "O9"},
        },
        "B5 D5 A6",
        "E2 E3 M6",
    ),
    "malta": Sea(
        Layout(Grid.HEX, columns=17, rows=9, tile_width=74, tile_height=64, hex_side=36),
        "hexes.tsx",
        Projection(west=3.0, north=41.4, parallel=37.5, pixels_a_degree=88),
        {
            "blue": {"Balearic": "A4", "Algiers": "A6"},
            "red": {"Naples": "O2", "Messina": "P4", "Cagliari": "I4"},
        },
        "K6 L6 O8",
    ),
    "coral-sea": Sea(
        Layout(Grid.HEX, columns=16, rows=13, tile_width=74, tile_height=64, hex_side=36),
        "hexes.tsx",
        Projection(west=143.6, north=-3.2, parallel=12, pixels_a_degree=46),
        {
            "blue": {"Townsville": "E11", "Tasman": "K13", "Noumea": "P12"},
            "red": {"Rabaul": "H2", "Truk": "N1"},
        },
        "C9 D10",
    ),
    "iceland-gap": Sea(
        Layout(Grid.SQUARE, columns=20, rows=20, tile_width=32, tile_height=32),
        "terrain.tsx",
        Projection(west=-32, north=73.5, parallel=64, pixels_a_degree=32),
        {
            "blue": {"Atlantic": "B20", "Rockall": "G20", "Dogger": "P20"},
            "red": {"Greenland": "H1", "Mohns": "M1", "Barents": "S1"},
        },
        "H17 K12 L13 N14 P19 D11",
    ),
}


def draw(path: Path, sea: Sea, world: list[list[Place]]) -> None:
    def judge(space: str, share: float) -> Terrain:
        if share > 0.5 or space in sea.barriers.split():
            return Terrain.LAND
        return Terrain.SHALLOW if share > 0.12 or space in sea.banks.split() else Terrain.DEEP

    land = list(projected(world, sea.projection, sea.layout.size))
    shares = land_shares(land, sea.layout)
    board = Board(sea.layout, tuple(judge(space_name(*cell), share) for cell, share in shares.items()))
    shores = [Drawing("coast", "", "polygon", ring) for ring in coasts(land, detail=5, islet_gap=14)]
    lanes = [
        Drawing("lane", name, "polygon", board.corners(space), {"side": side})
        for side, named in sea.lanes.items()
        for name, space in named.items()
    ]
    write_map(path, board, sea.tileset, {"Coasts": shores, "Lanes": lanes})


def main() -> None:
    source, folder = read_arguments(__doc__)
    world = read_land(source)
    for name, sea in SEAS.items():
        draw(folder / f"{name}.tmx", sea, world)


if __name__ == "__main__":
    main()
