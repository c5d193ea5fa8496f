"""Who moves first."""

from attrs import frozen

from shipwreck.rules.campaign.events import InitiativeWon, MovesFirst
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.tables import INITIATIVE
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.referee import Question, Referee


@frozen
class MoveFirst(Question[bool]):
    kind = "initiative"

    @property
    def prompt(self) -> str:
        return "You won the initiative. Will you move first or second?"

    @property
    def choices(self) -> tuple[str, ...]:
        return ("first", "second")

    def read(self, text: str) -> bool:
        return pick_named(text, {"first": True, "second": False}, "'first' or 'second'")


def first_mover(setting: Setting, referee: Referee) -> Seat:
    one = other = 0
    while one == other:
        one, other = (referee.roll(INITIATIVE, PUBLIC, by=side) for side in setting.seats)
    winner = setting.seats[other > one]
    referee.tell(InitiativeWon(winner), PUBLIC)
    first = winner if referee.ask(MoveFirst(winner)) else setting.enemy(winner)
    referee.tell(MovesFirst(first), PUBLIC)
    return first
