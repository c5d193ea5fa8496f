"""A replay of what one side did and saw since it last plotted."""

from functools import partial
from typing import TYPE_CHECKING

from shipwreck.art import theme
from shipwreck.rules.campaign.events import Plotted
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.campaign.frame import draw_frame, draw_signals, worth_reading
from shipwreck.ui.campaign.moving_chart import draw_moving_chart
from shipwreck.ui.campaign.playback import Playback
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.parts.bar import flanks

if TYPE_CHECKING:
    from shipwreck.ui.campaign.context import Host

_LINGER = 0.8


def last_turn(view: CampaignView) -> Playback:
    log = view.log
    plots = (n for n in reversed(range(len(log))) if isinstance(log[n].event, Plotted))
    start = next((n for n in plots if log[n].audience == view.seat), len(log))
    turn = log[start].turn if start < len(log) else 0
    return Playback(log[:start], [entry for entry in log[start:] if entry.turn == turn], brisk=True)


class Recap(Scene):
    guard = 0.3

    def __init__(self, host: "Host", view: CampaignView, playback: Playback, *, stays: bool = False) -> None:
        """Unless it `stays`, it gives way to the side's desk when it ends."""
        super().__init__()
        self.host, self.view, self.playback, self._stays = host, view, playback, stays
        self._linger = _LINGER
        self._leave = partial(host.show_desk, view.seat)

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
        room = draw_frame(ui, self.host, self.view.seat, playback.turn, playback.phase)
        left, right = flanks(room)
        ui.paragraph(left, f"Replay of turn {playback.turn}", theme.TITLE)
        ui.paragraph(left, "What your groups did, and what they saw. Any key skips it.", colour=theme.MUTED)
        draw_moving_chart(ui, room, self.host, self.view.seat, playback)
        label = "Go on" if playback.done else "Skip the replay"
        button(ui, right.bottom(MAIN_HEIGHT, theme.S), label, self._leave, main=True)
        button(ui, right.bottom(BUTTON_HEIGHT, theme.S), "Hide screen", self.host.app.hide, "F2")
        lines = worth_reading(self.view, (entry for entry in playback.log if entry.turn == playback.turn))
        draw_signals(ui, right, self.view, lines, score=False)
