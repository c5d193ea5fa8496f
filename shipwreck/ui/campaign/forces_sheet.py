"""The forces of a battle sheet, side by side."""

from collections.abc import Callable, Mapping

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.art.gunfire import sunk
from shipwreck.reports.campaign import air, names
from shipwreck.reports.words import capital, counted, listed
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign.air.raids import Raid
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled
from shipwreck.ui.parts.bar import draw_name

_ARROWS = dict(zip(Heading, "↑↗→↘↓↙←↖", strict=True))


def side_columns(ui: Canvas, room: Box, context: CampaignContext) -> list[tuple[str, Box]]:
    """A column for each side, under its name."""
    columns = list(zip(context.setting.seats, room.columns(2, theme.L), strict=True))
    for side, column in columns:
        head = column.top(36, theme.S)
        ui.fill(head, context.liveries[side].colour)
        draw_name(
            ui,
            head.inset(theme.M, 0),
            context.setting.side(side).name,
            context.liveries[side],
            ink=theme.WHITE,
        )
    return columns


ForceExtra = Callable[[Canvas, Box, Force], object]


def draw_sheet_title(ui: Canvas, room: Box, sheet: BattleSheet, title: str) -> None:
    ui.text(room.top(44), title, theme.TITLE)
    opening = f"From the {sheet.raid.bearing}" if sheet.raid else f"Starting range {sheet.miles} miles"
    conditions = f"{names.battle_conditions(sheet)}. {opening}."
    ui.text(room.top(24, theme.S), conditions, colour=theme.MUTED)


def draw_sheet(
    ui: Canvas,
    room: Box,
    context: CampaignContext,
    sheet: BattleSheet,
    marks: Mapping[Key, ShipResult],
    hidden_orders: ForceExtra = lambda ui, card, force: None,
    other_orders: ForceExtra = lambda ui, card, force: None,
) -> None:
    """Hidden submarines come first. What is marked on the result form so far stands under each ship."""
    for side, column in side_columns(ui, room, context):
        with ui.scrolling(f"forces {side}", column) as page:
            if sheet.raid:
                _draw_aircraft(ui, page, sheet.raid, side)
            elif not sheet.of(side):
                ui.paragraph(page.inset(theme.M, theme.S), "Nothing in sight.", colour=theme.MUTED)
            for force in (force for force in sheet.of(side) if force.hiding):
                with ui.card(f"Hidden {force.key}", page, theme.PAPER, theme.BRASS) as card:
                    _draw_title(ui, card, f"Hidden: {force.name}", force)
                    for boat in force.hiding:
                        _draw_ship(ui, card, force, boat.ship, capital(names.hiding_note(boat)))
                    hidden_orders(ui, card, force)
            for force in (force for force in sheet.of(side) if force.ships):
                with ui.card(f"Force {force.key}", page, theme.PAPER) as card:
                    _draw_force(ui, card, force, marks)
                    other_orders(ui, card, force)


def flights_of(raid: Raid, side: Seat) -> dict[str, int]:
    """The parts of a strike that are the side's, each with its flights, if it has any."""
    parts = ("strike", "escort") if side == raid.side else ("cover",)
    return {part: up for part in parts if (up := getattr(raid.flights, part))}


def _draw_aircraft(ui: Canvas, page: Box, raid: Raid, side: Seat) -> None:
    attacks = side == raid.side
    with ui.card(f"Aircraft {side}", page, theme.PAPER) as card:
        way = f"{_ARROWS[raid.bearing.opposite]} from the {raid.bearing}" * attacks
        titled(
            ui,
            card.top(28),
            "The strike" if attacks else "In the air",
            way,
            theme.HEADING,
            theme.INK,
            theme.INK,
        )
        lines = [f"{air.PARTS[part]}: {counted(up, 'flight')}" for part, up in flights_of(raid, side).items()]
        for line in lines or ["No fighters"]:
            ui.paragraph(card, line, theme.STRONG, theme.INK, gap=2)
        if raid.rearming and not attacks:
            ui.paragraph(
                card, f"Aircraft rearming on {listed(raid.rearming)}", theme.STRONG, theme.EMBER, gap=0
            )


def _draw_title(ui: Canvas, card: Box, title: str, force: Force) -> None:
    heading = f"{_ARROWS[force.heading]} heading {force.heading}" * (not force.ashore)
    titled(ui, card.top(28), title, heading, theme.HEADING, theme.INK, theme.INK)


def _draw_force(ui: Canvas, card: Box, force: Force, marks: Mapping[Key, ShipResult]) -> None:
    _draw_title(ui, card, force.name, force)
    if force.helicopters:
        ui.paragraph(card, f"Helicopters: {names.helicopters(force)}", theme.SMALL, theme.INK, gap=theme.XS)
    for ship in force.ships:
        mark = marks.get((force.side, ship.name))
        if mark and not mark.is_blank:
            left = evolve(ship, ammunition=ship.ammunition - mark.spent) if force.rounds_known else ship
            _draw_ship(ui, card, force, left, f"Marked: {names.ship_result_text(mark)}", not mark.sunk)
        else:
            _draw_ship(ui, card, force, ship, "")


def _draw_ship(ui: Canvas, card: Box, force: Force, ship: Ship, note: str, afloat: bool = True) -> None:
    ui.rule(card.top(theme.S), theme.CARD_EDGE)
    text = card.inset()
    picture = silhouette(ship.ship_class.picture, ui.px(56), theme.CHART_INK if afloat else theme.SOUNDING)
    ui.picture(picture if afloat else sunk(picture), text.left(56, theme.S).top(36))
    titled(ui, text.top(22), ship.name, ship.ship_class.name, theme.STRONG, theme.INK, theme.FADED_INK)
    if afloat and (ratings := " · ".join(names.equipment(ship, force.rounds_known))):
        ui.paragraph(text, ratings, theme.BODY, theme.FADED_INK, gap=0)
    for line in filter(None, (capital(", ".join(names.damage_notes(ship))), note)):
        ui.paragraph(text, line, theme.STRONG, theme.EMBER, gap=0)
    card.top(max(30, text.y - card.y))
