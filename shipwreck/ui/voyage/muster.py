"""The fleet under way, ship by ship. Those that are lost sink out of their places."""

from math import ceil, sqrt

import pygame

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.art.vector import mix
from shipwreck.reports.voyage.chart import SILHOUETTES
from shipwreck.rules.voyage.events import Struck
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import titled
from shipwreck.ui.voyage.playback import VoyagePlayback

_MOST_SHIPS = 60
"""In a larger fleet each picture stands for several units."""
_HEADING, _SHAPE = 26, 0.8


def draw_muster(ui: Canvas, box: Box, playback: VoyagePlayback) -> None:
    plan = playback.shown.plan
    ui.fill(box, theme.PANEL)
    room = box.inset(theme.M)
    _draw_figure(
        ui, room.top(26), "Fleet", f"{playback.shown.fleet.size} of {plan.fleet.size} units", theme.HEADING
    )
    if plan.troops:
        _draw_figure(ui, room.top(24), "Troops", f"{playback.shown.troops:,} of {plan.troops:,}")
    _draw_figure(ui, room.top(24), f"Nav {plan.nav}", f"Loyalty {plan.loyalty}")
    _draw_figure(ui, room.top(24), "AP left", f"{playback.shown.ap} of {plan.ap}")
    for n, pip in enumerate(room.top(8, theme.S).columns(plan.ap, 3)):
        ui.fill(pip, theme.BLUE.pale if n < playback.shown.ap else theme.RAISED, 4)
    ui.rule(room.top(theme.S))
    each = ceil(plan.fleet.size / _MOST_SHIPS)
    if each > 1:
        ui.text(room.bottom(18), f"Each picture is {each} units.", theme.SMALL, theme.MUTED)
    ships = {unit: ceil(count / each) for unit, count in plan.fleet.units.items()}
    spare, abreast = room.h - _HEADING * len(ships), max(3, int(sqrt(sum(ships.values())) * 0.7))
    while abreast < 20 and sum(ceil(n / abreast) for n in ships.values()) * room.w / abreast * _SHAPE > spare:
        abreast += 1
    for unit, count in ships.items():
        name, left = (
            f"{unit.label.capitalize()}, {unit}",
            f"{playback.shown.fleet[unit]} of {plan.fleet[unit]}",
        )
        titled(ui, room.top(_HEADING), name, left, theme.SMALL, theme.MUTED, theme.TEXT)
        afloat = ceil(playback.shown.fleet[unit] / each)
        before = ceil(
            (playback.shown.fleet[unit] + (playback.shown.struck.lost[unit] if playback.shown.struck else 0))
            / each
        )
        for first in range(0, count, abreast):
            berths = room.top(room.w / abreast * _SHAPE).columns(abreast)
            for n, berth in enumerate(berths[: count - first], first):
                if n < afloat:
                    ui.picture(_ship(ui, berth, unit, theme.TEXT), berth)
                else:
                    _draw_wreck(ui, berth, unit, playback, n < before)


def _draw_figure(ui: Canvas, row: Box, label: str, figure: str, style: theme.Style = theme.STRONG) -> None:
    titled(ui, row, label, figure, style, theme.TEXT, theme.TEXT)


def _ship(ui: Canvas, berth: Box, unit: Unit, colour: theme.Colour) -> pygame.Surface:
    return silhouette(SILHOUETTES[unit], ui.px(berth.w * 0.9), colour)


def _draw_wreck(ui: Canvas, berth: Box, unit: Unit, playback: VoyagePlayback, fresh: bool) -> None:
    sunk = playback.progress(Struck) if fresh else 1
    ui.picture(_ship(ui, berth, unit, mix(theme.PANEL, theme.RULE, 0.45)), berth)
    if sunk >= 1:
        ui.text(
            berth,
            "×",
            theme.HEADING if berth.h > 24 else theme.SMALL,
            theme.WARNING if fresh else theme.MUTED,
            "centre",
        )
        return
    ship = pygame.transform.rotozoom(_ship(ui, berth, unit, theme.WARNING), 40 * sunk, 1)
    with ui.clipped(ui.rect(berth)):
        ui.picture(ship, Box(berth.x, berth.y + berth.h * sunk**2, berth.w, berth.h))
