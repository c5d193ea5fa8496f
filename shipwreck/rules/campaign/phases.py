"""The order of a turn."""

from enum import StrEnum
from functools import cache
from itertools import takewhile

from shipwreck.rules.campaign.setting import Movement


class Phase(StrEnum):
    MISSIONS = "missions"
    ORDERS = "orders"
    STRIKES = "strikes"
    """Only in a turn in which a strike finds something."""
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
STEPS = {
    Phase.THREE_SPACES: (3, 2),
    Phase.TWO_SPACES: (2, 2),
    Phase.ONE_SPACE: (1, 1),
    Phase.LAST_STEP: (3, 1),
}
"""The speed class that moves in a phase, and how many steps it takes. In an impulse all classes take one."""
LAST_PHASES = (Phase.LAST_STEP, Phase.THIRD_IMPULSE)


@cache
def ahead(way: Movement, phase: Phase) -> tuple[tuple[Phase, ...], Phase]:
    """The phases of movement that come straight after this one, and the phase that ends them."""
    later = TURN[way][TURN[way].index(Phase.ORDERS if phase is Phase.STRIKES else phase) + 1 :]
    moving = tuple(takewhile(lambda each: each in MOVEMENT[way] and each is not Phase.REPLOT, later))
    return moving, later[len(moving)]
