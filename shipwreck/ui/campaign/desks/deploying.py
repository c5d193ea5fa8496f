"""Secret set-up."""

from functools import partial

from shipwreck.art import theme
from shipwreck.play.campaign.order_drafts import DeploymentDraft
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.regrouping import Regrouping
from shipwreck.ui.dialogs.basic import Pick
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, button, chip


class Deploying(Desk):
    first_step = True
    hint = "Or type a space"
    draft: DeploymentDraft

    def __init__(self, context: CampaignContext, view: CampaignView, question: Deploy) -> None:
        super().__init__(context, view)
        self.question = question
        self.draft = DeploymentDraft(context.match, question)

    @property
    def fleet(self) -> Fleet:
        return self.draft.fleet

    @property
    def prompt(self) -> str:
        place = "Pick a group, then a ringed space for it to start in."
        if self.group and not self.offers:
            place = f"The scenario starts this group at {self.group.at}."
        return place + " Name your command ship, which is secret." * (len(self.question.flagships) > 1)

    @property
    def main(self) -> tuple[str, Action]:
        return "Deploy, and go on to plot", self._finish

    @property
    def offers(self) -> tuple[Space, ...]:
        return self.draft.offers(self.group) if self.group else ()

    def summary(self, group: Group) -> str:
        lane = self.view.setting.board.lane_at(group.at)
        return f"Starts at {group.at}" + (f", {lane.name}" if lane else "")

    def choose(self, space: Space) -> None:
        self.read(space)

    def drag(self, space: Space) -> None:
        if space in self.offers:
            self.read(space)

    def read(self, text: str) -> None:
        if self.group:
            self._add(text if ":" in text else f"{answer_name(self.group.name)}: {text}")

    def _add(self, line: str, select: str = "") -> None:
        self.draft.type(line)
        self.selected = answer_name(select) or self.selected

    def draw_orders(self, ui: Canvas, card: Box, group: Group) -> None:
        others = [other for other in self.fleet.groups if other.name != group.name]
        dialog = partial(Regrouping, self.context.app, self.fleet, group, others, self._add)
        chip(
            ui,
            card.top(CHIP_HEIGHT, theme.XS),
            "Split or merge",
            False,
            lambda: self.context.app.open(dialog()),
        )

    def draw_news(self, ui: Canvas, room: Box) -> None:
        pick = self._pick_flagship if len(self.question.flagships) > 1 else None
        button(ui, room.top(BUTTON_HEIGHT, theme.S), f"Command ship: {self.fleet.flagship}", pick)
        super().draw_news(ui, room)

    def _pick_flagship(self) -> None:
        options = [
            (name, partial(self._add, f"flagship: {answer_name(name)}")) for name in self.question.flagships
        ]
        self.context.app.open(Pick(self.context.app, "Your command ship", options))

    def _finish(self) -> None:
        with self.trying():
            self.draft.send()
            self.context.show_desk(self.side)
