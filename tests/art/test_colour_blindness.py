"""What is drawn is told apart in greyscale and under three kinds of colour blindness."""

from functools import cache
from itertools import combinations
from math import dist

import pygame
import pytest
from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.counters import counter, side_mark
from shipwreck.files.shipped import MAPS
from shipwreck.files.tiled.loading import load_map, load_zone_map
from shipwreck.rules.board import Terrain
from tests.support.campaign import board
from tests.support.eyes import EYES, as_seen, colours

PLAIN = 40
"""A distance between two colours, of 441 from black to white, that shows at a glance: 23 levels of grey."""
SIZES = [25, 44]
"""Counters in a stack and alone, on a board of ten spaces in the smallest window."""
every_eye = pytest.mark.parametrize("eye", EYES)


def on(ground, picture):
    surface = pygame.Surface(picture.size)
    surface.fill(ground)
    surface.blit(picture)
    return surface


def unlike(one, other, eye):
    """How many pixels plainly differ."""
    return sum(dist(*pair) >= PLAIN for pair in zip(colours(one, eye), colours(other, eye), strict=True))


def card(size, livery=theme.BLUE, damage=0):
    return on(theme.WATER, counter(size, livery, "destroyer", "Alpha", 3, damage))


def test_the_simulation_confuses_what_such_eyes_confuse():
    confused = {
        "greyscale": (theme.BLUE.colour, (180, 70, 26)),
        "protanopia": ((200, 60, 40), (40, 104, 30)),
        "deuteranopia": ((200, 60, 40), (70, 140, 44)),
        "tritanopia": ((90, 150, 220), (60, 170, 130)),
    }
    for eye, pair in confused.items():
        assert dist(*(as_seen(colour, eye) for colour in pair)) < PLAIN < dist(*pair) / 2, eye
        assert as_seen((128, 128, 128), eye) == (128, 128, 128)


@every_eye
@pytest.mark.parametrize("size", SIZES)
def test_the_sides_counters_differ_over_an_eighth_of_their_faces(size, eye):
    assert unlike(card(size), card(size, theme.RED), eye) >= size**2 / 8


def test_counters_that_differed_by_colour_alone_would_be_caught():
    square = evolve(theme.RED, shape=theme.BLUE.shape)
    assert unlike(card(44), card(44, square), "greyscale") < 44**2 / 8


@every_eye
def test_the_marks_beside_the_sides_names_differ(eye):
    marks = [on(theme.PANEL, side_mark(13, livery, livery.pale)) for livery in theme.LIVERIES]
    assert unlike(*marks, eye) >= 13**2 / 8


@every_eye
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("livery", theme.LIVERIES, ids=["blue", "red"])
def test_each_level_of_damage_differs_from_the_others(livery, size, eye):
    for pair in combinations(range(4), 2):
        assert unlike(*(card(size, livery, level) for level in pair), eye) >= 50, pair


def patch(surface, camera, point, share=0.3):
    return surface.subsurface(pygame.Rect(camera.point(point), (0, 0)).inflate([camera.cell * share] * 2))


@every_eye
def test_the_sides_lanes_are_hatched_differently(eye):
    chart = board()
    lanes = [
        patch(*framed_chart(chart, 620, 1, {"blue": livery}), chart.centre("F10"), 0.5)
        for livery in theme.LIVERIES
    ]
    assert unlike(*lanes, eye) >= lanes[0].width ** 2 / 8


@cache
def terrain_of(name):
    """A typical patch of each kind of ground on a shipped map."""
    if name == "europe":
        chart = load_zone_map(MAPS / f"{name}.tmx").chart
        points = {
            Terrain.DEEP: [zone.centre for zone in chart.zones],
            Terrain.LAND: [at for _, at in chart.labels],
        }
    else:
        chart = load_map(MAPS / f"{name}.tmx").board
        points = {
            kind: [chart.centre(space) for space in chart.cells if chart.terrain_at(space) is kind]
            for kind in Terrain
        }
    surface, camera = framed_chart(chart, 620, 1)
    found = {
        kind: sorted((patch(surface, camera, at, 0.5) for at in among), key=lambda each: sum(tone(each)))
        for kind, among in points.items()
    }
    return {kind: patches[len(patches) // 2] for kind, patches in found.items()}


def tone(surface):
    return pygame.transform.average_color(surface)[:3]


@every_eye
@pytest.mark.parametrize("name", ["norwegian-sea", "ionian-sea", "pacific", "europe"])
def test_land_is_darker_than_water_and_shallows_are_stippled(name, eye):
    waters = dict(terrain_of(name))
    land = as_seen(tone(waters.pop(Terrain.LAND)), eye)
    for kind, water in waters.items():
        assert dist(land, as_seen(tone(water), eye)) >= PLAIN, kind
    if shallows := waters.get(Terrain.SHALLOW):
        assert unlike(shallows, waters[Terrain.DEEP], eye) >= shallows.width**2 / 8
