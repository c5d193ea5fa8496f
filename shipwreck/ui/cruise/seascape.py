"""The view from the masthead: a stranger that grows clearer, or two lines in action."""

from math import ceil

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.counters import silhouette
from shipwreck.art.vector import box as rectangle
from shipwreck.art.vector import fill, line, linear, mix, render, stroke
from shipwreck.reports.cruise.narration import stranger_text
from shipwreck.reports.words import capital
from shipwreck.rules.cruise.events import Seen
from shipwreck.rules.cruise.squadron import Ships, Status
from shipwreck.rules.cruise.state import Action, Stakes, Stranger
from shipwreck.rules.cruise.strangers import Flag, Range
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.cruise.squadron import draw_hull
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import chip, squeezed

_HORIZON, _HORIZON_IN_ACTION = 0.45, 0.16
_MOST_DRAWN = 9
# At each range: a ship's width, how much of her is above the horizon, and how much haze lies between.
_LOOKS = {
    Range.GONE: (30, 0.3, 0.9),
    Range.SAIL: (56, 0.55, 0.6),
    Range.HULL: (110, 1.0, 0.3),
    Range.FLAG: (210, 1.0, 0.0),
}
_COLOURS = {
    Flag.BRITISH: theme.EMBER,
    Flag.INDIAMEN: theme.EMBER,
    Flag.AMERICAN: theme.BLUE.colour,
    Flag.OTHER: theme.BRASS,
}


@cached(2)
def _sea_and_sky(size: tuple[int, int], sky: float) -> pygame.Surface:
    width, height = size
    horizon = height * sky
    ripples = [
        complex((n * 0.618 % 1) * width, horizon + (n / 70) ** 1.8 * (height - horizon)) for n in range(1, 70)
    ]
    return render(
        size,
        linear("sky", 0, horizon * 1j, (0, theme.DEEP_WATER, 1), (1, theme.IVORY, 1)),
        linear("sea", horizon * 1j, height * 1j, (0, theme.WATER, 1), (1, theme.SOUNDING, 1)),
        fill(rectangle(0, 0, width, height, height / 50), "sky"),
        fill(rectangle(0, horizon, width, height - horizon), "sea"),
        *(
            stroke(line(at, at + (at.imag - horizon) / 5 + 4), theme.WHITE, height / 350, 0.4)
            for at in ripples
        ),
    )


def _pictures(stranger: Stranger) -> list[str]:
    """Until the hulls are made out, every sail looks alike."""
    if stranger.flag is Flag.INDIAMEN:
        return ["sail-indiaman"] * stranger.count
    known = [rate.picture for rate in stranger.warships] + ["sail-merchant"] * stranger.merchants
    return known if stranger.hulls else ["sail-sloop"] * stranger.count


def draw_seascape(ui: Canvas, box: Box, playback: CruisePlayback) -> None:
    ui.picture(
        _sea_and_sky(ui.rect(box).size, _HORIZON_IN_ACTION if playback.shown.action else _HORIZON), box
    )
    with ui.clipped(ui.rect(box)):
        if playback.shown.action:
            _draw_merchants(ui, box, playback.shown.action)
            _draw_action(ui, box.inset(theme.S), playback.shown.standing.ships, playback.shown.action)
        elif playback.shown.stranger:
            _draw_stranger(
                ui,
                box,
                playback.shown.stranger,
                playback.shown.was.range if playback.shown.was else Range.GONE,
                playback.progress(Seen),
            )


def _draw_stranger(ui: Canvas, box: Box, stranger: Stranger, was: Range, progress: float) -> None:
    pictures = _pictures(stranger)[:_MOST_DRAWN]
    width, above, haze = (
        a + (b - a) * progress for a, b in zip(_LOOKS[was], _LOOKS[stranger.range], strict=True)
    )
    width = 2 * round(min(width, box.w * 1.5 / (len(pictures) + 1)) / 2)
    for number, name in enumerate(pictures):
        picture = silhouette(name, ui.px(width), mix(theme.CHART_INK, theme.IVORY, round(haze, 1)))
        x = box.x + width / 2 + (box.w - width) * (number + 1) / (len(pictures) + 1)
        waterline = box.y + box.h * (_HORIZON + max(0, 0.6 - haze) * (0.42 + number % 2 * 0.14))
        shown = picture.subsurface(0, 0, picture.width, round(picture.height * above))
        place = shown.get_rect(midbottom=(ui.px(x), ui.px(waterline)))
        ui.surface.blit(shown, place)
        if stranger.flag:
            truck = _masthead(picture)
            left, top = (place.x + truck[0]) / ui.scale, (place.y + truck[1]) / ui.scale
            flag = Box(left, top - width * 0.02, width * 0.13, width * 0.08)
            ui.fill(flag, _COLOURS[stranger.flag], 0)
    room = box.inset(theme.M)
    for step, place_ in zip(
        (Range.SAIL, Range.HULL, Range.FLAG), room.top(26).centred(330, 26).columns(3, theme.XS), strict=True
    ):
        chip(ui, place_, f"{step.name.capitalize()} range", step is stranger.range, None)
    text = stranger_text(stranger) + " We have the wind gauge." * (
        stranger.gauge and stranger.range is not Range.SAIL
    )
    slip = room.bottom(ui.height(text, room.w - theme.XL, theme.STRONG) + theme.M)
    ui.fill(slip, theme.PAPER)
    ui.paragraph(slip.inset(theme.M, 6), text, theme.STRONG, theme.INK, align="centre")


def _masthead(picture: pygame.Surface) -> tuple[int, int]:
    top = picture.get_bounding_rect(128).top
    return picture.subsurface(0, top, picture.width, 1).get_bounding_rect(128).left, top


def _draw_merchants(ui: Canvas, box: Box, action: Action) -> None:
    """Along the horizon, beyond their escort."""
    count = _MOST_DRAWN if action.stakes is Stakes.CONVOY else min(_MOST_DRAWN, action.merchants)
    picture = silhouette("sail-merchant", ui.px(36), mix(theme.CHART_INK, theme.IVORY, 0.4))
    for number in range(count):
        at = box.x + box.w * (number + 1) / (count + 1), box.y + box.h * _HORIZON_IN_ACTION + 2
        ui.surface.blit(picture, picture.get_rect(midbottom=(ui.px(at[0]), ui.px(at[1]))))


def _draw_action(ui: Canvas, room: Box, ours: Ships, action: Action) -> None:
    gauge = "We have the wind gauge" if action.gauge else "We have not the wind gauge"
    among = f" · rounds among the merchants: {action.reached}" * bool(action.reached)
    ui.text(room.top(22), f"Round {action.round} · {gauge}{among}", theme.CAPTION, theme.CHART_INK, "centre")
    engaged = tuple(ship for ship in ours if ship.status is not Status.LATE)
    room.top(room.h * 0.1)
    sides = ((action.enemy[:10], theme.RED), (engaged, theme.BLUE))
    height = room.h / sum(ceil(len(ships) / 5) for ships, _ in sides)
    for ships, livery in sides:
        across = ceil(len(ships) / ceil(len(ships) / 5))
        for first in range(0, len(ships), across):
            rank = ships[first : first + across]
            for ship, spot in zip(
                rank,
                room.top(height).inset(0, 3).centred(len(rank) * 130, 150).columns(len(rank)),
                strict=True,
            ):
                lost = ship.status is Status.LOST
                foot = spot.bottom(30)
                ui.fill(foot.inset(2, 0), theme.PAPER, 4)
                name, slip = capital(ship.name), foot.top(18).inset(4, 0)
                label = squeezed(ui, name + ", struck" * lost, name, theme.CAPTION, slip.w)
                ui.text(slip, label, theme.CAPTION, theme.INK, "centre")
                draw_hull(ui, foot.centred(ship.rate.hull * 10, 10), ship, livery.dark, theme.EMBER)
                size = ui.px(min(spot.w * 0.9, spot.h * 1.2))
                ui.picture(silhouette(ship.rate.picture, size, theme.NEUTRAL if lost else livery.dark), spot)
