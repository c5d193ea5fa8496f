"""The campaign's dice tables. Published numbers are written here; house numbers come from `House`."""

from enum import StrEnum
from functools import cache
from typing import Any

from shipwreck.rules.campaign.air import tables as air
from shipwreck.rules.campaign.battle.combat import tables as combat
from shipwreck.rules.campaign.house import CrippledRoll, House, StartingRange
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.ships import Fate
from shipwreck.rules.dice import Band, Mark, Modifier, Table, plain_die, success_on
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee

FIRST_BREAK_OFF = 11
CLOCK_BASE = 5


class Look(StrEnum):
    NAMED = "named"
    SEARCHED = "searched"
    FAILED = "failed"


class Readiness(StrEnum):
    AIRBORNE = "airborne"
    READY = "ready"
    REFUELLING = "refuelling"


def _air_patrol(id: str, title: str, upto: int) -> Table[Look]:
    bands = (
        Band(1, Look.NAMED, "searched, and any ships named"),
        Band(upto, Look.SEARCHED, "searched"),
        Band(10, Look.FAILED, "the search fails"),
    )
    return Table(id, title, 10, bands, "air-patrols")


SEARCH_ONE = _air_patrol("search-one", "Air patrol", 8)
SEARCH_FIRST = _air_patrol("search-first", "Wide air patrol, first space", 4)
SEARCH_OTHER = _air_patrol("search-other", "Wide air patrol, further space", 2)

INITIATIVE = plain_die("initiative", "Initiative", 10, "initiative", Mark.READING)
HELICOPTER_CLOCK = plain_die("helicopter-clock", "Helicopter clock", 10, "helicopters")
SYSTEM_REPAIR = Table(
    "system-repair", "System repair", 10, success_on(1, 10, "repaired", "destroyed"), "repairs"
)

SPARE_HELICOPTER = Table(
    "spare-helicopter",
    "Spare helicopter",
    6,
    tuple(Band(2 * row, state, state.value) for row, state in enumerate(Readiness, 1)),
    "helicopters",
    Mark.READING,
)


@cache
def mission_card(cards: int) -> Table[int]:
    return plain_die("mission", "Mission card", cards, "missions")


@cache
def replot(die: int) -> Table[bool]:
    return Table(
        "replot", "Re-plot", die, success_on(5, die, "may change the step", "keeps the plot"), "re-plot"
    )


@cache
def break_off(battle_turn: int) -> Table[bool]:
    bands = success_on(battle_turn - FIRST_BREAK_OFF + 1, 10, "the battle breaks off", "the battle goes on")
    return Table("break-off", f"Break-off, turn {battle_turn}", 10, bands, "break-off")


def breaks_off(battle_turn: int, referee: Referee) -> bool:
    """Roll, at the end of a battle turn, for whether the battle breaks off."""
    return battle_turn >= FIRST_BREAK_OFF and referee.roll(break_off(battle_turn), PUBLIC)


@cache
def starting_range(house: StartingRange, both_surface: bool) -> Table[int]:
    """The table for a battle's first range. `both_surface` is public, so the choice leaks nothing."""
    rows = house.surface if both_surface else house.submarine
    return Table(
        "range-surface" if both_surface else "range-submarine",
        "Starting range" if both_surface else "Starting range, submarines",
        10,
        tuple(Band(row.upto, row.miles, f"{row.miles} miles") for row in rows),
        "battle",
        Mark.HOUSE,
        modifiers=(Modifier("at night", house.night),) if both_surface else (),
    )


@cache
def crippled(house: CrippledRoll) -> Table[Fate]:
    bands = (
        Band(house.under_way, Fate.UNDER_WAY, "under way, heavily damaged"),
        Band(house.again, Fate.ROLL, "roll again"),
        Band(10, Fate.FOUNDERS, "sinks"),
    )
    return Table("crippled", "Crippled ship", 10, bands, "repairs", Mark.HOUSE)


def rulebook_tables(house: House, options: Options) -> dict[str, Table[Any]]:
    """The tables that the rulebook prints, as they stand in this game."""
    tables: list[Table[Any]] = [
        *(SEARCH_ONE, SEARCH_FIRST, SEARCH_OTHER, SPARE_HELICOPTER, SYSTEM_REPAIR),
        replot(options.replot_die),
        break_off(FIRST_BREAK_OFF),
        starting_range(house.starting_range, True),
        starting_range(house.starting_range, False),
        crippled(house.crippled),
        *combat.rulebook_tables(house.battle),
        *air.rulebook_tables(house.air),
    ]
    return {table.id: table for table in tables}
