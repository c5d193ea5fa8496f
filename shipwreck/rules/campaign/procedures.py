"""The campaign's procedures that can be rolled by themselves."""

from itertools import count

from shipwreck.rules.campaign.search import MOST_SPACES, search_tables
from shipwreck.rules.campaign.tables import Look, breaks_off
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.procedures import Parameter, Procedure
from shipwreck.rules.referee import Referee


def _break_off(referee: Referee) -> str:
    return str(next(turn for turn in count(1) if breaks_off(turn, referee)))


def _air_search(referee: Referee, spaces: int) -> str:
    return str(sum(referee.roll(table, PUBLIC) is not Look.FAILED for table in search_tables(spaces)))


PROCEDURES = (
    Procedure("break-off", "The battle turn on which a battle breaks off", _break_off),
    Procedure(
        "air-search",
        "The number of spaces that an air patrol searches",
        _air_search,
        (Parameter("spaces", "How many spaces the patrol tries to cover.", 1, 1, MOST_SPACES),),
    ),
)
