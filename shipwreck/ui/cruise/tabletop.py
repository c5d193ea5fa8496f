"""The sheet of an action that is fought with miniatures, which is also the form for its result."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from shipwreck.art import theme
from shipwreck.reports.cruise.narration import ship_state
from shipwreck.reports.words import capital, counted
from shipwreck.rules.cruise.action_orders import ActionOrders, result_text
from shipwreck.rules.cruise.events import ConvoyResult, End
from shipwreck.rules.cruise.squadron import ships_present
from shipwreck.rules.cruise.state import Stakes
from shipwreck.rules.errors import Refusal
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog, Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, caption, choice, stepper

_LABELS = 160
_NO_HITS = "No ship is hit."
_ENDS = {
    End.WON: "The enemy is beaten, and any merchants lie open.",
    End.PARTED: "The ships draw apart, and neither side is beaten.",
    End.BEATEN: "The squadron is beaten.",
}
_CONVOY = {
    ConvoyResult.FAILURE: "No merchant was taken.",
    ConvoyResult.PARTIAL_FAILURE: "A few merchants were cut out: 1 or 2 prizes for each ship.",
    ConvoyResult.PARTIAL_SUCCESS: "Many merchants were taken: 3 or 4 prizes for each ship.",
    ConvoyResult.COMPLETE_SUCCESS: "The whole convoy was taken.",
}


class TabletopSheet(Dialog):
    width = 820

    def __init__(self, app: App, orders: ActionOrders, say: Callable[[str], object]) -> None:
        super().__init__(app, "The action on the tabletop", onward="Review the result")
        self._orders, self._say = orders, say
        self._hits: dict[str, int] = {}
        self._end: End | None = None
        self._convoy: ConvoyResult | None = None

    def draw_body(self, ui: Canvas, room: Box) -> None:
        action = self._orders.action
        gauge = "The squadron has the wind gauge." if action.gauge else "The squadron has not the wind gauge."
        ui.paragraph(room, f"{gauge} Mark the hits that each ship takes; with all of them, she strikes.")
        self._draw_choice(ui, room, "How it ended", _ENDS, "_end")
        if action.stakes is Stakes.CONVOY:
            self._draw_choice(ui, room, "Against the convoy", _CONVOY, "_convoy")
        for title, ships in (("The British", action.enemy), ("The squadron", self._orders.standing.ships)):
            caption(ui, room, title)
            for ship in ships_present(ships):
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

    def _draw_choice(
        self, ui: Canvas, room: Box, title: str, meanings: Mapping[Any, str], field: str
    ) -> None:
        row, chosen = room.top(CHIP_HEIGHT, 2), getattr(self, field)
        ui.text(row.left(_LABELS), title, theme.STRONG)
        labels = {each: capital(each) for each in meanings}
        choice(ui, row, title, labels, chosen, partial(setattr, self, field))
        note = room.top(20, theme.XS)
        note.left(_LABELS)
        ink = theme.WARNING if self.problem and not chosen else theme.MUTED
        ui.text(note, meanings.get(chosen, "Choose one."), theme.SMALL, ink)

    def accept(self) -> None:
        if not self._end:
            raise Refusal("Choose how the action ended.")
        if self._orders.action.stakes is Stakes.CONVOY and not self._convoy:
            raise Refusal("Choose the result against the convoy.")
        answer = result_text(self._end, self._hits, self._convoy)
        self._orders.read(answer)
        hits = [f"{capital(name)} takes {counted(n, 'hit')}." for name, n in self._hits.items() if n]
        lines = [_ENDS[self._end], *([_CONVOY[self._convoy]] if self._convoy else []), *(hits or [_NO_HITS])]

        def enter() -> None:
            self.app.close()
            self._say(answer)

        self.app.open(self)
        self.app.open(
            Message(self.app, "Is this right?", "\n".join(lines), "Enter this result", enter, "Change it")
        )
