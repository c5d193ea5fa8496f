"""A side's page of the editor: who it is, its missions, and its groups."""

from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, TomlTable
from shipwreck.files.campaign.ships import house_numbers
from shipwreck.files.toml_schema import plain_key
from shipwreck.rules.campaign.forces import Mission
from shipwreck.rules.parsing import unused_name
from shipwreck.ui.app import App
from shipwreck.ui.editor.entries import ROW, Fields, chips, labelled, optional, put, take_out
from shipwreck.ui.editor.ship_dialog import ClassList, ShipDialog, class_of, forget_lost_flagship, ship_names
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.widgets import button, chip, titled

_NAVIES = {"usn": "USN", "ussr": "USSR"}
_EDGES = {edge: edge.title() for edge in ("north", "south", "east", "west")}
_DRAWN = {number: str(number) for number in range(len(Mission) + 1)}


class SidePage:
    def __init__(self, app: App, draft: ScenarioDraft, number: int) -> None:
        self.app, self._draft, self._number = app, draft, number
        self._fields, self._classes = Fields(), draft.classes()
        self.news = ""

    @property
    def id(self) -> str:
        return list(self._draft.sides)[self._number]

    @property
    def side(self) -> TomlTable:
        return self._draft.sides[self.id]

    def draw(self, ui: Canvas, room: Box, import_fleet: Action) -> None:
        side = self.side
        row = labelled(ui, room, "Name")
        self._fields.draw(ui, row, "Side's name", side, "name", self.id.title(), optional, 40)
        navy, home = room.top(ROW, theme.S).columns(2, theme.XL)
        chips(ui, labelled(ui, navy, "Navy"), "Navy", side, "navy", _NAVIES, list(_NAVIES)[self._number])
        chips(ui, labelled(ui, home, "Home edge"), "Home", side, "home", _EDGES)
        self._draw_missions(ui, room)
        room.top(theme.S)
        heading = f"GROUPS · {len(ship_names(side))} SHIPS IN ALL"
        titled(ui, room.top(20, theme.XS), heading, self.news, theme.CAPTION, theme.MUTED, theme.BRASS)
        add, sheet = room.top(ROW, theme.S).columns(2, theme.S)
        button(ui, add, "Add a group", partial(self._add_group, ui))
        button(ui, sheet, "Import a spreadsheet", import_fleet)
        for number, group in enumerate(side["groups"], 1):
            with ui.card(f"Group {number}", room, theme.PANEL) as card:
                self._draw_group(ui, card, f"Group {number}", group)

    def _draw_missions(self, ui: Canvas, room: Box) -> None:
        row = labelled(ui, room, "Missions")
        ui.text(row.left(120), "Draw in secret", theme.SMALL, theme.MUTED)
        chips(ui, row, "Draw", self.side, "missions", _DRAWN, house_numbers().missions)
        row = labelled(ui, room, "")
        ui.text(row.left(120), "or fix these", theme.SMALL, theme.MUTED)
        written = self.side.get("missions")
        keys = [plain_key(str(each)) for each in written] if isinstance(written, list) else []
        fixed = [mission.value for mission in Mission if plain_key(mission) in keys]
        for mission, box in zip(Mission, row.columns(len(Mission), theme.XS), strict=True):
            toggled = [each.value for each in Mission if (each in fixed) != (each is mission)]
            press = partial(put, self.side, "missions", toggled or 0)
            chip(ui, box, mission.capitalize(), mission in fixed, press, f"Mission: {mission}")

    def _draw_group(self, ui: Canvas, card: Box, id: str, group: TomlTable) -> None:
        row = card.top(ROW, theme.S)
        remove, add, at = row.right(130, theme.S), row.right(110, theme.S), row.right(130, theme.S)
        ui.text(row.right(62, theme.S), "Starts at", theme.SMALL, theme.MUTED, "right")
        self._fields.draw(ui, row, f"{id} name", group, "name", "The group's name")
        self._fields.draw(ui, at, f"{id} at", group, "at", "Player's choice", _space, 8)
        chip(ui, add, "Add a ship", False, partial(self._choose_class, group), f"{id} add")
        chip(ui, remove, "Remove the group", False, partial(self._remove_group, group), f"{id} remove")
        for number, ship in enumerate(group["ships"], 1):
            box = card.top(30, theme.XS)
            lit = ui.is_hovered(ui.add(Control(f"{id} ship {number}", box, partial(self._open, group, ship))))
            if ui.shows(ui.rect(box)):
                ui.fill(box, theme.HOVER if lit else theme.RAISED, 6)
                name, note = str(ship.get("name", "")), self._describe(ship)
                titled(ui, box.inset(theme.M, 0), name, note, theme.STRONG, theme.TEXT, theme.MUTED)

    def _describe(self, ship: TomlTable) -> str:
        ship_class = class_of(ship, self._classes)
        notes = [f"{key} {ship[key]}" for key in ("sonar", "helicopters", "damage") if key in ship]
        flag = ["flagship"] if self.side.get("flagship") == ship.get("name", "") else []
        return " · ".join([*flag, *notes, ship_class.name if ship_class else "No known class"])

    def _open(self, group: TomlTable, ship: TomlTable) -> ShipDialog:
        dialog = ShipDialog(self.app, self._draft, self.side, group, ship)
        self.app.open(dialog)
        return dialog

    def _choose_class(self, group: TomlTable) -> None:
        self.app.open(ClassList(self.app, self._draft, partial(self._add_ship, group)))

    def _add_ship(self, group: TomlTable, ship_class: str) -> None:
        ship = {"name": unused_name(ship_class.title(), ship_names(self.side)), "class": ship_class}
        group["ships"].append(ship)
        self._open(group, ship).select_name()

    def _add_group(self, ui: Canvas) -> None:
        """At the top, where it is in sight however long the list."""
        groups = self.side["groups"]
        name = unused_name("New group", (str(group.get("name", "")) for group in groups))
        groups.insert(0, {"name": name, "ships": []})
        ui.memory.focus = "Group 1 name"
        self._fields.select("Group 1 name")

    def _remove_group(self, group: TomlTable) -> None:
        take_out(self.side["groups"], group)
        forget_lost_flagship(self.side)


def _space(text: str) -> str | None:
    return text.strip().upper() or None
