from itertools import combinations

import pygame
import pytest
from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.reports.patrol.legend import Legend, label


@pytest.mark.parametrize(("pixels", "scale"), [(640, 1), (960, 1.5)])
@pytest.mark.parametrize("zoom", [1, 1.5, 2.25, 3.4])
def test_no_name_on_the_pacific_lies_on_another(pixels, scale, zoom):
    theatre = load_scenario(find_scenario("empire-waters")).scenario.theatre
    camera = Camera(theatre.board)
    camera.frame(pygame.Rect(0, 0, pixels, pixels), scale)
    camera.zoom_by(zoom)
    for goal in (*theatre.areas, *theatre.landings):
        placed = Legend(theatre, goal).set_out(evolve(camera.view, area=(0, 0, *camera.view.whole.size)))
        names = [
            picture.get_bounding_rect().move(place.topleft)
            for picture, place in placed
            if picture.width > 1.4 * picture.height and picture.width > camera.cell * 0.7
        ]
        assert len(names) > len(theatre.bases)
        assert not [pair for pair in combinations(names, 2) if pair[0].colliderect(pair[1])], goal.name


@pytest.mark.parametrize("zoom", [1, 2.25, 3.4])
def test_names_stand_clear_of_the_boat_and_her_contacts_wherever_she_is_on_station(zoom):
    theatre = load_scenario(find_scenario("empire-waters")).scenario.theatre
    camera = Camera(theatre.board)
    camera.zoom_by(zoom)
    view = evolve(camera.view, area=(0, 0, *camera.view.whole.size))
    station = next(area for area in theatre.areas if area.name == "Empire Waters")
    legend = Legend(theatre, station)
    at_rest = [place for _, place in legend.set_out(view)]
    in_the_way = 0
    for space in station.spaces:
        at, size = view.centre(space), max(22, view.cell * 0.8)
        boat = pygame.Rect(at.real, at.imag, 0, 0).inflate(size, size)
        radar = label(view, "radar", (0, 0, 0), at, size / 2 + 1)
        placed = {tuple(place): picture for picture, place in legend.set_out(view, [boat], [radar])}
        in_the_way += boat.collidelist(at_rest) >= 0
        assert boat.collidelist(list(placed)) < 0
        assert radar.picture in placed.values()
        assert label(view, station.name, theme.BRASS_DARK, at, 0).picture in placed.values()
        moved = [pygame.Rect(place) for place in placed if place not in at_rest]
        assert all(len(place.collidelistall(list(placed))) == 1 for place in moved)
    assert in_the_way
