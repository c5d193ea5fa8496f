"""The card that sums up a built-in battle or strike, while play waits to go on."""

from itertools import takewhile

from attrs import evolve

from shipwreck.art import theme
from shipwreck.play.campaign.fight import Fight
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.narration import log_lines, result_sentences
from shipwreck.rules.campaign.events import BattleBegan, BattleEnded, PhaseBegan, Scored, ShipLost
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.bar import short_name


def draw_outcome(
    ui: Canvas, box: Box, title: str, view: CampaignView, playback: CampaignPlayback, fight: Fight
) -> None:
    ui.fill(box, theme.PAPER)
    room = box.inset(theme.L, theme.M)
    ui.text(room.top(30, theme.XS), title, theme.HEADING, theme.INK)
    ended, *rest = takewhile(
        lambda entry: not isinstance(entry.event, PhaseBegan | BattleBegan), playback.to_come
    )
    assert isinstance(ended.event, BattleEnded)
    others = result_sentences(evolve(ended.event.result, ships=()), view.setting)
    losses = log_lines(view, (entry for entry in rest if isinstance(entry.event, ShipLost | Scored)))
    hurt = [
        f"{ship.name} ({short_name(view.setting.side(ship.side).called)}): {names.damage_name(ship.damage)}."
        for ship in fight.models.values()
        if ship.damage and ship.damage.level
    ]
    with ui.scrolling("outcome", room) as page:
        for sentence in ([said for _, said in losses] or ["No ship was lost."]) + hurt + others:
            ui.paragraph(page, sentence, colour=theme.INK, gap=2)
