"""The sheet of an action that is fought with miniatures, which is also the form for its result."""

from collections.abc import Callable
from functools import partial

from shipwreck.art import theme
from shipwreck.reports.cruise.log import ship_state
from shipwreck.reports.words import capital
from shipwreck.rules.cruise.action_orders import ActionOrders, result_text
from shipwreck.rules.cruise.events import ConvoyResult, End
from shipwreck.rules.cruise.squadron import present
from shipwreck.rules.cruise.state import Stakes
from shipwreck.ui.app import App
from shipwreck.ui.dialogs import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, choice, stepper


class TabletopSheet(Dialog):
    width = 820

    def __init__(self, app: App, orders: ActionOrders, say: Callable[[str], object]) -> None:
        super().__init__(app, "The action on the tabletop", onward="Enter this result")
        self._orders, self._say = orders, say
        self._hits: dict[str, int] = {}
        self._end = End.WON
        self._convoy = ConvoyResult.FAILURE if orders.action.stakes is Stakes.CONVOY else None

    def draw_body(self, ui: Canvas, room: Box) -> None:
        action = self._orders.action
        gauge = "The squadron has the wind gauge." if action.gauge else "The squadron has not the wind gauge."
        ui.paragraph(room, f"{gauge} Mark the hits that each ship takes; with all of them, she strikes.")
        choice(
            ui,
            room.top(CHIP_HEIGHT, theme.S),
            "End",
            {end: capital(end) for end in End},
            self._end,
            partial(setattr, self, "_end"),
        )
        if self._convoy:
            results = {result: f"Convoy: {result}" for result in ConvoyResult}
            choice(ui, room.top(CHIP_HEIGHT, theme.S), "Convoy", results, self._convoy, self._set_convoy)
        for title, ships in (("The British", action.enemy), ("The squadron", self._orders.standing.ships)):
            caption(ui, room, title)
            for ship in present(ships):
                row, left = room.top(CHIP_HEIGHT, theme.XS), ship.rate.hull - ship.damage
                stepper(
                    ui,
                    row.right(140, theme.M),
                    ship.name,
                    self._hits.get(ship.name, 0),
                    left,
                    partial(self._hits.__setitem__, ship.name),
                )
                ui.text(row.left(260, theme.M), capital(ship.name), theme.STRONG)
                ui.text(
                    row, f"{ship.rate.name}, {ship.rate.guns} guns; {ship_state(ship)}", colour=theme.MUTED
                )

    def _set_convoy(self, result: ConvoyResult) -> None:
        self._convoy = result

    def accept(self) -> None:
        self._say(result_text(self._end, self._hits, self._convoy))
