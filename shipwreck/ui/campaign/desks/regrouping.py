"""The dialog for splitting and merging groups."""

from collections.abc import Callable, Sequence
from functools import partial

from shipwreck.art import theme
from shipwreck.reports.campaign import names
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.orders.regrouping import merge_line, new_group_name, split_line
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.parsing import fold_name
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, Field, button, caption, tick_box


class Regrouping(Dialog):
    width = 620

    def __init__(
        self,
        app: App,
        fleet: Fleet,
        group: Group,
        others: Sequence[Group],
        then: Callable[[str, str], object],
    ) -> None:
        """`then` is given the line of orders, and the name of the group that the ships go to."""
        super().__init__(app, f"Split or merge {group.name}", onward="Form the new group")
        self.group, self.others, self.then = group, others, then
        self.name = Field(new_group_name(fleet), most=40)
        self.ticked: set[str] = set()

    @property
    def ships(self) -> list[str]:
        return [ship.name for ship in self.group.ships if ship.name in self.ticked]

    def draw_body(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Tick the ships that leave")
        for ship in self.group.ships:
            row = room.top(28)
            about = ", ".join([ship.ship_class.name, *names.damage_notes(ship)[:1]])
            ui.text(row.right(row.w * 0.55, theme.S), about, theme.SMALL, theme.MUTED, "right")
            toggle = partial(self.ticked.symmetric_difference_update, {ship.name})
            tick_box(ui, row, ship.name, ship.name in self.ticked, toggle, f"Ship {ship.name}")
        room.top(theme.M)
        caption(ui, room, "Name of the new group")
        self.name.draw(ui, room.top(BUTTON_HEIGHT, theme.M), "Name")
        if self.others:
            caption(ui, room, "Or they join" if self.ticked else "Or the whole group joins")
        for first in range(0, len(self.others), 3):
            boxes = room.top(BUTTON_HEIGHT, theme.S).columns(3, theme.S)
            for other, box in zip(self.others[first:], boxes, strict=False):
                button(ui, box, f"Join {other.name}", partial(self.attempt, partial(self._join, other)))

    def accept(self) -> None:
        if not self.ships or not fold_name(self.name.text):
            raise Unreadable("Tick at least one ship, and give the new group a name.")
        self.then(split_line(self.name.text, self.ships), self.name.text)

    def _join(self, other: Group) -> None:
        self.then(merge_line(other.name, self.ships or [ship.name for ship in self.group.ships]), other.name)
