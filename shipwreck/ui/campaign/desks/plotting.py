"""Plotting by click, drag, arrow keys or typing."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from shipwreck.art import theme
from shipwreck.play.campaign.order_drafts import PlotDraft
from shipwreck.reports.campaign import names
from shipwreck.reports.words import capital, counted
from shipwreck.rules.board import COMPASS, Grid, Space
from shipwreck.rules.campaign.events import Plotted
from shipwreck.rules.campaign.forces import Destination, Fleet, Group, Order
from shipwreck.rules.campaign.orders.destinations import pace_of
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.parsing import answer_name, split_lines
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.regrouping import Regrouping
from shipwreck.ui.campaign.desks.standing import STANDING
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas, Control
from shipwreck.ui.kit.keys import ARROWS
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip, choice, link
from shipwreck.ui.parts.bar import short_name


class Plotting(Desk):
    draft: PlotDraft

    def __init__(self, context: CampaignContext, view: CampaignView, question: Plot) -> None:
        super().__init__(context, view)
        self.setting = view.setting
        self.draft = PlotDraft(context.match, question)

    @property
    def hint(self) -> str:
        example = self.draft.example(self.group) if self.group else ()
        return f"Or type: {' '.join(example) or 'hold'}"

    @property
    def fleet(self) -> Fleet:
        return self.draft.fleet

    @property
    def prompt(self) -> str:
        if not (group := self.group):
            return "You have nothing to plot. Seal your orders all the same."
        name = short_name(group.name)
        if group.destination:
            return f"{name} sails on by itself each turn. Click another space to change that."
        if not self.offers:
            return f"{name} can go no further this turn. Click a far space to send it on, or seal the orders."
        where = f"stop at {group.route[-1]}" if group.route else f"hold at {group.at}"
        return f"Click a ringed space to move {name}, a far one to send it there, or leave it to {where}."

    @property
    def main(self) -> tuple[str, Action]:
        return "Seal orders" + " and hand over" * (len(self.context.match.people) > 1), self._check_and_seal

    @property
    def offers(self) -> tuple[Space, ...]:
        return self.draft.offers(self.group) if self.group else ()

    def summary(self, group: Group) -> str:
        left = self.setting.house.speeds.of(group) - len(group.route)
        notes = [super().summary(group) if group.route else f"Holds at {group.at}"]
        if not group.is_surface:
            notes.append(names.mode_name(group.mode))
        elif left and not group.destination:
            notes.append(f"{counted(left, 'step')} left")
        return " · ".join(notes)

    def choose(self, space: Space) -> None:
        if group := self.group:
            if group.route and space == group.route[-1]:
                self._plot(group, group.route[:-1])
            else:
                self._plot(group, self.draft.way_to(group, space))

    def drag(self, space: Space) -> None:
        if group := self.group:
            if space in (group.at, *group.route)[-2:-1]:
                self._plot(group, group.route[:-1])
            elif space in self.offers:
                self._plot(group, (*group.route, space))

    def key(self, name: str) -> bool:
        group = self.group
        if not group or self.memory.focus or name not in (*ARROWS, "Backspace"):
            return super().key(name)
        if name == "Backspace":
            self._plot(group, group.route[:-1])
            return True
        board, end = self.setting.board, (group.at, *group.route)[-1]
        across, down = ARROWS[name]
        ways = {COMPASS[board.heading(end, near)]: near for near in board.neighbours[end]}
        # On hexes, where an arrow may point between two spaces, it takes one of them.
        leaning = [(across, down), (across or 1, down or -1), (across or -1, down or 1)]
        square = board.layout.grid is Grid.SQUARE
        if near := next((ways[way] for way in leaning[: 1 if square else 3] if way in ways), None):
            with self.trying():
                self._plot(group, (*group.route, near))
        return True

    def read(self, text: str) -> None:
        """Typed in the wording of the command line; with no name, it is for the selected group."""
        for line in split_lines(text):
            if ":" not in line and self.group:
                line = f"{answer_name(self.group.name)}: {line}"
            self.draft.type(line)

    def _plot(self, group: Group, route: Sequence[Space] | Destination, order: Order | None = None) -> None:
        self.draft.plot(group, route, order)
        if not isinstance(route, Destination):
            self.chart.camera.reveal((group.at, *route)[-1])

    def _regroup(self, line: str, select: str = "") -> None:
        self.draft.type(line)
        self.selected = answer_name(select) or self.selected

    def draw_orders(self, ui: Canvas, card: Box, group: Group) -> None:
        text = f"Can find {names.contact_table_row(self.setting, group)}."
        rule = Box(card.x, card.y, card.w, ui.height(text, card.w, theme.SMALL))
        lit = ui.is_hovered(ui.add(Control("Can find", rule, partial(self.context.open_rule, "contact"))))
        ui.paragraph(card, text, theme.SMALL, theme.BRASS_LIT if lit else theme.MUTED, gap=6)
        boxes = [box for _ in range(3) for box in card.top(CHIP_HEIGHT - 2, theme.XS).columns(2, theme.XS)]
        plot = group.destination or group.route
        for order, box in zip(Order, boxes, strict=False):
            chip(ui, box, capital(order), order is group.order, partial(self._plot, group, plot, order))
        others = [other for other in self.fleet.groups if other.at == group.at and other.name != group.name]
        dialog = partial(Regrouping, self.context.app, self.fleet, group, others, self._regroup)
        regroup = (lambda: self.context.app.open(dialog())) if others or len(group.ships) > 1 else None
        chip(ui, boxes[4], "Split or merge", False, regroup)
        chip(ui, boxes[5], "Clear the plot", False, partial(self._plot, group, ()) if plot else None)
        if group.destination and group.route:
            row = card.top(CHIP_HEIGHT - 2, theme.XS)
            ui.text(row.left(row.w / 2), "Spaces a turn", theme.SMALL, theme.MUTED)
            paces = {pace: str(pace) for pace in range(1, self.setting.house.speeds.of(group) + 1)}
            choice(ui, row, "Pace", paces, pace_of(self.setting, group), partial(self._set_pace, group))

    def _set_pace(self, group: Group, pace: int) -> None:
        assert group.destination
        with self.trying():
            self._plot(group, evolve(group.destination, pace=pace))

    def draw_under_groups(self, ui: Canvas, room: Box) -> None:
        link(ui, room.top(24), STANDING, self.context.open_standing)

    def _held_last_turn(self) -> bool:
        plots = (event for _, _, event in reversed(self.view.log) if isinstance(event, Plotted))
        last = next((plot for plot in plots if plot.side == self.side), None)
        return last is not None and not any(each.route for each in last.counters)

    def _check_and_seal(self) -> None:
        """Asks first if the whole fleet is coming to a stop, and the player has touched nothing."""
        groups = self.fleet.groups
        if (
            self.draft.can_undo
            or not groups
            or any(group.route for group in groups)
            or self._held_last_turn()
        ):
            self._seal()
        else:
            text = "You have plotted nothing, so every group will hold where it is."
            self.context.app.open(
                Message(self.context.app, "Hold everywhere?", text, "Seal orders", self._seal, "Go back")
            )

    def _seal(self) -> None:
        with self.trying():
            self.draft.send()
            self.context.carry_on()
