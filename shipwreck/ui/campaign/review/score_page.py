"""The replay's page of missions, face up, and the score turn by turn."""

from attrs import evolve

from shipwreck.art import theme
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.chart import liveries
from shipwreck.reports.campaign.score_graph import score_graph
from shipwreck.reports.words import signed
from shipwreck.rules.campaign.events import Scored
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled
from shipwreck.ui.parts.bar import draw_name


def draw_score_page(ui: Canvas, room: Box, view: CampaignView, read: int) -> None:
    """As far as the replay has got."""
    setting, colours = view.setting, liveries(view.setting)
    so_far = [entry.event.award for entry in view.log[:read] if isinstance(entry.event, Scored)]
    with ui.scrolling("missions", room.left(340, theme.L)) as page:
        for fleet in view.fleets:
            draw_name(ui, page.top(30), setting.side(fleet.side).name, colours[fleet.side])
            for mission in fleet.missions:
                card = names.mission_card(setting, fleet.side, mission)
                points = sum(
                    award.points
                    for award in so_far
                    if (award.side, award.mission) == (fleet.side, mission.id)
                )
                with ui.card(f"{fleet.side} {mission.id}", page, theme.PAPER) as inner:
                    titled(
                        ui, inner.top(24), card.title, signed(points), theme.CARD_TITLE, theme.INK, theme.INK
                    )
                    ui.paragraph(inner, card.task, theme.SMALL, theme.FADED_INK, gap=0)
        if len(view.fleets) < 2:
            ui.paragraph(page, "Other missions stay face down until the game is over.", colour=theme.MUTED)
    ui.fill(room, theme.PAPER)
    so_far_view = evolve(view, log=view.log[:read], turn=view.log[read - 1].turn if read else 1)
    ui.picture(score_graph(so_far_view, ui.px(min(room.w - theme.XL, (room.h - theme.XL) / 0.42))), room)
