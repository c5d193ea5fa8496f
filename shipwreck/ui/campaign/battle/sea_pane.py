"""The sea of a built-in battle. Each fleet steams abreast on the line of the present range."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from math import ceil

from attrs import field, frozen

from shipwreck.art import theme
from shipwreck.art.sea.battle import draw_mount, draw_range_line, draw_sea, draw_warship
from shipwreck.art.sea.light import Hour, Light
from shipwreck.art.vector import mix
from shipwreck.play.campaign.fight import Fight
from shipwreck.reports.campaign.forecast import reach_words
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.battle.combat.forecast import Reach
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.events import Event, Seat
from shipwreck.ui.campaign.battle.salvos import draw_salvo, draw_stages
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.parts.bar import draw_name

_PLATE, _LONGEST, _NEAREST = 190, 132, 76
_RULER, _REACH_ROW, _LINE = 24, 17, 15
_FAR = 0.72
"""The size of things at the horizon, beside those at the foot of the sea."""
NOTE = theme.Style(theme.Face.SANS, 13)


@frozen
class Markings:
    """What is added to the picture while the players choose their orders."""

    targets: Collection[Key] = ()
    screened: Collection[Key] = ()
    notes: Mapping[Key, str] = field(factory=dict)
    hidden: tuple[combat.Model, ...] = ()
    """The watcher's own submarines, when nobody else is looking."""
    press: Callable[[Key], object] | None = None
    reaches: Mapping[Seat, tuple[Reach, ...]] = field(factory=dict)


@frozen
class _Water:
    """The sea below the horizon, in perspective. `way` is -1 for the left side and 1 for the right."""

    box: Box
    bands: int

    @property
    def step(self) -> float:
        return min(90, (self.box.w / 2 - _PLATE - 26 - _NEAREST) / max(1, self.bands - 1))

    def size(self, y: float) -> float:
        return _FAR + (1 - _FAR) * (y - self.box.y) / self.box.h

    def at(self, way: int, band: float, y: float) -> complex:
        return complex(self.box.centre[0] + way * (_NEAREST + self.step * band) * self.size(y), y)


def draw_battle(
    ui: Canvas, box: Box, context: CampaignContext, playback: CampaignPlayback, fight: Fight, marks: Markings
) -> None:
    ranges, room = context.setting.house.battle.range, box.inset()
    foot = room.bottom(_RULER + 4 * _REACH_ROW + theme.XS, theme.XS)
    sea, light = room.inset(), Light(Hour.NIGHT if is_night(playback.shown.turn) else Hour.DAY)
    sky = room.top(room.h * 0.19)
    water = _Water(room, len(ranges.bands))
    moved = playback.progress(combat.RangeChanged)
    band = ranges.band(fight.miles) * moved + ranges.band(fight.miles_before) * (1 - moved)
    ways = dict(zip(context.setting.seats, (-1, 1), strict=True))
    places: dict[Key, complex] = {}
    with ui.clipped(ui.rect(sea)):
        draw_sea(ui.surface, ui.rect(sea), ui.px(room.y), light)
        for side, way in ways.items():
            faint = mix(light.palette.far_sea, light.palette.glint, 0.1)
            lines = [(each, faint) for each in range(water.bands)]
            for each, colour in (*lines, (band, context.liveries[side].pale)):
                far, near = (water.at(way, each, y) * ui.scale for y in (room.y, room.y + room.h))
                draw_range_line(ui.surface, far, near, colour, ui.scale * (1 if colour == faint else 2))
        fleets = {
            side: _line_up(side, [*fight.models.values(), *marks.hidden], room.inset(0, theme.XS))
            for side in ways
        }
        for side, way in ways.items():
            places[side, ""] = water.at(way, band, room.y + room.h * 0.96)
            for model, row in fleets[side]:
                at = places[side, model.name] = water.at(way, band, row.centre[1] + row.h * 0.3)
                length = _length(row) * water.size(at.imag)
                _draw_ship(ui, model, at, length, context, playback, light, way, model in marks.hidden)
                if model in marks.hidden:
                    places[side, ""] = at
        draw_salvo(ui, context, playback, fight, places)
    draw_mount(ui.surface, ui.rect(sea), ui.px(theme.RADIUS))
    for side, way in ways.items():
        _draw_plates(ui, fleets[side], places, context, way, marks)
        head, width = sky.inset(theme.S).top(26), min(300, ui.width(context.name(side), theme.LABEL) + 44)
        flag = head.left(width) if way < 0 else head.right(width)
        ui.fill(flag, theme.PANEL, 6)
        livery = context.liveries[side]
        draw_name(ui, flag.inset(theme.S, 0), context.name(side), livery, ink=livery.pale)
        if not fleets[side]:
            at = water.at(way, band, room.centre[1])
            _draw_tag(ui, Box(at.real - 66, at.imag - 13, 132, 26), "Nothing in sight")
    _draw_tag(ui, sky.inset(theme.S).top(26).centred(130, 26), f"{fight.miles} miles apart")
    ui.fill(foot, theme.PANEL)
    for side, way in ways.items():
        _draw_reach(
            ui,
            foot.inset(theme.M, 0),
            water,
            way,
            ranges.bands,
            fight.miles,
            marks.reaches.get(side, ()),
            context.liveries[side],
        )
    ui.text(foot.top(_RULER), "miles", theme.SMALL, theme.MUTED, "centre")
    if any(marks.reaches.values()):
        ui.paragraph(foot.centred(100, 36), "shots a turn at each range", NOTE, theme.MUTED, align="centre")
    elif fight.salvo and playback.playing:
        draw_stages(ui, foot.inset(theme.M, theme.S), playback, fight)


def _draw_tag(ui: Canvas, box: Box, text: str) -> None:
    ui.fill(box, theme.PAPER, 13)
    ui.text(box, text, theme.STRONG, theme.INK, "centre")


def _line_up(side: Seat, models: list[combat.Model], room: Box) -> list[tuple[combat.Model, Box]]:
    """A row of the sea for each of the side's ships, from the horizon forward."""
    own = [model for model in models if model.side == side]
    height = min(72, room.h / max(1, len(own)))
    rows = room.centred(room.w, height * len(own))
    return [(model, rows.top(height)) for model in own]


def _length(row: Box) -> float:
    return min(_LONGEST, max(56, row.h * 3.4))


def _draw_ship(
    ui: Canvas,
    model: combat.Model,
    at: complex,
    length: float,
    context: CampaignContext,
    playback: CampaignPlayback,
    light: Light,
    way: int,
    hidden: bool,
) -> None:
    event = playback.event
    struck = isinstance(event, combat.Struck) and (event.side, event.ship) == (model.side, model.name)
    draw_warship(
        ui.surface,
        model.picture,
        at * ui.scale,
        ui.px(length),
        context.liveries[model.side],
        light,
        heads_left=way > 0,
        hidden=hidden,
        fires=model.damage.level if model.damage else 0,
        sunk=0 if model.damage else 0.6 * (playback.progress(combat.Struck) if struck else 1),
        clock=len(playback.log) + playback.progress(Event) if playback.playing else 0,
    )


def _draw_plates(
    ui: Canvas,
    fleet: list[tuple[combat.Model, Box]],
    places: Mapping[Key, complex],
    context: CampaignContext,
    way: int,
    marks: Markings,
) -> None:
    """Each ship's name, astern of her. Where the rows are too thin for a line, the plates are staggered."""
    for number, (model, row) in enumerate(fleet):
        key, files = (model.side, model.name), ceil(_LINE / row.h)
        x, clear = places[key].real, _length(row) / 2
        if way < 0:
            astern = Box(row.x + theme.XS, row.y, x - clear - row.x - theme.XS, row.h)
            astern = astern.right(min(astern.w, _PLATE * files))
        else:
            astern = Box(x + clear, row.y, row.x + row.w - x - clear - theme.XS, row.h)
            astern = astern.left(min(astern.w, _PLATE * files))
        plate = astern.columns(files, 2)[number % files]
        height = min(row.h * files - 1, 2 * _LINE + 4)
        plate.y, plate.h = row.centre[1] - height / 2, height
        lit = False
        if marks.press and model.damage and model not in marks.hidden:
            both = Box(min(plate.x, x - clear), row.y, plate.w + 2 * clear, row.h)
            control = Control(
                f"Ship {model.side} {model.name}", both if files == 1 else plate, partial(marks.press, key)
            )
            lit = ui.is_hovered(ui.add(control))
        _draw_plate(ui, plate.inset(), model, way, context.liveries[model.side], marks, lit)


def _draw_plate(
    ui: Canvas, room: Box, model: combat.Model, way: int, livery: theme.Livery, marks: Markings, lit: bool
) -> None:
    """As small as its words allow, at the end of `room` that is nearest the ship."""
    key = model.side, model.name
    target, name = key in marks.targets, ui.width(model.name, theme.CAPTION) + theme.XS
    note = marks.notes.get(key, "") if room.h >= 2 * _LINE - 2 else ""
    tags = ["hidden"] * (model in marks.hidden) + ["target"] * target + ["screened"] * (key in marks.screened)
    tags += [] if model.damage is Damage.NONE else [model.damage or "sunk"]
    while tags and ui.width(" · ".join(tags), NOTE) > room.w - theme.M - min(name, 80):
        del tags[0]
    said = " · ".join(tags)
    tagged = ui.width(said, NOTE) * bool(said)
    width = min(room.w, max(name + tagged, ui.width(note, NOTE)) + theme.M)
    plate = (room.right(width) if way < 0 else room.left(width)).centred(width, room.h if note else _LINE + 5)
    ui.fill(
        plate, (theme.WHITE if lit else theme.PAPER) if target else theme.HOVER if lit else theme.PANEL, 5
    )
    inner = plate.inset(theme.M / 2, 0)
    if note:
        inner = inner.centred(inner.w, 2 * _LINE - 2)
        ui.text(inner.bottom(inner.h / 2), note, NOTE, theme.INK if target else theme.MUTED)
    ui.text(inner.right(tagged), said, NOTE, theme.EMBER if target else theme.WARNING, "right")
    ink = theme.INK if target else livery.pale if model.damage else theme.MUTED
    ui.text(inner, model.name, theme.CAPTION, ink)


def _draw_reach(
    ui: Canvas,
    room: Box,
    water: _Water,
    way: int,
    bands: tuple[int, ...],
    miles: int,
    reaches: tuple[Reach, ...],
    livery: theme.Livery,
) -> None:
    """A ruler under the range lines, and on it a bar for each weapon, as long as its reach."""

    def cell(row: Box, band: int) -> Box:
        x = water.at(way, band, water.box.y + water.box.h).real
        return Box(x - water.step / 2, row.y, water.step, row.h).inset(1)

    ruler = room.top(_RULER).inset(0, 2)
    for band, each in enumerate(bands):
        if each == miles:
            ui.fill(cell(ruler, band), theme.PAPER, 9)
        ui.text(
            cell(ruler, band), str(each), theme.CAPTION, theme.INK if each == miles else theme.MUTED, "centre"
        )
    for reach in reaches:
        row = room.top(_REACH_ROW)
        for band, shots in enumerate(reach.shots):
            if shots:
                now = bands[band] == miles
                ui.fill(cell(row, band), livery.pale if now else livery.dark, 3)
                ui.text(
                    cell(row, band), str(shots), theme.CAPTION, theme.INK if now else theme.TEXT, "centre"
                )
        ink = theme.TEXT if reach.miles >= miles else theme.MUTED
        end = cell(row, len(bands) - 1)
        if way < 0:
            ui.text(row.left(end.x - row.x - theme.S), reach_words(reach), theme.SMALL, ink, "right")
        else:
            ui.text(row.right(row.x + row.w - end.x - end.w - theme.S), reach_words(reach), theme.SMALL, ink)
