"""Air orders, given on the chart with the searches' reports in hand."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.air_marks import draw_flight
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_caption
from shipwreck.play.campaign.air_drafts import AirDraft
from shipwreck.reports.campaign import air
from shipwreck.reports.words import capital, counted, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.orders import AirOrders
from shipwreck.rules.campaign.air.squadrons import Duty, Priority, Role, Sortie
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name, split_lines
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.squadron_cards import REPEAT, AirDesk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, button, caption, chip, choice

_PRIORITIES = {priority: capital(priority) for priority in Priority}


class OrderingAircraft(AirDesk):
    hint = "Or type: strike E5"
    draft: AirDraft

    def __init__(self, context: CampaignContext, view: CampaignView, question: AirOrders) -> None:
        super().__init__(context, view, question.decks)
        self.question, self.draft = question, AirDraft(context.match, question)
        roles = (Role.STRIKE, Role.FIGHTER)
        self.choosable = [name for role in roles for name in self.decks if question.is_free(name, role)]
        self.flying = next(iter(self.choosable), "")

    @property
    def prompt(self) -> str:
        if not self.choosable:
            return "No squadron can strike or cover this turn."
        if self.decks[self.flying].squadron.role is Role.FIGHTER:
            return "Click a ringed space for these fighters to escort a strike there, or to cover your own."
        return "Click a space inside the line for this squadron to strike. Ringed ones are the best known."

    @property
    def main(self) -> tuple[str, Action]:
        strikes = len({sortie.target for sortie in self.draft.now if sortie.duty is Duty.STRIKE})
        return (
            f"Order {counted(strikes, 'strike')}, and plot" if strikes else "No strike: go on to plot"
        ), self._send

    @property
    def offers(self) -> tuple[Space, ...]:
        return self.draft.offers(self.flying) if self.flying else ()

    def choose(self, space: Space) -> None:
        if self.flying:
            self.draft.choose(self.flying, space)

    def read(self, text: str) -> None:
        named = (line if ":" in line else f"{answer_name(self.flying)}: {line}" for line in split_lines(text))
        self.draft.type("; ".join(named))

    def draw_roster(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Your squadrons")
        for name in dict.fromkeys((*self.choosable, *self.decks)):
            deck, order = self.decks[name], self.draft.order(name)
            state = "has searched" if name in self.question.scouting else air.state_of(deck)
            with self.card(ui, room, name, name, state) as card:
                if name in self.choosable:
                    chance = f" · {self._chance(order.target)}" if order and order.duty is Duty.STRIKE else ""
                    ui.paragraph(card, capital(air.order_text(deck, order)) + chance, theme.SMALL, gap=0)
                if name == self.flying:
                    self._draw_choices(ui, card, name, order)

    def _chance(self, space: Space) -> str:
        return f"{percent(self.question.chance(space))} to find"

    def _draw_choices(self, ui: Canvas, card: Box, name: str, order: Sortie | None) -> None:
        card.top(theme.XS)
        if order and order.duty is Duty.STRIKE:
            row = card.top(CHIP_HEIGHT - 2, theme.XS)
            choice(ui, row, "First", _PRIORITIES, order.priority, partial(self.draft.set_priority, order))
        if order:
            chip(
                ui,
                card.top(CHIP_HEIGHT - 2, theme.XS),
                "Cancel the order",
                False,
                partial(self.draft.call_back, name),
            )
        elif self.decks[name].squadron.role is Role.FIGHTER:
            rest = partial(self.draft.type, Sortie(name, Duty.STAND_DOWN).text)
            chip(ui, card.top(CHIP_HEIGHT - 2, theme.XS), "Stand down", False, rest)

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        livery, taken = self.context.liveries[self.side], {group.at for group in self.fleet.groups}
        for sortie in self.draft.now:
            if end := self.draft.destination(sortie.squadron):
                draw_flight(ui.surface, camera, self.decks[sortie.squadron].at, end, livery)
        for at in {sortie.target for sortie in self.draft.now if sortie.duty is Duty.STRIKE}:
            draw_caption(ui.surface, camera, at, self._chance(at), livery.dark, taken, above=True)

    def draw_news(self, ui: Canvas, room: Box) -> None:
        button(ui, room.top(BUTTON_HEIGHT, theme.S), REPEAT, self.draft.repeat, "F5")
        super().draw_news(ui, room)

    def _send(self) -> None:
        with self.trying():
            self.draft.send()
            self.context.show_desk(self.side)
