"""The chart, the pieces and the sounds, judged by what they put on a surface."""

from itertools import combinations

import pygame
import pytest

from shipwreck.art import theme
from shipwreck.art.backdrops import curtain_backdrop, menu_backdrop
from shipwreck.art.cabinet import draw_cabinet
from shipwreck.art.charts import marks
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import chart_picture, draw_chart
from shipwreck.art.counters import fan, silhouette
from shipwreck.art.dice import draw_die
from shipwreck.rules.board import Board, Grid, Lane, Layout, Terrain, space_name
from shipwreck.ui.sounds import Sounds

PANE = pygame.Rect(30, 20, 420, 360)
LAYOUTS = [
    Layout(Grid.SQUARE, 9, 7),
    *(Layout(Grid.HEX, 9, 7, 64, 56, 32, "x", odd) for odd in (True, False)),
    *(Layout(Grid.HEX, 9, 7, 56, 64, 32, "y", odd) for odd in (True, False)),
]
# A headland, a corner, islands that touch diagonally, and a lagoon.
LAND = {"A3", "A4", "B4", "I7", "C6", "D7", "F2", "G2", "H2", "F3", "H3", "F4", "G4", "H4"}


def board_of(layout: Layout) -> Board:
    spaces = [space_name(column, row) for row in range(layout.rows) for column in range(layout.columns)]
    terrain = tuple(Terrain.LAND if space in LAND else Terrain.DEEP for space in spaces)
    return Board(layout, terrain, (Lane("Kola", "red", ("C1", "D1")),))


def camera_on(layout: Layout, zoom: float = 1) -> Camera:
    camera = Camera(board_of(layout))
    camera.frame(PANE, 1)
    camera.zoom_by(zoom)
    return camera


def clear_surface() -> pygame.Surface:
    return pygame.Surface((480, 400), pygame.SRCALPHA)


def contrast(*colours: theme.Colour) -> float:
    def luminance(colour: theme.Colour) -> float:
        light = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]

    dark, bright = sorted(map(luminance, colours))
    return (bright + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("zoom", [1, 1.7, 3])
def test_a_revealed_space_is_picked_right_up_to_its_corners(layout: Layout, zoom: float) -> None:
    camera = camera_on(layout, zoom)
    for space in camera.board.cells:
        camera.reveal(space)
        for corner in camera.corners(space):
            assert camera.space_at(corner.lerp(camera.centre(space), 0.08)) == space
    assert camera.space_at(PANE.topleft) is None


def test_zooming_holds_the_point_under_the_pointer() -> None:
    camera = camera_on(LAYOUTS[0], 1.5)
    before = camera.centre("D3")
    camera.zoom_by(1.6, (before.x, before.y))
    assert camera.centre("D3").distance_to(before) < 1.5


def test_panning_stops_at_the_edge_of_the_board() -> None:
    camera = camera_on(LAYOUTS[0], 2)
    camera.pan(9999, 9999)
    assert camera.corners("A1")[0] == camera.water.topleft


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("zoom", [1, 2.5])
def test_land_is_buff_and_sea_is_blue(layout: Layout, zoom: float) -> None:
    camera, surface = camera_on(layout, zoom), clear_surface()
    for space in camera.board.cells:
        if not camera.water.collidepoint(camera.centre(space)):
            camera.reveal(space)
        draw_chart(surface, camera, {})
        colour = surface.get_at(camera.centre(space))
        assert (colour.r > colour.b + 30) == (space in LAND), space
    assert PANE.contains(surface.get_bounding_rect())


def test_a_chart_picture_has_the_size_asked_for() -> None:
    assert max(chart_picture(board_of(LAYOUTS[0]), 200).size) == 200


def test_marks_stay_off_the_margins() -> None:
    camera, surface = camera_on(LAYOUTS[1], 2), clear_surface()
    spaces = camera.board.sea
    marks.draw_shading(surface, camera, dict.fromkeys(spaces, 0.5))
    marks.draw_goal(surface, camera, spaces)
    for active in (True, False):
        marks.draw_route(surface, camera, ["E5", "E6", "E5", "E5", "E6", "E7"], theme.BLUE, active)
    for space in spaces:
        for draw in (marks.draw_offer, marks.draw_cursor, marks.draw_clear, marks.draw_battle):
            draw(surface, camera, space)
        marks.draw_search(surface, camera, space, "80%")
        marks.draw_sighting(surface, camera, space, theme.RED, None, "turn 3, air")
    assert surface.get_bounding_rect() == camera.water


@pytest.mark.parametrize("space", ["A1", "I7"])
@pytest.mark.parametrize("progress", [0.01, 0.3, 0.7, 1])
def test_a_corner_matchbox_opens_inside_the_pane(space: str, progress: float) -> None:
    surface = clear_surface()
    used = draw_cabinet(surface, PANE, board_of(LAYOUTS[0]), space, progress, [(theme.RED, None, "USSR")] * 5)
    assert PANE.contains(used)
    assert used.inflate(2, 2).contains(surface.get_bounding_rect())


@pytest.mark.parametrize("sides", [6, 10])
def test_a_die_tumbles_near_its_place(sides: int) -> None:
    surface = clear_surface()
    for step in range(11):
        draw_die(surface, (200, 200), 60, sides, sides, step / 10)
    assert pygame.Rect(110, 110, 180, 180).contains(surface.get_bounding_rect())


@pytest.mark.parametrize("count", range(1, 11))
def test_no_counter_of_a_stack_covers_the_middle_of_another(count: int) -> None:
    places = fan(count, 60)
    assert len(places) == count
    for (first, size), (second, _) in combinations(places, 2):
        assert max(abs(first.x - second.x), abs(first.y - second.y)) > size / 2


def test_a_silhouette_takes_the_colour_and_width_asked_for() -> None:
    picture = silhouette("cruiser", 100, theme.BRASS)
    assert picture.size == (100, 40)
    assert picture.get_at((50, 33)) == (*theme.BRASS, 255)


def test_backdrops_hide_what_lies_behind() -> None:
    for picture in (menu_backdrop((320, 180)), curtain_backdrop((320, 180), None)):
        assert pygame.mask.from_surface(picture, 254).count() == 320 * 180


def test_text_has_enough_contrast() -> None:
    panels = theme.TABLE, theme.PANEL, theme.RAISED
    light = [theme.TEXT, theme.MUTED, theme.WARNING, theme.BRASS, *(side.pale for side in theme.LIVERIES)]
    dark = [
        theme.INK,
        theme.FADED_INK,
        theme.CHART_INK,
        theme.GREY.dark,
        *(side.dark for side in theme.LIVERIES),
    ]
    pairs = [(text, panel) for text in light for panel in panels]
    pairs += [(text, paper) for text in dark for paper in (theme.PAPER, theme.IVORY)]
    pairs += [(theme.WHITE, side.colour) for side in theme.LIVERIES]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_sounds_play_when_there_is_a_device() -> None:
    sounds = Sounds()
    for name in ("dice", "slide", "bell", "salvo"):
        sounds.play(name)
        assert pygame.mixer.get_busy()
        pygame.mixer.stop()
    pygame.mixer.quit()


def test_no_sound_device_is_no_error(monkeypatch: pytest.MonkeyPatch) -> None:
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds().play("bell")
    assert not pygame.mixer.get_init()
