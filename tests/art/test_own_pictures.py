"""A map's own picture on the chart."""

import pygame
import pytest
from attrs import evolve

from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import chart_picture, draw_chart, overview
from shipwreck.files.tiled import load_zone_map
from tests.support.pictured import BLUE, GREEN, RED, YELLOW, layer, load, write

ZONE = (
    '<objectgroup><object name="Sea" type="zone" width="128" height="96"/>'
    '<object type="coast" x="32" y="32" width="16" height="16"/></objectgroup>'
)


@pytest.mark.parametrize("zoom", [1, 2.7])
@pytest.mark.parametrize("zones", [False, True])
def test_the_picture_lies_under_its_spaces_at_any_zoom(tmp_path, zones, zoom):
    tiles = layer(0, 0, 0, 0, 0, 1)
    chart = load_zone_map(write(tmp_path, tiles + ZONE)).chart if zones else load(tmp_path, tiles).board
    surface, camera = pygame.Surface((300, 240)), Camera(chart)
    camera.frame(surface.get_rect(), 1)
    camera.zoom_by(zoom, camera.point((48, 48)))
    draw_chart(surface, camera, {})
    for at, colour in {(40, 37): RED, (56, 37): GREEN, (40, 59): BLUE, (56, 59): YELLOW}.items():
        assert surface.get_at(camera.point(at))[:3] == pytest.approx(colour, abs=40)


def test_the_grid_shows_on_a_black_picture(tmp_path):
    sheet = chart_picture(load(tmp_path, layer(*[2] * 12)).board, 300)
    across = [sheet.get_at((x, sheet.height // 2)).r for x in range(135, 165)]
    assert min(across) < 10 < 40 < max(across)


def test_the_overview_shows_the_picture(tmp_path):
    assert overview(load(tmp_path, layer(1)).board, 64).get_at((3, 3))[:3] == pytest.approx(RED, abs=5)


def test_a_damaged_picture_gives_the_drawn_chart(tmp_path):
    board = load(tmp_path, layer(1)).board
    damaged, plain = (chart_picture(evolve(board, picture=text), 200) for text in (board.picture[:99], ""))
    assert pygame.image.tobytes(damaged, "RGB") == pygame.image.tobytes(plain, "RGB")
