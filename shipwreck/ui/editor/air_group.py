"""The squadrons of a ship, a class or an airfield, and the dialog for an airfield."""

from collections.abc import Sequence
from functools import partial

from attrs import asdict

from shipwreck.art import theme
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.campaign.squadrons import SquadronEntry
from shipwreck.files.toml_text import TomlTable
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.air.squadrons import Role
from shipwreck.rules.parsing import unused_name
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.editor.chart_dialogs import FieldPicker
from shipwreck.ui.editor.entries import (
    ROW,
    Fields,
    chips,
    labelled,
    put,
    space,
    take_out,
    value_of,
    whole_number,
)
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import button, caption, chip, tick_box

_ROLES = {role.value: capital(role) for role in Role}


class AirGroup:
    """Shows the `usual` squadrons until one is changed, and from then on the table's own."""

    def __init__(self, table: TomlTable, usual: Sequence[SquadronEntry] = (), prefix: str = "") -> None:
        self._table, self._fields, self._prefix = table, Fields(), prefix
        self._usual = [asdict(each) | {"name": prefix + each.name, "role": each.role.value} for each in usual]
        own = [each for each in value_of(table, "squadrons", list[object]()) if isinstance(each, dict)]
        self._squadrons: list[TomlTable] = (
            own if "squadrons" in table else [dict(each) for each in self._usual]
        )

    def draw(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Squadrons")
        for number, squadron in enumerate(self._squadrons, 1):
            row, id = room.top(ROW, theme.S), f"Squadron {number}"
            chip(
                ui,
                row.right(80, theme.S),
                "Remove",
                False,
                partial(take_out, self._squadrons, squadron),
                f"{id} remove",
            )
            night = bool(squadron.get("night"))
            tick_box(
                ui,
                row.right(76, theme.S),
                "Night",
                night,
                partial(put, squadron, "night", not night),
                f"{id} night",
            )
            for key, label in (("reach", "Reach"), ("strength", "Flights")):
                self._fields.draw(
                    ui, row.right(48, theme.XS), f"{id} {key}", squadron, key, "", whole_number, 2
                )
                ui.text(row.right(48, theme.S), label, theme.SMALL, theme.MUTED, "right")
            chips(ui, row.right(200, theme.S), id, squadron, "role", _ROLES)
            self._fields.draw(ui, row, f"{id} name", squadron, "name")
        chip(ui, room.top(ROW, theme.S).left(200), "Add a squadron", False, self._add)
        put(self._table, "squadrons", None if self._squadrons == self._usual else self._squadrons)

    def _add(self) -> None:
        name = unused_name(f"{self._prefix}Squadron", (str(each.get("name")) for each in self._squadrons))
        self._squadrons.append({"name": name, "role": Role.STRIKE.value, "strength": 3, "reach": 4})


class AirfieldDialog(Dialog):
    width = 900

    def __init__(self, app: App, draft: ScenarioDraft, side: TomlTable, field: TomlTable) -> None:
        super().__init__(app, "Airfield", "Done")
        self._draft, self._side, self._field = draft, side, field
        self._fields, self._group = Fields(), AirGroup(field, prefix=f"{field.get('name', '')} ")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        field = self._field
        self._fields.draw(ui, labelled(ui, room, "Name"), "Airfield's name", field, "name")
        row = labelled(ui, room, "Space")
        self._fields.draw(ui, row.left(130, theme.S), "Space", field, "at", "Land or sea", space, 8)
        if board := self._draft.board:
            pick = partial(FieldPicker, self.app, board, field)
            chip(ui, row.left(200), "Pick on the chart", False, lambda: self.app.open(pick()))
        self._group.draw(ui, room)
        remove = partial(take_out, self._side["airfields"], field)
        button(ui, room.top(ROW).right(220), "Remove the airfield", partial(self.attempt, remove))
