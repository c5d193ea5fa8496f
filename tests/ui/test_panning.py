"""Every screen's chart can be zoomed and dragged."""

import pygame
import pytest

from shipwreck.ui.parts.chart_pane import CHART
from tests.support.window import Window
from tools.trials.start_states import START_STATES

PLACES = "plotting", "air patrol", "patrol", "refit", "voyage", "landfall", "cruise"


def check_a_pan(window, id=CHART):
    at = window.controls[id].visible.center
    window.frame(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
    window.frame(*[pygame.Event(pygame.MOUSEWHEEL, y=1)] * 2)
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_RIGHT))
    seen = []
    for way in ((20, 20), (-45, -31), (-8, -13), (17, 9)):
        at = at[0] + way[0], at[1] + way[1]
        assert window.frame(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=way, buttons=(0, 0, 1)))
        seen.append(window.pixels)
    moved = seen[-1] != seen[-2]
    assert moved


@pytest.mark.parametrize("place", PLACES)
def test_a_drag_moves_the_chart(place, tmp_path):
    window = Window().sit(START_STATES[place].game(1), tmp_path / "game.json").wait()
    for _ in range(3):
        if CHART not in window.controls:
            window.press("Enter")
    check_a_pan(window)


def test_one_of_several_charts_may_be_dragged(tmp_path):
    window = Window().sit(START_STATES["final score"].game(1), tmp_path / "game.json").wait()
    for id in ("See what really happened", "Page: Side by side"):
        # Without waiting for the replay to play itself out.
        window.frame(seconds=1)
        window.click_at(window.controls[id].visible.center)
    check_a_pan(window, CHART + "+")
