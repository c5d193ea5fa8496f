"""One ship: her name, class, own numbers and group. Each change is made at once."""

from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.classes import Classes, class_id
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, forget_lost_flagship
from shipwreck.files.toml_schema import plain_key
from shipwreck.files.toml_text import TomlTable
from shipwreck.rules.campaign.ships import SUBMERGED, Damage, Kind, ShipClass
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Pick
from shipwreck.ui.editor.air_group import AirGroup
from shipwreck.ui.editor.class_list import ClassList
from shipwreck.ui.editor.entries import ROW, Fields, chips, labelled, put, take_out
from shipwreck.ui.editor.ratings_form import RatingsForm
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import button, tick_box

_DAMAGE = {damage.value: damage.title() for damage in Damage}


def class_of(ship: TomlTable, classes: Classes) -> ShipClass | None:
    written = str(ship.get("class") or ship.get("kind", ""))
    id = class_id(written, classes) or class_id(f"any-{written}", classes)
    return classes[id] if id else None


class ShipDialog(Dialog):
    width = 900

    def __init__(self, app: App, draft: ScenarioDraft, side: str, group: TomlTable, ship: TomlTable) -> None:
        super().__init__(app, "Ship", "Done")
        self._draft, self._id, self._group, self._ship = draft, side, group, ship
        self._side, self._fields = draft.sides[side], Fields()
        self._form = RatingsForm(app, ship, draft.spotting)
        self._air = self._air_group()

    def select_name(self) -> None:
        self.memory.focus = "Ship's name"
        self._fields.select("Ship's name")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ship, ship_class = self._ship, class_of(self._ship, self._draft.classes(self._id))
        flagship = self._side.get("flagship")
        is_flagship = flagship is not None and plain_key(str(flagship)) == plain_key(str(ship.get("name")))

        def renamed(name: str) -> str:
            if is_flagship:
                self._side["flagship"] = name
            self._draft.rename_in_missions(str(ship.get("name", "")), name)
            ship["name"] = name
            self._air = self._air_group()
            return name

        name, model = room.top(ROW, theme.S).columns(2, theme.XL)
        self._fields.draw(ui, labelled(ui, name, "Name", 70), "Ship's name", ship, "name", read=renamed)
        class_list = ClassList(self.app, self._draft, self._id, self._set_class)
        label = ship_class.name if ship_class else "Choose a class"
        button(ui, labelled(ui, model, "Class", 70), label, partial(self.app.open, class_list))
        damage, flag = room.top(ROW, theme.M).columns(2, theme.XL)
        chips(ui, labelled(ui, damage, "Damage", 70), "Damage", ship, "damage", _DAMAGE, Damage.NONE)
        toggle = partial(put, self._side, "flagship", None if is_flagship else ship.get("name"))
        tick_box(ui, labelled(ui, flag, "", 70), "The side's flagship", is_flagship, toggle)
        if (ship_class and ship_class.kind is Kind.CARRIER) or "squadrons" in ship:
            self._air.draw(ui, room)
        if ship_class:
            self._form.draw(ui, room, ship_class)
        move, remove = room.top(ROW).columns(2, theme.S)
        moves = [
            (str(group.get("name", "")), partial(self._move, group))
            for group in self._side["groups"]
            if group is not self._group
        ]
        pick = partial(self.app.open, Pick(self.app, "To which group?", moves))
        button(ui, move, "Move to another group", pick if moves else None)
        button(ui, remove, "Remove the ship", partial(self.attempt, self._remove))

    def _set_class(self, id: str) -> None:
        self._ship.pop("kind", None)
        self._ship["class"] = id
        if self._draft.classes(self._id)[id].kind in SUBMERGED:
            self._ship.pop("helicopters", None)
            self._ship.pop("squadrons", None)
        self._air = self._air_group()

    def _air_group(self) -> AirGroup:
        id = class_id(str(self._ship.get("class")), self._draft.classes(self._id))
        usual = self._draft.air_group(id, self._id) if id else ()
        return AirGroup(self._ship, usual, f"{self._ship.get('name', '')} ")

    def _move(self, group: TomlTable) -> None:
        take_out(self._group["ships"], self._ship)
        group["ships"].append(self._ship)
        self._group = group

    def _remove(self) -> None:
        take_out(self._group["ships"], self._ship)
        forget_lost_flagship(self._side)
