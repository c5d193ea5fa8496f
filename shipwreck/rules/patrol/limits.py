"""What breakdowns do to a boat, and for how long. The table is published."""

from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from attrs import evolve, frozen

from shipwreck.rules.events import PUBLIC, Event
from shipwreck.rules.patrol.breakdowns import Area, Condition, Verdict, Version, detailed_check, simple_check
from shipwreck.rules.referee import Referee


class Speed(StrEnum):
    ONE_THIRD = "1/3"
    TWO_THIRDS = "2/3"
    STANDARD = "standard"
    FULL = "full"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {speed: rank for rank, speed in enumerate(Speed)}


def slowest(*speeds: Speed) -> Speed:
    return min(speeds, key=_RANKS.__getitem__)


class Radar(StrEnum):
    OUT = "out"
    SHORT = "short"
    WORKING = "working"


class Advice(StrEnum):
    NONE = "none"
    DIVIDED = "divided"
    XO_RETURN = "xo-return"
    XO_ALONE = "xo-alone"
    ALL_RETURN = "all-return"


@frozen
class Effect:
    hours: int | None = None
    """How long it lasts. None is until the next weekly check or, if it is `final`, for the patrol."""
    advice: Advice = Advice.NONE
    final: bool = False
    submerged: Speed = Speed.FULL
    surfaced: Speed = Speed.FULL
    staying: Speed = Speed.FULL
    """A further limit on surfaced speed, which is lifted once the boat turns for home."""
    hours_down: int | None = None
    hours_down_a_day: int | None = None
    recharges: bool = True
    radar: Radar = Radar.WORKING
    fires: bool = True


EFFECTS = {
    (Area.BATTERIES, 6): Effect(6, submerged=Speed.STANDARD),
    (Area.BATTERIES, 7): Effect(18, Advice.DIVIDED, submerged=Speed.TWO_THIRDS, hours_down=6),
    (Area.BATTERIES, 8): Effect(None, Advice.XO_RETURN, True, submerged=Speed.TWO_THIRDS, hours_down_a_day=1),
    (Area.BATTERIES, 9): Effect(None, Advice.ALL_RETURN, True, submerged=Speed.ONE_THIRD, recharges=False),
    (Area.RADAR, 6): Effect(6, radar=Radar.SHORT),
    (Area.RADAR, 7): Effect(18, radar=Radar.OUT),
    (Area.RADAR, 8): Effect(None, Advice.DIVIDED, radar=Radar.OUT),
    (Area.RADAR, 9): Effect(None, Advice.XO_ALONE, True, radar=Radar.OUT),
    (Area.TORPEDOES, 7): Effect(18, fires=False),
    (Area.TORPEDOES, 8): Effect(None, Advice.DIVIDED, fires=False),
    (Area.TORPEDOES, 9): Effect(None, Advice.ALL_RETURN, True, fires=False),
    (Area.ENGINES, 6): Effect(6, surfaced=Speed.STANDARD),
    (Area.ENGINES, 7): Effect(18, Advice.DIVIDED, surfaced=Speed.TWO_THIRDS, recharges=False),
    (Area.ENGINES, 8): Effect(
        None, Advice.XO_RETURN, True, surfaced=Speed.STANDARD, staying=Speed.TWO_THIRDS
    ),
    (Area.ENGINES, 9): Effect(None, Advice.ALL_RETURN, True, surfaced=Speed.TWO_THIRDS),
}


@frozen
class Breakdown:
    area: Area
    seriousness: int
    since: datetime
    hours_down: int = 0
    """The hours spent submerged since it began."""

    @property
    def effect(self) -> Effect:
        return EFFECTS[self.area, self.seriousness]

    @property
    def until(self) -> datetime | None:
        return self.since + timedelta(hours=self.effect.hours) if self.effect.hours else None


@frozen
class Checked(Event):
    """The outcome of a weekly check."""

    when: datetime
    verdict: Verdict = Verdict.QUIET
    area: Area | None = None
    seriousness: int = 0
    breakdown: Breakdown | None = None
    """None if it had no effect."""
    advice: Advice = Advice.NONE


@frozen
class Faults:
    """A patrol's breakdowns, past and present. Where several limit one thing, the strictest applies."""

    breakdowns: tuple[Breakdown, ...] = ()
    broken: tuple[Area, ...] = ()
    second_rolls: int = 0

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(breakdown.effect for breakdown in self.breakdowns)

    def top_speed(self, submerged: bool, returning: bool) -> Speed:
        caps = (
            e.submerged if submerged else e.surfaced if returning else slowest(e.surfaced, e.staying)
            for e in self.effects
        )
        return slowest(Speed.FULL, *caps)

    @property
    def radar(self) -> Radar:
        return min((effect.radar for effect in self.effects), key=list(Radar).index, default=Radar.WORKING)

    @property
    def recharges(self) -> bool:
        return all(effect.recharges for effect in self.effects)

    @property
    def fires(self) -> bool:
        return all(effect.fires for effect in self.effects)

    def hours_down_left(self, down_today: int) -> int | None:
        left = [b.effect.hours_down - b.hours_down for b in self.breakdowns if b.effect.hours_down]
        left += [effect.hours_down_a_day - down_today for effect in self.effects if effect.hours_down_a_day]
        return max(0, min(left)) if left else None

    def after_diving(self, hours: int) -> "Faults":
        if not self.breakdowns:
            return self
        return evolve(
            self, breakdowns=tuple(evolve(b, hours_down=b.hours_down + hours) for b in self.breakdowns)
        )

    def at(self, now: datetime) -> "Faults":
        """The faults at that time, without the breakdowns that have ended."""
        lasting = tuple(each for each in self.breakdowns if not each.until or each.until > now)
        return self if lasting == self.breakdowns else evolve(self, breakdowns=lasting)


def weekly_check(
    faults: Faults, version: Version, condition: Condition, now: datetime, errand: bool, referee: Referee
) -> tuple[Faults, Checked]:
    """Roll and tell the weekly check. `errand` is a spy or supply mission, which needs no torpedoes."""
    lasting = tuple(each for each in faults.at(now).breakdowns if each.effect.final or each.until)
    faults, checked = evolve(faults, breakdowns=lasting), Checked(now)
    if version is Version.SIMPLE:
        checked = Checked(now, simple_check(condition, faults.second_rolls, referee))
        faults = evolve(faults, second_rolls=faults.second_rolls + (checked.verdict is not Verdict.QUIET))
    elif result := detailed_check(condition, faults.broken, referee):
        area, seriousness = result
        checked = Checked(now, area=area, seriousness=seriousness)
        faults = evolve(faults, broken=tuple(dict.fromkeys((*faults.broken, area))))
        if result in EFFECTS and not any(each.area is area and each.effect.final for each in lasting):
            breakdown = Breakdown(area, seriousness, now)
            excused = errand and result == (Area.TORPEDOES, 9)
            checked = evolve(
                checked, breakdown=breakdown, advice=Advice.NONE if excused else breakdown.effect.advice
            )
            faults = evolve(faults, breakdowns=(*lasting, breakdown))
    referee.tell(checked, PUBLIC)
    return faults, checked
