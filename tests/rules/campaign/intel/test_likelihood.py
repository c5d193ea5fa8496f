"""How likely each space is to hold the enemy."""

import pygame
import pytest

from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.charts.marks import draw_shading
from shipwreck.cli.opening import open_scenario
from shipwreck.reports.campaign.chart import liveries, picture
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.enemy_estimate import estimate_enemy
from shipwreck.rules.campaign.intel.likelihood import POSSIBLE, chances, shading
from tests.support.campaign import new_game, play_turn, play_until

BLUE, RED = {"Alpha": "Kestrel"}, {"Grom": "Kirov"}


def on_turn_three(red=RED, plot="hold"):
    return play_until(play_turn(play_turn(new_game(BLUE, red), red=plot)), "plot")


@pytest.mark.parametrize("side", ["blue", "red"])
def test_by_turn_three_most_of_the_sea_is_possible_and_little_of_it_is_likely(side):
    view = on_turn_three().view(side)
    shades = shading(view)
    assert len(shades) > 90
    likely = [space for space, weight in shades.items() if weight > 0.5]
    assert 5 < len(likely) < 30
    assert {view.setting.from_home(view.setting.enemy(side), space) for space in likely} <= {4, 5, 6}


def test_a_slow_side_expects_a_slow_enemy():
    game = start(open_scenario("flight-deck", ()), 1)
    view = play_until(play_turn(game), "plot").view("blue")
    shades = shading(view)
    assert view.setting.from_home("red", max(shades, key=shades.get)) == 1


@pytest.mark.parametrize("surface", [True, False])
def test_the_chances_come_to_one_and_lie_only_where_the_enemy_can_be(surface):
    view = on_turn_three().view("blue")
    estimate = estimate_enemy(view)
    found = chances(view, estimate, surface=surface)
    assert sum(found.values()) == pytest.approx(1)
    assert {at for at in found if found[at]} == (estimate.surface if surface else estimate.submarines)


def test_twin_games_are_shaded_alike():
    games = on_turn_three(), on_turn_three(RED | {"Wolf": "Akula submarine"}, "Grom: B2 B3")
    one, other = (game.view("blue") for game in games)
    assert shading(one) == shading(other)
    assert pygame.image.tobytes(picture(one, 300), "RGB") == pygame.image.tobytes(picture(other, 300), "RGB")


def test_empty_possible_and_likely_spaces_differ_without_colour():
    setting = new_game().view("blue").setting
    surface, camera = framed_chart(setting.board, 620, 1, liveries(setting))
    draw_shading(surface, camera, {"F5": POSSIBLE, "G5": 1})
    grey = pygame.transform.grayscale(surface)
    middles, corners = (
        [grey.get_at(camera.centre(space) + offset).r for space in ("E5", "F5", "G5")]
        for offset in (pygame.Vector2(), pygame.Vector2(15, 15))
    )
    assert middles[0] - middles[1] > 50
    assert corners[1] - corners[2] > 35
