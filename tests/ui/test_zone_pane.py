import pygame
import pytest

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.tiled import find_map, load_zone_map
from shipwreck.rules.catalogue import start
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.parts.chart_pane import ChartHandlers, ChartPane
from tests.support.window import Window


class Table(Scene):
    def __init__(self):
        super().__init__()
        self.chart = ChartPane(load_zone_map(find_map("europe", None)).chart)
        self.chosen = []

    def draw(self, ui):
        hand = ChartHandlers(click=lambda zone, pos: self.chosen.append(zone))
        self.chart.draw(
            ui, Box(0, 0, 900, 600), lambda _: self.chart.draw_overview(ui, self.chart.cursor), handlers=hand
        )


def test_zones_are_chosen_by_mouse_and_by_keys():
    window, table = Window(), Table()
    window.app.show(table)
    window.click_spaces("Bay of Biscay").press("Tab", "Left", "Space").click("Zoom +")
    assert "overview" in window.controls
    assert table.chosen == ["Bay of Biscay", "Ocean Sea"]


@pytest.mark.parametrize("name", ["antioch", "empire-waters", "rodgers"])
def test_a_pan_draws_what_a_whole_drawing_would(name, tmp_path):
    window = Window().sit(start(load_scenario(find_scenario(name)).scenario, 1), tmp_path / "game.json")
    x, y = window.press("Ctrl+=", "Ctrl+=").controls["chart"].visible.center
    before = window.pixels
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT))
    for step in range(1, 5):
        assert window.frame(
            pygame.Event(pygame.MOUSEMOTION, pos=(x + 9 * step, y), rel=(9, 0), buttons=(0, 0, 1))
        )
    panned = window.pixels
    window.frame(pygame.Event(pygame.WINDOWEXPOSED))
    assert before != panned == window.pixels
