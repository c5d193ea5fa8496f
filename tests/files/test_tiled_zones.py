"""Maps of sea zones: small ones of 320 pixels each way, and the two that are shipped."""

from itertools import pairwise
from pathlib import Path

import pytest

from shipwreck.files.scenarios import zone_map_of
from shipwreck.files.tiled import LoadedZoneMap, find_map, load_map, load_zone_map
from shipwreck.files.tiled.regions import Region
from shipwreck.files.tiled.zone_geometry import ZoneGeometry
from shipwreck.rules.errors import BadFile
from shipwreck.rules.zones import ZoneChart


def box(name: str, x: float, y: float, width: float = 100, height: float = 100, kind: str = "zone") -> str:
    return f'<object name="{name}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def drawn(kind: str, name: str, form: str, points: str) -> str:
    return f'<object name="{name}" type="{kind}"><{form} points="{points}"/></object>'


def point(kind: str, name: str, x: int, y: int) -> str:
    return f'<object name="{name}" type="{kind}" x="{x}" y="{y}"><point/></object>'


WEST, FAR_EAST = box("West", 0, 0), box("East", 200, 0)


@pytest.fixture
def load(tmp_path: Path):
    def load(*objects: str) -> LoadedZoneMap:
        (tmp_path / "sea.tmx").write_text(
            '<map width="10" height="10" tilewidth="32" tileheight="32"><objectgroup>\n'
            + "\n".join(objects)
            + "</objectgroup></map>",
            encoding="utf-8",
        )
        return load_zone_map(tmp_path / "sea.tmx")

    return load


def shipped(name: str) -> ZoneChart:
    loaded = zone_map_of(Path("scenario.toml"), name)
    assert loaded.warnings == ()
    return loaded.chart


@pytest.mark.parametrize(
    "east",
    [
        box("East", 100, 0),
        box("East", 104.5, 0),
        box("East", 96, 0),
        box("East", 70, 20),
        box("East", 100, 80),
        box("East", 30, 30, 40, 40),
        drawn("zone", "East", "polygon", "103,-2 200,0 200,100 98,103 104,70 97,30"),
    ],
    ids=["exact", "gap", "overlap", "deep overlap", "short", "enclosed", "shaky"],
)
def test_zones_that_share_a_border_are_neighbours(load, east: str) -> None:
    assert load(WEST, east).chart.neighbours == {"West": ("East",), "East": ("West",)}
    assert load(east, WEST).chart.borders == (("East", "West"),)


@pytest.mark.parametrize(
    "east",
    [
        box("East", 100, 100),
        box("East", 97, 97),
        box("East", 102, 96),
        box("East", 112, 0),
        drawn("zone", "East", "polygon", "100,50 200,0 200,100"),
    ],
    ids=["corner", "overlapping corner", "careless corner", "wide gap", "tip"],
)
def test_zones_that_barely_touch_are_not(load, east: str) -> None:
    loaded = load(WEST, east)
    assert loaded.chart.route("West", "East") is None
    assert load(east, WEST).chart.borders == ()
    assert "no neighbours" in loaded.warnings[0]


def test_a_border_counts_only_on_the_water(load) -> None:
    zones = WEST, box("East", 100, 0)
    assert load(*zones, box("", 80, -10, 40, 120, "coast")).chart.borders == ()
    assert load(*zones, box("", 80, -10, 40, 80, "coast")).chart.crossing("East", "West")[1] > 70


@pytest.mark.parametrize(
    ("line", "crossing"), [("210,50 90,50", (150, 50)), ("90,50 140,9 210,50", (140, 9))]
)
def test_a_strait_joins_two_zones(load, line: str, crossing: tuple[int, int]) -> None:
    chart = load(WEST, FAR_EAST, drawn("strait", "", "polyline", line)).chart
    assert chart.route("East", "West") == ("East", "West")
    assert chart.crossing("West", "East") == crossing


def test_a_port_belongs_to_the_nearest_zone(load) -> None:
    chart = load(WEST, FAR_EAST, point("port", "In", 10, 10), point("port", "Near", 170, 50)).chart
    assert [port.zone for port in chart.ports] == ["West", "East"]


def test_a_centre_is_in_open_water_unless_it_is_given(load) -> None:
    chart = load(WEST, FAR_EAST, box("", -10, -10, 70, 120, "coast"), point("centre", "", 210, 10)).chart
    assert 70 < chart.centre("West")[0] < 90
    assert chart.centre("East") == (210, 10)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        (box("", 100, 0), "zone has no name"),
        (box(" west", 100, 0), "zone on line 2 has the same name"),
        (point("port", "", 5, 5), "port has no name"),
        (point("zone", "Dot", 5, 5), "encloses nothing"),
        (box("Lost", 900, 0), "no open water"),
        (point("strait", "", 5, 5), "not a line"),
        (drawn("strait", "", "polyline", "5,5 150,5"), "in no zone"),
        (drawn("strait", "", "polyline", "5,5 50,5"), "both ends"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, extra: str, cause: str) -> None:
    with pytest.raises(BadFile, match=f"sea.tmx: line 3, .*{cause}"):
        load(WEST, extra)


def test_the_wrong_kind_of_map() -> None:
    with pytest.raises(BadFile, match=r"trip\.toml: map: .*square grid, and a map of sea zones is needed"):
        zone_map_of(Path("trip.toml"), "open-sea")
    with pytest.raises(BadFile, match="map of sea zones, and a grid"):
        load_map(find_map("europe", None))


def test_antioch_is_eight_zones_from_dorestad() -> None:
    chart = shipped("europe")
    route = chart.route(chart.port("Dorestad").zone, chart.port("Antioch").zone)
    assert route
    assert len(route) == 8
    assert "Strait of Gibraltar" in route
    geometry = ZoneGeometry(chart.size, {}, chart.coasts)
    for a, b in pairwise(route):
        assert not any(geometry.land_crossed(chart.centre(end), chart.crossing(a, b)) for end in (a, b))


@pytest.mark.parametrize("name", ["europe", "atlantic"])
def test_shipped_zones_are_joined_by_water(name: str) -> None:
    chart = shipped(name)
    geometry = ZoneGeometry(chart.size, {}, chart.coasts)
    for zone in chart.zones:
        assert chart.route(chart.sea[0], zone.name)
        assert geometry.is_water(zone.centre)
    for a, b in chart.borders:
        # A straight track may clip the shore of a winding strait, but no more.
        assert sum(geometry.land_crossed(chart.centre(end), chart.crossing(a, b)) for end in (a, b)) < 12


def test_a_region_is_the_union_of_its_outlines() -> None:
    spans = [(10, 20), (15, 30), (30, 35), (50, 60), (52, 55), (0, 12), (70, 75), (65, 80)]
    region = Region([[(a, 0), (b, 0), (b, 9), (a, 9)] for a, b in spans], 10)
    assert [x for x in range(90) if (x, 5) in region] == [*range(35), *range(50, 60), *range(65, 80)]
