"""The captain's choices as cards, each with what it trades and its odds."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from shipwreck.art import theme
from shipwreck.reports.words import percent
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.tactics.questions import Choice, Choose, Counterattack, Odds
from shipwreck.rules.patrol.tactics.terms import Tactic
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, button, choice

Say = Callable[[str], object]
_REPORTS = {Report.AFTER: "After", Report.FIRST: "First", Report.NONE: "Not at all"}
_PASSES = {Report.AFTER: "R", Report.FIRST: "R", Report.NONE: "L"}


def risks_the_boat(option: Choice) -> bool:
    return bool(option.odds.sunk or (option.odds_with_aircraft and option.odds_with_aircraft.sunk))


def draw_odds(ui: Canvas, room: Box, option: Choice) -> None:
    """The gains in blue and the risks in red, each a figure over a bar."""
    odds, air = option.odds, option.odds_with_aircraft
    if odds == Odds():
        return
    for (name, chance), box, colour in zip(
        _chances(odds).items(),
        room.top(24, 2).columns(4, theme.S),
        (theme.BLUE.pale, theme.BLUE.pale, theme.WARNING, theme.WARNING),
        strict=True,
    ):
        if name in ("Fire", "Sink") and not (odds.fires or odds.sinks):
            continue
        ui.text(box.top(19), f"{name} {percent(chance)}", theme.CAPTION, colour if chance else theme.MUTED)
        ui.fill(bar := box.top(3), theme.RULE, 0)
        ui.fill(bar.left(bar.w * float(chance)), colour, 0)
    if air and air != odds:
        said = " · ".join(f"{name.lower()} {percent(chance)}" for name, chance in _chances(air).items())
        ui.paragraph(room, f"If aircraft: {said}", theme.SMALL, theme.MUTED, gap=0)


def _chances(odds: Odds) -> dict[str, Fraction]:
    return {"Fire": odds.fires, "Sink": odds.sinks, "Hurt": odds.damaged, "Lost": odds.lost}


def draw_card(ui: Canvas, room: Box, option: Choice, say: Say, key: str, usual: bool = False) -> None:
    with ui.card(
        option.label, room, theme.PANEL, theme.BRASS if usual else theme.RULE, partial(say, option.text)
    ) as card:
        ui.controls[option.label].shortcut = key
        head = card.top(22)
        ui.text(
            head.right(ui.width(key, theme.CAPTION), theme.M),
            key,
            theme.CAPTION,
            theme.BRASS if usual else theme.MUTED,
        )
        if tons := round(option.odds.tons, -2):
            worth = f"{int(tons):,} tons on average"
            ui.text(head.right(ui.width(worth, theme.SMALL)), worth, theme.SMALL, theme.MUTED)
        ui.text(head, option.label, theme.STRONG, theme.BRASS if usual else theme.TEXT)
        ui.paragraph(card, option.trade, theme.SMALL, theme.MUTED, gap=0)
        draw_odds(ui, card, option)


class Cards:
    """One question's choices. Attacks that differ only in when they report share a card."""

    def __init__(self, question: Choose, say: Say, report: Report) -> None:
        self._question, self._say, self._report = question, say, report

    def draw(self, ui: Canvas, room: Box) -> None:
        options = self._question.options
        attacks = {each.report: each for each in options if each.tactic is Tactic.ATTACK}
        if passes := [each for each in options if each.tactic is Tactic.LET_GO]:
            row = room.bottom(BUTTON_HEIGHT, theme.S)
            for option, box in zip(passes, row.columns(len(passes), theme.S), strict=True):
                button(ui, box, option.label, partial(self._say, option.text), _PASSES[option.report])
        others = [each for each in options if each.tactic not in (Tactic.ATTACK, Tactic.LET_GO)]
        with ui.scrolling("choices", room) as page:
            if attacks:
                row, chosen = (
                    page.top(CHIP_HEIGHT, theme.S),
                    attacks.get(self._report) or attacks[Report.AFTER],
                )
                ui.text(row.left(110), "Report by radio", theme.SMALL, theme.MUTED)
                labels = {report: _REPORTS[report] for report in attacks}
                choice(ui, row, "Report", labels, chosen.report, self._report_at)
                # Enter, which passes every other call, is not to start a fight that risks the boat.
                draw_card(ui, page, chosen, self._say, "A" if risks_the_boat(chosen) else "Enter", True)
            for number, option in enumerate(others, 1):
                # Nor does it choose how to escape, which may come straight after a roll.
                usual = option is options[0]
                key = "Enter" if usual and not isinstance(self._question, Counterattack) else str(number)
                draw_card(ui, page, option, self._say, key, usual)

    def _report_at(self, report: Report) -> None:
        self._report = report
