"""A board that brings its own coastline."""

import pygame
import pytest

from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import chart_picture, draw_chart
from shipwreck.files.tiled import find_map, load_map
from shipwreck.rules.board import Board, Grid, Layout, Terrain

SQUARE = ((40, 40), (150, 40), (150, 150), (40, 150))


def sea_with(*coasts: tuple[tuple[int, int], ...]) -> Board:
    return Board(Layout(Grid.SQUARE, 8, 8), (Terrain.DEEP,) * 64, coasts=coasts)


def looks_like_land(board: Board, space: str, zoom: float = 1) -> bool:
    camera, surface = Camera(board), pygame.Surface((400, 400), depth=32)
    camera.frame(surface.get_rect(), 1)
    camera.zoom_by(zoom)
    camera.reveal(space)
    draw_chart(surface, camera, {})
    colour = surface.get_at(camera.centre(space))
    return colour.r > colour.b + 30


@pytest.mark.parametrize("zoom", [1, 3, 20])
def test_the_pacific_has_land_and_water_where_they_belong(zoom: float) -> None:
    board = load_map(find_map("pacific", None)).board
    seen = [looks_like_land(board, space, zoom) for space in ("C5", "N33", "F23", "AA12", "K9")]
    assert seen == [True, True, True, False, False]


def test_coasts_that_overlap_leave_no_hole_whichever_way_they_wind() -> None:
    board = sea_with(SQUARE, SQUARE[::-1])
    assert looks_like_land(board, "C3")
    assert not looks_like_land(board, "G7")


def test_absurd_coasts_are_harmless() -> None:
    far = 10**8
    board = sea_with((), ((5, 5),) * 3, ((0, 0), (9, 0), (20, 0)), ((-far, -far), (far, 0), (0, far)))
    assert chart_picture(board, 300).size == (300, 300)
