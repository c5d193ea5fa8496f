"""The dialog for the boat's standing orders."""

from collections.abc import Callable
from typing import Any

from shipwreck.art import theme
from shipwreck.rules.patrol.boat import Attack, Contacts, Depth, Orders, Report
from shipwreck.rules.patrol.breakdowns import WEEK
from shipwreck.rules.patrol.limits import Speed
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, choice

_SPEEDS = {speed: speed.capitalize() for speed in Speed}
ORDERS: dict[str, tuple[str, dict[Any, str]]] = {
    "speed": ("Speed surfaced", _SPEEDS),
    "submerged": ("Speed submerged", _SPEEDS),
    "depth": (
        "Submerge",
        {
            Depth.SURFACED: "Never",
            Depth.CAUTIOUS: "Under air cover",
            Depth.BY_DAY: "By day",
            Depth.SUBMERGED: "Always",
        },
    ),
    "attack": (
        "Attack",
        {Attack.ASK: "Ask me", Attack.ALWAYS: "Always", Attack.UNARMED: "If unarmed", Attack.NEVER: "Never"},
    ),
    "report": (
        "Report",
        {Report.FIRST: "Before attacking", Report.AFTER: "After", Report.NONE: "Not at all"},
    ),
    "radar": ("Radar contacts", {Contacts.ASK: "Ask me", Contacts.CHASE: "Chase", Contacts.IGNORE: "Ignore"}),
    "check_day": ("Weekly check on day", {day: str(day) for day in range(1, WEEK + 1)}),
}


def draw_order(ui: Canvas, box: Box, name: str, orders: Orders, give: Callable[[str], object]) -> None:
    title, labels = ORDERS[name]
    choice(
        ui, box, title, labels, getattr(orders, name), lambda value: give(f"{name.replace('_', ' ')} {value}")
    )


class StandingOrders(Dialog):
    width = 660

    def __init__(self, app: App, orders: Callable[[], Orders], give: Callable[[str], object]) -> None:
        super().__init__(app, "Standing orders", "Done")
        self._orders, self._give = orders, give

    def draw_body(self, ui: Canvas, room: Box) -> None:
        for name, (title, _) in ORDERS.items():
            row = room.top(CHIP_HEIGHT + 2, theme.S)
            ui.text(row.left(170), title)
            draw_order(ui, row, name, self._orders(), self._give)
        note = "Submerged, the boat is slow and blind to radar, but safe from aircraft. "
        note += "Ignoring radar contacts also stops the calls for radio intelligence. "
        note += "The weekly check is for breakdowns, which grow likelier as the fuel runs down."
        ui.paragraph(room, note, theme.SMALL, theme.MUTED)
