"""Squadrons, the airfields that some stand on, and the orders that they fly."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.parsing import answer_name


class Role(StrEnum):
    FIGHTER = "fighter"
    STRIKE = "strike"
    SCOUT = "scout"


@frozen
class Squadron:
    name: str
    role: Role
    strength: int
    """The flights that it has left."""
    reach: int
    base: str
    """The name of a ship or an airfield."""
    night: bool = False
    flew: int | None = None
    """The last turn in which it struck, escorted or changed its base."""

    def is_rearming(self, turn: int) -> bool:
        return self.flew == turn - 1


@frozen
class Airfield:
    """Both sides know where it is, and what strikes have done to it."""

    name: str
    at: Space
    damage: Damage = Damage.NONE
    struck: int | None = None
    """The last turn in which it was."""


class Duty(StrEnum):
    STRIKE = "strike"
    ESCORT = "escort"
    COVER = "cover"
    STAND_DOWN = "stand down"


TIRING = (Duty.STRIKE, Duty.ESCORT)
"""After these, a squadron spends a turn rearming."""


class Priority(StrEnum):
    CARRIERS = "carriers"
    TRANSPORTS = "transports"
    LARGEST = "largest"


@frozen
class Sortie:
    """One squadron's order for a turn."""

    squadron: str
    duty: Duty
    target: str = ""
    """The space to strike, the squadron to escort, or the group or airfield to cover."""
    priority: Priority = Priority.CARRIERS

    @property
    def text(self) -> str:
        """As it is written in an answer."""
        priority = f", {self.priority}" * (self.duty is Duty.STRIKE)
        return f"{answer_name(self.squadron)}: {self.duty} {answer_name(self.target)}".strip() + priority
