"""The campaign's replay. Once nothing is secret, it sets both sides' pictures beside the truth."""

from bisect import bisect_left
from collections.abc import Sequence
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
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, UMPIRE, Event, Rolled, Seat
from shipwreck.ui.campaign.review.score_page import draw_score_page
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.parts.bar import draw_name, short_name
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.replay.source import Moment, Page, ReplaySource, Tick


def _tick(event: Event) -> Tick | None:
    match event:
        case e.BattleBegan():
            return Tick.BATTLE
        case e.Sighted() | e.Searched(found=True):
            return Tick.SIGHTING
    return Tick.ROLL if isinstance(event, Rolled) else None


def _zoom_together(ui: Canvas) -> None:
    """Any chart's + or − works them all, so that one key serves three charts."""
    for sign in "−+":
        chips = [control for id, control in ui.controls.items() if id.startswith(f"Zoom {sign}")]
        presses = [chip.press for chip in chips if chip.press]
        for chip in chips:
            chip.press, chip.shortcut = partial(_press_all, presses), chip.shortcut * (chip is chips[0])


def _press_all(presses: Sequence[Action]) -> None:
    for press in presses:
        press()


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
        self._misses = {miss.entry: miss for miss in near_misses(view.log, setting)} if both else {}
        self._turns = [entry.turn for entry in view.log]
        self.moments, phase = [], Phase.MISSIONS
        for index, entry in enumerate(view.log):
            event, miss = entry.event, self._misses.get(index)
            phase = event.phase if isinstance(event, e.PhaseBegan) else phase
            says = miss.text if miss else " ".join(said for _, said in log_lines(view, [entry]))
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
        return {"Score": lambda ui, box, moment: draw_score_page(ui, box, self.view, moment.read)}

    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        for (seat, pane), column in zip(
            self._panes.items(), box.columns(len(self._panes), theme.M), strict=True
        ):
            column = column.centred(column.w, column.w + 30)
            if len(self._panes) > 1:
                name = "The truth" if seat == UMPIRE else f"What {short_name(self.rollers[seat][0])} saw"
                draw_name(ui, column.top(26, theme.XS), name, self._liveries.get(seat))
            pane.draw(ui, column, partial(self._draw_picture, ui, seat, moment, progress), self._liveries)
        _zoom_together(ui)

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
