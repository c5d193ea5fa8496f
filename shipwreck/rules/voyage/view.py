"""What anyone sees of a voyage, which has no secrets."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from shipwreck.rules.events import Entry, Seat
from shipwreck.rules.referee import Question
from shipwreck.rules.voyage.scenario import Scenario
from shipwreck.rules.voyage.state import Passage, Voyage


@frozen
class VoyageView:
    seat: Seat
    scenario: Scenario
    turn: int
    over: bool
    passage: Passage | None
    """None until the plan is made."""
    log: Sequence[Entry]
    asking: tuple[Question[Any], ...]

    @property
    def question(self) -> Question[Any] | None:
        return self.asking[0] if self.asking else None


def view_of(
    voyage: Voyage, seat: Seat, log: Sequence[Entry], asking: tuple[Question[Any], ...]
) -> VoyageView:
    return VoyageView(seat, voyage.scenario, voyage.turn, voyage.over, voyage.passage, log, asking)
