"""Choosing new last steps, before the public roll."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.order_drafts import ReplotDraft
from shipwreck.reports.words import counted, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip


class Replotting(Desk):
    hint = "Or type a space, or halt"
    draft: ReplotDraft

    def __init__(self, context: CampaignContext, view: CampaignView, question: ReplotOffer | NewStep) -> None:
        super().__init__(context, view)
        self.question = question
        self.draft = ReplotDraft(context.match, question)
        self._steps = self.draft.steps
        self.selected = next(iter(self._steps), self.selected)

    @property
    def fleet(self) -> Fleet:
        return self.draft.fleet

    @property
    def prompt(self) -> str:
        if isinstance(self.question, NewStep):
            return f"The roll allows it. {self.question.prompt}"
        if not self._steps:
            return "None of your groups has a third step that it may still change."
        chance = tables.replot(self.view.setting.options.replot_die).chances()[True]
        return (
            f"Click a ringed space for a new last step. Each group has one public roll, at {percent(chance)}."
        )

    @property
    def main(self) -> tuple[str, Action]:
        if isinstance(self.question, NewStep):
            return "Take this step", self._finish
        if wishes := self.draft.now:
            return f"Roll for {counted(len(wishes), 'group')} in public", self._finish
        return "Back to the table", self.context.show_table

    @property
    def commits(self) -> bool:
        return isinstance(self.question, NewStep) or bool(self.draft.now)

    @property
    def offers(self) -> tuple[Space, ...]:
        return self.draft.offers(self.group) if self.group else ()

    def summary(self, group: Group) -> str:
        return super().summary(group) + " · if the roll allows" * (group.name in self.draft.now)

    def choose(self, space: Space) -> None:
        self.read(space)

    def read(self, text: str) -> None:
        self.draft.type(f"{answer_name(self.selected)}: {text.rpartition(':')[2]}")

    def draw_orders(self, ui: Canvas, card: Box, group: Group) -> None:
        if group.name in self._steps:
            keep, halt = card.top(CHIP_HEIGHT, theme.XS).columns(2, theme.XS)
            plotted = self._steps[group.name].choices[0]
            chip(ui, keep, f"Keep {plotted}", group.route == (plotted,), partial(self.read, plotted))
            chip(ui, halt, "Halt", not group.route, partial(self.read, "halt"))

    def _finish(self) -> None:
        with self.trying():
            self.draft.send()
            self.context.carry_on()
