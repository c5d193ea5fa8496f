"""Sitting down alone: no curtain, and every answer is followed by a reel of what came of it."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from shipwreck.art import theme
from shipwreck.files.saves import SavedGame, new_game
from shipwreck.reports.fresh import fresh
from shipwreck.rules.events import PLAYER, UMPIRE, Entry, Seat
from shipwreck.rules.game import S, Scenario, V
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.dice import BareTable
from shipwreck.ui.game.context import Sitting
from shipwreck.ui.game.playback import Reel
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.replay.screen import Replay
from shipwreck.ui.replay.source import Film

R = TypeVar("R", bound=Reel)


class Solo(Sitting[S, V], Generic[S, V, R]):
    def __init__(self, app: App, saved: SavedGame[S, V], to_menu: Action) -> None:
        super().__init__(app, saved, to_menu)
        self.now = self.view(PLAYER)
        """The view at the end of the reel."""
        self._shown = self._log()

    @abstractmethod
    def new_reel(self, history: Sequence[Entry], entries: Sequence[Entry]) -> R: ...

    @abstractmethod
    def scene_kind(self, reel: R) -> type["Showing[Any, R]"]:
        """The screen that suits the reel where it now stands."""

    @abstractmethod
    def film(self, log: list[Entry]) -> Film: ...

    def open_replay(self) -> None:
        self.app.open(Replay(self.app, self.film(self._shown), self._shown))

    def make_room_for_dice(self, seat: Seat) -> None:
        if not isinstance(self.app.scene, Showing):
            self.app.show(BareTable())

    def begin(self) -> None:
        if self.dice_for(PLAYER):
            self.after_dice(PLAYER, self.begin)
            return
        self.now = self.view(PLAYER)
        before, self._shown = self._shown, self._log()
        self.show(self.new_reel(before, fresh(before, self._shown)))

    def rewind(self) -> None:
        """Show the game from its first event, for one that rolls dice before it asks anything."""
        self._shown = []

    def say(self, text: str) -> None:
        self.answer(PLAYER, text)
        self.begin()

    def sail_again(self, scenario: Scenario) -> None:
        def go() -> None:
            saved = new_game(scenario, real_dice=self._saved.game.real_dice)
            sitting = type(self)(self.app, saved, self._to_menu)
            sitting.save()
            sitting.begin()

        self._leave_for(go)

    def draw_ways_on(self, ui: Canvas, room: Box, again: Scenario) -> None:
        """For a finished game. They are cut off the bottom of the room."""
        leave = room.bottom(MAIN_HEIGHT, theme.S)
        button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Sail again", partial(self.sail_again, again), "A")
        button(ui, leave, "Main menu", self.leave, main=True)

    def show(self, reel: R) -> None:
        self.app.show(self.scene_kind(reel)(self, reel))

    def _log(self) -> list[Entry]:
        """A finished game hides nothing, but its last moments are still played as the player saw them."""
        view: Any = self.now
        return [entry for entry in view.log if entry.audience != UMPIRE]


H = TypeVar("H", bound=Solo[Any, Any, Any])


class Showing(Scene, Generic[H, R]):
    """A screen that plays the reel for as long as the reel suits it. Any key skips."""

    guard = 0.2

    def __init__(self, host: H, reel: R) -> None:
        super().__init__()
        self.host, self.reel = host, reel

    @property
    def moving(self) -> bool:
        return self.reel.playing

    def tick(self, seconds: float) -> None:
        if sound := self.reel.tick(seconds):
            self.host.app.sound(sound)
        self._catch_up()

    def key(self, name: str) -> bool:
        skips = self.reel.playing
        if skips:
            self.skip()
        return skips

    def skip(self) -> None:
        self.reel.skip()
        self._catch_up()

    def release(self) -> None:
        self.reel.release()
        self._catch_up()

    def draw_onward(self, ui: Canvas, box: Box, label: str, skip: str = "Skip") -> None:
        if self.reel.playing:
            button(ui, box, skip, self.skip, "Any key")
        else:
            button(ui, box, label, self.release, main=True)

    def _catch_up(self) -> None:
        if self.host.scene_kind(self.reel) is not type(self):
            self.host.show(self.reel)
