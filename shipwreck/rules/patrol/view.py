"""What the captain knows. The enemy's forces are in it only for the umpire."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from shipwreck.rules.events import UMPIRE, Entry, Seat
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Force
from shipwreck.rules.patrol.state import Logbook, Service, Sortie
from shipwreck.rules.referee import Question


@frozen
class PatrolView:
    seat: Seat
    scenario: Scenario
    turn: int
    over: bool
    sortie: Sortie | None
    """The patrol under way."""
    record: tuple[Sortie, ...]
    logbook: Logbook | None
    forces: tuple[Force, ...]
    log: Sequence[Entry]
    asking: tuple[Question[Any], ...]
    truth: tuple[int, ...] = ()
    """The real tonnage of each ship claimed in `record`, once the career is over."""

    @property
    def question(self) -> Question[Any] | None:
        return self.asking[0] if self.asking else None


def view_of(
    service: Service, seat: Seat, log: Sequence[Entry], asking: tuple[Question[Any], ...]
) -> PatrolView:
    patrol = service.patrol
    return PatrolView(
        seat,
        service.scenario,
        service.turn,
        service.over,
        patrol.sortie if patrol else None,
        service.record,
        service.logbook,
        patrol.forces if patrol and seat == UMPIRE else (),
        log,
        asking,
        service.truth if service.over or seat == UMPIRE else (),
    )
