"""The dice tables of built-in battles."""

from functools import cache
from itertools import groupby
from typing import Any

from shipwreck.rules.campaign.battle.combat.numbers import DamageRow, Harm, Numbers
from shipwreck.rules.dice import Band, Mark, Table, handful, success_on

HELICOPTER = "helicopter"
_LEVELS = ("no damage", "1 level", "2 levels", "3 levels")


def _needing(id: str, title: str, needs: int, failure: str, success: str) -> Table[bool]:
    bands = (Band(needs - 1, False, failure), Band(max(10, needs), True, success))
    return Table(id, title, 10, bands, "detection", Mark.HOUSE, open_ended=True)


@cache
def radar_fix(numbers: Numbers) -> Table[bool]:
    if numbers.spotting:
        return _needing("radar-fix", "Spotting", numbers.radar.needs, "nothing seen", "the enemy is spotted")
    return _needing("radar-fix", "Radar fix", numbers.radar.needs, "no fix", "a fix for missiles")


@cache
def sonar_search(needs: int) -> Table[bool]:
    return _needing("sonar-search", "Sonar search", needs, "not found", "found")


@cache
def chase(outrun_on: int) -> Table[bool]:
    bands = success_on(outrun_on, 10, "the range opens", "the range holds")
    return Table("stern-chase", "Stern chase", 10, bands, "built-in", Mark.HOUSE)


@cache
def shots(id: str, title: str, count: int, hit_on: int) -> Table[int]:
    return handful(id, title, count, 10, hit_on, "fire", Mark.HOUSE)


def _label(row: DamageRow) -> str:
    if row.system and not row.levels:
        return "a system"
    return _LEVELS[min(row.levels, len(_LEVELS) - 1)] + ", a system" * row.system


@cache
def damage(harm: Harm) -> Table[int]:
    """The damage table, whose result is an index into `harm.rows`."""
    bands = tuple(Band(row.upto, number, _label(row)) for number, row in enumerate(harm.rows))
    return Table("damage", "Damage", 10, bands, "damage", Mark.HOUSE, open_ended=True)


@cache
def system_hit(harm: Harm) -> Table[str]:
    runs = groupby(enumerate(harm.systems, 1), key=lambda face: face[1])
    bands = tuple(Band(max(face for face, _ in run), name, name) for name, run in runs)
    return Table("system-hit", "System hit", len(harm.systems), bands, "damage", Mark.HOUSE)


def rulebook_tables(numbers: Numbers) -> list[Table[Any]]:
    return [
        radar_fix(numbers),
        sonar_search(numbers.sonar.needs),
        chase(numbers.range.outrun_on),
        damage(numbers.damage),
        system_hit(numbers.damage),
    ]
