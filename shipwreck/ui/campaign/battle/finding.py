"""Putting a hidden submarine on the shared sheet. With PINs, only her owner can."""

from functools import partial
from typing import TYPE_CHECKING

from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.dialogs.basic import Pick, Prompt
from shipwreck.ui.game.curtain import WRONG_PIN
from shipwreck.ui.kit.canvas import Action

if TYPE_CHECKING:
    from shipwreck.ui.campaign.context import Host

_TITLE = "A submarine is found"


def ask_for_submarine(host: "Host", then: Action) -> None:
    """The PIN comes before the name, or asking for it would show that the name was right."""
    app = host.app

    def found(side: Seat, name: str) -> None:
        host.answer(PUBLIC, f"found {answer_name(f'{side} {name}'.strip())}")
        then()

    def ask_name(side: Seat) -> None:
        text = "Its owner types the name of the submarine that was found, or that fired."
        app.open(Prompt(app, _TITLE, text, "Put it on the sheet", partial(found, side)))

    def ask_pin(side: Seat) -> None:
        if not (lock := host.lock(side)):
            ask_name(side)
            return

        def check(pin: str) -> None:
            prompt.field.text = ""
            if not lock.fits(pin):
                raise Refusal(WRONG_PIN)
            ask_name(side)

        prompt = Prompt(app, _TITLE, f"{host.name(side)}, type your PIN.", "Go on", check, secret=True)
        app.open(prompt)

    if any(map(host.lock, host.people)):
        owners = [(host.name(side), partial(ask_pin, side)) for side in host.people]
        app.open(Pick(app, "Whose submarine is found?", owners))
    else:
        ask_name("")
