"""The papers of a finished patrol: its story with the endorsement, and the career's record."""

from cmath import rect
from collections.abc import Sequence
from math import pi

from shipwreck.art import theme
from shipwreck.art.sea.scenes import homecoming
from shipwreck.art.vector import box, cached_sprite, circle, fill, line, polygon, stroke
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.story import career
from shipwreck.reports.words import capital, counted
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.state import Sortie
from shipwreck.rules.patrol.view import PatrolView
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled

_NAVY, _SILVER, _BRONZE = (28, 44, 96), (168, 174, 182), (160, 106, 48)
_MEDALS = {"Silver Star": (_SILVER, theme.BLUE.colour), "Navy Cross": (theme.BRASS_DARK, _NAVY)}
"""Metal and ribbon. Any other is bronze on red."""


def _draw_medal(ui: Canvas, place: Box, name: str) -> None:
    metal, ribbon = _MEDALS.get(name, (_BRONZE, theme.EMBER))
    star = polygon(0.42j + rect(0.22 if n % 2 else 0.52, (n / 5 - 0.5) * pi) for n in range(10))
    cross = box(-0.14, -0.04, 0.28, 0.92, 0.08) + box(-0.46, 0.28, 0.92, 0.28, 0.08)
    shapes = (
        fill("M-.36,-.95H.36V-.32L0,-.05L-.36,-.32Z", ribbon),
        stroke(line(-0.9j, -0.14j), theme.IVORY, 0.1),
        fill(cross if "Cross" in name else star, metal),
        fill(circle(0.42j, 0.1), theme.BRASS),
    )
    ui.picture(cached_sprite(ui.px(place.h / 2), 1, *shapes), place)


def draw_story(ui: Canvas, page: Box, sortie: Sortie, paragraphs: Sequence[str]) -> None:
    banner, returned = page.top(page.w * 0.28, theme.M), bool(sortie.ending and sortie.ending.returned)
    ui.picture(homecoming(ui.rect(banner).size, returned, len(sortie.kills)), banner)
    if review := sortie.review:
        text = page.inset()
        if review.decoration:
            _draw_medal(ui, text.right(60, theme.S).top(96), review.decoration)
        ui.text(text.top(20), "THE ADMIRAL'S ENDORSEMENT", theme.CAPTION, theme.FADED_INK)
        ui.paragraph(text, review.verdict, theme.HEADING, theme.INK if review.merit else theme.EMBER, gap=2)
        ui.paragraph(text, review.endorsement, theme.PROSE, theme.INK)
        if honours := career.honours(sortie):
            ui.paragraph(text, " ".join(honours), theme.STRONG, theme.INK)
        page.top(text.y - page.y)
        ui.rule(page.top(theme.L), theme.CARD_EDGE)
    for paragraph in filter(None, (*paragraphs, " ".join(career.crew_news(sortie)))):
        ui.paragraph(page, paragraph, theme.PROSE, theme.INK)


def draw_career(ui: Canvas, page: Box, view: PatrolView) -> None:
    """Each patrol with its claims and, once the career is over, the truth of them."""
    if crew := career.present_crew(view):
        ui.paragraph(page, career.captain(crew), theme.HEADING, theme.INK)
    if medals := [each.review.decoration for each in view.record if each.review and each.review.decoration]:
        row = page.top(64, theme.S)
        for name in medals[: int(row.w // 44)]:
            _draw_medal(ui, row.left(44), name)
    if said := career.reckoning(view):
        ui.paragraph(page, said, theme.PROSE, theme.INK)
    for number, sortie in enumerate(view.record, 1):
        ui.rule(page.top(theme.M), theme.CARD_EDGE)
        orders, score = sortie.assignment, counted(points(sortie, view.scenario).total, "point")
        title = f"{number}. {names.TASKS[orders.task]}, {orders.place.name}"
        titled(ui, page.top(26), title, score, theme.CARD_TITLE, theme.INK, theme.INK)
        notes = [f"{sortie.boat.command.name}, {names.day(sortie.sailed)}"]
        if review := sortie.review:
            notes += filter(None, (f"par {review.par}", review.verdict, review.decoration))
        ui.paragraph(page, " · ".join(notes), theme.SMALL, theme.FADED_INK, gap=theme.XS)
        for kill, tons in career.claims(view, sortie):
            note = f"{kill.ship.tons:,} claimed" + ("" if tons is None else f" · {career.truth_of(tons)}")
            ink = theme.EMBER if tons == 0 else theme.INK
            titled(ui, page.top(22), capital(career.ship_name(kill.ship)), note, theme.BODY, theme.INK, ink)
    if crew and not view.over:
        ui.rule(page.top(theme.M), theme.CARD_EDGE)
        ui.text(page.top(26), "The company", theme.CARD_TITLE, theme.INK)
        for hand in crew.hands:
            note = f"{hand.role}, {career.fitness(hand)}"
            titled(ui, page.top(22), hand.name, note, theme.BODY, theme.INK, theme.FADED_INK)
