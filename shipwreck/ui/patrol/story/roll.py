"""The roll of past captains."""

from collections.abc import Sequence

from shipwreck.art import theme
from shipwreck.files.patrol.captains import PastCaptain
from shipwreck.reports.patrol.story.roll import EMPTY, career_line
from shipwreck.reports.words import counted
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas


def draw_roll(ui: Canvas, page: Box, roll: Sequence[PastCaptain], ours: PastCaptain | None = None) -> None:
    """On paper: each scenario's captains, the best first. The scenario of `ours` leads, and he is marked."""
    if not roll:
        ui.paragraph(page, EMPTY, theme.PROSE, theme.INK)
    for scenario in dict.fromkeys(each.scenario for each in [*filter(None, [ours]), *roll]):
        ui.text(page.top(30), scenario, theme.HEADING, theme.INK)
        for place, each in enumerate((each for each in roll if each.scenario == scenario), 1):
            ui.rule(page.top(theme.S), theme.CARD_EDGE)
            row = page.inset()
            number = row.left(28, theme.S).top(26)
            if each == ours:
                ui.fill(number, theme.BRASS, 13)
            ui.text(number, str(place), theme.STRONG, theme.INK, "centre")
            head = row.top(26)
            ui.text(head.right(96), counted(each.points, "point"), theme.STRONG, theme.INK, "right")
            ui.text(head, f"{each.rank} {each.name}", theme.CARD_TITLE, theme.INK)
            ui.paragraph(row, career_line(each), theme.SMALL, theme.FADED_INK, gap=theme.XS)
            page.top(row.y - page.y)
        page.top(theme.L)
