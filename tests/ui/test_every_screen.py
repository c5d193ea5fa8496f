"""Every screen at every size and scale, with long Cyrillic names.

With SHIPWRECK_GALLERY set to a folder, each screen's picture is saved there.
"""

import os
from inspect import isabstract
from pathlib import Path

import pygame
import pytest

from shipwreck.art import theme
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Control
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import button
from tests.support import proof
from tests.support.gallery import TOURS
from tests.support.gallery.menus import reference
from tests.support.window import Window


def unpainted_window():
    with proof.unpainted():
        window = Window()
    window.surface = proof.blank(proof.SMALLEST)
    return window


def test_the_gallery_holds_every_scene():
    scenes = {
        kind
        for module in proof.ui_modules()
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Scene) and not isabstract(kind)
    }
    assert scenes == set().union(*TOURS.values())


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_is_clipped_overlaps_is_faint_or_is_out_of_reach(tour, home):
    window, seen, faults = unpainted_window(), set(), []
    for number, title in enumerate(proof.each_unpainted(tour(window, home)), 1):
        seen |= set(window.scenes)
        if tour is reference:
            # More pages of screens that another tour takes through every size.
            found = proof.faults(window, {proof.SMALLEST: ["100"]})
        else:
            picture = pygame.Surface(proof.SMALLEST)
            found = proof.faults(window) + proof.painted_faults(window, picture)
            if folder := os.environ.get("SHIPWRECK_GALLERY"):
                Path(folder).mkdir(parents=True, exist_ok=True)
                pygame.image.save(picture, Path(folder, f"{tour.__name__}-{number:02}.png"))
        faults += [f"{title}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert seen >= TOURS[tour]


def nothing():
    pass


def overlap(ui):
    ui.text(Box(10, 10, 200, 20), "One")
    ui.text(Box(20, 14, 200, 20), "Two")


def painted_over(ui):
    ui.text(Box(10, 10, 200, 20), "One")
    ui.fill(Box(20, 10, 200, 20), theme.PANEL)


def covered(ui):
    button(ui, Box(10, 10, 200, 40), "One", nothing)
    button(ui, Box(150, 10, 200, 40), "Two", nothing)


def down_the_page(ui):
    with ui.scrolling("page", Box(10, 10, 60, 300)) as page:
        page.top(900)
        ui.text(page.top(20), "Far too long")


def past_the_end(ui):
    with ui.scrolling("page", Box(10, 10, 300, 300)) as page:
        page.top(900)
        button(ui, page.inset().top(40), "One", nothing)


def hidden_ring(ui):
    with ui.scrolling("page", Box(10, 10, 300, 300)):
        ui.add(Control("One", Box(400, 10, 90, 40), nothing))


PLANTED = {
    "'Seal the orders' is cut short": lambda ui: ui.text(Box(10, 10, 60, 20), "Seal the orders"),
    "'Горшков passes' is cut short": lambda ui: ui.text(Box(10, 10, 80, 20), "Горшков passes"),
    "'Горшков' is cut short": lambda ui: ui.text(Box(10, 10, 35, 20), "Горшков"),
    "'Far too long' is cut short (scrolled)": down_the_page,
    "'One' is clipped ((1366, 768) at 100)": lambda ui: ui.text(
        Box(10, ui.screen.h - 8, 90, 20), "One" * (ui.screen.h > 721)
    ),
    "'Two' overlaps 'One'": overlap,
    "'One' is painted over": painted_over,
    "'One' is too faint": lambda ui: ui.text(Box(10, 10, 90, 20), "One", colour=theme.RULE),
    "'Two' covers 'One'": covered,
    "'One' is out of reach": past_the_end,
    "'Off' is out of reach": lambda ui: button(ui, Box(1200, 10, 200, 40), "Off", nothing),
    "'One' needs the mouse": lambda ui: ui.add(Control("One", Box(9, 9, 90, 40), nothing, takes_focus=False)),
    "the ring round 'One' cannot be seen": hidden_ring,
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_found(fault):
    class Planted(Scene):
        def draw(self, ui):
            PLANTED[fault](ui)

    window = unpainted_window()
    window.app.show(Planted())
    window.frame()
    found = proof.faults(window) + proof.painted_faults(window, pygame.Surface(proof.SMALLEST))
    assert any(each.startswith(fault) for each in found), found
