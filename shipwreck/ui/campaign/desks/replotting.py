"""Choosing new last steps. They are chosen before the public roll, which saves a second private visit."""

from functools import partial
from typing import TYPE_CHECKING

from shipwreck.art import theme
from shipwreck.reports.words import counted, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer, replotted
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.history import History
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip

if TYPE_CHECKING:
    from shipwreck.ui.campaign.context import Host


class Replotting(Desk):
    hint = "Or type a space, or halt"
    history: History[dict[str, Space | None]]
    """The new step wished for each group."""

    def __init__(self, host: "Host", view: CampaignView, question: ReplotOffer | NewStep) -> None:
        super().__init__(host, view)
        self.question = question
        groups = (question.group,) if isinstance(question, NewStep) else question.groups
        self._steps = {group.name: NewStep(self.side, view.setting, group) for group in groups}
        self.history = History({})
        self.selected = next(iter(self._steps), self.selected)

    @property
    def fleet(self) -> Fleet:
        return replotted(self.view.fleet, self.history.now)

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
        if wishes := self.history.now:
            return f"Roll for {counted(len(wishes), 'group')} in public", self._finish
        return "Back to the table", self.host.show_table

    @property
    def offers(self) -> tuple[Space, ...]:
        group = self.group
        steps = self._steps[group.name].choices[:-1] if group and group.name in self._steps else ()
        return tuple(step for step in steps if group and step not in group.route)

    def summary(self, group: Group) -> str:
        return super().summary(group) + " · if the roll allows" * (group.name in self.history.now)

    def choose(self, space: Space) -> None:
        self.read(space)

    def read(self, text: str) -> None:
        if not (group := self.group) or group.name not in self._steps:
            raise Refusal("Pick a group that still has its third step, and has not tried this turn.")
        question = self._steps[group.name]
        wishes = self.history.now | {group.name: question.read(text)}
        self.history.push(
            {name: step for name, step in wishes.items() if (step,) != self._steps[name].group.route}
        )

    def draw_orders(self, ui: Canvas, card: Box, group: Group) -> None:
        if group.name in self._steps:
            keep, halt = card.top(CHIP_HEIGHT, theme.XS).columns(2, theme.XS)
            plotted = self._steps[group.name].choices[0]
            chip(ui, keep, f"Keep {plotted}", group.route == (plotted,), partial(self.read, plotted))
            chip(ui, halt, "Halt", not group.route, partial(self.read, "halt"))

    def _finish(self) -> None:
        with self.trying():
            self._try(list(self._steps))

    def _try(self, names: list[str]) -> None:
        """One group after another, since each may have to wait for a real die."""
        if not names:
            self.host.carry_on()
            return
        if names[0] in self.history.now and isinstance(self.question, ReplotOffer):
            self.host.answer(self.side, ReplotOffer.naming(self._steps[names[0]].group))
        self.host.after_dice(PUBLIC, partial(self._take_step, names))

    def _take_step(self, names: list[str]) -> None:
        if isinstance(step := self.host.view(self.side).question, NewStep):
            self.host.answer(self.side, self.history.now.get(names[0], step.choices[0]) or "halt")
        self._try(names[1:])
