"""What a game is waiting for, and from whom."""

from enum import Enum, auto

from attrs import frozen

from shipwreck.rules.events import Seat


class Wait(Enum):
    """What play is waiting for. When several apply, the first of these comes first."""

    DICE = auto()
    """Real dice that everyone may see."""
    PRIVATE = auto()
    """People's private visits."""
    COMPUTER = auto()
    OPEN = auto()
    """Answers that are given in front of everyone."""


@frozen
class Waiting:
    kind: Wait
    seats: tuple[Seat, ...]
