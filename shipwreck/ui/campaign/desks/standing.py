"""The dialog in which a side leaves standing answers."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.rules.campaign.events import InitiativeAnswer, ReplotAnswer, StandingAnswers
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, choice
from shipwreck.ui.parts.bar import draw_name

STANDING = "Standing answers"
_ABOUT = (
    "These are given for you every turn, whatever you have plotted, so that play need not stop. Both sides "
    "are told them. You may change them at any time."
)
_ROWS: Mapping[str, tuple[str, Mapping[Any, str]]] = {
    "initiative": (
        "With the initiative",
        {
            InitiativeAnswer.ASK: "Ask me",
            InitiativeAnswer.FIRST: "Move first",
            InitiativeAnswer.SECOND: "Move second",
        },
    ),
    "replot": ("At the re-plot", {ReplotAnswer.ASK: "Ask me", ReplotAnswer.NO: "Pass"}),
}


class Standing(Dialog):
    width = 600

    def __init__(self, context: CampaignContext, sides: list[Seat], then: Callable[[], object]) -> None:
        super().__init__(context.app, STANDING, onward="Use these answers")
        self.context, self.then = context, then
        self.answers: dict[Seat, StandingAnswers] = {side: context.match.standing(side) for side in sides}

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, _ABOUT, colour=theme.MUTED, gap=theme.M)
        for side, answers in self.answers.items():
            draw_name(ui, room.top(28, theme.XS), self.context.name(side), self.context.liveries[side])
            for matter, (label, labels) in _ROWS.items():
                row = room.top(BUTTON_HEIGHT, theme.S)
                ui.text(row.left(170), label)
                choose = partial(self._choose, side, matter)
                choice(ui, row, f"{side} {matter}", labels, getattr(answers, matter), choose)

    def _choose(self, side: Seat, matter: str, answer: Any) -> None:
        self.answers[side] = evolve(self.answers[side], **{matter: answer})

    def accept(self) -> None:
        self.context.match.leave_standing(*self.answers.values())
        self.then()
