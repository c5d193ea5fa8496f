"""An air strike by the built-in rules: the aircraft come in over the sea, through fighters and flak."""

from functools import partial

import pygame

from shipwreck.art import theme
from shipwreck.art.charts.air_marks import draw_formation, plane, way_of
from shipwreck.art.sea.battle import draw_mount, draw_puff, draw_sea, draw_warship
from shipwreck.art.sea.effects import draw_flash, scatter
from shipwreck.art.sea.light import Hour, Light
from shipwreck.art.shapes import draw_dot
from shipwreck.play.campaign.battle_drafts import SalvageDraft
from shipwreck.play.campaign.fight import Fight, flights_left
from shipwreck.reports.campaign import air
from shipwreck.reports.words import counted
from shipwreck.rules.campaign.air.raids import Raid
from shipwreck.rules.campaign.battle.combat.events import Model, Struck
from shipwreck.rules.campaign.battle.combat.questions import Aftermath
from shipwreck.rules.campaign.events import StrikeBegan
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.events import Event, Rolled
from shipwreck.ui.campaign.battle.orders import SalvagePanel
from shipwreck.ui.campaign.battle.outcome import draw_outcome
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.frame import draw_frame, draw_looks
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.campaign.watching import Watching
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, link
from shipwreck.ui.parts.dice_tray import AT_REST, draw_handful, draw_tray

_ALONG = {"cover-fire": 0.3, "escort-fire": 0.4, "intercept": 0.6, "flak": 0.85, "air-hits": 1.0}
"""How much of the way to the ships the strike has come when each throw has settled."""
_MOST_DRAWN, _ABREAST = 11, 5


class StrikeScreen(Watching):
    def __init__(
        self, context: CampaignContext, playback: CampaignPlayback, fight: Fight, began: StrikeBegan
    ) -> None:
        super().__init__(context, playback)
        self.fight, self._at, self._raid = fight, began.at, began.raid
        self._defender = context.setting.enemy(began.raid.side)
        question = context.match.question(self._defender) if self._defender in self.asked else None
        self._salvage = SalvagePanel(SalvageDraft(question)) if isinstance(question, Aftermath) else None

    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        room = draw_frame(ui, context, context.match.watcher, playback.shown.turn, playback.shown.phase)
        panel, below = room.right(340, theme.L), room.bottom(196, theme.M)
        self._draw_sea(ui, room)
        ui.text(panel.top(44), f"Air strike at {self._at}", theme.TITLE)
        row = panel.top(24, theme.S)
        link(ui, row.right(84), "house rules", partial(context.open_rule, "strikes"), "right")
        ui.text(row, f"From the {self._raid.bearing}", colour=theme.MUTED)
        if playback.playing or context.match.hands_off:
            self.draw_transport(ui, panel)
            self._draw_dice(ui, below)
        elif playback.held:
            button(ui, panel.bottom(MAIN_HEIGHT, theme.S), "Go on", self.release, main=True)
            draw_outcome(ui, below, "The strike is over", self.view, playback, self.fight)
        elif self._salvage:
            draw_looks(ui, panel, context)
            end = partial(context.say, self._defender, self._salvage.draft.text)
            button(ui, panel.bottom(MAIN_HEIGHT, theme.S), "End the strike", end, main=True)
            ui.fill(below, theme.PANEL)
            inner = below.inset(theme.M, theme.S)
            text = f"{context.name(self._defender)}: damaged ships slow their group, unless they leave it."
            ui.text(inner.top(26, theme.XS), text, theme.STRONG)
            self._salvage.draw(ui, inner)
        self.draw_log(ui, panel)

    def _draw_sea(self, ui: Canvas, box: Box) -> None:
        playback, room = self.playback, box.inset()
        light, sky = Light(Hour.NIGHT if is_night(playback.shown.turn) else Hour.DAY), room.top(room.h * 0.5)
        models = list(self.fight.models.values())
        rows = [models[first : first + _ABREAST] for first in range(0, len(models), _ABREAST)]
        with ui.clipped(ui.rect(box)):
            draw_sea(ui.surface, ui.rect(box), ui.px(room.y), light)
            height = room.h / max(2, len(rows))
            lines = room.centred(room.w - 2 * theme.XL, height * len(rows))
            for row in rows:
                line = lines.top(height)
                for model, place in zip(
                    row, line.centred(line.w * len(row) / _ABREAST, line.h).columns(len(row)), strict=True
                ):
                    self._draw_ship(ui, model, place, light)
            self._draw_aircraft(ui, sky, self._raid)
        draw_mount(ui.surface, ui.rect(box), ui.px(theme.RADIUS))
        self._draw_tallies(ui, sky.inset(theme.S).top(30))

    def _draw_ship(self, ui: Canvas, model: Model, place: Box, light: Light) -> None:
        playback, livery = self.playback, self.context.liveries[model.side]
        struck = isinstance(playback.event, Struck) and playback.event.ship == model.name
        plate = place.bottom(20, 2) if place.h >= 44 else None
        at = complex(place.centre[0], place.y + place.h * 0.9) * ui.scale
        draw_warship(
            ui.surface,
            model.picture,
            at,
            ui.px(min(place.w - theme.M, max(40, place.h * 2.6))),
            livery,
            light,
            heads_left=False,
            hidden=False,
            fires=model.damage.level if model.damage else 0,
            sunk=0 if model.damage else 0.6 * (playback.progress(Struck) if struck else 1),
            clock=len(playback.log) + playback.progress(Event) if playback.playing else 0,
        )
        if struck:
            draw_flash(ui.surface, at - 10j * ui.scale, 50 * ui.scale, playback.progress(Event))
        if plate:
            note = model.damage or "sunk"
            note = ("rearming" * (model.name in self._raid.rearming)) if note == "none" else note
            width = min(plate.w - theme.XS, ui.width(f"{model.name}  {note}", theme.CAPTION) + theme.L)
            ui.fill(plate := plate.centred(width, plate.h), theme.PANEL, 5)
            plate = plate.inset(theme.S - 2, 0)
            ui.text(plate.right(ui.width(note, theme.CAPTION)), note, theme.CAPTION, theme.WARNING, "right")
            ui.text(plate, model.name, theme.CAPTION, livery.pale)

    def _settled(self) -> list[Rolled]:
        falling = self.playback.tumble() < AT_REST
        return self.fight.rolls[: len(self.fight.rolls) - falling]

    def _draw_aircraft(self, ui: Canvas, sky: Box, raid: Raid) -> None:
        """The picture looks north, so they come in from the side or the corner of their bearing."""
        playback, scale, left = self.playback, ui.scale, flights_left(raid.flights, self._settled())
        stages = [0.15, *(_ALONG[roll.table.id] for roll in self.fight.rolls if roll.table.id in _ALONG)]
        throwing = isinstance(playback.event, Rolled) and playback.event.table.id in _ALONG
        along = stages[-2] + (stages[-1] - stages[-2]) * playback.tumble() if throwing else stages[-1]
        way, centre = way_of(raid.bearing), complex(sky.centre[0], sky.y + sky.h * 0.72)
        lead = centre + complex(way.real * sky.w * 0.42, way.imag * sky.h * 0.55) * (1 - along)
        ours, theirs, size = (
            self.context.liveries[raid.side],
            self.context.liveries[self._defender],
            ui.px(30),
        )
        flights = (
            (left.strike, lead, -way, ours.pale),
            (left.escort, lead - way * 90j, -way, theme.WHITE),
            (left.cover, centre - way * (70 + 110j), way, theirs.pale),
        )
        for count, at, heading, colour in flights:
            draw_formation(
                ui.surface, at * scale, heading, min(count, _MOST_DRAWN), size, colour, theme.NIGHT
            )
        for roll in (roll for roll in self.fight.rolls if roll.table.id == "flak"):
            for shot in range(len(roll.faces)):
                draw_puff(
                    ui.surface,
                    (centre + complex(scatter(shot, 1) * 190, scatter(shot, 2) * 60)) * scale,
                    10 * scale,
                )

    def _draw_tallies(self, ui: Canvas, row: Box) -> None:
        raid, left = self._raid, flights_left(self._raid.flights, self._settled())
        dial = row.right(row.h, theme.S)
        draw_dot(ui.surface, pygame.Vector2(ui.rect(dial).center), ui.px(dial.h / 2), theme.PAPER)
        ui.picture(plane(ui.px(20), -way_of(raid.bearing), theme.INK, theme.PAPER), dial)
        for part, title in air.PARTS.items():
            if up := getattr(raid.flights, part):
                livery = self.context.liveries[self._defender if part == "cover" else raid.side]
                ui.fill(card := row.left(250, theme.S), theme.PANEL, 6)
                text = f"{title}: {getattr(left, part)} of {counted(up, 'flight')}"
                ui.text(card, text, theme.CAPTION, livery.pale, "centre")

    def _draw_dice(self, ui: Canvas, room: Box) -> None:
        rolls, tumble = self.fight.rolls, self.playback.tumble()
        if singles := [roll for roll in rolls if not roll.table.hit_on]:
            falling = tumble if singles[-1] is rolls[-1] else AT_REST
            draw_tray(ui, room.right(room.w * 0.55, theme.M), singles[-1:], falling, self.context.open_rule)
        ui.fill(room, theme.PANEL)
        inner = room.inset(theme.M, theme.S)
        for roll in (roll for roll in rolls if roll.table.hit_on):
            falling = tumble if roll is rolls[-1] else AT_REST
            draw_handful(ui, inner.top(34), roll, falling, self.context.liveries[roll.by])
