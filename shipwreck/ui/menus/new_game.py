"""Choosing a scenario. Its game supplies the picture and the choices."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from shipwreck.art import theme
from shipwreck.files.saves import SavedGame
from shipwreck.files.scenarios import find_scenario, load_scenario, shipped_scenarios
from shipwreck.ui.app import App
from shipwreck.ui.games import screens
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, caption
from shipwreck.ui.menus.page import draw_page


class NewGame(Scene):
    def __init__(self, app: App, sit_down: Callable[[SavedGame[Any, Any]], object]) -> None:
        super().__init__()
        self.app, self._sit_down = app, sit_down
        self._listings = shipped_scenarios()
        self._choose(self._listings[0].id)

    def _choose(self, id: str) -> None:
        self._id, self.scenario = id, load_scenario(find_scenario(id)).scenario
        self.form = screens(self.scenario.game).form(self.app, self.scenario)

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, "New game")
        listing, choices = room.left(250, theme.XL), room.right(500, theme.XL)
        with ui.scrolling("scenarios", listing) as rows:
            for game, listings in groupby(self._listings, key=lambda each: each.game):
                caption(ui, rows, screens(game).title)
                for each in listings:
                    colour, edge = (theme.RAISED, theme.BRASS) if each.id == self._id else (theme.PANEL, None)
                    with ui.card(each.name, rows, colour, edge, partial(self._choose, each.id)) as card:
                        ui.text(card.top(24), each.name, theme.CARD_TITLE)
        self.form.draw_picture(ui, room.top(min(room.w, room.h - 190), theme.M))
        ui.paragraph(room, self.scenario.name, theme.HEADING, most=1)
        ui.paragraph(room, self.scenario.about, colour=theme.MUTED, most=6)
        begin = choices.bottom(MAIN_HEIGHT, theme.M)
        with ui.scrolling("choices", choices) as rows:
            self.form.draw_choices(ui, rows)
        button(ui, begin, "Begin the game", lambda: self._sit_down(self.form.begin()), main=True)
