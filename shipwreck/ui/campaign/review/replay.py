"""The campaign's replay. Once nothing is secret, it sets both sides' pictures beside the truth."""

from bisect import bisect_left
from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_near_miss
from shipwreck.play.campaign.situation import MEMORY, Counters, latest_reports, update_counters
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.chart import (
    draw_counters,
    drawing_reports,
    liveries,
)
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.campaign.near_misses import near_misses
from shipwreck.reports.campaign.verdicts import meeting_title
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, UMPIRE, Event, Rolled, Seat
from shipwreck.ui.campaign.phases.pane import PhasesPane, cut_panel
from shipwreck.ui.campaign.review.score_page import draw_score_page
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import choice
from shipwreck.ui.parts.bar import draw_name, short_name
from shipwreck.ui.parts.chart_pane import ChartPane, zoom_together
from shipwreck.ui.replay.source import Moment, Page, ReplaySource, Tick


def _tick(event: Event) -> Tick | None:
    match event:
        case e.BattleBegan():
            return Tick.BATTLE
        case e.Sighted() | e.Searched(found=True):
            return Tick.SIGHTING
    return Tick.ROLL if isinstance(event, Rolled) else None


class CampaignReplay(ReplaySource):
    def __init__(self, view: CampaignView) -> None:
        self.view, setting = view, view.setting
        self._liveries, both = liveries(setting), len(view.fleets) > 1
        private = view.seat in setting.seats and not both
        self.whose = (
            f"{short_name(setting.side(view.seat).name)} only"
            if private
            else "The reveal"
            if view.over
            else "Replay"
        )
        self.livery = self._liveries[view.seat] if private else None
        self.rollers = {side.id: (side.name, self._liveries[side.id]) for side in setting.sides}
        seats = (setting.seats[0], UMPIRE, setting.seats[1]) if both else (view.seat,)
        self._panes = {seat: ChartPane(setting.board) for seat in seats}
        self._seat, self._phases = UMPIRE if both else view.seat, dict[tuple[Seat, int], PhasesPane]()
        self._places = {
            seat: [
                n for n, entry in enumerate(view.log) if seat == UMPIRE or entry.audience in (seat, PUBLIC)
            ]
            for seat in seats
        }
        """Where each seat's own entries stand in the log."""
        self._misses = {miss.entry: miss for miss in near_misses(view.log, setting)} if both else {}
        self._turns = [entry.turn for entry in view.log]
        self.moments, phase = [], Phase.MISSIONS
        for index, entry in enumerate(view.log):
            event, miss = entry.event, self._misses.get(index)
            phase = event.phase if isinstance(event, e.PhaseBegan) else phase
            says = miss.text if miss else " ".join(said for _, said in log_lines(view, [entry]))
            says = f"{meeting_title(event)}." if isinstance(event, e.Met) else says
            if isinstance(event, e.PhaseBegan) or (says and not isinstance(event, e.Considered)):
                roll, tick = (
                    event if isinstance(event, Rolled) else None,
                    Tick.NEAR_MISS if miss else _tick(event),
                )
                self.moments.append(
                    Moment(index + 1, f"Turn {entry.turn}", names.PHASES[phase], says, tick, roll)
                )
        deployed = [n for n, entry in enumerate(view.log) if isinstance(entry.event, e.Deployed)]
        self.opening = max(0, sum(moment.read <= max(deployed, default=0) + 1 for moment in self.moments) - 1)

    def pages(self) -> dict[str, Page]:
        pages: dict[str, Page] = {"Side by side": self._draw_pictures} if len(self._panes) > 1 else {}
        return pages | {"Score": lambda ui, box, moment: draw_score_page(ui, box, self.view, moment.read)}

    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        """The turn's phases, from the chosen seat's entries alone."""
        seat, turn = self._seat, self._turns[moment.read - 1] if moment.read else 1
        if (seat, turn) not in self._phases:
            log = [self.view.log[n] for n in self._places[seat]]
            self._phases[seat, turn] = PhasesPane(self.view.setting, log, turn, self._panes[seat])
        pane, read = self._phases[seat, turn], bisect_left(self._places[seat], moment.read)
        if seat == PUBLIC:
            self._draw_pictures(ui, box, moment)
            return
        panel = cut_panel(box)
        if len(self._panes) > 1:
            labels = {each: self._label(each) for each in self._panes}
            choice(ui, panel.top(28, theme.S), "View", labels, seat, partial(setattr, self, "_seat"))
        beats = pane.timeline.beats
        if beats and read >= beats[0].read:
            now = pane.timeline.beat_at(read)
            pane.show(now, progress if self._places[seat][beats[now].read - 1] == moment.read - 1 else 1)
            pane.draw_panel(ui, panel, partial(self._jump_to_beat, pane))
            if pane.beat.phase is not Phase.REPAIRS:
                pane.draw_chart(ui, box)
                return
        else:
            ui.paragraph(panel, "The turn's timeline begins with its plots.", colour=theme.MUTED)
        pane.chart.draw(ui, box, partial(self._draw_picture, ui, seat, moment, progress), self._liveries)

    def _jump_to_beat(self, pane: PhasesPane, beat: int) -> None:
        read = self._places[self._seat][pane.timeline.beats[beat].read - 1] + 1
        self.jump(bisect_left(self.moments, read, key=lambda moment: moment.read))

    def _label(self, seat: Seat) -> str:
        return "The truth" if seat == UMPIRE else f"What {short_name(self.rollers[seat][0])} saw"

    def _draw_pictures(self, ui: Canvas, box: Box, moment: Moment) -> None:
        for (seat, pane), column in zip(
            self._panes.items(), box.columns(len(self._panes), theme.M), strict=True
        ):
            column = column.centred(column.w, column.w + 30)
            if len(self._panes) > 1:
                draw_name(ui, column.top(26, theme.XS), self._label(seat), self._liveries.get(seat))
            pane.draw(ui, column, partial(self._draw_picture, ui, seat, moment, 1), self._liveries)
        zoom_together(ui)

    def _draw_picture(self, ui: Canvas, seat: Seat, moment: Moment, progress: float, camera: Camera) -> None:
        """Every turn ends with a muster, so the last few turns are all that need be read."""
        turn = self._turns[moment.read - 1] if moment.read else 1
        recent = self.view.log[bisect_left(self._turns, turn - MEMORY) : moment.read]
        seen = [entry for entry in recent if seat == UMPIRE or entry.audience in (seat, PUBLIC)]
        event = recent[-1].event if recent else None
        counters: Counters = {}
        for entry in seen:
            update_counters(counters, entry.event)
        reports = latest_reports(seen, turn)
        if seat == UMPIRE:
            reports = {
                at: each
                for at, each in reports.items()
                if isinstance(each.event, e.BattleBegan) and each.turn == turn
            }
        glide = (event, progress) if isinstance(event, e.Stepped) else None
        changed = (event.side, event.group) if isinstance(event, e.Replotted) else None
        with drawing_reports(ui.surface, camera, self.view.setting, reports, turn, counters.values()):
            draw_counters(ui.surface, camera, self.view.setting, list(counters.values()), changed, glide)
        misses = (self._misses.get(n) for n in range(bisect_left(self._turns, turn), moment.read))
        for miss in filter(None, misses) if seat == UMPIRE else ():
            draw_near_miss(ui.surface, camera, miss.at)
