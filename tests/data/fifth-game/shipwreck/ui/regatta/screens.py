from shipwreck.reports.regatta.show import progress
from shipwreck.rules.regatta.game import WIND

from shipwreck.play.match import Match
from shipwreck.rules.events import PLAYER
from shipwreck.ui.game.catalogue import Form, Screens
from shipwreck.ui.game.context import GameContext
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button

_TABLES = {WIND.id: WIND}


class EntryForm(Form):
    def __init__(self, scenario):
        self.scenario = scenario

    def draw_picture(self, ui, box):
        """There is no chart."""

    def draw_choices(self, ui, room):
        ui.paragraph(room, f"The buoy is {self.scenario.miles} miles off.")

    def begin(self):
        return Match.start(self.scenario)


class Deck(Scene):
    def __init__(self, context):
        super().__init__()
        self.context, self.view = context, context.match.view(PLAYER)

    def draw(self, ui):
        room = ui.screen.centred(400, 300)
        ui.paragraph(room, progress(self.view))
        button(ui, room.top(MAIN_HEIGHT), "Sail", None if self.view.over else self.context.sail)
        button(ui, room.top(MAIN_HEIGHT), "Menu", self.context.open_menu, "Esc")


class RegattaScreens(GameContext):
    def begin(self):
        self.after_dice(PLAYER, lambda: self.app.show(Deck(self)))

    def sail(self):
        self.match.answer(PLAYER, "sail")
        self.begin()

    def tables(self):
        return _TABLES

    def open_replay(self):
        """There is nothing to replay."""

    def make_room_for_dice(self, seat):
        """Nothing is secret."""


SCREENS = Screens("Regatta", EntryForm, RegattaScreens, lambda: _TABLES)
