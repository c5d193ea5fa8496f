"""Finding the enemy: helicopters, radar and sonar."""

from collections.abc import Collection, Iterator
from fractions import Fraction

from attrs import evolve

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.events import Launched
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force
from shipwreck.rules.campaign.forces import Key, Mode
from shipwreck.rules.campaign.ships import Damage, Ship, System
from shipwreck.rules.campaign.state import Helicopter
from shipwreck.rules.campaign.tables import CLOCK_BASE, HELICOPTER_CLOCK, Readiness
from shipwreck.rules.dice import modifiers_of
from shipwreck.rules.events import PUBLIC, UMPIRE, Seat
from shipwreck.rules.referee import Referee

_READIEST_FIRST = tuple(Readiness)


def fly_helicopters(
    force: Force, turn: int, alarmed: bool, clocks: bool, referee: Referee
) -> list[Helicopter]:
    """The force's helicopters after this turn's landings and launches.

    Ready ones take off to replace those out of fuel, or all at once if `alarmed` by a submarine.
    """

    def clock() -> int | None:
        if not clocks:
            return None
        return turn + CLOCK_BASE + referee.roll(HELICOPTER_CLOCK, PUBLIC, by=force.side, subject=force.name)

    aboard = sum(ship.helicopters for ship in force.ships)
    flight = sorted(force.helicopters, key=lambda each: _READIEST_FIRST.index(each.state))[:aboard]
    landed = launched = 0
    for index, each in enumerate(flight):
        if each.state is Readiness.AIRBORNE and each.clock is not None and each.clock < turn:
            flight[index] = evolve(each, state=Readiness.REFUELLING, clock=clock())
            landed += 1
            continue
        if each.state is Readiness.REFUELLING and each.clock is not None and each.clock <= turn:
            each = flight[index] = evolve(each, state=Readiness.READY, clock=None)
        if each.state is Readiness.READY and (alarmed or launched < landed):
            flight[index] = evolve(each, state=Readiness.AIRBORNE, clock=clock())
            launched += 1
    if launched:
        referee.tell(Launched(force.side, force.name, launched), PUBLIC)
    return flight


def airborne(force: Force) -> int:
    return sum(each.state is Readiness.AIRBORNE for each in force.helicopters)


def _lookouts(sheet: BattleSheet, side: Seat) -> list[Ship]:
    ships = (ship for force in sheet.of(side) for ship in force.every_ship)
    return [ship for ship in ships if ship.damage is not Damage.CRIPPLED]


def both_on_surface(sheet: BattleSheet) -> bool:
    return len({force.side for force in sheet.forces if force.is_surface}) == 2


def _radar_modifiers(sheet: BattleSheet, side: Seat, numbers: Numbers) -> dict[str, int]:
    radar, ships = numbers.radar, [ship for ship in _lookouts(sheet, side) if not ship.is_submarine]
    best = max((ship.ship_class.radar for ship in ships if ship.works(System.RADAR)), default=0)
    optics = max((ship.ship_class.optics for ship in ships), default=0) * numbers.spotting
    return {
        "optics" if optics > best else "radar": max(best, optics),
        "at night": radar.night * sheet.night,
        "helicopter": radar.helicopter * any(map(airborne, sheet.of(side))),
        "range": radar.by_band[numbers.range.band(sheet.miles)],
    }


def fix_chance(sheet: BattleSheet, side: Seat, numbers: Numbers) -> Fraction:
    """The chance that the side has a radar fix after this turn's roll."""
    if side in sheet.fixes or not both_on_surface(sheet):
        return Fraction(side in sheet.fixes)
    modifier = sum(_radar_modifiers(sheet, side, numbers).values())
    return tables.radar_fix(numbers).chances(modifier).get(True, Fraction(0))


def gets_fix(sheet: BattleSheet, side: Seat, numbers: Numbers, referee: Referee) -> bool:
    """Roll for the side's radar fix. The roll is public, so only ships in plain sight affect it."""
    if not both_on_surface(sheet):
        return False
    needs, values = numbers.radar.needs, _radar_modifiers(sheet, side, numbers)
    if 1 + sum(values.values()) >= needs:
        return True
    return referee.roll(tables.radar_fix(numbers), PUBLIC, by=side, modifiers=modifiers_of(values))


def boats_found(
    sheet: BattleSheet, side: Seat, fired: Collection[Key], numbers: Numbers, referee: Referee
) -> Iterator[Key]:
    """Roll for each of the side's hidden submarines, and yield those that the enemy finds.

    Only the umpire sees the rolls, since even a failure would reveal that there is something to find.
    """
    if not (boats := {boat.ship.name: boat for force in sheet.of(side) for boat in force.hiding}):
        return
    enemy = next((force.side for force in sheet.forces if force.side != side), "")
    best = max((ship.sonar for ship in _lookouts(sheet, enemy)), default=0)
    helicopter = any(map(airborne, sheet.of(enemy)))
    if not best and not helicopter:
        return
    sonar, band = numbers.sonar, numbers.range.band(sheet.miles)
    table = tables.sonar_search(sonar.needs)
    for name, boat in sorted(boats.items()):
        values = {
            "sonar": best,
            "helicopter": sonar.helicopter * helicopter,
            boat.mode.name.lower(): boat.modifier + sonar.sprinting * (boat.mode is Mode.SPRINTING),
            "quiet": -boat.ship.ship_class.quiet,
            "shallows": sonar.shallows * sheet.shallow,
            "has fired": sonar.fired * ((side, name) in fired),
            "range": sonar.by_band[band],
        }
        if referee.roll(table, UMPIRE, by=side, subject=name, modifiers=modifiers_of(values)):
            yield side, name
