"""The chart while a playback moves its counters."""

from typing import TYPE_CHECKING

from shipwreck.art.charts.camera import Camera
from shipwreck.reports.campaign.chart import draw_counters, drawing_reports, latest_reports
from shipwreck.rules.campaign.events import BattleBegan, Sighted
from shipwreck.rules.events import PUBLIC, Entry, Seat
from shipwreck.ui.campaign.playback import Playback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas

if TYPE_CHECKING:
    from shipwreck.ui.campaign.context import Host


def draw_moving_chart(ui: Canvas, box: Box, host: "Host", seat: Seat, playback: Playback) -> None:
    reports = latest_reports(playback.log, playback.turn)
    if host.sees_both:
        # Both sides are in plain sight, so a ghost for each sighting would only confuse.
        reports = {at: entry for at, entry in reports.items() if isinstance(entry.event, BattleBegan)}
    now = playback.event if isinstance(playback.event, Sighted) else playback.battle
    reports |= {now.at: Entry(playback.turn, seat, now)} if now else {}
    counters = list(playback.counters.values())

    def mark(camera: Camera) -> None:
        with drawing_reports(ui.surface, camera, host.setting, reports, playback.turn, counters):
            draw_counters(ui.surface, camera, host.setting, counters, glide=playback.glide)

    host.charts.get(seat, host.charts[PUBLIC]).draw(ui, box, mark, host.liveries)
