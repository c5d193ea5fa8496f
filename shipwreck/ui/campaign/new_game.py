"""Starting a campaign: the scenario, who is playing, and the options."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.chart import chart_picture
from shipwreck.files.home import new_save_path
from shipwreck.files.saves import SavedGame, new_seed
from shipwreck.files.scenarios import find_scenario, load_scenario, shipped_scenarios, with_options
from shipwreck.reports.campaign.chart import liveries
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.setting import Movement
from shipwreck.ui.app import App
from shipwreck.ui.bar import draw_name
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, MAIN_HEIGHT, Field, button, caption, choice
from shipwreck.ui.menus.page import draw_page

_NO_YES = {False: "No", True: "Yes"}
_OPTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "open_table": ("Table", {False: "Double-blind", True: "Open, to teach"}),
    "movement": ("Movement", {Movement.PHASED: "In 3/2/1 phases", Movement.SIMULTANEOUS: "Simultaneous"}),
    "replot_die": ("Re-plot on 1–5 of", {10: "A d10", 6: "A d6"}),
    "diagonals": ("Diagonal steps", _NO_YES),
    "cruising_finds_cruising": ("Cruising subs find each other", _NO_YES),
    "helicopter_clocks": ("Helicopter fuel clocks", _NO_YES),
}
_thumbnail = lru_cache(maxsize=4)(chart_picture)


class NewGame(Scene):
    def __init__(self, app: App, sit_down: Callable[[SavedGame[Any, Any]], object]) -> None:
        super().__init__()
        self.app, self._sit_down = app, sit_down
        self._listings = shipped_scenarios()
        self._choose(self._listings[0].id)

    def _choose(self, id: str) -> None:
        self._id, self.scenario = id, load_scenario(find_scenario(id)).scenario
        self._names = {side.id: Field(side.name, most=40) for side in self.scenario.setting.sides}
        self._pins = {side: Field(most=32, secret=True) for side in self._names}

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, "New game")
        listing, form = room.left(250, theme.XL), room.right(500, theme.XL)
        with ui.scrolling("scenarios", listing) as rows:
            caption(ui, rows, "Scenario")
            for each in self._listings:
                colour, edge = (theme.RAISED, theme.BRASS) if each.id == self._id else (theme.PANEL, None)
                with ui.card(each.name, rows, colour, edge, partial(self._choose, each.id)) as card:
                    ui.text(card.top(32), each.name, theme.CARD_TITLE)
        setting = self.scenario.setting
        side = min(room.w, room.h - 190)
        ui.picture(_thumbnail(setting.board, ui.px(side)), room.top(side, theme.M))
        ui.paragraph(room, f"{setting.name} · {setting.turns} turns", theme.HEADING, most=1)
        ui.paragraph(room, setting.about, colour=theme.MUTED, most=6)
        button(ui, form.bottom(MAIN_HEIGHT, theme.M), "Begin the game", self._begin, main=True)
        with ui.scrolling("form", form) as rows:
            self._draw_players(ui, rows)
            self._draw_options(ui, rows)

    def _draw_players(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Players")
        setting = self.scenario.setting
        for side, livery in liveries(setting).items():
            row = room.top(BUTTON_HEIGHT, theme.S)
            draw_name(ui, row.left(100), setting.side(side).name, livery, theme.STRONG, livery.pale)
            pin = row.right(150, theme.S)
            self._names[side].draw(ui, row, f"Name {side}", "Name")
            if not setting.options.open_table:
                self._pins[side].draw(ui, pin, f"PIN {side}", "PIN, if you like")

    def _draw_options(self, ui: Canvas, room: Box) -> None:
        room.top(theme.M)
        caption(ui, room, "Options")
        options = self.scenario.setting.options
        for name, (title, labels) in _OPTIONS.items():
            row = room.top(CHIP_HEIGHT + 2, theme.S)
            ui.text(row.left(220), title)
            choice(ui, row, title, labels, getattr(options, name), partial(self._set_option, name))
        if options.open_table:
            note = "Both sides see everything, on one chart. This cannot be changed once the game has begun."
            ui.paragraph(room, note, theme.SMALL, theme.MUTED)

    def _set_option(self, name: str, value: object) -> None:
        self.scenario = with_options(self.scenario, {name: value})

    def _begin(self) -> None:
        setting = self.scenario.setting
        one, other = (
            evolve(side, name=self._names[side.id].text.strip() or side.name) for side in setting.sides
        )
        game = start(evolve(self.scenario, setting=evolve(setting, sides=(one, other))), new_seed())
        pins = {side: pin.text for side, pin in self._pins.items()}
        self._sit_down(SavedGame(new_save_path(setting.name), game, pins))
