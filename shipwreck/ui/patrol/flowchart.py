"""The attack chart as a flowchart, whose path lights up as the dice fall."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from shipwreck.art import theme
from shipwreck.art.shapes import draw_line, draw_polygon
from shipwreck.play.patrol.situation import Action
from shipwreck.reports.words import arithmetic, counted, signed
from shipwreck.rules.dice import Band, Table
from shipwreck.rules.events import Rolled
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.attack import Detection
from shipwreck.rules.patrol.boat import Report
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.parts.dice_tray import AT_REST, draw_rows, throw_die
from shipwreck.ui.patrol.playback import PatrolPlayback

Spot = tuple[float, float]
_ACROSS, _DOWN = 44, 76


def draw_flowchart(
    ui: Canvas, room: Box, playback: PatrolPlayback, open_rule: Callable[[str], object]
) -> None:
    action, tumble = playback.shown.action, playback.tumble()
    assert action
    room.bottom(34)
    height = min(260, (room.h - _DOWN) / 2)
    room = room.centred(room.w, 2 * height + _DOWN)
    sight, position, detection = room.top(height, _DOWN).columns(3, _ACROSS)
    report, counter, salvo = room.columns(3, _ACROSS)
    settled = action.rolls if tumble >= 1 else action.rolls[:-1]

    def rolled(*tables: Table[Any]) -> Rolled | None:
        return next(
            (roll for roll in reversed(action.rolls) if roll.table.id in [t.id for t in tables]), None
        )

    def result(roll: Rolled | None) -> Any:
        return roll.band.result if any(roll is each for each in settled) and roll else None

    def step(
        box: Box, table: Table[Any], roll: Rolled | None, reached: bool, lit: Band[Any] | None = None
    ) -> Box:
        table = roll.table if roll else table
        inner = _card(ui, box, table.title, reached, partial(open_rule, "attack"))
        rows = inner.bottom(len(table.bands) * 32 - theme.XS, theme.XS)
        draw_rows(ui, rows, table, roll.band if roll and result(roll) is not None else lit, 28)
        if roll:
            falling = tumble if roll is action.rolls[-1] else AT_REST
            ui.text(
                inner.right(inner.w * 0.6),
                arithmetic(roll) if falling >= 1 and roll.modifiers else "",
                theme.SMALL,
            )
            throw_die(ui, inner, min(inner.h * 0.9, 56), 6, roll.faces[0], falling)
        return inner

    placing, finding = (
        rolled(attack.POSITION, attack.POSITION_LATE),
        rolled(attack.DETECTION, attack.DETECTION_AIR),
    )
    placed, found, ended = result(placing), result(finding), action.run is not None
    fired, first = action.fired is not None, action.report is Report.FIRST
    gap = position.y + position.h + _DOWN / 2
    arrows: list[tuple[list[Spot], str, bool]] = [
        ([_side(sight, 1), _side(position, -1)], "", action.report is not None),
        ([_side(position, 1), _side(detection, -1)], "", placed is True),
        (_elbow(position, 0.25, report, 0.5, gap), "no position", placed is False),
        (_elbow(detection, 0.2, counter, 0.6, gap), "detected before", found == Detection.BEFORE),
        (
            _elbow(detection, 0.7, salvo, 0.7, gap),
            "otherwise",
            found in (Detection.DURING, Detection.UNDETECTED),
        ),
        ([_side(salvo, -1), _side(counter, 1)], "", fired and found == Detection.DURING),
        ([_side(counter, -1), _side(report, 1)], "", ended and found in (Detection.BEFORE, Detection.DURING)),
        (_beneath(salvo, report), "undetected", ended and found == Detection.UNDETECTED),
    ]
    for points, label, lit in arrows:
        _arrow(ui, points, label, lit)
    sighting = attack.SIGHT_NIGHT if action.sighted.night else attack.SIGHT_DAY
    step(sight, sighting, None, True, sighting.bands[0])
    step(position, attack.POSITION_LATE if first else attack.POSITION, placing, action.report is not None)
    step(detection, attack.DETECTION, finding, placed is True)
    _draw_salvo(ui, _card(ui, salvo, "Attack", arrows[4][2], partial(open_rule, "torpedoes")), action, tumble)
    countered = found == Detection.BEFORE or arrows[5][2]
    if action.sighted.sighting.armed:
        inner = step(counter, attack.COUNTERATTACK, blow := rolled(attack.COUNTERATTACK), countered)
        for bonus in () if blow else attack.escort_bonus(action.sighted.sighting.escorts):
            ui.paragraph(inner, f"{signed(bonus.value)} to the roll, for {bonus.name}.", colour=theme.WARNING)
    else:
        text = "No ship here is armed, so they can only drive the boat off. (A house rule.)"
        ui.paragraph(
            _card(ui, counter, "Counterattack", countered, partial(open_rule, "attack")),
            text,
            colour=theme.MUTED,
        )
    inner = _card(ui, report, "Report", ended or (first and action.reported), partial(open_rule, "score"))
    sent = "Sent before the attack." if first else "Sent."
    unsent = "Nothing is sent." if ended and not playback.playing else "Sent now, if so ordered."
    ui.paragraph(inner, sent if action.reported else unsent, colour=theme.MUTED)
    for roll in (roll for roll in settled if roll.table.rule == "damage"):
        ui.paragraph(
            inner, f"{roll.table.title}: rolled {roll.total}, {roll.band.label}.", theme.STRONG, theme.WARNING
        )


def _card(ui: Canvas, box: Box, title: str, reached: bool, open_rule: Callable[[], object]) -> Box:
    lit = ui.is_hovered(ui.add(Control(title, box, open_rule)))
    ui.fill(
        box, theme.TABLE if not (reached or lit) else theme.PANEL, edge=theme.BRASS if reached else theme.RULE
    )
    inner = box.inset(theme.M, theme.M)
    ui.text(inner.top(24, theme.XS), title, theme.CARD_TITLE, theme.TEXT if reached else theme.MUTED)
    return inner


def _draw_salvo(ui: Canvas, room: Box, action: Action, tumble: float) -> None:
    rolls = list(
        {
            roll.table.id: roll
            for roll in action.rolls
            if roll.table.rule == "torpedoes" or roll.table == attack.TARGET
        }.values()
    )
    if not rolls:
        ui.paragraph(
            room,
            f"Up to {attack.SALVO} torpedoes. The range is rolled, in inches of the tabletop game.",
            colour=theme.MUTED,
        )
    for roll in rolls:
        row, falling = room.top(34), tumble if roll is action.rolls[-1] else AT_REST
        for face in roll.faces:
            livery = theme.BLUE if falling >= 1 and face <= roll.table.hit_on else None
            throw_die(ui, row.left(29), 28, 6, face, falling, livery, alone=len(roll.faces) == 1)
        said = f"{roll.table.title}: {roll.total}" if roll.table.hit_on else roll.band.label
        ui.text(row, said if falling >= 1 else "", theme.STRONG, align="right")
    if fired := action.fired:
        outcome = (
            f"Sank the {fired.target.name}"
            if fired.sank
            else f"{counted(fired.hits, 'hit')} on the {fired.target.name}"
        )
        style, ink = (theme.CARD_TITLE, theme.BRASS) if fired.sank else (theme.STRONG, theme.MUTED)
        ui.paragraph(room, outcome, style, ink)


def _side(box: Box, way: int) -> Spot:
    return box.centre[0] + way * box.w / 2, box.centre[1]


def _elbow(start: Box, out: float, end: Box, into: float, level: float) -> list[Spot]:
    x0, x1 = start.x + start.w * out, end.x + end.w * into
    return [(x0, start.y + start.h), (x0, level), (x1, level), (x1, end.y)]


def _beneath(start: Box, end: Box) -> list[Spot]:
    (x0, _), (x1, _), foot = start.centre, end.centre, start.y + start.h
    return [(x0, foot), (x0, foot + 26), (x1, foot + 26), (x1, foot)]


def _arrow(ui: Canvas, spots: list[Spot], label: str, lit: bool) -> None:
    colour, points = theme.BRASS if lit else theme.RULE, [pygame.Vector2(spot) * ui.scale for spot in spots]
    back = (points[-2] - points[-1]).normalize() * 11 * ui.scale
    draw_line(ui.surface, [*points[:-1], points[-1] + back], colour, (4 if lit else 2) * ui.scale)
    draw_polygon(
        ui.surface, [points[-1], *(points[-1] + back.rotate(turn) * 1.2 for turn in (30, -30))], colour
    )
    if label:
        width = ui.width(label, theme.SMALL) + theme.M
        slip = Box((spots[1][0] + spots[2][0] - width) / 2, spots[1][1] - 10, width, 20)
        ui.fill(slip, theme.TABLE, 4)
        ui.text(slip, label, theme.SMALL, theme.BRASS if lit else theme.MUTED, "centre")
