"""A replay of what one side did and saw since it last plotted."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.situation import last_turn
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import draw_frame, draw_signals, worth_reading
from shipwreck.ui.campaign.moving_chart import draw_moving_chart
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.parts.bar import flanks

_LINGER = 0.8


def recap_playback(view: CampaignView) -> CampaignPlayback:
    return CampaignPlayback(*last_turn(view), brisk=True)


class Recap(Scene):
    guard = 0.3

    def __init__(
        self, context: CampaignContext, view: CampaignView, playback: CampaignPlayback, *, stays: bool = False
    ) -> None:
        """Unless it `stays`, it gives way to the side's desk when it ends."""
        super().__init__()
        self.context, self.view, self.playback, self._stays = context, view, playback, stays
        self._linger = _LINGER
        self._leave = partial(context.show_desk, view.seat)

    @property
    def moving(self) -> bool:
        return not (self.playback.done and self._stays)

    def tick(self, seconds: float) -> None:
        # Silent, since the other player is still in the room.
        self.playback.tick(seconds)
        self._linger -= seconds * self.playback.done
        if self._linger < 0 and not self._stays:
            self._leave()

    def key(self, name: str) -> bool:
        self._leave()
        return True

    def draw(self, ui: Canvas) -> None:
        playback = self.playback
        room = draw_frame(ui, self.context, self.view.seat, playback.shown.turn, playback.shown.phase)
        left, right = flanks(room)
        ui.paragraph(left, f"Replay of turn {playback.shown.turn}", theme.TITLE)
        ui.paragraph(left, "What your groups did, and what they saw. Any key skips it.", colour=theme.MUTED)
        draw_moving_chart(ui, room, self.context, self.view.seat, playback)
        label = "Go on" if playback.done else "Skip the replay"
        button(ui, right.bottom(MAIN_HEIGHT, theme.S), label, self._leave, main=True)
        button(ui, right.bottom(BUTTON_HEIGHT, theme.S), "Hide screen", self.context.app.hide, "F2")
        lines = worth_reading(
            self.view, (entry for entry in playback.log if entry.turn == playback.shown.turn)
        )
        draw_signals(ui, right, self.view, lines, score=False)
