import gc
import weakref

import pygame
import pytest

from shipwreck.art.stock import stocked
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.catalogue import start
from shipwreck.ui.curtain import Curtain
from shipwreck.ui.sweeping import put_off_sweeping, sweep, tidy
from tests.support.window import Window


class Knot:
    def __init__(self):
        self.end = self


def test_old_garbage_is_still_collected_at_a_quiet_moment():
    usual, knot = gc.get_threshold(), Knot()
    gone = weakref.ref(knot)
    try:
        put_off_sweeping()
        for _ in range(10):
            gc.collect(1)
        del knot
        assert gone() is not None
        sweep()
        assert gone() is None
    finally:
        gc.set_threshold(*usual)


def test_young_garbage_waits_for_the_gap_between_frames():
    usual = gc.get_threshold()
    try:
        put_off_sweeping()
        gc.collect()
        gone = [weakref.ref(Knot()) for _ in range(2000)]
        assert all(each() for each in gone)
        tidy()
        assert not any(each() for each in gone)
    finally:
        gc.set_threshold(*usual)


@pytest.mark.parametrize("name", ["first-contact", "empire-waters", "antioch", "rodgers"])
def test_an_old_drawing_is_freed_without_a_collection(name, tmp_path):
    game = start(load_scenario(find_scenario(name)).scenario, 1)
    window = Window().sit(game, tmp_path / "game.json").wait()
    if window.scene is Curtain:
        window.press("Enter").wait()
    gc.disable()
    try:
        gone = weakref.ref(window.app.canvas.surface)
        window.app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0)
        assert gone() is None
    finally:
        gc.enable()


def test_the_pictures_of_a_scenario_are_kept_for_another_try_and_let_go_for_another(tmp_path):
    window, make = Window(), stocked(1)(pygame.Surface)

    def sit(name):
        window.sit(start(load_scenario(find_scenario(name)).scenario, 1), tmp_path / f"{name}.json")

    sit("antioch")
    picture = weakref.ref(make((1, 1)))
    sit("antioch")
    assert picture() is not None
    sit("miklagard")
    assert picture() is None
