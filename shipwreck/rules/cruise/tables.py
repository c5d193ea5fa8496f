"""The cruise's smaller dice tables, and those that its rulebook prints."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from shipwreck.rules.cruise import strangers
from shipwreck.rules.cruise.house import House
from shipwreck.rules.dice import Band, Mark, Table, handful, plain_die, success_on
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.referee import Referee

T = TypeVar("T")

SCURVY_ABOVE = 10
SCURVY = Table("scurvy", "Scurvy", 6, (Band(5, False, "all healthy"), Band(6, True, "scurvy")), "seatime")
PRIZES_EACH = Table(
    "prizes-each", "Prizes", 6, (Band(3, 0, "the fewer"), Band(6, 1, "one more")), "convoy", Mark.READING
)


@cache
def readiness(late_on: int) -> Table[bool]:
    return Table("readiness", "Readiness", 6, success_on(late_on - 1, 6, "ready", "late"), "squadron")


@cache
def prize_crew(frigate: bool) -> Table[bool]:
    bands = success_on(5 if frigate else 4, 6, "keeps her quality", "loses quality")
    return Table("crew-frigate" if frigate else "crew-small", "Prize crew", 6, bands, "prizes", Mark.READING)


@cache
def escape(on: int) -> Table[bool]:
    return Table(
        "escape", "Breaking off", 6, success_on(on, 6, "gets clear", "is held"), "actions", Mark.HOUSE
    )


@cache
def reach(on: int) -> Table[bool]:
    bands = success_on(on, 6, "among the merchants", "they keep ahead")
    return Table("reach", "Chasing the convoy", 6, bands, "convoy", Mark.HOUSE)


@cache
def broadsides(ours: bool, dice: int, hit_on: int) -> Table[int]:
    id, title = ("our-fire", "Our fire") if ours else ("their-fire", "Their fire")
    return handful(id, title, dice, 6, hit_on, "actions", Mark.HOUSE)


@cache
def _lots(id: str, count: int) -> Table[int]:
    return plain_die(id, "Lots", count, "about", Mark.HOUSE)


def pick_one(id: str, options: Sequence[T], referee: Referee) -> T:
    """One of the options at random. The die has a face for each, so only the umpire sees it."""
    return options[referee.roll(_lots(id, len(options)), UMPIRE) - 1]


def rulebook_tables(house: House) -> dict[str, Table[Any]]:
    published = [
        table for table in vars(strangers).values() if isinstance(table, Table) and not table.is_plain
    ]
    ours = [escape(house.gunnery.escape_on), reach(house.convoy.reach_on)]
    return {table.id: table for table in (*published, SCURVY, prize_crew(True), prize_crew(False), *ours)}
