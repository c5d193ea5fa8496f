"""The parts that the campaign's screens share: the bar, the signals, lessons and private looks."""

from functools import partial

from shipwreck.art import theme
from shipwreck.reports.campaign import names
from shipwreck.reports.words import number_text
from shipwreck.rules.campaign.phases import TURN, Phase
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, NOTE_SHARE, button, caption, squeezed, titled
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.parts.log_panel import Lines, draw_log

LEAST_LOG = 96
"""The height below which the signals are not worth drawing."""


def draw_frame(
    ui: Canvas, context: CampaignContext, seat: Seat, turn: int, phase: Phase, first_step: bool = False
) -> Box:
    """`first_step` lights what comes before the plot: the set-up, or the air patrol."""
    phases = TURN[context.setting.options.movement]
    if phase is Phase.STRIKES:
        phases = (phase, *phases[1:])
    track = ["Set-up" if turn == 1 else "Air patrol", *(names.PHASES[each] for each in phases)]
    now = 0 if first_step else phases.index(phase) + 1 if phase in phases else len(track)
    private = seat in context.setting.seats and phase is not Phase.OVER
    whose = f"{context.name(seat)} only" if private else "Both players"
    note = names.shift_name(turn)
    if context.match.open_table:
        whose, note = (context.name(seat), "Open table") if private else ("Open table", note)
    elif not context.match.curtained:
        whose = (
            context.name(seat) if private else "Demonstration" if context.match.hands_off else "All revealed"
        )
    title = f"Turn {turn} of {context.setting.turns}"
    return draw_bar(
        ui, whose, context.liveries[seat] if private else None, title, note, context.open_menu, track, now
    )


def draw_signals(ui: Canvas, box: Box, view: CampaignView, lines: Lines, score: bool = True) -> None:
    points, width = [], (box.w - 2 * theme.M) * NOTE_SHARE / 2 - theme.S
    for side, number in view.score.items() if score else ():
        name = view.setting.side(side).name
        points.append(squeezed(ui, f"{name} {number_text(number)}", name, theme.SMALL, width))
    draw_log(ui, box, "Signals", lines, " · ".join(points))


def draw_lesson(ui: Canvas, room: Box, view: CampaignView, kind: str) -> None:
    lessons = (each for each in view.setting.lessons if each.when == kind and each.turn in (None, view.turn))
    if lesson := next(lessons, None):
        with ui.card("lesson", room, theme.PAPER) as card:
            ui.paragraph(card, lesson.text, theme.SMALL, theme.INK, gap=0, most=8)


def draw_looks(
    ui: Canvas, room: Box, context: CampaignContext, offered: bool = True, purpose: str = ""
) -> None:
    """Cut off the bottom of the room."""
    if len(context.match.people) < 2:
        for side in context.match.people:
            look = partial(context.call, side) if offered else None
            button(ui, room.bottom(BUTTON_HEIGHT, theme.S), "Look over your fleet", look, "1")
        return
    boxes = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
    purpose = purpose or ("Look" if context.match.open_table or boxes[0].w < 200 else "Private look")
    for number, (side, box) in enumerate(zip(context.setting.seats, boxes, strict=True), 1):
        look, name = partial(context.call, side) if offered else None, context.name(side)
        button(ui, box, f"{purpose}: {name}", look, str(number), name=name)


def draw_phones(ui: Canvas, room: Box, context: CampaignContext) -> None:
    """Who has joined, and whom play is waiting for. Cut off the bottom of the room."""
    people = context.match.people
    for side, box in zip(people, room.bottom(50, theme.S).columns(len(people), theme.S), strict=True):
        ui.fill(box, theme.PANEL, edge=theme.BRASS if context.match.question(side) else None)
        inner, phones = box.inset(theme.S, theme.XS), context.seating.phones(side)
        state = "awaited" if context.match.question(side) else "ready"
        titled(
            ui,
            inner.top(22),
            context.name(side),
            state,
            theme.STRONG,
            context.liveries[side].pale,
            theme.MUTED,
        )
        ui.text(
            inner, ", ".join(phone.name for phone in phones) or "At this screen", theme.SMALL, theme.MUTED
        )


def draw_missions(ui: Canvas, room: Box, view: CampaignView, open_rule: Action) -> None:
    if view.fleet.missions:
        caption(ui, room, "Secret missions")
    for mission in view.fleet.missions:
        card = names.mission_card(view.setting, view.seat, mission)
        with ui.card(card.title, room, theme.PAPER, press=open_rule) as inner:
            titled(ui, inner.top(24), card.title, card.points, theme.CARD_TITLE, theme.INK, theme.INK)
            ui.paragraph(inner, card.task, theme.SMALL, theme.FADED_INK, gap=0)
