"""A side's page of the editor: who it is, its missions, and its groups."""

from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.classes import class_id
from shipwreck.files.campaign.missions import published_missions
from shipwreck.files.campaign.navies import NO_NAVY
from shipwreck.files.campaign.ratings import NUMBERS
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, forget_lost_flagship, ship_names
from shipwreck.files.toml_text import TomlTable
from shipwreck.reports.campaign.names import rating_name
from shipwreck.reports.words import counted
from shipwreck.rules.parsing import unused_name
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Pick
from shipwreck.ui.editor.air_group import AirfieldDialog
from shipwreck.ui.editor.chart_dialogs import LanePainter
from shipwreck.ui.editor.class_list import ClassList
from shipwreck.ui.editor.entries import (
    ROW,
    Fields,
    chips,
    grid,
    labelled,
    optional,
    put,
    space,
    take_out,
    value_of,
)
from shipwreck.ui.editor.ship_dialog import ShipDialog, class_of
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.widgets import button, chip, choice, tick_box, titled

_EDGES = {edge: edge.title() for edge in ("north", "south", "east", "west")}
_DRAWN = {number: str(number) for number in range(8)}


class SidePage:
    def __init__(self, app: App, draft: ScenarioDraft, number: int) -> None:
        self.app, self._draft, self._number = app, draft, number
        self._fields = Fields()
        self.news = ""

    @property
    def id(self) -> str:
        return list(self._draft.sides)[self._number]

    @property
    def side(self) -> TomlTable:
        return self._draft.sides[self.id]

    def draw(self, ui: Canvas, room: Box, import_fleet: Action) -> None:
        side = self.side
        row, navy = room.top(ROW, theme.S).columns(2, theme.XL)
        row = labelled(ui, row, "Name")
        self._fields.draw(ui, row, "Side's name", side, "name", self.id.title(), optional, 40)
        own = self._draft.roster.sides[self.id]
        chip(
            ui, labelled(ui, navy, "Navy", 60), own.name if own else "None", False, self._choose_navy, "Navy"
        )
        home, lanes = room.top(ROW, theme.S).columns(2, theme.XL)
        chips(ui, labelled(ui, home, "Home edge"), "Home", side, "home", _EDGES)
        self._draw_lanes(ui, labelled(ui, lanes, "Lanes", 60))
        self._draw_missions(ui, room)
        room.top(theme.S)
        heading = f"GROUPS · {len(ship_names(side))} SHIPS IN ALL"
        titled(ui, room.top(20, theme.XS), heading, self.news, theme.CAPTION, theme.MUTED, theme.BRASS)
        add, field, sheet = room.top(ROW, theme.S).columns(3, theme.S)
        button(ui, add, "Add a group", partial(self._add_group, ui))
        button(ui, field, "Add an airfield", self._add_airfield)
        button(ui, sheet, "Import a spreadsheet", import_fleet)
        for number, airfield in enumerate(side["airfields"], 1):
            with ui.card(
                f"Airfield {number}", room, theme.PANEL, press=partial(self._open_airfield, airfield)
            ) as card:
                squadrons = counted(len(value_of(airfield, "squadrons", [])), "squadron")
                note = f"Airfield at {airfield.get('at', 'no space')} · {squadrons}"
                titled(
                    ui,
                    card.top(24),
                    str(airfield.get("name", "")),
                    note,
                    theme.STRONG,
                    theme.TEXT,
                    theme.MUTED,
                )
        for number, group in enumerate(side["groups"], 1):
            with ui.card(f"Group {number}", room, theme.PANEL) as card:
                self._draw_group(ui, card, f"Group {number}", group)

    def _choose_navy(self) -> None:
        navies = {navy.name: id for id, navy in self._draft.roster.navies.items()} | {"None": NO_NAVY}
        options = [(name, partial(put, self.side, "navy", id)) for name, id in navies.items()]
        self.app.open(Pick(self.app, "Which navy?", options))

    def _draw_lanes(self, ui: Canvas, box: Box) -> None:
        if board := self._draft.board:
            names = ", ".join(lane.name for lane in board.lanes if lane.side == self.id.casefold())
            paint = partial(LanePainter, self.app, self._draft, self.id, board)
            chip(ui, box, names or "Paint them on the chart", False, lambda: self.app.open(paint()), "Lanes")

    def _draw_missions(self, ui: Canvas, room: Box) -> None:
        draft = self._draft
        fixed, draw = draft.missions_of(self.id)
        titles = {id: each.name for id, each in published_missions().items()}
        titles |= {id: str(each.get("name", id)) for id, each in draft.section("missions").items()}
        row = labelled(ui, room, "Missions")
        ui.text(row.left(110), "Draw in secret", theme.SMALL, theme.MUTED)
        deck = partial(self.app.open, Deck(self.app, self.side, titles))
        chip(ui, row.right(150, theme.S), "Choose the deck", False, deck if draw else None)
        choice(ui, row, "Draw", _DRAWN, draw, partial(draft.set_missions, self.id, fixed))
        cards = room.inset()
        ui.text(cards.left(104).top(30), "and hold these", theme.SMALL, theme.MUTED)
        for (id, title), box in zip(titles.items(), grid(cards, 4, 30), strict=False):
            toggled = [each for each in titles if (each in fixed) != (each == id)]
            chip(
                ui,
                box,
                title,
                id in fixed,
                partial(draft.set_missions, self.id, toggled, draw),
                f"Mission: {id}",
            )
        room.top(cards.y - room.y)

    def _draw_group(self, ui: Canvas, card: Box, id: str, group: TomlTable) -> None:
        row = card.top(ROW, theme.S)
        remove, add, at = row.right(130, theme.S), row.right(110, theme.S), row.right(130, theme.S)
        ui.text(row.right(62, theme.S), "Starts at", theme.SMALL, theme.MUTED, "right")
        self._fields.draw(ui, row, f"{id} name", group, "name", "The group's name")
        self._fields.draw(ui, at, f"{id} at", group, "at", "Player's choice", space, 8)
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
        ship_class = class_of(ship, self._draft.classes(self.id))
        notes = [f"{rating_name(key).lower()} {ship[key]}" for key in (*NUMBERS, "damage") if key in ship]
        flag = ["flagship"] if self.side.get("flagship") == ship.get("name", "") else []
        return " · ".join([*flag, *notes, ship_class.name if ship_class else "No known class"])

    def _open(self, group: TomlTable, ship: TomlTable) -> ShipDialog:
        dialog = ShipDialog(self.app, self._draft, self.id, group, ship)
        self.app.open(dialog)
        return dialog

    def _add_airfield(self) -> None:
        fields = self.side["airfields"]
        fields.append({"name": unused_name("Airfield", (str(each.get("name")) for each in fields))})
        self._open_airfield(fields[-1])

    def _open_airfield(self, field: TomlTable) -> None:
        self.app.open(AirfieldDialog(self.app, self._draft, self.side, field))

    def _choose_class(self, group: TomlTable) -> None:
        self.app.open(ClassList(self.app, self._draft, self.id, partial(self._add_ship, group)))

    def _add_ship(self, group: TomlTable, ship_class: str) -> None:
        ship = {
            "name": unused_name(ship_class.removeprefix("any-").title(), ship_names(self.side)),
            "class": ship_class,
        }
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


class Deck(Dialog):
    def __init__(self, app: App, side: TomlTable, titles: dict[str, str]) -> None:
        super().__init__(app, "The deck", "Done")
        self._side, self._titles = side, titles

    def draw_body(self, ui: Canvas, room: Box) -> None:
        text = "With none ticked, the side draws from every mission that it has the ships for."
        ui.paragraph(room, text, colour=theme.MUTED)
        chosen = [class_id(str(id), self._titles) for id in value_of(self._side, "deck", list[str]())]
        for id, title in self._titles.items():
            toggled = [each for each in self._titles if (each in chosen) != (each == id)]
            tick_box(ui, room.top(30), title, id in chosen, partial(put, self._side, "deck", toggled or None))
