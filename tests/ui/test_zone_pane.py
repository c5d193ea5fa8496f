from shipwreck.files.tiled import find_map, load_zone_map
from shipwreck.ui.chart_pane import ChartPane, Hand
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.scene import Scene
from tests.support.window import Window


class Table(Scene):
    def __init__(self):
        super().__init__()
        self.chart = ChartPane(load_zone_map(find_map("europe", None)).chart)
        self.chosen = []

    def draw(self, ui):
        hand = Hand(click=lambda zone, pos: self.chosen.append(zone))
        with self.chart.drawing(ui, Box(0, 0, 900, 600), {}, hand):
            self.chart.draw_overview(ui, self.chart.cursor)


def test_zones_are_chosen_by_mouse_and_by_keys():
    window, table = Window(), Table()
    window.app.show(table)
    window.click_spaces("Bay of Biscay").press("Tab", "Left", "Space").click("Zoom +")
    assert "overview" in window.controls
    assert table.chosen == ["Bay of Biscay", "Ocean Sea"]
