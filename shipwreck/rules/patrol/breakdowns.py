"""The published weekly breakdown check, in both versions. Every number here is published."""

from datetime import date
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.dice import Band, Modifier, Table
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee

MID_1943 = date(1943, 7, 1)
WEEK = 7


class Version(StrEnum):
    SIMPLE = "simple"
    DETAILED = "detailed"


class Area(StrEnum):
    BATTERIES = "batteries"
    RADAR = "radar"
    TORPEDOES = "torpedoes"
    ENGINES = "engines"


class Verdict(StrEnum):
    """The result of the simple check. A scare is a second roll that was passed."""

    QUIET = "quiet"
    SCARE = "scare"
    RETURN = "return"


@frozen
class Condition:
    """The boat on the day of a check. Fuel and torpedoes are percentages."""

    s_boat: bool = False
    fuel: float = 100
    torpedoes: float = 100
    day: date = date(1942, 1, 1)
    radar: bool = True


S_BOAT = Modifier("S-boat", 1)
FUEL = (Modifier("fuel 75% or less", 1), Modifier("fuel 50% or less", 3), Modifier("fuel under 25%", 5))
FEW_TORPEDOES = Modifier("half the torpedoes gone", 1)
BROKEN_BEFORE = Modifier("broken before", 3)


def _check(id: str, title: str, safe: int, quiet: str, trouble: str, *more: Modifier) -> Table[bool]:
    bands = (Band(safe, False, quiet), Band(safe + 1, True, trouble))
    return Table(id, title, 6, bands, id.split("-")[0], modifiers=(S_BOAT, *FUEL, *more))


def _areas(id: str, title: str, radar_to: int) -> Table[Area]:
    rows = zip(
        (1, radar_to, 5, 6),
        Area,
        ("batteries", "radar, or else engines", "torpedoes", "engines"),
        strict=True,
    )
    return Table(id, title, 6, tuple(Band(*row) for row in rows), "detailed")


SIMPLE_FIRST = _check("simple-first", "Breakdown check", 6, "all is well", "roll again", FEW_TORPEDOES)
SIMPLE_SECOND = _check("simple-second", "Second roll", 7, "it is mended", "turn for home", FEW_TORPEDOES)
DETAILED = _check("detailed-check", "Breakdown check", 5, "all is well", "a breakdown")
AREA_EARLY = _areas("area-early", "Area, before July 1943", 3)
AREA_LATE = _areas("area-late", "Area, from July 1943", 4)
SERIOUSNESS = Table(
    "seriousness",
    "Seriousness",
    6,
    tuple(Band(n, n, "") for n in range(1, 10)),
    "detailed",
    modifiers=(BROKEN_BEFORE,),
)


def modifiers(condition: Condition, version: Version) -> tuple[Modifier, ...]:
    fuel = condition.fuel
    line = () if fuel > 75 else (FUEL[0 if fuel > 50 else 1 if fuel >= 25 else 2],)
    few = version is Version.SIMPLE and condition.torpedoes <= 50
    return (S_BOAT,) * condition.s_boat + line + (FEW_TORPEDOES,) * few


def simple_check(condition: Condition, earlier: int, referee: Referee) -> Verdict:
    """Roll the simple check. `earlier` counts the second rolls already made in this patrol."""
    changes = modifiers(condition, Version.SIMPLE)
    if not referee.roll(SIMPLE_FIRST, PUBLIC, modifiers=changes):
        return Verdict.QUIET
    changes += (Modifier("earlier scares", earlier),) if earlier else ()
    return Verdict.RETURN if referee.roll(SIMPLE_SECOND, PUBLIC, modifiers=changes) else Verdict.SCARE


def detailed_check(
    condition: Condition, broken: tuple[Area, ...], referee: Referee
) -> tuple[Area, int] | None:
    """Roll the detailed check: an area and a seriousness, or None. `broken` has the areas rolled before."""
    if not referee.roll(DETAILED, PUBLIC, modifiers=modifiers(condition, Version.DETAILED)):
        return None
    area = referee.roll(AREA_EARLY if condition.day < MID_1943 else AREA_LATE, PUBLIC)
    if area is Area.RADAR and not condition.radar:
        area = Area.ENGINES
    return area, referee.roll(
        SERIOUSNESS, PUBLIC, subject=area, modifiers=(BROKEN_BEFORE,) * (area in broken)
    )
