"""One ship: its name, class, ratings and group. Each change is made at once."""

from collections.abc import Callable, Mapping
from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, TomlTable
from shipwreck.files.toml_schema import plain_key
from shipwreck.rules.campaign.ships import SUBMERGED, Damage, ShipClass
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Pick
from shipwreck.ui.editor.entries import ROW, Fields, chips, labelled, put, take_out, whole_number
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import button, chip, tick_box

_SONAR = {None: "As the class", 0: "0", 1: "1", 2: "2", 3: "3"}
_DAMAGE = {damage.value: damage.title() for damage in Damage}
_COLUMNS = 4


def class_of(ship: TomlTable, classes: Mapping[str, ShipClass]) -> ShipClass | None:
    written = plain_key(str(ship.get("class") or ship.get("kind", "")))
    return next((each for id, each in classes.items() if plain_key(id) == written), None)


class ClassList(Dialog):
    width = 1000

    def __init__(self, app: App, draft: ScenarioDraft, then: Callable[[str], object]) -> None:
        super().__init__(app, "Which class?")
        self._classes, self._then = draft.classes(), then

    def draw_body(self, ui: Canvas, room: Box) -> None:
        places: list[Box] = []
        for id, each in self._classes.items():
            places = places or room.top(ROW, theme.S).columns(_COLUMNS, theme.S)
            choose = partial(self.attempt, partial(self._then, id))
            chip(ui, places.pop(0), each.name, False, choose, id)


class ShipDialog(Dialog):
    def __init__(
        self, app: App, draft: ScenarioDraft, side: TomlTable, group: TomlTable, ship: TomlTable
    ) -> None:
        super().__init__(app, "Ship", "Done")
        self._draft, self._side, self._group, self._ship = draft, side, group, ship
        self._fields = Fields()

    def select_name(self) -> None:
        self.memory.focus = "Ship's name"
        self._fields.select("Ship's name")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ship, ship_class = self._ship, class_of(self._ship, self._draft.classes())
        flagship = self._side.get("flagship")
        is_flagship = flagship is not None and plain_key(str(flagship)) == plain_key(str(ship.get("name")))

        def renamed(name: str) -> str:
            if is_flagship:
                self._side["flagship"] = name
            return name

        self._fields.draw(ui, labelled(ui, room, "Name"), "Ship's name", ship, "name", read=renamed)
        class_list = ClassList(self.app, self._draft, self._set_class)
        label = ship_class.name if ship_class else "Choose a class"
        button(ui, labelled(ui, room, "Class"), label, partial(self.app.open, class_list))
        chips(ui, labelled(ui, room, "Sonar"), "Sonar", ship, "sonar", _SONAR)
        if (ship_class and ship_class.kind not in SUBMERGED) or ship.get("helicopters"):
            row = labelled(ui, room, "Helicopters")
            self._fields.draw(ui, row, "Helicopters", ship, "helicopters", "As the class", whole_number)
        chips(ui, labelled(ui, room, "Damage"), "Damage", ship, "damage", _DAMAGE, Damage.NONE)
        toggle = partial(put, self._side, "flagship", None if is_flagship else ship.get("name"))
        tick_box(ui, labelled(ui, room, ""), "The side's flagship", is_flagship, toggle)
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
        if self._draft.classes()[id].kind in SUBMERGED:
            self._ship.pop("helicopters", None)

    def _move(self, group: TomlTable) -> None:
        take_out(self._group["ships"], self._ship)
        group["ships"].append(self._ship)
        self._group = group

    def _remove(self) -> None:
        take_out(self._group["ships"], self._ship)
        forget_lost_flagship(self._side)


def ship_names(side: TomlTable) -> list[str]:
    return [str(ship.get("name", "")) for group in side["groups"] for ship in group["ships"]]


def forget_lost_flagship(side: TomlTable) -> None:
    if plain_key(str(side.get("flagship", ""))) not in map(plain_key, ship_names(side)):
        side.pop("flagship", None)
