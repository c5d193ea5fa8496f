"""The cruise's procedures that can be rolled by themselves."""

from fractions import Fraction

from shipwreck.rules.cruise import strangers
from shipwreck.rules.cruise.strangers import HOW_MANY, Course, Range, next_range, what_hulls
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.odds import chain_odds
from shipwreck.rules.parameters import OneOf
from shipwreck.rules.procedures import Procedure
from shipwreck.rules.referee import Referee

_ENDS = {Range.FLAG: "flag", Range.GONE: "parted"}
_HULLS = (strangers.ONE_HULL, strangers.SEVERAL_HULLS, strangers.GROUP_HULLS)


def _sails(referee: Referee) -> str:
    return what_hulls(referee.roll(HOW_MANY, PUBLIC), referee).value


def _chase(referee: Referee, order: Course) -> str:
    now = Range.SAIL
    while now not in _ENDS:
        now = next_range(now, order, referee)
    return _ENDS[now]


def _chase_odds(order: Course) -> dict[str, Fraction]:
    ends = chain_odds(Range.SAIL, lambda now, referee: next_range(now, order, referee), _ENDS.__contains__)
    return {_ENDS[end]: chance for end, chance in ends.items()}


PROCEDURES = (
    Procedure(
        "sails",
        "Strange sails",
        "What a stranger turns out to be at hull range",
        "encounters",
        _sails,
        labels={band.result.value: band.label.capitalize() for table in _HULLS for band in table.bands},
    ),
    Procedure(
        "chase",
        "A chase",
        "How a chase ends when every order is the same",
        "encounters",
        _chase,
        (
            OneOf(
                "order", "Order", "The order given each round.", {course.value: course for course in Course}
            ),
        ),
        {"flag": "Reaches flag range", "parted": "The stranger is lost"},
        find_odds=_chase_odds,
    ),
)
