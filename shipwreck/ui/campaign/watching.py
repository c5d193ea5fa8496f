"""What the screens that play events out have in common: time, and the buttons that govern it."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.waiting import Wait
from shipwreck.reports.campaign.signals import worth_reading
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import draw_signals
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, choice
from shipwreck.ui.replay.screen import SPEEDS

_RECENT = 400
"""Entries of the log that are put into words while it is moving."""


class Watching(Scene):
    guard = 0.25

    def __init__(self, context: CampaignContext, playback: CampaignPlayback) -> None:
        super().__init__()
        self.context, self.playback, self.view = context, playback, context.match.view(context.match.watcher)
        self.asked = context.at_laptop(side for side in context.match.people if context.match.question(side))
        self._fight = playback.shown.fight
        self._stepping = False
        self.stopped = False
        """The players are stepping through this turn. Unlike a pause, it ends with the screen."""
        self._signals = (-1, worth_reading(self.view, ()))
        if context.match.hands_off:
            self.guard = 0

    @property
    def moving(self) -> bool:
        return (self.playback.playing or self.context.match.hands_off) and (
            self._stepping or not (self.context.paused or self.stopped)
        )

    def tick(self, seconds: float) -> None:
        if self.context.match.hands_off:
            self.playback.release()
        if sound := self.playback.tick(seconds * self.context.speed, one=self._stepping):
            self.context.app.sound(sound)
        self._stepping &= self.playback.event is not None
        self.catch_up()

    def key(self, name: str) -> bool:
        skips = self.playback.playing and not (self.context.match.sees_both or self.stopped)
        if skips:
            self._skip()
        return skips

    def _skip(self) -> None:
        self.stopped = False
        self.playback.skip()
        self.catch_up()

    def release(self) -> None:
        self.playback.release()
        self.catch_up()

    def catch_up(self) -> None:
        if self._fight is not self.playback.shown.fight:
            self.context.watch(self.playback)
            # If nothing is left to play, the next screen gets no tick in which to call the computer.
            if self._fight and isinstance(scene := self.context.app.scene, Watching):
                scene.catch_up()
        elif self.playback.done and (self.context.match.waiting(Wait.COMPUTER) or self.goes_straight_on()):
            self.context.go_on()

    def goes_straight_on(self) -> bool:
        """When all has been played, there is nothing here to wait for."""
        return self.context.match.hands_off

    def draw_log(self, ui: Canvas, room: Box) -> None:
        log = self.playback.log
        if self._signals[0] != len(log):
            self._signals = len(log), worth_reading(self.view, log[-_RECENT:], salvos=bool(self._fight))
        draw_signals(ui, room, self.view, self._signals[1], score=self.playback.done and not self.view.over)

    def draw_transport(self, ui: Canvas, room: Box, steps: bool = True) -> None:
        """Without `steps`, the screen has its own button for one step."""
        context, row = self.context, room.bottom(MAIN_HEIGHT, theme.S)
        if not (context.match.sees_both or self.stopped):
            button(ui, row, "Skip", self._skip, "Any key")
            return
        play, middle, skip = row.columns(3, theme.S)
        button(ui, play, "Play" if context.paused or self.stopped else "Pause", self._toggle, "Space")
        if steps:
            button(ui, middle, "One step", self._step, "Right")
        button(ui, skip, "Skip", self._skip, "Enter")
        speeds = room.bottom(32, theme.S) if steps else middle.inset(0, theme.S)
        if steps:
            ui.text(speeds.left(60), "Speed", colour=theme.MUTED)
        choice(ui, speeds, "Speed", SPEEDS, context.speed, partial(setattr, context, "speed"))

    def _toggle(self) -> None:
        self.context.paused, self.stopped = not (self.context.paused or self.stopped), False
        self._stepping = self.context.paused and self.playback.event is not None

    def _step(self) -> None:
        self.context.paused = self._stepping = True
