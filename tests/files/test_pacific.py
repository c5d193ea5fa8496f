"""The chart of the Pacific: its straits are open, its islands are in the way, and its places are afloat."""

import pytest

from shipwreck.files.tiled import Feature, find_map, load_map
from shipwreck.rules.board import Board, Terrain

PACIFIC = load_map(find_map("pacific", None))
BOARD = PACIFIC.board


def features(*kinds: str) -> list[Feature]:
    return [feature for feature in PACIFIC.features if feature.kind in kinds]


def test_it_loads_cleanly_and_stays_small() -> None:
    assert PACIFIC.warnings == ()
    assert 2000 < sum(map(len, BOARD.coasts)) < 3100


def test_every_place_can_be_reached_from_pearl_harbor() -> None:
    reached = BOARD.distances(features("base")[0].spaces)
    assert set(reached) == set(BOARD.sea)
    for feature in features("base", "port", "landing", "airfield", "shipping"):
        assert len(feature.spaces) == len(feature.points), feature.name
        assert set(feature.spaces) <= set(reached), feature.name


def test_shipping_runs_from_port_to_port_and_crosses_every_area() -> None:
    ports = {port.spaces[0] for port in features("port")}
    turns = {space for route in features("shipping") for space in route.spaces}
    for route in features("shipping"):
        assert {route.spaces[0], route.spaces[-1]} <= ports
        assert route.properties["traffic"] in ("1", "2", "3")
    for area in features("area"):
        assert 6 <= len(area.spaces) <= 16, area.name
        assert turns & set(area.spaces), area.name


STRAITS = {
    "Lombok": "G25 G26 G27 G28",
    "Sunda": "D25 C26 C27",
    "Makassar": "I22 I23 H23 H24",
    "Luzon": "I15 J15 K15",
    "Formosa": "I14 I13 J12",
    "Tsushima": "M10 N9 N8",
    "Tsugaru": "Q7 R6 S7",
    "Yellow Sea": "K10 K9 K8 J7 I8",
    "Torres": "R27 S27 T27",
    "Bass": "S39 T39 U39 V38",
    "Vitiaz": "U25 V25 V26",
}
SHORES = {"Honshu": "P8 P10", "Luzon": "I16 K17", "New Guinea": "S24 S27", "Java": "E25 E27"}


@pytest.mark.parametrize("strait", STRAITS)
def test_the_straits_are_open(strait: str) -> None:
    first, *rest = STRAITS[strait].split()
    distances = BOARD.distances([first])
    assert [distances[space] for space in rest] == list(range(1, len(rest) + 1))


@pytest.mark.parametrize("island", SHORES)
def test_the_islands_are_in_the_way(island: str) -> None:
    near, far = SHORES[island].split()
    flooded = Board(BOARD.layout, (Terrain.DEEP,) * len(BOARD.terrain))
    assert BOARD.distances([near])[far] > flooded.distances([near])[far]
