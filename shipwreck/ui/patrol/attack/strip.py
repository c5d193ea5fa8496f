"""The published attack chart as a strip, whose steps light up as the dice fall."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from shipwreck.art import theme
from shipwreck.art.shapes import draw_polygon
from shipwreck.play.patrol.action import Action
from shipwreck.reports.words import capital, roll_sentence, signed
from shipwreck.rules.dice import Band, Table
from shipwreck.rules.events import Rolled
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.boat import Report
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.parts.dice_tray import AT_REST, throw_die
from shipwreck.ui.patrol.playback import PatrolPlayback

HEIGHT = 128
_WIDTHS = (10.5, 13, 17.5, 19, 16.5, 8)
_GAP, _ROW = 10, 19
_SMALL_PRINT = theme.Style(theme.Face.SANS, theme.CAPTION.size)


def draw_strip(ui: Canvas, room: Box, playback: PatrolPlayback, open_rule: Callable[[str], object]) -> None:
    action = playback.shown.action
    assert action
    foot = room.bottom(26, theme.XS)
    unit = (room.w - _GAP * (len(_WIDTHS) - 1)) / sum(_WIDTHS)
    sight, position, detection, salvo, counter, report = (room.left(share * unit, _GAP) for share in _WIDTHS)

    def tumble(roll: Rolled) -> float:
        return playback.tumble() if roll is playback.event else AT_REST

    def card(box: Box, title: str, reached: bool, rule: str = "attack") -> Box:
        lit = ui.is_hovered(ui.add(Control(title, box, partial(open_rule, rule))))
        ui.fill(
            box, theme.PANEL if reached or lit else theme.TABLE, 6, theme.BRASS if reached else theme.RULE
        )
        if box is not sight:
            tip = pygame.Vector2(box.x - 1, box.centre[1])
            corners = [(tip + step) * ui.scale for step in ((0, 0), (-7, -6), (-7, 6))]
            draw_polygon(ui.surface, corners, theme.BRASS if reached else theme.RULE)
        inner = box.inset(6, 5)
        ui.text(inner.top(28, 2).inset(2, 0), title, theme.CAPTION, theme.TEXT if reached else theme.MUTED)
        return inner

    def step(box: Box, title: str, *tables: Table[Any]) -> None:
        ids = [table.id for table in tables]
        roll = next((roll for roll in reversed(action.rolls) if roll.table.id in ids), None)
        lit = roll.band if roll and tumble(roll) >= AT_REST else None
        _draw_bands(ui, card(box, title, roll is not None), roll.table if roll else tables[0], lit)
        if roll:
            head = box.inset(6, 5).top(28)
            if change := sum(each.value for each in roll.modifiers):
                ui.text(head.right(18), signed(change), theme.CAPTION, theme.BRASS, "right")
            throw_die(ui, head.right(28), 26, 6, roll.faces[0], tumble(roll))

    seeing = attack.SIGHT_NIGHT if action.sighted.night else attack.SIGHT_DAY
    _draw_bands(ui, card(sight, "Sight", True), seeing, seeing.bands[0])
    positions = attack.POSITION, attack.POSITION_LATE
    step(position, "Position", *(positions[::-1] if action.report is Report.FIRST else positions))
    step(detection, "Detection", attack.DETECTION, attack.DETECTION_AIR)
    shots = [roll for roll in action.rolls if roll.table.rule == "torpedoes" or roll.table == attack.TARGET]
    _draw_shots(ui, card(salvo, "Attack", bool(shots), "torpedoes"), shots, tumble)
    step(counter, "Counterattack", attack.COUNTERATTACK)
    sent = card(report, "Report", action.reported, "score")
    ui.text(sent.top(_ROW).inset(2, 0), "sent" if action.reported else "not sent", _SMALL_PRINT, theme.MUTED)
    _draw_last_roll(ui, foot, action, tumble)


def _draw_bands(ui: Canvas, room: Box, table: Table[Any], lit: Band[Any] | None) -> None:
    for band in table.bands:
        row, span = room.top(_ROW), table.span(band).replace(" or more", "+").replace(" or less", "−")
        if band == lit:
            ui.fill(row, theme.BRASS, 4)
        ink, row = theme.INK if band == lit else theme.MUTED, row.inset(3, 0)
        ui.text(row.left(ui.width(span, theme.CAPTION)), span, theme.CAPTION, ink)
        ui.text(row, band.label, _SMALL_PRINT, ink, "right")


def _draw_shots(ui: Canvas, room: Box, rolls: list[Rolled], tumble: Callable[[Rolled], float]) -> None:
    if not rolls:
        ui.paragraph(
            room.inset(2, 0), "Range, hits and duds, if she is not detected first.", _SMALL_PRINT, theme.MUTED
        )
    for roll in rolls[-3:]:
        row, falling, hit_on = room.top(_ROW).inset(2, 0), tumble(roll), roll.table.hit_on
        for face in roll.faces:
            livery = theme.BLUE if falling >= AT_REST and face <= hit_on else None
            throw_die(ui, row.left(17), 18, 6, face, falling, livery, alone=False)
        said = f"{roll.table.title}: {roll.total}" if hit_on else roll.band.label
        ui.text(row, said if falling >= AT_REST else "", _SMALL_PRINT, align="right")


def _sentence(roll: Rolled) -> str:
    if not roll.table.hit_on:
        return roll_sentence(roll)
    return f"{roll.table.title}: {roll.total} of {len(roll.faces)}, each needing {roll.table.hit_on} or less."


def _draw_last_roll(ui: Canvas, row: Box, action: Action, tumble: Callable[[Rolled], float]) -> None:
    """With each named modifier. Rolls that are not on the chart are seen only here."""
    sighting = action.sighted.sighting
    if action.rolls:
        roll = action.rolls[-1]
        for face in roll.faces:
            throw_die(ui, row.left(25), 24, roll.table.sides, face, tumble(roll), alone=False)
        said = _sentence(roll) if tumble(roll) >= AT_REST else f"{roll.table.title}…"
    elif sighting.armed:
        bonuses = attack.escort_bonus(sighting.escorts)
        said = " ".join(f"{signed(each.value)} to the counterattack, for {each.name}." for each in bonuses)
    else:
        said = "No ship here is armed, so they can only drive the boat off. (A house rule.)"
    ui.text(row.inset(theme.XS, 0), capital(said), theme.SMALL, theme.MUTED)
