"""The timeline of a turn that is being played out at the table."""

from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import Setting
from shipwreck.ui.campaign.phases.pane import PhasesPane
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.parts.chart_pane import ChartPane


class Following:
    """Keeps a pane at the playback's beat, unless the players have gone back to an earlier one."""

    def __init__(self, setting: Setting, playback: CampaignPlayback, chart: ChartPane) -> None:
        self._setting, self._playback, self._chart = setting, playback, chart
        self._pane: PhasesPane | None = None
        self.looking: int | None = None
        """The beat at which the players have stopped it."""

    @property
    def pane(self) -> PhasesPane | None:
        """None before the first plot."""
        playback, turn = self._playback, self._playback.shown.plotted
        if turn and (not self._pane or self._pane.timeline.turn != turn):
            self._pane = PhasesPane(self._setting, playback.whole, turn, self._chart)
        if pane := self._pane:
            live = pane.timeline.beat_at(playback.read)
            pane.show(*((live, playback.gliding) if self.looking is None else (self.looking, 1)))
        return pane

    @property
    def between_turns(self) -> bool:
        """The timeline has ended, and the table has moved on from its last beat."""
        pane = self.pane
        return self.looking is None and (not pane or pane.beat.phase is Phase.REPAIRS)

    def jump(self, to: int) -> None:
        """Stop at a beat, and play out all that comes before it."""
        pane, playback = self.pane, self._playback
        if not pane:
            return
        to = max(0, min(to, pane.last))
        while playback.playing and len(playback.log) < pane.timeline.beats[to].read:
            playback.tick(float("inf"), one=True)
        self.looking = None if to == pane.timeline.beat_at(playback.read) else to
