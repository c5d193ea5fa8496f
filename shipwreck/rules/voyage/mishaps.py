"""The published rule: the roll for a sea zone, and its six mishaps."""

from enum import StrEnum
from typing import Any

from attrs import frozen

from shipwreck.rules.dice import Band, Modifier, Table, success_on
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee
from shipwreck.rules.voyage.fleet import Fleet, Rounding, Unit


class Mishap(StrEnum):
    STORM = "storm"
    REEF = "reef"
    WIND = "wind"
    OMENS = "omens"
    MUTINY = "mutiny"
    COLLISION = "collision"

    @property
    def label(self) -> str:
        return {"reef": "Reefs", "wind": "Contrary winds", "omens": "Bad omens"}.get(self, self.capitalize())


LIGHTEST_FIRST = (Unit.XT, Unit.XW, Unit.T, Unit.W, Unit.HT, Unit.HW)
MUTINY_ORDER = (Unit.XT, Unit.T, Unit.HT, Unit.XW, Unit.W, Unit.HW)
COLLISION_ORDER = (Unit.HT, Unit.HW, Unit.T, Unit.W, Unit.XT, Unit.XW)


def _tenths(most: int) -> tuple[Band[int], ...]:
    return tuple(Band(n, 10 * n, f"{10 * n}% lost" if n else "no loss") for n in range(most + 1))


ZONE = Table("sea-zone", "Sea zone", 6, success_on(1, 6, "a mishap", "safe passage"), "zones")
MISHAP = Table(
    "mishap", "Mishap", 6, tuple(Band(n, m.value, m.label.lower()) for n, m in enumerate(Mishap, 1)), "zones"
)
STORM = Table("storm", "Storm", 6, _tenths(10), "storm", dice=2, open_ended=True)
REEF = Table("reef", "Reefs", 6, _tenths(6), "reef", open_ended=True)
WIND = Table(
    "wind",
    "Contrary winds",
    6,
    tuple(Band(n, n, f"{n or 'no'} extra AP") for n in range(7)),
    "wind",
    open_ended=True,
)
COLLISION = Table(
    "collision",
    "Collision",
    6,
    tuple(Band(n, n % 2 == 1, "one unit lost" if n % 2 else "no loss") for n in range(1, 7)),
    "collision",
)


@frozen(cache_hash=True)
class Blow:
    """What a zone's dice call for. It is the same whatever ships the fleet has."""

    mishap: Mishap | None = None
    percent: int = 0
    one_of: tuple[Unit, ...] = ()
    """One unit is lost: the first of these that is present."""
    ap: int = 0
    check: bool = False
    """A loyalty check follows."""

    @property
    def onto_reefs(self) -> bool:
        return self.mishap is Mishap.WIND and self.check

    def losses(self, fleet: Fleet, rounding: Rounding) -> Fleet:
        if self.one_of:
            return fleet.first(1, self.one_of)
        return fleet.first(rounding.divide(fleet.size * self.percent, 100), LIGHTEST_FIRST)

    def ap_after(self, ap_left: int) -> int:
        return max(0, ap_left - self.ap)


def less_nav(nav: int) -> tuple[Modifier, ...]:
    return (Modifier("Nav", -nav),) if nav else ()


def roll_less_nav(table: Table[int], nav: int, referee: Referee) -> int:
    return referee.roll(table, PUBLIC, modifiers=less_nav(nav))


def roll_for_zone(nav: int, ap_left: int, referee: Referee) -> Blow:
    """Roll for a mishap in a zone. `ap_left` is what the fleet has after paying for the zone."""
    if not referee.roll(ZONE, PUBLIC):
        return Blow()
    match mishap := Mishap(referee.roll(MISHAP, PUBLIC)):
        case Mishap.STORM:
            return Blow(mishap, percent=roll_less_nav(STORM, nav, referee), check=True)
        case Mishap.REEF:
            return Blow(mishap, percent=roll_less_nav(REEF, nav, referee))
        case Mishap.WIND:
            extra = roll_less_nav(WIND, nav, referee)
            if extra > ap_left:
                return Blow(mishap, ap=extra, percent=roll_less_nav(REEF, nav, referee), check=True)
            return Blow(mishap, ap=extra)
        case Mishap.OMENS:
            return Blow(mishap, ap=1, check=True)
        case Mishap.MUTINY:
            return Blow(mishap, one_of=MUTINY_ORDER)
        case Mishap.COLLISION:
            return Blow(mishap, one_of=COLLISION_ORDER if referee.roll(COLLISION, PUBLIC) else ())


TABLES: tuple[Table[Any], ...] = (ZONE, MISHAP, STORM, REEF, WIND, COLLISION)
