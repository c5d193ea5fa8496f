"""The boat from the side, with her tubes, her damage and her company."""

from collections.abc import Iterator

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.gunfire import burst
from shipwreck.art.sea.ships import profile
from shipwreck.art.vector import box as rectangle
from shipwreck.art.vector import circle, fill, line, placed, render, stroke
from shipwreck.reports.patrol import names
from shipwreck.reports.words import capital
from shipwreck.rules.patrol.attack import SALVO
from shipwreck.rules.patrol.boat import Boat
from shipwreck.rules.patrol.breakdowns import Area
from shipwreck.rules.patrol.story.crew import Crew
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.widgets import caption, titled

HEIGHT = 108
_STEEL: theme.Colour = (84, 104, 124)
_HULL = -0.02 + 0.01j
_PARTS = {
    Area.ENGINES: -0.2 + 0.01j,
    Area.BATTERIES: 0.17 + 0.03j,
    Area.TORPEDOES: 0.36 + 0.02j,
    Area.RADAR: 0.11 - 0.12j,
}
"""Where each is, in lengths from the middle of her waterline."""
_WATERLINE = 96 / 400
"""How far down her drawing it lies, in lengths."""


@cached(8)
def _torpedo(length: int, ready: bool, ahead: bool) -> pygame.Surface:
    """Solid in a tube that can fire, and an outline in one that cannot."""
    body = "M-.36,-.1H.36Q.48,-.1 .48,0T.36,.1H-.36L-.48,0Z M-.48,-.12L-.38,0L-.48,.12Z"
    shape = fill(body, theme.BRASS) if ready else stroke(body, theme.DIMMED, 0.05)
    return render(
        (length, length * 0.3), placed(shape, (0.5 + 0.15j) * length, length * (1 if ahead else -1))
    )


@cached(4)
def _sailor(height: int, hurt: bool) -> pygame.Surface:
    """One who is hurt has a cross on him."""
    figure = fill(
        circle(-0.25j, 0.2) + rectangle(-0.33, 0, 0.66, 0.48, 0.2), theme.WARNING if hurt else theme.BLUE.pale
    )
    cross = stroke(line(0.1j, 0.38j) + line(-0.14 + 0.24j, 0.14 + 0.24j), theme.EMBER, 0.12) * hurt
    return render((height, height), placed(figure + cross, (0.5 + 0.5j) * height, height))


def _troubles(boat: Boat) -> Iterator[complex]:
    yield from [_HULL] * boat.damaged
    yield from (_PARTS[each.area] for each in boat.faults.breakdowns)


def _draw_boat(ui: Canvas, room: Box, boat: Boat, stern_tubes: int) -> None:
    """Her stern tubes to the left of her, and her bow tubes to the right."""
    size = room.w * 0.075
    stern, bow = room.left(size, theme.XS), room.right(size, theme.XS)
    picture = profile("fleet-boat", ui.px(room.w), _STEEL)
    top = room.y + room.h - picture.height / ui.scale
    ui.surface.blit(picture, (ui.px(room.x), ui.px(top)))
    middle = complex(room.centre[0], top + room.w * _WATERLINE)
    for at in (middle + part * room.w for part in _troubles(boat)):
        ui.picture(burst(ui.px(room.w * 0.04)), Box(at.real, at.imag, 0, 0))
    for column, (tubes, ready) in zip((bow, stern), _tubes(boat, stern_tubes), strict=True):
        for number in range(tubes):
            ui.picture(_torpedo(ui.px(size), number < ready, column is bow), column.bottom(size * 0.4))


def _tubes(boat: Boat, stern_tubes: int) -> tuple[tuple[int, int], tuple[int, int]]:
    """Forward and aft: how many she fires when she is whole, and how many she can fire now."""
    aft = 0 if boat.damaged or not boat.salvo else min(stern_tubes, boat.torpedoes - boat.salvo)
    return (SALVO, boat.salvo), (stern_tubes, aft)


def draw_side_view(
    ui: Canvas, box: Box, boat: Boat, stern_tubes: int, crew: Crew | None, look_closer: Action
) -> None:
    lit = ui.is_hovered(ui.add(Control("The boat", box, look_closer, "B")))
    ui.fill(box, theme.RAISED if lit else theme.PANEL, edge=theme.WARNING if boat.damaged else None)
    room = box.inset(theme.M, theme.S)
    foot = room.bottom(20, 2)
    for hand in crew.hands if crew else ():
        ui.picture(_sailor(ui.px(15), hand.hurt), foot.right(13))
    left = f"{boat.torpedoes} of {boat.type.torpedoes} torpedoes"
    ui.text(foot, left, theme.STRONG, theme.TEXT if boat.salvo else theme.WARNING)
    ui.text(
        room.inset().top(16),
        "Damaged" if boat.damaged else boat.type.name,
        theme.CAPTION,
        theme.WARNING if boat.damaged else theme.MUTED,
    )
    ui.text(room.inset().top(16), "B", theme.CAPTION, theme.MUTED, "right")
    _draw_boat(ui, room.centred(room.h * 4, room.h), boat, stern_tubes)


class BoatDialog(Dialog):
    width = 760

    def __init__(self, app: App, boat: Boat, stern_tubes: int, crew: Crew | None) -> None:
        super().__init__(app, boat.command.name, "Done")
        self._boat, self._stern_tubes, self._crew = boat, stern_tubes, crew

    def draw_body(self, ui: Canvas, room: Box) -> None:
        boat, crew = self._boat, self._crew
        _draw_boat(ui, room.top(170, theme.M).centred(640, 170), boat, self._stern_tubes)
        left, right = room.columns(2, theme.XL)
        caption(ui, left, "Tubes and damage")
        for end, (tubes, ready) in zip(("Bow", "Stern"), _tubes(boat, self._stern_tubes), strict=True):
            if tubes:
                titled(
                    ui,
                    left.top(24),
                    f"{end} tubes",
                    f"{ready} of {tubes} can fire",
                    theme.BODY,
                    theme.TEXT,
                    theme.TEXT,
                )
        ui.paragraph(left, f"Torpedoes aboard: {boat.torpedoes}.", colour=theme.MUTED)
        for part, limit, lasting in names.damage_board(boat):
            ui.paragraph(left, f"{part}: {limit}, {lasting}.", theme.SMALL, theme.WARNING, gap=theme.XS)
        if crew:
            caption(ui, right, f"{crew.rank} {crew.captain}")
            for hand in crew.hands:
                row = right.top(24)
                ui.picture(_sailor(ui.px(16), hand.hurt), row.left(16, theme.S))
                note = capital(hand.role) + (
                    ", hurt" if hand.hurt else f", skill {hand.skill}" * bool(hand.skill)
                )
                titled(ui, row, hand.name, note, theme.BODY, theme.TEXT, theme.MUTED)
        room.top(max(left.y, right.y) - room.y, theme.S)
