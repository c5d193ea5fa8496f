"""The top bar, the boat's orders, her damage board, and the chart's key."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.vector import mix
from shipwreck.reports.patrol import names
from shipwreck.rules.patrol.attack import SALVO
from shipwreck.rules.patrol.boat import is_night
from shipwreck.rules.patrol.events import Damaged, Fired
from shipwreck.rules.patrol.state import Sortie
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.pen import Pen
from shipwreck.ui.kit.widgets import caption, gauge, titled
from shipwreck.ui.parts.bar import draw_bar_ends, draw_title
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.playback import PatrolPlayback
from shipwreck.ui.patrol.side_view import BoatDialog, draw_side_view


def draw_frame(ui: Canvas, context: PatrolContext, now: datetime) -> Box:
    sortie, night = context.sortie, is_night(now, context.scenario.house.sea)
    middle, room = draw_bar_ends(ui, sortie.boat.command.name, theme.BLUE, context.open_menu)
    note = f"{names.day(now)}, {now:%H:%M}, {'night' if night else 'day'}"
    draw_title(ui, middle, f"Day {(now - sortie.sailed).days + 1}", note)
    return room


def draw_gauges(ui: Pen, room: Box, fuel: float, home: float | None, battery: int, submerged: bool) -> None:
    """Those that change in every watch. `home` is the fuel that it takes to get there."""
    reading = f"{fuel:.0f}%" + (f" · home takes {home:.0f}%" if home is not None else "")
    gauge(ui, room, "Fuel", reading, fuel / 100, fuel <= (home or 0), home and home / 100)
    depth = "submerged" if submerged else "surfaced"
    gauge(ui, room, "Battery", f"{battery}% · {depth}", battery / 100, battery < 20)


def draw_boat_panel(ui: Canvas, box: Box, context: PatrolContext, playback: PatrolPlayback) -> None:
    """The boat as far as the playback has shown her, so that no damage is told before its die."""
    sortie, scenario, coming = context.sortie, context.scenario, [each.event for each in playback.to_come]
    boat, crew = sortie.boat, sortie.crew
    if coming and (earlier := context.earlier) and earlier.sailed == sortie.sailed:
        crew, boat = earlier.crew, evolve(boat, faults=earlier.boat.faults)
    if not playback.shown.damaged and any(isinstance(each, Damaged) for each in coming):
        boat = evolve(boat, damaged=False, tubes=SALVO)
    boat = evolve(
        boat, torpedoes=boat.torpedoes + sum(each.torpedoes for each in coming if isinstance(each, Fired))
    )
    aft = scenario.house.tactics.approach.stern_tubes * (scenario.captains_game and not boat.type.s_boat)
    draw_side_view(
        ui, box, boat, aft, crew, lambda: context.app.open(BoatDialog(context.app, boat, aft, crew))
    )


def draw_task(ui: Canvas, room: Box, context: PatrolContext, sortie: Sortie) -> None:
    text, progress = names.task(sortie, context.scenario)
    with ui.card("Orders", room, theme.PAPER, press=partial(context.open_rule, "orders")) as card:
        titled(
            ui,
            card.top(24),
            names.TASKS[sortie.assignment.task],
            progress,
            theme.CARD_TITLE,
            theme.INK,
            theme.INK,
        )
        ui.paragraph(card, text, theme.SMALL, theme.FADED_INK, gap=0)


def draw_damage_board(
    ui: Canvas, room: Box, limits: Sequence[tuple[str, str, str]], open_rule: Action
) -> None:
    caption(ui, room, "Damage board" if limits else "Damage board: all in order")
    for number, (part, limit, lasting) in enumerate(limits):
        with ui.card(f"Limit {number}", room, theme.PANEL, theme.WARNING, open_rule) as card:
            titled(ui, card.top(22), part, lasting, theme.STRONG, theme.WARNING, theme.TEXT)
            ui.paragraph(card, f"{limit[:1].upper()}{limit[1:]}.", theme.SMALL, gap=0)


def draw_key(ui: Pen, row: Box) -> None:
    cover, lanes = row.columns(2)
    ui.fill(cover.left(16, theme.S).centred(16, 16), mix(theme.WATER, theme.RED.colour, 0.25), 3)
    ui.text(cover, "Enemy air cover", theme.SMALL, theme.MUTED)
    for _ in range(3):
        ui.fill(lanes.left(5, 3).centred(5, 2), theme.RED.pale, 0)
    ui.text(lanes, " Shipping lane", theme.SMALL, theme.MUTED)
