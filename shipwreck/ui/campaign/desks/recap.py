"""A replay of what one side did and saw since it last plotted."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.situation import last_turn
from shipwreck.reports.campaign.signals import worth_reading
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import LEAST_LOG, draw_frame, draw_signals
from shipwreck.ui.campaign.phases.pane import STEPPER_HEIGHT, PhasesPane, cut_panel
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button

_PACE = 1.5


def recap_playback(view: CampaignView) -> CampaignPlayback:
    return CampaignPlayback(*last_turn(view))


class Recap(Scene):
    guard = 0.3

    def __init__(
        self, context: CampaignContext, view: CampaignView, playback: CampaignPlayback, *, stays: bool = False
    ) -> None:
        """Unless it `stays`, or the player stops it, it gives way to the side's desk when it ends."""
        super().__init__()
        self.context, self.view, self._stays = context, view, stays
        self.pane = PhasesPane(context.setting, playback.whole, chart=context.charts[view.seat])
        self.pane.toggle()
        self._signals = worth_reading(view, playback.entries)
        self._leave = partial(context.show_desk, view.seat)

    @property
    def moving(self) -> bool:
        return self.pane.playing

    def tick(self, seconds: float) -> None:
        # Silent, since the other player is still in the room.
        self.pane.tick(seconds * _PACE)
        if not (self.pane.playing or self._stays):
            self._leave()

    def key(self, name: str) -> bool:
        if self.pane.playing:
            self._leave()
        return self.pane.playing

    def draw(self, ui: Canvas) -> None:
        pane, turn = self.pane, self.pane.timeline.turn
        self._stays |= not pane.playing
        room = draw_frame(ui, self.context, self.view.seat, turn, pane.beat.phase)
        panel = cut_panel(room)
        pane.draw_chart(ui, room)
        ui.text(panel.top(30, theme.XS), f"Replay of turn {turn}: what your side saw", theme.HEADING)
        hide, leave = panel.bottom(MAIN_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, hide, "Hide screen", self.context.app.hide, "F2")
        button(ui, leave, "Skip the replay" if pane.playing else "Go on", self._leave, main=True)
        pane.draw_stepper(ui, panel.bottom(STEPPER_HEIGHT, theme.S))
        pane.draw_panel(ui, panel)
        if panel.h >= LEAST_LOG:
            draw_signals(ui, panel, self.view, self._signals, score=False)
