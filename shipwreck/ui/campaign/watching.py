"""What the screens that play events out have in common: time, and the buttons that govern it."""

from functools import partial
from typing import TYPE_CHECKING

from shipwreck.art import theme
from shipwreck.ui.campaign.frame import draw_signals, worth_reading
from shipwreck.ui.campaign.playback import Playback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, choice
from shipwreck.ui.replay.screen import SPEEDS

if TYPE_CHECKING:
    from shipwreck.ui.campaign.context import Host

_RECENT = 400
"""Entries of the log that are put into words while it is moving."""


class Watching(Scene):
    guard = 0.25

    def __init__(self, host: "Host", playback: Playback) -> None:
        super().__init__()
        self.host, self.playback, self.view = host, playback, host.view(host.watcher)
        self.asked = [side for side in host.people if host.view(side).question]
        self._in_fight = playback.fight is not None
        self._stepping = False
        self._signals = (-1, worth_reading(self.view, ()))
        if host.hands_off:
            self.guard = 0

    @property
    def moving(self) -> bool:
        return (self.playback.playing or self.host.hands_off) and (self._stepping or not self.host.paused)

    def tick(self, seconds: float) -> None:
        if self.host.hands_off:
            self.playback.release()
        if sound := self.playback.tick(seconds * self.host.speed, one=self._stepping):
            self.host.app.sound(sound)
        self._stepping &= self.playback.event is not None
        self.catch_up()

    def key(self, name: str) -> bool:
        skips = self.playback.playing and not self.host.sees_both
        if skips:
            self._skip()
        return skips

    def _skip(self) -> None:
        self.playback.skip()
        self.catch_up()

    def catch_up(self) -> None:
        if self._in_fight != (self.playback.fight is not None):
            self.host.watch(self.playback)
            # If nothing is left to play, the next screen gets no tick in which to call the computer.
            if self._in_fight and isinstance(scene := self.host.app.scene, Watching):
                scene.catch_up()
        elif self.playback.done and (self.host.computer_to_play() or self.goes_straight_on()):
            self.host.go_on()

    def goes_straight_on(self) -> bool:
        """When all has been played, there is nothing here to wait for."""
        return self.host.hands_off

    def draw_log(self, ui: Canvas, room: Box) -> None:
        log = self.playback.log
        if self._signals[0] != len(log):
            self._signals = len(log), worth_reading(self.view, log[-_RECENT:], salvos=self._in_fight)
        draw_signals(ui, room, self.view, self._signals[1], score=self.playback.done and not self.view.over)

    def draw_transport(self, ui: Canvas, room: Box) -> None:
        host, row = self.host, room.bottom(MAIN_HEIGHT, theme.S)
        if not host.sees_both:
            button(ui, row, "Skip", self._skip, "Any key")
            return
        play, step, skip = row.columns(3, theme.S)
        button(ui, play, "Play" if host.paused else "Pause", self._toggle, "Space")
        button(ui, step, "One step", self._step, "Right")
        button(ui, skip, "Skip", self._skip, "Enter")
        speeds = room.bottom(32, theme.S)
        ui.text(speeds.left(60), "Speed", colour=theme.MUTED)
        choice(ui, speeds, "Speed", SPEEDS, host.speed, partial(setattr, host, "speed"))

    def _toggle(self) -> None:
        self.host.paused = not self.host.paused
        self._stepping = self.host.paused and self.playback.event is not None

    def _step(self) -> None:
        self.host.paused = self._stepping = True
