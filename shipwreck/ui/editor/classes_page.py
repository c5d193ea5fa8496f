"""The editor's page of classes, and the dialog that changes one."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.files.campaign.classes import class_id, shipped_pictures
from shipwreck.files.campaign.fleet_sheet import unused_id
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.toml_text import TomlTable
from shipwreck.rules.campaign.ships import Kind
from shipwreck.rules.errors import Refusal
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.editor.air_group import AirGroup
from shipwreck.ui.editor.class_list import OWN, ClassList, ClassShelf
from shipwreck.ui.editor.entries import ROW, Fields, grid, labelled, optional, put
from shipwreck.ui.editor.ratings_form import RatingsForm
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import button


class ClassesPage:
    def __init__(self, app: App, draft: ScenarioDraft) -> None:
        self.app, self._draft, self._shelf = app, draft, ClassShelf(draft, None, self._change)

    def draw(self, ui: Canvas, room: Box) -> None:
        row = room.top(ROW, theme.M)
        models = ClassList(self.app, self._draft, None, self._add, "Which class is it most like?")
        button(ui, row.right(190, theme.M), "Add a class", partial(self.app.open, models))
        ui.text(row, "Click a class to change it, for this scenario alone.", colour=theme.MUTED)
        self._shelf.draw(ui, room)

    def _add(self, like: str) -> None:
        classes = self._draft.classes()
        id = unused_id(f"own {like.removeprefix('any-')}", classes)
        self._draft.section("classes")[id] = {"like": like, "name": f"New {classes[like].name}"}
        self._shelf.shelf = OWN
        self._change(id).select_name()

    def _change(self, id: str) -> "ClassDialog":
        self.app.open(dialog := ClassDialog(self.app, self._draft, id))
        return dialog


class ClassDialog(Dialog):
    width = 900

    def __init__(self, app: App, draft: ScenarioDraft, id: str) -> None:
        super().__init__(app, "Class", "Done")
        self._draft, self._fields, self._tables = draft, Fields(), draft.section("classes")
        self._id = class_id(id, self._tables) or id
        self._table: TomlTable = self._tables.get(self._id, {})
        self._is_new = bool(self._table.keys() & {"like", "kind"})
        self._usual = draft.class_before(id)
        self._form = RatingsForm(app, self._table, draft.spotting)
        self._air = AirGroup(self._table, draft.air_group(id))

    def select_name(self) -> None:
        self.memory.focus = "Class's name"
        self._fields.select("Class's name")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        table, usual = self._table, self._usual
        self._fields.draw(ui, labelled(ui, room, "Name"), "Class's name", table, "name", usual.name, optional)
        chosen = table.get("picture", usual.picture)
        for picture, box in zip(shipped_pictures(), grid(room, 9), strict=False):
            choose = partial(put, table, "picture", None if picture == usual.picture else picture)
            lit = ui.is_hovered(ui.add(Control(f"Picture: {picture}", box, choose)))
            ui.fill(box, theme.PAPER if picture == chosen else theme.HOVER if lit else theme.RAISED, 6)
            ui.picture(
                silhouette(picture, ui.px(box.w - 4), theme.INK if picture == chosen else theme.TEXT), box
            )
        if usual.kind is Kind.CARRIER or "squadrons" in table:
            self._air.draw(ui, room)
        self._form.draw(ui, room, usual)
        label = "Remove the class" if self._is_new else "Undo its changes"
        button(ui, room.top(ROW).right(220), label, partial(self.attempt, self._remove) if table else None)
        put(self._tables, self._id, table or None)

    def _remove(self) -> None:
        ships = (ship for side in self._draft.sides.values() for g in side["groups"] for ship in g["ships"])
        for ship in ships:
            if self._is_new and class_id(str(ship.get("class")), [self._id]):
                raise Refusal(f"{ship.get('name')} is of this class. Give her another first.")
        self._tables.pop(self._id, None)
