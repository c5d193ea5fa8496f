"""What a game gives to be replayed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum

from attrs import frozen

from shipwreck.art.theme import Livery
from shipwreck.rules.events import Rolled, Seat
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas


class Tick(Enum):
    """How a moment is marked on the timeline."""

    BATTLE = "battle"
    MISHAP = "mishap"
    SIGHTING = "sighting"
    NEAR_MISS = "near miss"
    ROLL = "roll"


@frozen
class Moment:
    read: int
    """How many entries of the log have happened."""
    turn: str
    phase: str
    says: str
    tick: Tick | None = None
    roll: Rolled | None = None


Page = Callable[[Canvas, Box, Moment], object]


class ReplaySource(ABC):
    """Made from one seat's log, so that it can show only what that seat saw."""

    whose = "Replay"
    livery: Livery | None = None
    rollers: Mapping[Seat, tuple[str, Livery | None]] = {"": ("The dice", None)}
    moments: list[Moment]
    opening = 0
    """The first moment that has something on the chart."""
    jump: Callable[[int], object]
    """Goes to a moment. The screen sets it, for a picture that can be clicked."""

    @abstractmethod
    def draw(self, ui: Canvas, box: Box, moment: Moment, progress: float) -> None:
        """`progress` runs from 0 to 1 as the moment is played."""

    def pages(self) -> dict[str, Page]:
        """Any besides the chart and the dice."""
        return {}
