"""The numbers of a class or of one ship. An empty field leaves the number that it shows."""

from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.ratings import NUMBERS
from shipwreck.files.toml_text import TomlTable
from shipwreck.reports.campaign.names import rating_name, system_name
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.ships import SUBMERGED, Ship, ShipClass
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Prompt
from shipwreck.ui.editor.entries import ROW, Fields, grid, put, value_of, whole_number
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import caption, chip

_COLUMNS = 4
_MISSILE_AGE = ("helicopters", "salvo", "missile_range", "warhead", "area_defence", "point_defence")
_GUN_AGE = ("armour", "optics", "flak", "gun_range", "gun_weight", "tubes", "torpedo_range")


class RatingsForm:
    def __init__(self, app: App, table: TomlTable, spotting: bool) -> None:
        """With `spotting` it offers the ratings for guns, and otherwise those for missiles."""
        self._app, self._table, self._fields = app, table, Fields()
        self._left_out = _MISSILE_AGE if spotting else _GUN_AGE
        self._rounds: TomlTable = dict(value_of(table, "ammunition", {}))
        self._added: list[str] = []

    def draw(self, ui: Canvas, room: Box, usual: ShipClass) -> None:
        ship = Ship("", usual).as_listed()
        shown = {name: getattr(ship.ship_class, name) for name in NUMBERS}
        shown |= {"speed": ship.full_speed, "points": ship.points}
        left_out = (*self._left_out, "helicopters" if usual.kind in SUBMERGED else "quiet")
        caption(ui, room, "Ratings")
        boxes = grid(room, _COLUMNS)
        for name, number in shown.items():
            if number or name in self._table or name not in left_out:
                self._draw_number(ui, next(boxes), rating_name(name), self._table, name, number)
        caption(ui, room, "Ammunition")
        boxes = grid(room, _COLUMNS)
        for name in dict.fromkeys((*usual.ammunition.kinds, *self._rounds, *self._added)):
            label = f"{capital(system_name(name))} carried"
            self._draw_number(ui, next(boxes), label, self._rounds, name, ship.ammunition[name])
        if self._rounds != value_of(self._table, "ammunition", {}):
            put(self._table, "ammunition", dict(self._rounds) or None)
        chip(ui, next(boxes), "Add a kind", False, self._ask_ammunition)
        caption(ui, room, "Further systems that can be knocked out")
        boxes, systems = grid(room, _COLUMNS), value_of(self._table, "systems", list(usual.own_systems))
        for name in systems:
            others = [each for each in systems if each != name]
            chip(ui, next(boxes), f"{name}  ×", True, partial(put, self._table, "systems", others))
        chip(ui, next(boxes), "Add a system", False, partial(self._ask_system, systems))

    def _draw_number(self, ui: Canvas, box: Box, label: str, table: TomlTable, key: str, usual: int) -> None:
        field = box.right(ROW * 1.8, theme.XS)
        self._fields.draw(ui, field, label, table, key, str(usual or "–"), whole_number, 3)
        ui.text(box, label.removesuffix(" carried"), theme.SMALL, align="right")

    def _ask_ammunition(self) -> None:
        def add(name: str) -> None:
            self._added += filter(None, [name.strip()])

        text = "What is it called? For instance: shells, mines or depth charges."
        self._app.open(Prompt(self._app, "A kind of ammunition", text, "Add it", add))

    def _ask_system(self, systems: list[str]) -> None:
        def add(name: str) -> None:
            self._table["systems"] = [*systems, *filter(None, [name.strip()])]

        text = "What is it called? For instance: catapult or fire control."
        self._app.open(Prompt(self._app, "A system", text, "Add it", add))
