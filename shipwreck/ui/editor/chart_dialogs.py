"""Dialogs in which spaces are picked on the chart: a mission's goal, and a side's lanes."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import lane_liveries
from shipwreck.art.charts.marks import draw_destination, draw_offer
from shipwreck.files.campaign.scenario_draft import ScenarioDraft
from shipwreck.files.toml_text import TomlTable
from shipwreck.rules.board import Board, Space, Terrain
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import unused_name
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Prompt
from shipwreck.ui.editor.entries import ROW, put
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import button, list_row
from shipwreck.ui.parts.chart_pane import ChartHandlers, ChartPane

_HEIGHT = 490


class SpacePicker(Dialog):
    """A click adds a sea space to `spaces`, or takes it out. A drag from a chosen one paints more."""

    width = 1100
    help = "Click a sea space to add it or take it out. Drag from a ringed one to paint more."

    def __init__(
        self, app: App, title: str, board: Board, spaces: list[Space], then: Callable[[], object]
    ) -> None:
        super().__init__(app, title, onward="Use these spaces")
        self.board, self.spaces, self.chart, self._then = board, spaces, ChartPane(board), then
        self.liveries = lane_liveries(board)

    def draw_body(self, ui: Canvas, room: Box) -> None:
        def mark(camera: Camera) -> None:
            self.draw_marks(ui, camera)
            for space in self.spaces:
                draw_offer(ui.surface, camera, space)

        box = room.top(_HEIGHT)
        panel = box.right(280, theme.L)
        handlers = ChartHandlers(
            lambda space, _: self._toggle(space),
            lambda pos: self.chart.camera.space_at(pos) in self.spaces,
            self._paint,
        )
        self.chart.draw(ui, box, mark, self.liveries, handlers)
        ui.paragraph(panel, self.help, colour=theme.MUTED, gap=theme.M)
        self.draw_panel(ui, panel)

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        """Under the rings."""

    def draw_panel(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, " ".join(self.spaces) or "No space yet", theme.STRONG, most=12)

    def _toggle(self, space: Space) -> None:
        if space in self.spaces:
            self.spaces.remove(space)
        else:
            self._paint(space)

    def _paint(self, space: Space) -> None:
        if space not in self.spaces and self.board.terrain_at(space) is not Terrain.LAND:
            self.spaces.append(space)

    def accept(self) -> None:
        if not self.spaces:
            raise Refusal("Click a space first.")
        self._then()


class LanePainter(SpacePicker):
    """A side's lanes, beginning from those that it has."""

    def __init__(self, app: App, draft: ScenarioDraft, side: str, board: Board) -> None:
        own = [lane for lane in board.lanes if lane.side == side.casefold()]
        self._lanes = {lane.name: list(lane.spaces) for lane in own} or {"Home": []}
        self._name, self._side = next(iter(self._lanes)), draft.sides[side]
        others = evolve(board, lanes=tuple(lane for lane in board.lanes if lane not in own))
        super().__init__(app, f"The lanes of {draft.side_name(side)}", others, self._lanes[self._name], list)
        self.onward, self.liveries = "Use these lanes", lane_liveries(board)

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        for name, spaces in self._lanes.items():
            for space in spaces:
                draw_destination(ui.surface, camera, space, theme.GREY, name * (space == spaces[0]))

    def draw_panel(self, ui: Canvas, room: Box) -> None:
        rename, add = room.bottom(ROW, theme.S).columns(2, theme.S)
        button(ui, rename, "Rename", partial(self._ask_name, True))
        button(ui, add, "Add a lane", partial(self._ask_name, False))
        ui.paragraph(room.bottom(22, theme.XS), "A lane with no space is dropped.", theme.SMALL, theme.MUTED)
        for name, spaces in self._lanes.items():
            if room.h >= ROW:
                label = f"{name}: {' '.join(spaces) or 'no space'}"
                list_row(ui, room.top(ROW - 4, 2), label, name == self._name, partial(self._take_up, name))

    def _take_up(self, name: str) -> None:
        self._name, self.spaces = name, self._lanes.setdefault(name, [])

    def _ask_name(self, renaming: bool) -> None:
        def name(text: str) -> None:
            spaces = self._lanes.pop(self._name) if renaming else []
            self._lanes[new := unused_name(text.strip() or "Lane", self._lanes)] = spaces
            self._take_up(new)

        self.app.open(Prompt(self.app, "A lane", "What is it called?", "Name it", name))

    def _paint(self, space: Space) -> None:
        if not self.board.lane_at(space):
            for spaces in self._lanes.values():
                spaces[:] = [each for each in spaces if each != space or spaces is self.spaces]
            super()._paint(space)

    def accept(self) -> None:
        if not (lanes := {name: spaces for name, spaces in self._lanes.items() if spaces}):
            raise Refusal("A side needs a lane. Click at least one sea space.")
        put(self._side, "lanes", lanes)


class FieldPicker(SpacePicker):
    """An airfield's one space, which may be land."""

    help = "Click the airfield's space. It may be land."

    def __init__(self, app: App, board: Board, field: TomlTable) -> None:
        spaces = [space for space in [str(field.get("at"))] if space in board.cells]
        super().__init__(app, "Where is the airfield?", board, spaces, lambda: put(field, "at", spaces[0]))
        self.onward = "Use this space"

    def _paint(self, space: Space) -> None:
        self.spaces[:] = [space]
