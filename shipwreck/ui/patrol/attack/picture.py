"""The attack as it is seen from the boat, with the ships' names, the range and the verdict."""

from collections.abc import Callable, Mapping
from functools import partial

from attrs import field, frozen

from shipwreck.art import theme
from shipwreck.art.sea.light import Light
from shipwreck.play.patrol.action import Action, Quarry
from shipwreck.reports.patrol.attack_prose import ship_name, verdict
from shipwreck.reports.words import capital
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.events import Fired
from shipwreck.rules.patrol.tactics.events import Shelled
from shipwreck.rules.patrol.tactics.questions import Afterwards, Choose, Counterattack, Firing
from shipwreck.rules.patrol.tactics.terms import Tactic
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.patrol.attack.deep_view import draw_deep_view
from shipwreck.ui.patrol.attack.surface_view import Berth, berths, draw_surface_view
from shipwreck.ui.patrol.playback import PatrolPlayback

_DEPTHS = {None: "Going down", Tactic.SILENT: "Running silent", Tactic.DEEP: "Below test depth"}
_POINT_BLANK, _EXTREME = 800, 4000
"""The ranges in yards at which ships are drawn largest and smallest."""


@frozen
class Aim:
    """The torpedoes that are meant for each ship, and what a click on a ship does."""

    torpedoes: Mapping[Quarry, int] = field(factory=dict)
    add: Callable[[Quarry], object] | None = None


def _yards(action: Action, playback: PatrolPlayback, question: Choose | None) -> int | None:
    if isinstance(question, Firing):
        return question.yards
    if running := playback.running():
        return running[0].yards
    return next((each.yards for each in reversed(action.story) if isinstance(each, Fired)), None)


def _nearness(action: Action, yards: int | None) -> float:
    if yards:
        return max(0.3, min(1, (_EXTREME - yards) / (_EXTREME - _POINT_BLANK) + 0.25))
    closed = any(roll.table.id == attack.POSITION.id and roll.band.result for roll in action.rolls[:-1])
    return 0.8 if action.struck else 0.5 if closed else 0.2


def draw_picture(
    ui: Canvas, box: Box, playback: PatrolPlayback, light: Light, question: Choose | None, aim: Aim
) -> None:
    action, rect = playback.shown.action, ui.rect(box)
    assert action
    hunted = isinstance(question, Counterattack) or (action.hunted and not isinstance(question, Afterwards))
    deep = hunted and not (action.surfaced and (question or action.evasion is Tactic.RUN))
    yards = None if hunted else _yards(action, playback, question)
    ships = [] if deep else berths(action, rect, _nearness(action, yards))
    with ui.clipped(rect):
        if deep:
            draw_deep_view(ui.surface, rect, playback, light)
        else:
            draw_surface_view(ui.surface, rect, playback, light, ships, hunted)
    firing = playback.running() or isinstance(playback.event, Shelled)
    for berth in ships if not (firing or hunted) else ():
        _draw_name(ui, box, berth, aim)
    room = box.inset(theme.S)
    foot, head = room.bottom(26), room.top(34)
    where = "From the bridge" if action.surfaced else "Periscope"
    _slip(ui, foot.left, _DEPTHS.get(action.evasion, _DEPTHS[None]) if deep else where, theme.MUTED)
    if yards:
        _slip(ui, foot.right, f"{yards:,} yards", theme.BRASS)
    if (said := verdict(action)) and not firing:
        place = (foot if deep else head).centred(ui.width(said, theme.CARD_TITLE) + theme.XL, 30)
        ui.fill(place, theme.PAPER, 6)
        ui.text(place, said, theme.CARD_TITLE, theme.INK, "centre")


def _slip(ui: Canvas, cut: Callable[[float], Box], text: str, ink: theme.Colour) -> None:
    place = cut(ui.width(text, theme.CAPTION) + theme.L)
    ui.fill(place, theme.TABLE, 6)
    ui.text(place, text, theme.CAPTION, ink, "centre")


def _draw_name(ui: Canvas, box: Box, berth: Berth, aim: Aim) -> None:
    """Below a near ship, and above a far one."""
    ship, kind = berth.ship, berth.ship.type
    x, y, length = berth.at.real / ui.scale, berth.at.imag / ui.scale, berth.length / ui.scale
    aimed = aim.torpedoes.get(ship, 0)
    title = (kind.called or capital(kind.name)) + (", sunk" if ship.sunk else ", hit" if ship.hits else "")
    title += f" × {aimed}" * bool(aimed)
    note = f"{capital(kind.name)}, {kind.tons:,} tons" if kind.called else f"{kind.tons:,} tons"
    width = max(ui.width(title, theme.CAPTION), ui.width(note, theme.SMALL)) + theme.M
    width = min(width, berth.slot / ui.scale - theme.XS)
    slip = Box(x - width / 2, y - box.h * 0.17 - 38 if berth.far else y + theme.S, width, 38)
    lit = False
    if aim.add and not ship.sunk:
        # A far ship may be partly behind a near one, so only her name is a target.
        area = slip if berth.far else slip.inset(min(0, width - length) / 2, 0)
        above = 0 if berth.far else theme.S + box.h * 0.12
        area = Box(area.x, area.y - above, area.w, area.h + above)
        lit = ui.is_hovered(ui.add(Control(f"Aim at {ship_name(kind)}", area, partial(aim.add, ship))))
    ui.fill(slip, theme.HOVER if lit else theme.TABLE, 6, theme.BRASS if aimed else None)
    inner = slip.inset(theme.XS, 2)
    ui.text(inner.top(17), title, theme.CAPTION, theme.BRASS if aimed else theme.TEXT, "centre")
    ui.text(inner, note, theme.SMALL, theme.MUTED, "centre")
