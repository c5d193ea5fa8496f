"""How each row of a ship list was read, with fields to mend it before any fleet is replaced."""

from collections.abc import Callable
from functools import partial

from shipwreck.art import theme
from shipwreck.art.counters import silhouette
from shipwreck.files.campaign.fleet_sheet import ImportedFleet, Reading, ShipList
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.reports.words import capital, counted
from shipwreck.ui.app import App
from shipwreck.ui.editor.class_list import ClassList
from shipwreck.ui.editor.entries import ROW, Fields
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, chip
from shipwreck.ui.parts.page import draw_page

_COLUMNS = {"group": 110, "name": 170, "class": 160, "kind": 140}
_FURTHER = ("sonar", "helicopters", "points", "damage", "at")


class ImportReview(Scene):
    def __init__(
        self,
        app: App,
        draft: ScenarioDraft,
        side: str,
        ships: ShipList,
        then: Callable[[ImportedFleet], object],
    ) -> None:
        super().__init__()
        self.app, self._draft, self._side, self._ships, self._then = app, draft, side, ships, then
        self._fields, self._classes = Fields(), draft.classes_of_period(side)
        self._read: dict[int, dict[str, str]] = {}
        self._refresh()
        # So that a row does not jump away while it is being mended.
        self._first = {row.number for row in self._fleet.rows if row.problems}

    def _refresh(self) -> None:
        if self._read != self._ships.cells:
            self._read = {number: dict(cells) for number, cells in self._ships.cells.items()}
            self._fleet = self._ships.fleet(self._classes, self._draft.board, self._draft.classes(self._side))

    def draw(self, ui: Canvas) -> None:
        self._refresh()
        fleet, side = self._fleet, self._draft.side_name(self._side)
        room = draw_page(ui, self.app, f"How {self._ships.path.name} was read")
        foot = room.bottom(MAIN_HEIGHT, theme.M)
        take = self._take if fleet.is_sound else None
        button(
            ui,
            foot.right(380, theme.L),
            f"Replace the fleet of {side}",
            take,
            "Ctrl+Enter",
            main=True,
            name=side,
        )
        if bad := sum(bool(row.problems) for row in fleet.rows):
            ui.text(foot, f"{counted(bad, 'row')} to mend or leave out first.", theme.STRONG, theme.WARNING)
        else:
            new = f", with {len(fleet.classes)} new class{'es' * (len(fleet.classes) > 1)}" * bool(
                fleet.classes
            )
            ships = f"{counted(len(fleet.rows), 'ship')} in {counted(len(fleet.groups), 'group')}"
            ui.text(foot, f"{ships}{new}. Nothing has been replaced yet.")
        head = room.top(20, theme.XS)
        for title, width in (("row", 36), *_COLUMNS.items(), ("read as", 200)):
            ui.text(
                head.left(width, theme.XS), title.replace("kind", "type").upper(), theme.CAPTION, theme.MUTED
            )
        with ui.scrolling("rows", room) as rows:
            for row in sorted(fleet.rows, key=lambda row: row.number not in self._first):
                self._draw_row(ui, rows, row)
            for warning in self._ships.warnings:
                note = warning.removeprefix(f"{self._ships.path}: ")
                ui.paragraph(rows, capital(note), theme.SMALL, theme.MUTED, gap=theme.XS)

    def _draw_row(self, ui: Canvas, room: Box, row: Reading) -> None:
        box, cells, id = room.top(ROW, theme.XS), self._ships.cells[row.number], f"Row {row.number}"
        ui.text(
            box.left(36, theme.XS),
            str(row.number),
            theme.SMALL,
            theme.WARNING if row.problems else theme.MUTED,
        )
        for column, width in _COLUMNS.items():
            hint = cells.get("hull type", cells.get("hull number", "")) * (column == "kind")
            self._fields.draw(ui, box.left(width, theme.XS), f"{id} {column}", cells, column, hint)
        drop = partial(self._ships.cells.pop, row.number)
        chip(ui, box.right(84, theme.XS), "Leave out", False, drop, f"{id} leave out")
        chip(ui, box.right(104, theme.S), "Pick a class", False, partial(self._pick, cells), f"{id} pick")
        if row.model and ui.shows(ui.rect(box)):
            model = self._classes[row.model]
            ui.picture(silhouette(model.picture, ui.px(70), theme.TEXT), box.left(76, theme.S))
            said = (
                f"New: {row.new_class}" if row.new_class else model.name + ", of no class" * (not row.listed)
            )
            ui.text(box, said, theme.SMALL, theme.TEXT if row.listed else theme.BRASS)
        further = [column for column in _FURTHER if column in cells]
        if further and row.number in self._first:
            line = room.top(ROW, theme.XS).inset(40, 0)
            for column in further:
                ui.text(line.left(90, theme.XS), capital(column), theme.SMALL, theme.MUTED, "right")
                self._fields.draw(ui, line.left(100, theme.S), f"{id} {column}", cells, column)
        under = room.inset(40, 0)
        for remark in filter(None, (*row.problems, row.doubt)):
            ui.paragraph(
                under, remark, theme.SMALL, theme.WARNING if row.problems else theme.BRASS, gap=theme.XS
            )
        room.top(under.y - room.y)

    def _pick(self, cells: dict[str, str]) -> None:
        def use(id: str) -> None:
            self._classes = {**self._classes, id: self._draft.classes(self._side)[id]}
            for column in ("kind", "hull type", "hull number"):
                cells.pop(column, None)
            cells["class"] = id

        self.app.open(ClassList(self.app, self._draft, self._side, use))

    def _take(self) -> None:
        self.app.close()
        self._then(self._fleet)
