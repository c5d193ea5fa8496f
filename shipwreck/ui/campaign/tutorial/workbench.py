"""The controls with which the player changes an exercise: on the chart, and beside it."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_offer
from shipwreck.files.campaign.exercises import Exercise
from shipwreck.play.campaign.sandbox import Sandbox
from shipwreck.reports.campaign.chart import draw_counters, liveries
from shipwreck.reports.words import capital
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import counter
from shipwreck.rules.campaign.forces import Group, Order
from shipwreck.rules.campaign.movement.profiles import profile_of
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip, choice
from shipwreck.ui.parts.bar import draw_name
from shipwreck.ui.parts.chart_pane import ChartHandlers, ChartPane, Pos

_HINT = "Drag a counter to move its start. Click a ringed space to add a step, or the last to take it back."
_SONARS = {sonar: f"Sonar {sonar}" for sonar in (1, 2, 3)}


class Workbench:
    def __init__(self, exercise: Exercise, chart: ChartPane) -> None:
        self.sandbox, self._chart, self._setting = Sandbox(exercise), chart, exercise.setting
        self._selected, self._placing = exercise.groups[0].name, False
        self._carried = exercise
        """As it was when a counter was picked up, so that a drag past the coast does not cut its plot."""

    @property
    def _group(self) -> Group:
        return self.sandbox.group(self._selected)

    def _select_at(self, space: Space | None) -> bool:
        """Of several groups in the space, the selected one stays selected."""
        there = [group.name for group in self.sandbox.now.groups if group.at == space]
        if there and self._selected not in there:
            self._selected = there[0]
        return bool(there)

    def _click(self, space: Space, pos: Pos | None) -> None:
        if self._placing:
            self.sandbox.place(self._selected, space)
        elif not self.sandbox.step(self._selected, space):
            self._select_at(space)
        self._placing = False

    def _grab(self, pos: Pos) -> bool:
        self._carried = self.sandbox.now
        return self._select_at(self._chart.camera.space_at(pos))

    def _drag(self, space: Space) -> None:
        if space in self._setting.board.sea:
            self.sandbox.now = self._carried
            self.sandbox.place(self._selected, space)

    def draw_chart(self, ui: Canvas, box: Box) -> None:
        def mark(camera: Camera) -> None:
            groups, speeds = self.sandbox.now.groups, self._setting.house.speeds
            counters = [counter(group, speeds) for group in groups]
            draw_counters(ui.surface, camera, self._setting, counters, self._group.key)
            for space in () if self._placing else self.sandbox.offers(self._selected):
                if space not in self._group.route:
                    draw_offer(ui.surface, camera, space, any(group.at == space for group in groups))

        handlers = ChartHandlers(self._click, self._grab, self._drag)
        self._chart.draw(ui, box, mark, liveries(self._setting), handlers)

    def draw_controls(self, ui: Canvas, room: Box) -> None:
        sandbox, name, group = self.sandbox, self._selected, self._group
        for each in sandbox.now.groups:
            self._draw_group(ui, room.top(26, 2), each)
        room.top(theme.S)
        orders = {order: capital(order) for order in Order}
        choice(ui, _row(ui, room, name), "Order", orders, group.order, partial(sandbox.give_order, name))
        sonar, plot = _row(ui, room, "").columns(2, theme.M)
        if group.is_surface:
            choice(ui, sonar, "Sonar", _SONARS, group.sonar, partial(sandbox.fit_sonar, name))
        back, place = plot.columns(2, theme.XS)
        undo = partial(sandbox.take_back, name) if group.route else None
        chip(ui, back, "One step less", False, undo, key="Backspace")
        chip(ui, place, "Start it at…", self._placing, partial(setattr, self, "_placing", not self._placing))
        sides = {side.id: side.name for side in self._setting.sides}
        choice(ui, _row(ui, room, "Moves first"), "First", sides, sandbox.now.first, sandbox.move_first)
        retreats = {None: "Nobody retreats"} | {side: f"{called} retreats" for side, called in sides.items()}
        choice(ui, _row(ui, room, "After a battle"), "Then", retreats, sandbox.now.retreats, sandbox.retreat)
        hint = f"Choose the space in which {name} starts." if self._placing else _HINT
        ui.paragraph(room, hint, theme.SMALL, theme.MUTED)

    def _draw_group(self, ui: Canvas, row: Box, group: Group) -> None:
        select = partial(setattr, self, "_selected", group.name)
        lit = ui.is_hovered(ui.add(Control(f"Group {group.name}", row, select)))
        chosen = group.name == self._selected
        ui.fill(row, theme.HOVER if lit else theme.PANEL, 4, theme.BRASS if chosen else None)
        row = row.inset(theme.S, 0)
        draw_name(ui, row.left(102), group.name, liveries(self._setting)[group.side], theme.STRONG)
        profile = profile_of(group.with_plot(group.route, group.heading, group.order))
        kind = f"Ship, sonar {group.sonar}" if group.is_surface else f"Submarine, {profile}"
        ui.text(row.right(250), f"{kind} · {group.order}", theme.SMALL, theme.MUTED, "right")
        ui.text(row, " → ".join((group.at, *group.route)) if group.route else f"Holds at {group.at}")


def _row(ui: Canvas, room: Box, label: str) -> Box:
    """Cut a labelled row off the top, and give the room beside the label."""
    row = room.top(CHIP_HEIGHT, theme.XS)
    ui.text(row.left(110), label, theme.SMALL, theme.MUTED)
    return row
