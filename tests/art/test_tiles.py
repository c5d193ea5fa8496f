"""Charts are laid in tiles."""

import pygame
import pytest

from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.tile_cache import Layer, draw_layer
from shipwreck.art.charts.zone_chart import print_zones
from shipwreck.art.textures import TILE
from shipwreck.files.tiled import find_map, load_zone_map


@pytest.fixture
def camera():
    camera = Camera(load_zone_map(find_map("europe", None)).chart)
    camera.zoom_by(3)
    return camera


def laid(camera, layer):
    surface = pygame.Surface((640, 640), depth=32)
    draw_layer(surface, camera.water, camera.view, layer)
    return surface


def test_a_pan_renders_only_the_tiles_that_come_into_view(camera):
    printed = []
    layer = Layer(lambda view: printed.append(view.area))
    laid(camera, layer)
    ready = len(printed)
    camera.pan(TILE, -TILE)
    laid(camera, layer)
    assert len(printed) == len(set(printed)) > ready


def test_the_sea_shows_no_seam_between_tiles(camera):
    surface, (left, _, width, height) = laid(camera, Layer(print_zones)), camera.view.area
    water = surface.subsurface(camera.water)

    def step(x):
        return sum(abs(water.get_at((x, y)).r - water.get_at((x - 1, y)).r) for y in range(height))

    for seam in range(-left % TILE + TILE * (-left % TILE < 8), width - 8, TILE):
        assert step(seam) < 1.5 * max(step(seam + aside) for aside in (-6, -4, -2, 2, 4, 6))
