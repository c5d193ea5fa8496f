"""The published encounter tables. Each fact is rolled only when its range is reached, so none can leak."""

from enum import IntEnum, StrEnum
from functools import cache
from typing import TypeVar

from shipwreck.rules.dice import Band, Modifier, Table
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee

T = TypeVar("T")


class Range(IntEnum):
    FLAG = 0
    HULL = 1
    SAIL = 2
    GONE = 3


class Sails(StrEnum):
    ONE = "one"
    SEVERAL = "several"
    GROUP = "group"
    LARGE_GROUP = "large-group"
    VERY_LARGE_GROUP = "very-large-group"


class Hulls(StrEnum):
    MERCHANT = "merchant"
    FRIGATE = "frigate"
    SHIP_OF_THE_LINE = "ship-of-the-line"
    MERCHANTS = "merchants"
    FEW_WARSHIPS = "merchants-few-warships"
    MANY_WARSHIPS = "merchants-many-warships"
    DISPERSED_FLEET = "dispersed-fleet"
    BATTLE_FLEET = "battle-fleet"
    CONVOY = "convoy"


class Flag(StrEnum):
    AMERICAN = "american"
    BRITISH = "british"
    OTHER = "other"
    INDIAMEN = "indiamen"


class Course(StrEnum):
    CLOSE = "close"
    HOLD = "hold"
    RUN = "run"


def _table(id: str, title: str, dice: int, *rows: tuple[int, T, str]) -> Table[T]:
    return Table(id, title, 6, tuple(Band(*row) for row in rows), "encounters", dice=dice)


HOW_MANY = _table(
    "how-many",
    "How many?",
    2,
    (7, Sails.ONE, "one sail"),
    (9, Sails.SEVERAL, "several single sails"),
    (10, Sails.GROUP, "a group, no larger than ours"),
    (11, Sails.LARGE_GROUP, "a group, up to twice ours"),
    (12, Sails.VERY_LARGE_GROUP, "a very large group"),
)
ONE_HULL = _table(
    "one-hull",
    "What is she?",
    2,
    (8, Hulls.MERCHANT, "a merchant"),
    (10, Hulls.FRIGATE, "a frigate"),
    (12, Hulls.SHIP_OF_THE_LINE, "a ship of the line"),
)
SEVERAL_HULLS = _table(
    "several-hulls",
    "What are they?",
    2,
    (8, Hulls.MERCHANTS, "scattered merchants"),
    (10, Hulls.FEW_WARSHIPS, "merchants, 1 or 2 warships"),
    (11, Hulls.MANY_WARSHIPS, "merchants, 3 or more warships"),
    (12, Hulls.DISPERSED_FLEET, "a dispersed fleet"),
)
GROUP_HULLS = _table(
    "group-hulls",
    "What is the group?",
    1,
    (3, Hulls.BATTLE_FLEET, "a battle fleet"),
    (6, Hulls.CONVOY, "a convoy"),
)
MERCHANT_FLAG = _table(
    "merchant-flag",
    "Whose merchants?",
    1,
    (2, Flag.AMERICAN, "American"),
    (4, Flag.OTHER, "another nation's"),
    (6, Flag.BRITISH, "British"),
)
WARSHIP_FLAG = _table(
    "warship-flag", "Whose warships?", 1, (4, Flag.BRITISH, "British"), (6, Flag.OTHER, "roll again")
)
OTHER_FLAG = _table(
    "other-flag",
    "Not the Navy",
    1,
    (4, Flag.OTHER, "another nation's"),
    (6, Flag.INDIAMEN, "homeward East Indiamen"),
)

_TOTALS = tuple(Band(total, total, "") for total in range(1, 14))
COURSES = {Course.CLOSE: (Modifier("closing", -1),), Course.HOLD: (), Course.RUN: (Modifier("running", 1),)}
OUR_SAILING = Table("our-sailing", "The squadron", 6, _TOTALS, "encounters", dice=2)
THEIR_SAILING = Table("their-sailing", "The stranger", 6, _TOTALS, "encounters", dice=2)


@cache
def encounter_test(face: int) -> Table[bool]:
    """The lookout's roll, on which only `face` brings an encounter."""
    bands = (
        Band(face - 1, False, "an empty sea"),
        Band(face, True, "sail ho!"),
        Band(6, False, "an empty sea"),
    )
    return Table("encounter", "Lookout", 6, bands[face == 1 : 2 + (face < 6)], "encounters")


def what_hulls(sails: Sails, referee: Referee) -> Hulls:
    return referee.roll({Sails.ONE: ONE_HULL, Sails.SEVERAL: SEVERAL_HULLS}.get(sails, GROUP_HULLS), PUBLIC)


def whose_flag(merchants: bool, referee: Referee) -> Flag:
    if merchants:
        return referee.roll(MERCHANT_FLAG, PUBLIC)
    flag = referee.roll(WARSHIP_FLAG, PUBLIC)
    return flag if flag is Flag.BRITISH else referee.roll(OTHER_FLAG, PUBLIC)


def next_range(now: Range, course: Course, referee: Referee) -> Range:
    """Roll a round of the chase. The range opens if our total is higher, and closes if it is lower."""
    ours, theirs = (
        referee.roll(OUR_SAILING, PUBLIC, modifiers=COURSES[course]),
        referee.roll(THEIR_SAILING, PUBLIC),
    )
    return Range(now + (ours > theirs) - (ours < theirs))
