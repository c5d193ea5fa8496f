"""The dialog that ends a campaign early."""

from collections.abc import Mapping
from functools import partial

from shipwreck.art import theme
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.basic import Dialog, Pick
from shipwreck.ui.game.curtain import Lock
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, pin_field, tick_box

_FINAL = "Both sides' secrets are then shown, and the game cannot be taken up again."


class Ending(Dialog):
    """Ends the game once each person concerned has agreed, by PIN if they have one.

    That is the side that has `conceded`, or else everyone who is playing.
    """

    def __init__(self, context: CampaignContext, conceded: Seat = "") -> None:
        title = f"Concede for {context.name(conceded)}" if conceded else "End the game now"
        super().__init__(context.app, title, "Play on", "Concede" if conceded else "End the game")
        self.context, self.conceded = context, conceded
        sides = [conceded] if conceded else context.match.people
        self._locks: Mapping[Seat, Lock | None] = {side: context.lock(side) for side in sides}
        self._pins = {side: pin_field() for side in sides}
        self._agreed: set[Seat] = set()

    def draw_body(self, ui: Canvas, room: Box) -> None:
        context = self.context
        if self.conceded:
            result = f"{context.name(context.setting.enemy(self.conceded))} wins, whatever the score."
        else:
            result = "The score stands as it is, with the points for secret missions added."
        sheet = context.match.view(PUBLIC).sheet
        if sheet and not sheet.built_in:
            result += f" The battle at {sheet.at} counts only if you enter its result first."
        ui.paragraph(room, f"{result} {_FINAL}", gap=theme.M)
        for side, lock in self._locks.items():
            row, name = room.top(BUTTON_HEIGHT, theme.S).inset(theme.XS, 0), context.name(side)
            if lock:
                self._pins[side].draw(ui, row.right(190, theme.M), f"PIN {side}", "PIN")
                ui.text(row, f"{name} agrees, by PIN")
            else:
                toggle = partial(self._agreed.symmetric_difference_update, {side})
                tick_box(ui, row, f"{name} agrees", side in self._agreed, toggle, f"Agree {side}")

    def accept(self) -> None:
        for side, lock in self._locks.items():
            if lock and not lock.fits(self._pins[side].text):
                self._pins[side].text = ""
                raise Refusal(f"That is not the PIN of {self.context.name(side)}.")
            if not lock and side not in self._agreed:
                raise Refusal(f"{self.context.name(side)} has not agreed yet.")
        self.context.match.end(self.conceded)
        self.context.go_on()


def ending_options(context: CampaignContext, at_desk: Seat | None) -> list[tuple[str, Action]]:
    """The menu's ways to end the game. Behind the curtain, a side can concede only for itself."""
    app, match = context.app, context.match
    if match.over or not match.people:
        return []

    def ask(conceded: Seat = "") -> None:
        app.open(Ending(context, conceded))

    sides = [at_desk] if at_desk else match.people
    choices: list[tuple[str, Action]] = [(context.name(side), partial(ask, side)) for side in sides]
    concede = choices[0][1] if len(sides) == 1 else lambda: app.open(Pick(app, "Who concedes?", choices))
    return [("End the game now", ask), ("Concede", concede)]
