"""Caches of pictures."""

import weakref

import pygame

from shipwreck.art.cache import cached
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.catalogue import start
from shipwreck.ui.background import Task
from tests.support.window import Window


def test_the_pictures_of_a_scenario_are_kept_for_another_try_and_let_go_for_another(tmp_path):
    window, make = Window(), cached(1)(pygame.Surface)

    def sit(name):
        window.sit(start(load_scenario(find_scenario(name)).scenario, 1), tmp_path / f"{name}.json")

    sit("antioch")
    picture = weakref.ref(make((1, 1)))
    sit("antioch")
    assert picture() is not None
    sit("miklagard")
    assert picture() is None


def test_background_work_shares_no_picture_with_the_window():
    make = cached(1)(pygame.Surface)
    ours = make((1, 1))
    assert Task(lambda progress: make((1, 1))).result() is not ours
    assert make((1, 1)) is ours
