"""Starting a campaign: who is playing, and the options."""

from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.chart import chart_picture
from shipwreck.bots.seats import with_computers
from shipwreck.files.scenarios import with_options
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.match import Match
from shipwreck.reports.campaign.chart import liveries
from shipwreck.rules.campaign.scenario import Scenario
from shipwreck.rules.campaign.setting import Battles, Movement
from shipwreck.ui.game.catalogue import Form
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, Field, caption, choice, pin_field
from shipwreck.ui.parts.bar import draw_name

_NO_YES = {False: "No", True: "Yes"}
OPTIONS: dict[str, tuple[str, dict[Any, str]]] = {
    "open_table": ("Table", {False: "Double-blind", True: "Open, to teach"}),
    "battles": ("Battles", {Battles.ASK: "Ask", Battles.TABLE: "Tabletop", Battles.AUTO: "On screen"}),
    "movement": ("Movement", {Movement.PHASED: "Fastest first", Movement.SIMULTANEOUS: "Simultaneous"}),
    "replot_die": ("A re-plot succeeds on", {10: "1–5 of a d10", 6: "1–5 of a d6"}),
    "diagonals": ("Diagonal steps", _NO_YES),
    "cruising_finds_cruising": ("Cruising subs find each other", _NO_YES),
    "helicopter_clocks": ("Helicopter fuel clocks", _NO_YES),
}
_PLAYERS = {"": "A person", "random": "Random", "scripted": "Scripted", "admiral": "Admiral"}
thumbnail = cached(4)(chart_picture)


def options_for(spotting: bool) -> dict[str, tuple[str, dict[Any, str]]]:
    """A period that fights by eye has no helicopters."""
    return {name: row for name, row in OPTIONS.items() if not (spotting and name == "helicopter_clocks")}


class CampaignForm(Form):
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._phones = False
        self._computers: dict[str, str] = {}
        self._names = {side.id: Field(side.player, most=40) for side in scenario.setting.sides}
        self._pins = {side: pin_field() for side in self._names}

    def draw_picture(self, ui: Canvas, box: Box) -> None:
        ui.picture(thumbnail(self.scenario.setting.board, ui.px(min(box.w, box.h))), box)

    def draw_choices(self, ui: Canvas, room: Box) -> None:
        self._draw_players(ui, room)
        self._draw_options(ui, room)

    def _draw_players(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Players")
        setting = self.scenario.setting
        for side, livery in liveries(setting).items():
            row = room.top(BUTTON_HEIGHT, theme.S)
            draw_name(ui, row.left(110, theme.S), setting.side(side).name, livery, theme.STRONG, livery.pale)
            secret = not setting.options.open_table and not any(self._computers.values())
            pin = row.right(130, theme.S) if secret else None
            self._names[side].draw(ui, row, f"Name {side}", "Your name, if you like")
            if pin:
                self._pins[side].draw(ui, pin, f"PIN {side}", "PIN, if you like")
            row = room.top(CHIP_HEIGHT, theme.M)
            ui.text(row.left(110, theme.S), "played by", theme.SMALL, theme.MUTED)
            choose = partial(self._computers.__setitem__, side)
            choice(ui, row, f"Player {side}", _PLAYERS, self._computers.get(side, ""), choose)
        note = "Of the computers, Random is the easiest to beat and Admiral the hardest."
        ui.paragraph(room, note, theme.SMALL, theme.MUTED, gap=theme.M)

    def _draw_options(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, f"Options · {self.scenario.setting.turns} turns")
        options, row = self.scenario.setting.options, room.top(CHIP_HEIGHT + 2, theme.S)
        ui.text(row.left(220), "Sides plot")
        choice(
            ui,
            row,
            "Sides plot",
            {False: "At this screen", True: "Use phones"},
            self._phones,
            partial(setattr, self, "_phones"),
        )
        for name, (title, labels) in options_for(self.scenario.setting.house.battle.spotting).items():
            row = room.top(CHIP_HEIGHT + 2, theme.S)
            ui.text(row.left(220), title)
            if name == "battles" and any(self._computers.values()):
                ui.text(row, "On screen, against the computer", theme.SMALL, theme.MUTED)
                continue
            choice(ui, row, title, labels, getattr(options, name), partial(self._set_option, name))
        if options.open_table:
            note = "Both sides see everything, on one chart. This cannot be changed once the game has begun."
            ui.paragraph(room, note, theme.SMALL, theme.MUTED)

    def _set_option(self, name: str, value: object) -> None:
        self.scenario = with_options(self.scenario, {name: value})

    def begin(self) -> Match[Any, Any]:
        setting = self.scenario.setting
        one, other = (evolve(side, player=self._names[side.id].text.strip()) for side in setting.sides)
        named = evolve(self.scenario, setting=evolve(setting, sides=(one, other)))
        scenario = with_computers(named, {side: self._computers.get(side, "") for side in setting.seats})
        match = Match.start(scenario, pins={side: pin.text for side, pin in self._pins.items()})
        assert isinstance(match, CampaignMatch)
        match.wants_phones = self._phones
        return match
