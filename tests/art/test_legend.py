from itertools import combinations

import pygame
import pytest
from attrs import evolve

from shipwreck.art.charts.camera import Camera
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.reports.patrol.legend import legend


@pytest.mark.parametrize(("pixels", "scale"), [(640, 1), (960, 1.5)])
@pytest.mark.parametrize("zoom", [1, 1.5, 2.25, 3.4])
def test_no_name_on_the_pacific_lies_on_another(pixels, scale, zoom):
    theatre = load_scenario(find_scenario("empire-waters")).scenario.theatre
    camera = Camera(theatre.board)
    camera.frame(pygame.Rect(0, 0, pixels, pixels), scale)
    camera.zoom_by(zoom)
    for goal in (*theatre.areas, *theatre.landings):
        placed = legend(evolve(camera.view, area=(0, 0, 0, 0)), theatre, goal)
        names = [
            picture.get_bounding_rect().move(place.topleft)
            for picture, place in placed
            if picture.width > 1.4 * picture.height and picture.width > camera.cell * 0.7
        ]
        assert len(names) > len(theatre.bases)
        assert not [pair for pair in combinations(names, 2) if pair[0].colliderect(pair[1])], goal.name
