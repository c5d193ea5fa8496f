"""What the commodore knows, which is everything that has been rolled."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from shipwreck.rules.cruise.book import Ending, Paragraph
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.scoring import Points, points
from shipwreck.rules.cruise.state import Action, Cruise, Standing, Stranger
from shipwreck.rules.events import Entry, Seat
from shipwreck.rules.referee import Question


@frozen
class CruiseView:
    seat: Seat
    scenario: Scenario
    turn: int
    paragraph: Paragraph
    standing: Standing
    stranger: Stranger | None
    action: Action | None
    ending: Ending | None
    log: Sequence[Entry]
    asking: tuple[Question[Any], ...]
    place: int = 0
    """The last paragraph that was not an aside."""

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def points(self) -> Points:
        return points(self.standing, self.ending, self.scenario.house)

    @property
    def question(self) -> Question[Any] | None:
        return self.asking[0] if self.asking else None


def view_of(
    cruise: Cruise, seat: Seat, log: Sequence[Entry], asking: tuple[Question[Any], ...]
) -> CruiseView:
    scenario = cruise.scenario
    paragraph = scenario.book[scenario.prizes] if cruise.prizes else cruise.paragraph
    return CruiseView(
        seat,
        scenario,
        cruise.turn,
        paragraph,
        cruise.standing,
        cruise.stranger,
        cruise.action,
        cruise.ending,
        log,
        asking,
        cruise.place,
    )
