"""What a side's orders for a battle turn can be expected to do, as plain data.

A forecast knows only the sheet that it is given: from the shared sheet it is public, and from a side's own it
counts that side's ammunition and hidden submarines. It takes the ships as they stand before the turn.
"""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from attrs import evolve, frozen

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.advice import suggested_screen
from shipwreck.rules.campaign.battle.combat.aiming import salvos, shooters
from shipwreck.rules.campaign.battle.combat.chase import bands_opened, range_after
from shipwreck.rules.campaign.battle.combat.detection import airborne, both_on_surface, fix_chance
from shipwreck.rules.campaign.battle.combat.expectation import Targets
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.combat.weapons import WEAPONS, armament
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.campaign.tables import Readiness
from shipwreck.rules.events import Seat


@frozen
class Reach:
    weapon: System
    miles: int
    """Of the ship that fires it furthest."""
    shots: tuple[int, ...]
    """At full fire, in each range band, with a radar fix if there can be one."""


@frozen
class Prospect:
    """What one target can expect, with the chance of a radar fix counted in."""

    target: str
    hits: float
    sinks: float


@frozen
class Forecast:
    reaches: tuple[Reach, ...]
    """Only the weapons that the side has, and can still fire."""
    fix: Fraction | None
    """The chance of having a radar fix when the firing starts. None if no weapon of its needs one."""
    has_fix: bool
    spotting: bool
    """The fix is a matter of lookouts, and guns need it."""
    prospects: Mapping[Fire, tuple[Prospect, ...]]
    ranges: Mapping[Course, Mapping[int | None, Fraction]]
    """The chance of each range after the turn. None stands for a retreat."""
    enemy_course: Course
    """The one that `ranges` supposes."""
    hidden: tuple[str, ...]
    """The hidden submarines whose fire is counted."""
    rounds_known: bool


def forecast(
    setting: Setting, sheet: BattleSheet, side: Seat, tactics: Tactics, theirs: Tactics | None = None
) -> Forecast:
    """Without `theirs`, the enemy is taken to keep its last course, and to screen as it would be advised."""
    numbers, enemy = setting.house.battle, setting.enemy(side)
    enemies = {name: ship for (owner, name), ship in sheet.ships.items() if owner == enemy}
    if theirs is None:
        course = dict(sheet.courses).get(enemy, Course.HOLD)
        theirs = Tactics(course, screened=suggested_screen(list(enemies.values())))
    if not enemies or any(ship.is_submarine for ship in enemies.values()):
        sheet = evolve(sheet, forces=tuple(map(_alarmed, sheet.forces)))
    forces, fix = sheet.of(side), fix_chance(sheet, side, numbers)
    hidden = [boat.ship for force in forces if force.stance is Stance.ATTACK for boat in force.hiding]
    reaches = _reaches(forces, hidden, side in sheet.fixes or both_on_surface(sheet), numbers)
    aimed, blind = (shooters(forces, sheet.miles, fixed, Fire.FULL, numbers) for fixed in (True, False))
    missiles = any(reach.weapon is System.MISSILES for reach in reaches)
    needless = aimed == blind and any(weapon is System.MISSILES for weapon, _ in blind)
    wanted = both_on_surface(sheet) if numbers.spotting else missiles and not needless

    def prospects(fire: Fire) -> tuple[Prospect, ...]:
        hits, sinks = defaultdict[str, float](float), defaultdict[str, float](float)
        for fixed, chance in ((True, float(fix)), (False, float(1 - fix))):
            ready = shooters(forces, sheet.miles, fixed, fire, numbers) if chance else {}
            fired = salvos(ready, tactics.targets, enemies)
            for name, effect in Targets(enemies, theirs.screened, numbers).effects(fired).items():
                hits[name] += chance * effect.hits
                sinks[name] += chance * effect.levels[-1]
        return tuple(Prospect(name, hits[name], sinks[name]) for name in hits)

    return Forecast(
        reaches,
        fix if wanted else None,
        side in sheet.fixes,
        numbers.spotting,
        {fire: prospects(fire) for fire in Fire},
        {course: _ranges(setting, sheet, {side: course, enemy: theirs.course}) for course in Course},
        theirs.course,
        tuple(boat.name for boat in hidden),
        all(force.rounds_known for force in forces),
    )


def _alarmed(force: Force) -> Force:
    """With its ready helicopters in the air, as they will be once a submarine is known."""
    flight = (
        evolve(each, state=Readiness.AIRBORNE) if each.state is Readiness.READY else each
        for each in force.helicopters
    )
    return evolve(force, helicopters=tuple(flight))


def _reaches(forces: tuple[Force, ...], hidden: list[Ship], fix: bool, numbers: Numbers) -> tuple[Reach, ...]:
    furthest = defaultdict[System, int](int)
    for ship in (*(ship for force in forces for ship in force.ships), *hidden):
        for weapon, battery in armament(ship, numbers).batteries.items():
            furthest[weapon] = max(furthest[weapon], battery.reach)
    if any(
        airborne(force) and ship.helicopters and ship.ammunition.asw
        for force in forces
        for ship in force.ships
    ):
        furthest[System.ASW] = max(furthest[System.ASW], numbers.asw.reach)
    bands = [shooters(forces, miles, fix, Fire.FULL, numbers) for miles in numbers.range.bands]

    def shots(weapon: System) -> tuple[int, ...]:
        return tuple(
            sum(ship.shots for unseen in (False, True) for ship in ready.get((weapon, unseen), ()))
            for ready in bands
        )

    return tuple(Reach(weapon, furthest[weapon], shots(weapon)) for weapon in WEAPONS if furthest[weapon])


def _ranges(setting: Setting, sheet: BattleSheet, courses: dict[Seat, Course]) -> dict[int | None, Fraction]:
    if (opened := bands_opened(setting, sheet, courses)) is not None:
        return {range_after(setting, sheet, opened): Fraction(1)}
    chances = tables.chase(setting.house.battle.range.outrun_on).chances()
    return {range_after(setting, sheet, int(opens)): chance for opens, chance in chances.items()}
