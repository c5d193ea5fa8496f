from itertools import combinations

import pygame
import pytest

from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import chart_picture, draw_chart, overview
from shipwreck.art.charts.zone_marks import draw_names_over, draw_zone_outline
from shipwreck.art.charts.zone_names import lettered
from shipwreck.files.tiled import find_map, load_zone_map
from shipwreck.rules.zones import Zone, ZoneChart
from shipwreck.ui.kit.keys import ARROWS
from shipwreck.ui.parts.chart_pane import ChartHandlers, ChartPane


@pytest.fixture(scope="module", params=["europe", "atlantic"])
def chart(request: pytest.FixtureRequest) -> ZoneChart:
    return load_zone_map(find_map(request.param, None)).chart


def test_a_zone_is_found_under_its_centre(chart: ZoneChart) -> None:
    camera = Camera(chart)
    camera.zoom_by(3)
    for name in chart.sea:
        camera.reveal(name)
        assert camera.space_at(camera.centre(name)) == name


def test_lighting_a_zone_leaves_the_land_alone(chart: ZoneChart) -> None:
    camera, plain = Camera(chart), pygame.Surface((640, 640), depth=32)
    draw_chart(plain, camera, {})
    tinted = plain.copy()
    draw_zone_outline(tinted, camera, "Bay of Biscay")
    corners = camera.corners("Bay of Biscay")
    inland = max(corners, key=lambda corner: corner.x) - (3, 0)
    assert camera.space_at(inland) == "Bay of Biscay"
    assert tinted.get_at(inland) == plain.get_at(inland)
    assert tinted.get_at(camera.centre("Bay of Biscay")) != plain.get_at(camera.centre("Bay of Biscay"))


def test_names_never_collide_and_all_appear_when_close(chart: ZoneChart) -> None:
    for unit in (0.25, 0.5, 1.5):
        places = [place for _, place in lettered(chart, unit, 1)[len(chart.ports) :]]
        assert not any(a.colliderect(b) for a, b in combinations(places, 2))
    assert len(places) == len(chart.zones) + len(chart.ports) + len(chart.labels)


def test_the_arrow_keys_reach_every_zone(chart: ZoneChart) -> None:
    pane = ChartPane(chart)
    reached = [pane.cursor]
    for name in reached:
        for key in ARROWS:
            pane.cursor = name
            pane._key(ChartHandlers(), key)
            reached += [] if pane.cursor in reached else [pane.cursor]
    assert set(reached) == set(chart.sea)


@pytest.mark.parametrize("size", [(32, 32), (4000, 30), (30, 4000)])
@pytest.mark.parametrize("pixels", [10, 300])
def test_a_chart_without_land_draws_at_any_size(size: tuple[int, int], pixels: int) -> None:
    bare = ZoneChart(size, (Zone("Sea", ((0, 0), (30, 0), (30, 30)), (20, 10)),), (), ())
    assert max(chart_picture(bare, pixels).size) == pixels
    overview(bare, 40)


def test_only_the_name_that_a_line_strikes_is_printed_again(chart: ZoneChart) -> None:
    camera, surface = Camera(chart), pygame.Surface((640, 640), pygame.SRCALPHA)
    camera.frame(surface.get_rect(), 1)
    words, place = lettered(chart, camera.view.unit, 1)[len(chart.ports)]
    place = place.move(camera.water.topleft)
    draw_names_over(surface, camera, [pygame.Vector2(place.center) + step for step in ((-2, 0), (2, 0))])
    assert surface.get_bounding_rect() == place
    assert surface.subsurface(place).get_bounding_rect(128) == words.get_bounding_rect(128)
