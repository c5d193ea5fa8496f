"""Putting a hidden submarine on the shared sheet. With PINs, only her owner can."""

from functools import partial

from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.dialogs.basic import Pick, Prompt
from shipwreck.ui.game.curtain import WRONG_PIN
from shipwreck.ui.kit.canvas import Action

_TITLE = "A submarine is found"


def ask_for_submarine(context: CampaignContext, then: Action) -> None:
    """The PIN comes before the name, or asking for it would show that the name was right."""
    app = context.app

    def found(side: Seat, name: str) -> None:
        context.match.answer(PUBLIC, f"found {answer_name(f'{side} {name}'.strip())}")
        then()

    def ask_name(side: Seat) -> None:
        text = "Its owner types the name of the submarine that was found, or that fired."
        app.open(Prompt(app, _TITLE, text, "Put it on the sheet", partial(found, side)))

    def ask_pin(side: Seat) -> None:
        if not (lock := context.lock(side)):
            ask_name(side)
            return

        def check(pin: str) -> None:
            prompt.field.text = ""
            if not lock.fits(pin):
                raise Refusal(WRONG_PIN)
            ask_name(side)

        prompt = Prompt(app, _TITLE, f"{context.name(side)}, type your PIN.", "Go on", check, secret=True)
        app.open(prompt)

    if any(map(context.lock, context.match.people)):
        owners = [(context.name(side), partial(ask_pin, side)) for side in context.match.people]
        app.open(Pick(app, "Whose submarine is found?", owners))
    else:
        ask_name("")
