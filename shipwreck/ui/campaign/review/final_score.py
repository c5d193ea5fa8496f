"""The final score, mission by mission."""

from functools import partial

from shipwreck.art import theme
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.signals import worth_reading
from shipwreck.reports.words import capital, signed
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.state import Deed
from shipwreck.rules.events import PUBLIC
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.forces_sheet import side_columns
from shipwreck.ui.campaign.frame import draw_frame, draw_signals
from shipwreck.ui.campaign.review.thoughts import Thoughts
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, titled


class FinalScore(Scene):
    guard, final = 0.6, True

    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self.context, self.view = context, context.match.view(PUBLIC)
        self._signals = worth_reading(self.view, self.view.log, plots=True)

    def draw(self, ui: Canvas) -> None:
        context, view = self.context, self.view
        room = draw_frame(ui, context, PUBLIC, view.turn, view.phase)
        panel = room.right(380, theme.L)
        verdict = f"{context.name(view.leader)} wins" if view.leader else "A draw"
        verdict += " by concession" * bool(view.conceded)
        head = room.top(80, theme.S)
        score = names.score_text(view.score, view.leader)
        ui.text(head.right(ui.width(score, theme.DISPLAY), theme.XL), score, theme.DISPLAY, theme.BRASS)
        style = theme.DISPLAY if ui.width(verdict, theme.DISPLAY) <= head.w else theme.TITLE
        ui.text(head, verdict, style)
        for fleet, (side, column) in zip(view.fleets, side_columns(ui, room, context), strict=True):
            with ui.scrolling(f"score {side}", column) as page:
                self._draw_side(ui, page, fleet)
        reveal = partial(context.open_replay, playing=True)
        button(ui, panel.bottom(MAIN_HEIGHT, theme.S), "See what really happened", reveal, main=True)
        export, leave = panel.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, export, "Export", context.open_export, "E")
        button(ui, leave, "Main menu", context.leave, "M")
        boxes = panel.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        for number, (side, box) in enumerate(zip(context.setting.seats, boxes, strict=True), 1):
            button(
                ui,
                box,
                f"Chart: {context.name(side)}",
                partial(context.call, side),
                str(number),
                name=context.name(side),
            )
        for side in (side for side in context.setting.seats if side not in context.match.people):
            label = f"What {context.name(side)} was thinking"
            thoughts = partial(self._show_thoughts, side)
            button(ui, panel.bottom(BUTTON_HEIGHT, theme.S), label, thoughts, name=context.name(side))
        draw_signals(ui, panel, view, self._signals)

    def _show_thoughts(self, side: str) -> None:
        self.context.app.open(Thoughts(self.context, side))

    def _draw_side(self, ui: Canvas, page: Box, fleet: Fleet) -> None:
        own = [award for award in self.view.awards if award.side == fleet.side]
        corrections = [award for award in own if award.deed is Deed.CORRECTED]
        sinkings = [award for award in own if not award.mission and award not in corrections]
        cards = [("Sinkings", "Enemy ships sunk, and own ships scuttled.", sinkings)]
        for mission in fleet.missions:
            card = names.mission_card(self.view.setting, fleet.side, mission)
            cards.append((card.title, card.task, [award for award in own if award.mission == mission.id]))
        if corrections:
            cards.append(("Corrections", "Points added or taken away by hand.", corrections))
        for title, task, awards in cards:
            with ui.card(f"{fleet.side} {title}", page, theme.PAPER) as inner:
                head, total = inner.top(30), signed(sum(award.points for award in awards))
                ui.text(head.right(60), total, theme.HEADING, theme.INK, "right")
                ui.text(head, title, theme.HEADING, theme.INK)
                ui.paragraph(inner, task, theme.SMALL, theme.FADED_INK, gap=theme.XS)
                for award in awards:
                    deed, points = capital(names.award_text(award)), signed(award.points)
                    titled(ui, inner.top(22), deed, points, theme.BODY, theme.INK, theme.INK)
        page.left(theme.M)
        ui.paragraph(page, f"Its own command ship was {fleet.flagship}.", colour=theme.MUTED)
