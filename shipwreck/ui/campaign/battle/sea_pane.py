"""The sea of a built-in battle: ships on their range bands, and salvos in flight."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil, pi, sin

import pygame
from attrs import frozen

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.art.gunfire import burst, draw_shot, sunk
from shipwreck.play.campaign.fight import Fight
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.events import Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.parts.bar import draw_name

_WIDTH, _ROW, _NEAREST = 150, 78, 90
_MOST_SHOWN = 12


@frozen
class Markings:
    """What is added to the ships while the players choose their orders."""

    targets: Collection[Key] = ()
    screened: Collection[Key] = ()
    notes: dict[Key, str] | None = None
    hidden: tuple[combat.Model, ...] = ()
    """The watcher's own submarines, when nobody else is looking."""
    press: Callable[[Key], object] | None = None


def draw_battle(
    ui: Canvas, box: Box, context: CampaignContext, playback: CampaignPlayback, fight: Fight, marks: Markings
) -> None:
    ui.fill(box, theme.WATER, edge=theme.PAPER)
    ranges = context.setting.house.battle.range
    water = box.inset(theme.S)
    head, foot = water.top(24), water.bottom(22)
    middle, furthest = water.centre[0], water.w / 2 - _WIDTH / 2

    def offset(band: float) -> float:
        return _NEAREST + (furthest - _NEAREST) * band / max(1, len(ranges.bands) - 1)

    moved = playback.progress(combat.RangeChanged)
    band = ranges.band(fight.miles) * moved + ranges.band(fight.miles_before) * (1 - moved)
    places: dict[Key, Box] = {}
    for side, way in zip(context.setting.seats, (-1, 1), strict=True):
        for number, miles in enumerate(ranges.bands):
            x, now = middle + way * offset(number), miles == fight.miles
            ui.fill(Box(x - 1, water.y, 2, water.h), theme.DEEP_WATER, 0)
            label = Box(x - 32, foot.y, 64, foot.h)
            if now:
                ui.fill(label, theme.CHART_INK, 11)
            ui.text(label, f"{miles} miles", theme.CAPTION, theme.WHITE if now else theme.CHART_INK, "centre")
        livery, width = context.liveries[side], min(300, ui.width(context.name(side), theme.LABEL) + 26)
        draw_name(
            ui,
            head.left(width) if way < 0 else head.right(width),
            context.name(side),
            livery,
            ink=livery.dark,
        )
        models = [model for model in (*fight.models.values(), *marks.hidden) if model.side == side]
        column = Box(middle + way * offset(band) - _WIDTH / 2, water.y, _WIDTH, water.h)
        places |= _line_up(models, side, column, way, water)
        if hidden := [model for model in models if model in marks.hidden]:
            places[side, ""] = places[side, hidden[0].name]
        if not models:
            above = column.centred(_WIDTH, 90).top(30)
            ui.text(above, "Nothing in sight", theme.STRONG, theme.CHART_INK, "centre")
        for model in models:
            _draw_model(ui, places[side, model.name], context, model, way, marks)
    numbers = context.setting.house.battle
    reach = f"Guns reach {numbers.guns.reach} miles, and torpedoes {numbers.torpedoes.reach}."
    ui.text(box.inset(theme.S).top(24), reach, theme.SMALL, theme.CHART_INK, "centre")
    with ui.clipped(ui.rect(box)):
        _draw_fire(ui, context, playback, fight, places)


def _line_up(models: list[combat.Model], side: Seat, column: Box, way: int, water: Box) -> dict[Key, Box]:
    """In files abreast when they are many. The empty name is where unseen submarines fire from."""
    files = max(1, min(3, ceil(len(models) * 58 / column.h)))
    rows = max(1, ceil(len(models) / files))
    height, width = min(_ROW, column.h / rows), _WIDTH if files == 1 else _WIDTH * (1.1 - 0.13 * files)
    left = column.centre[0] - width / 2 - (files - 1) * width * (way < 0)
    left = max(water.x, min(left, water.x + water.w - files * width))
    top = column.centre[1] - rows * height / 2
    places = {
        (side, model.name): Box(left + n // rows * width, top + n % rows * height, width, height)
        for n, model in enumerate(models)
    }
    return places | {(side, ""): column.inset().bottom(20) if models else column.centred(_WIDTH, 30)}


def _draw_model(
    ui: Canvas, box: Box, context: CampaignContext, model: combat.Model, way: int, marks: Markings
) -> None:
    key, livery, afloat = (model.side, model.name), context.liveries[model.side], model.damage is not None
    press = partial(marks.press, key) if marks.press and afloat and model not in marks.hidden else None
    lit = press is not None and ui.is_hovered(ui.add(Control(f"Ship {model.side} {model.name}", box, press)))
    if lit or key in marks.targets:
        ui.fill(box.inset(1), theme.SHALLOWS, edge=theme.EMBER if key in marks.targets else None)
    room = box.inset(theme.XS, 5 if box.h >= 54 else 3)
    tags = ["hidden"] * (model in marks.hidden) + ["screened"] * (key in marks.screened)
    tags += ["target"] * (key in marks.targets)
    tags += [] if model.damage is Damage.NONE else [model.damage or "sunk"]
    note = " · ".join(tags) or (marks.notes or {}).get(key, "")
    if room.h >= 44:
        style, ink = (
            (theme.CAPTION, theme.EMBER) if tags else (theme.Style(theme.Face.SANS, 13), theme.CHART_INK)
        )
        ui.text(room.bottom(14), note, style, ink, "centre")
    ui.text(room.bottom(16), model.name, theme.CAPTION, theme.INK, "centre")
    colour = livery.dark if afloat and model not in marks.hidden else theme.SOUNDING
    picture = silhouette(model.picture, ui.px(min(room.w, room.h * 2.7)), colour)
    picture = picture if way < 0 else pygame.transform.flip(picture, True, False)
    ui.picture(picture if afloat else sunk(picture), room)
    for fire in range(model.damage.level if model.damage else 0):
        ui.picture(
            burst(ui.px(room.h * 0.3)), Box(room.centre[0] + (fire - 1) * room.h * 0.6, room.y, 0, room.h)
        )


def _draw_fire(
    ui: Canvas, context: CampaignContext, playback: CampaignPlayback, fight: Fight, places: dict[Key, Box]
) -> None:
    """A salvo flies most of the way, and hangs there while the dice decide how much of it arrives."""
    if isinstance(event := playback.event, combat.Struck):
        size = 16 + 22 * sin(pi * playback.progress(combat.Struck))
        ui.picture(burst(ui.px(round(size))), places[event.side, event.ship])
    elif (salvo := fight.salvo) and playback.playing:
        end = pygame.Vector2(ui.rect(places[context.setting.enemy(salvo.side), salvo.target]).center)
        starts = [ui.rect(places[salvo.side, name]).center for name in salvo.shooters or ("",)]
        flown, left = playback.progress(combat.Salvo), _still_flying(salvo, fight, playback)
        for shot in range(min(left, _MOST_SHOWN)):
            start = pygame.Vector2(starts[shot % len(starts)])
            share = max(0.0, flown * 0.8 - shot // len(starts) * 0.05)
            draw_shot(
                ui.surface, start, end, share, salvo.weapon.value, context.liveries[salvo.side], ui.scale
            )


def _still_flying(salvo: combat.Salvo, fight: Fight, playback: CampaignPlayback) -> int:
    left = salvo.shots
    for roll in fight.rolls[: None if playback.tumble() >= 1 else -1]:
        if roll.table.hit_on and roll.table.id != "screen":
            left = roll.total if roll.by == salvo.side else left - roll.total
        elif not roll.table.hit_on:
            left -= roll.table.id == "damage"
    return left if all(roll.table.hit_on or roll.subject for roll in fight.rolls) else 0
