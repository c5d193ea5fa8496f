"""The chart while a playback moves its counters."""

from shipwreck.art.charts.camera import Camera
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.reports.campaign.chart import draw_counters, drawing_reports
from shipwreck.rules.campaign.events import BattleBegan, Sighted
from shipwreck.rules.events import PUBLIC, Entry, Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas


def draw_moving_chart(
    ui: Canvas, box: Box, context: CampaignContext, seat: Seat, playback: CampaignPlayback
) -> None:
    reports = latest_reports(playback.log, playback.shown.turn)
    if context.match.sees_both:
        # Both sides are in plain sight, so a ghost for each sighting would only confuse.
        reports = {at: entry for at, entry in reports.items() if isinstance(entry.event, BattleBegan)}
    now = playback.event if isinstance(playback.event, Sighted) else playback.shown.battle
    reports |= {now.at: Entry(playback.shown.turn, seat, now)} if now else {}
    counters = list(playback.shown.counters.values())

    def mark(camera: Camera) -> None:
        with drawing_reports(ui.surface, camera, context.setting, reports, playback.shown.turn, counters):
            draw_counters(ui.surface, camera, context.setting, counters, glide=playback.glide)

    context.charts.get(seat, context.charts[PUBLIC]).draw(ui, box, mark, context.liveries)
