"""The order of a turn."""

from enum import StrEnum

from shipwreck.rules.campaign.setting import Movement


class Phase(StrEnum):
    MISSIONS = "missions"
    ORDERS = "orders"
    INITIATIVE = "initiative"
    THREE_SPACES = "three-spaces"
    TWO_SPACES = "two-spaces"
    ONE_SPACE = "one-space"
    REPLOT = "replot"
    LAST_STEP = "last-step"
    FIRST_IMPULSE = "first-impulse"
    SECOND_IMPULSE = "second-impulse"
    THIRD_IMPULSE = "third-impulse"
    REPAIRS = "repairs"
    OVER = "over"


MOVEMENT = {
    Movement.PHASED: (Phase.THREE_SPACES, Phase.TWO_SPACES, Phase.ONE_SPACE, Phase.REPLOT, Phase.LAST_STEP),
    Movement.SIMULTANEOUS: (Phase.FIRST_IMPULSE, Phase.SECOND_IMPULSE, Phase.REPLOT, Phase.THIRD_IMPULSE),
}
TURN = {way: (Phase.ORDERS, Phase.INITIATIVE, *phases, Phase.REPAIRS) for way, phases in MOVEMENT.items()}
