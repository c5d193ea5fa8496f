"""The editor's page of the scenario's own missions, and the dialog that changes one."""

from functools import partial

from shipwreck.art import theme
from shipwreck.files.campaign.fleet_sheet import unused_id
from shipwreck.files.campaign.missions import published_missions
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, ship_names
from shipwreck.files.toml_schema import plain_key
from shipwreck.files.toml_text import TomlTable
from shipwreck.reports.words import capital, listed
from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.missions import Goal, Place, Quarry
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.editor.chart_dialogs import SpacePicker
from shipwreck.ui.editor.entries import ROW, Fields, chips, grid, labelled, put, value_of, whole_number
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import button, caption, chip, choice, tick_box, titled

_GOALS = {
    Goal.DELIVER.value: "Deliver ships",
    Goal.SINK.value: "Sink ships",
    Goal.REACH.value: "Reach a place",
}
_SHIPS = {
    Goal.DELIVER: "The ships to deliver",
    Goal.SINK: "The ships to sink",
    Goal.REACH: "The ships that must get there; with none, any warship",
}
_ABOUT = (
    "A mission is kept secret from the other side. Give it to one side, or leave it to be drawn. The seven "
    "published missions are chosen on each side's page."
)


class MissionsPage:
    def __init__(self, app: App, draft: ScenarioDraft) -> None:
        self.app, self._draft = app, draft

    def draw(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, _ABOUT, colour=theme.MUTED, gap=theme.M)
        button(ui, room.top(ROW, theme.M).left(220), "Add a mission", self._add)
        for id, mission in self._draft.section("missions").items():
            with ui.card(f"Mission {id}", room, theme.PAPER, press=partial(self._change, id)) as card:
                holders = listed(map(self._draft.side_name, self._draft.holders(id))) or "In the deck"
                name = str(mission.get("name", ""))
                titled(ui, card.top(26), name, holders, theme.CARD_TITLE, theme.INK, theme.INK)
                ui.paragraph(card, _summary(mission), theme.SMALL, theme.FADED_INK, gap=0)

    def _add(self) -> None:
        missions = self._draft.section("missions")
        id = unused_id("mission", {*missions, *published_missions()})
        missions[id] = {
            "name": "New mission",
            "goal": Goal.DELIVER.value,
            "to": Place.EDGE.value,
            "points": 5,
        }
        self._draft.give_mission(id, next(iter(self._draft.sides)))
        self._change(id).select_name()

    def _change(self, id: str) -> "MissionDialog":
        self.app.open(dialog := MissionDialog(self.app, self._draft, id))
        return dialog


def _written(mission: TomlTable, key: str) -> list[str]:
    """A key that is one text or a list of them."""
    value = mission.get(key, [])
    return list(map(str, value)) if isinstance(value, list) else [str(value)]


def _summary(mission: TomlTable) -> str:
    parts = [f"{mission.get('goal', '')} {listed(_written(mission, 'ships'))}".strip()]
    parts += [" ".join(_written(mission, "to")), f"{mission.get('points', 'no')} points"]
    return capital(" · ".join(filter(None, parts)))


class MissionDialog(Dialog):
    width = 900

    def __init__(self, app: App, draft: ScenarioDraft, id: str) -> None:
        super().__init__(app, "Mission", "Done")
        self._draft, self._id, self._fields = draft, id, Fields()
        self._mission: TomlTable = draft.section("missions")[id]

    def select_name(self) -> None:
        self.memory.focus = "Mission's name"
        self._fields.select("Mission's name")

    def draw_body(self, ui: Canvas, room: Box) -> None:
        draft, mission = self._draft, self._mission
        self._fields.draw(ui, labelled(ui, room, "Name"), "Mission's name", mission, "name")
        holder = next(iter(draft.holders(self._id)), None)
        sides: dict[str | None, str] = {id: draft.side_name(id) for id in draft.sides}
        sides[None] = "Whoever draws it"
        choice(
            ui, labelled(ui, room, "Held by"), "Held by", sides, holder, partial(draft.give_mission, self._id)
        )
        goal = next((each for each in Goal if each == plain_key(str(mission.get("goal")))), Goal.DELIVER)
        choice(ui, labelled(ui, room, "Goal"), "Goal", _GOALS, goal.value, self._set_goal)
        if goal is not Goal.SINK:
            self._draw_place(ui, labelled(ui, room, "Where"))
        row = labelled(ui, room, "Points" if goal is Goal.REACH else "Points a ship")
        self._fields.draw(ui, row.left(80, theme.XL), "Points", mission, "points", "", whole_number, 2)
        if goal is not Goal.SINK:
            ui.text(row.left(130), "For each one lost")
            self._fields.draw(ui, row.left(80, theme.XL), "Lost", mission, "lost", "0", _penalty, 3)
            sound = bool(mission.get("undamaged"))
            tick_box(
                ui, row, "Only if undamaged", sound, partial(put, mission, "undamaged", not sound or None)
            )
        caption(ui, room, _SHIPS[goal])
        self._draw_ships(ui, room, goal, holder)
        button(ui, room.top(ROW).right(220), "Remove the mission", partial(self.attempt, self._remove))

    def _set_goal(self, goal: str) -> None:
        mission = self._mission
        if (goal == Goal.SINK) != (mission.get("goal") == Goal.SINK):
            for key in ("ships", "to", "lost", "undamaged", "forward"):
                mission.pop(key, None)
            put(mission, "to", None if goal == Goal.SINK else Place.EDGE.value)
        mission["goal"] = goal

    def _draw_place(self, ui: Canvas, row: Box) -> None:
        board, written = self._draft.board, " ".join(_written(self._mission, "to")).upper().split()
        spaces = [space for space in written if board and space in board.cells]
        label = " ".join(spaces) or "Pick on the chart"
        pick = partial(self._pick, board, spaces) if board else None
        chip(ui, row.right(row.w / 3, theme.XS), label, bool(spaces), pick, "Pick on the chart")
        chips(ui, row, "Where", self._mission, "to", {place.value: capital(place) for place in Place})

    def _pick(self, board: Board, spaces: list[Space]) -> None:
        use = partial(put, self._mission, "to", spaces)
        self.app.open(SpacePicker(self.app, "Where does it score?", board, spaces, use))

    def _draw_ships(self, ui: Canvas, room: Box, goal: Goal, holder: str | None) -> None:
        mission, sinks = self._mission, goal is Goal.SINK
        if sinks:
            quarry = {Quarry.SUBMARINES.value: "Any submarine", Quarry.FLAGSHIP.value: "The command ship"}
            chips(ui, room.top(ROW, theme.S), "Ships", mission, "ships", quarry)
        chosen = list(map(str, value_of(mission, "ships", [])))
        sides = [side for id, side in self._draft.sides.items() if not holder or (id != holder) == sinks]
        names = dict.fromkeys((*(name for side in sides for name in ship_names(side)), *chosen))
        for name, box in zip(names, grid(room, 4, 28), strict=False):
            toggled = [each for each in names if (each in chosen) != (each == name)]
            toggle = partial(put, mission, "ships", toggled or None)
            tick_box(ui, box, name, name in chosen, toggle, f"Ship {name}")

    def _remove(self) -> None:
        self._draft.remove_mission(self._id)


def _penalty(text: str) -> int | str | None:
    """A loss costs points, with or without its minus sign."""
    number = whole_number(text.lstrip("-−"))
    return -number if isinstance(number, int) else number
