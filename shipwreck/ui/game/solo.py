"""The screens of a solo game: no curtain, and every answer is followed by a playback of what came of it."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from shipwreck.art import theme
from shipwreck.play.match import Match
from shipwreck.rules.events import PLAYER, UMPIRE, Entry, Seat
from shipwreck.rules.game import S, Scenario, V
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.dice import BareTable
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.game.context import GameContext
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.replay.screen import ReplayScreen
from shipwreck.ui.replay.source import ReplaySource

R = TypeVar("R", bound=Playback[Any])


class SoloContext(GameContext[Match[S, V]], Generic[S, V, R]):
    def __init__(self, app: App, match: Match[S, V]) -> None:
        super().__init__(app, match)
        self.now = match.view(PLAYER)
        """The view at the end of the playback."""
        self._played = match.events(PLAYER).last

    @abstractmethod
    def new_playback(self, history: Sequence[Entry], entries: Sequence[Entry]) -> R: ...

    @abstractmethod
    def scene_kind(self, playback: R) -> type["SoloScene[Any, R]"]:
        """The screen that suits the playback where it now stands."""

    @abstractmethod
    def replay_source(self, log: list[Entry]) -> ReplaySource: ...

    def open_replay(self) -> None:
        log = _seen(self.match.events(PLAYER, self._played).history)
        self.app.open(ReplayScreen(self.app, self.replay_source(log), log))

    def make_room_for_dice(self, seat: Seat) -> None:
        if not isinstance(self.app.scene, SoloScene):
            self.app.show(BareTable())

    def begin(self) -> None:
        if self.match.dice_for(PLAYER):
            self.after_dice(PLAYER, self.begin)
            return
        self.now, events = self.match.view(PLAYER), self.match.events(PLAYER, self._played)
        self._played = events.last
        self.show(self.new_playback(_seen(events.history), _seen(events.new)))

    def rewind(self) -> None:
        """Show the game from its first event, for one that rolls dice before it asks anything."""
        self._played = 0

    def say(self, text: str) -> None:
        self.match.answer(PLAYER, text)
        self.begin()

    def sail_again(self, scenario: Scenario) -> None:
        def go() -> None:
            show_match(self.app, Match.start(scenario, real_dice=self.match.real_dice))

        self._leave_for(go)

    def draw_ways_on(self, ui: Canvas, room: Box, again: Scenario) -> None:
        """For a finished game. They are cut off the bottom of the room."""
        leave = room.bottom(MAIN_HEIGHT, theme.S)
        button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Sail again", partial(self.sail_again, again), "A")
        button(ui, leave, "Main menu", self.leave, main=True)

    def show(self, playback: R) -> None:
        self.app.show(self.scene_kind(playback)(self, playback))


def _seen(entries: list[Entry]) -> list[Entry]:
    """A finished game hides nothing, but its last moments are still played as the player saw them."""
    return [entry for entry in entries if entry.audience != UMPIRE]


H = TypeVar("H", bound=SoloContext[Any, Any, Any])


class SoloScene(Scene, Generic[H, R]):
    """A screen that plays events for as long as `scene_kind` chooses it. Any key skips."""

    guard = 0.2

    def __init__(self, context: H, playback: R) -> None:
        super().__init__()
        self.context, self.playback = context, playback

    @property
    def moving(self) -> bool:
        return self.playback.playing

    def tick(self, seconds: float) -> None:
        if sound := self.playback.tick(seconds):
            self.context.app.sound(sound)
        self._catch_up()

    def key(self, name: str) -> bool:
        skips = self.playback.playing
        if skips:
            self.skip()
        return skips

    def skip(self) -> None:
        self.playback.skip()
        self._catch_up()

    def release(self) -> None:
        self.playback.release()
        self._catch_up()

    def draw_onward(self, ui: Canvas, box: Box, label: str, skip: str = "Skip") -> None:
        if self.playback.playing:
            button(ui, box, skip, self.skip, "Any key")
        else:
            button(ui, box, label, self.release, main=True)

    def _catch_up(self) -> None:
        if self.context.scene_kind(self.playback) is not type(self):
            self.context.show(self.playback)
