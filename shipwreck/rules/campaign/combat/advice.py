"""Sensible orders: what a side does when it is told to fight it out."""

from collections.abc import Iterable, Sequence

from shipwreck.rules.campaign.combat.numbers import Numbers
from shipwreck.rules.campaign.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.combat.weapons import WEAPONS, can_hurt, full_salvo, reach, weight
from shipwreck.rules.campaign.sheet import Sheet
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.events import Seat

_TURNS = 3
"""How far ahead a ship's fire is counted."""
_SHOTS_A_TARGET = 8


def _useful(against: Sequence[Ship]) -> tuple[System, ...]:
    return tuple(weapon for weapon in WEAPONS if any(can_hurt(weapon, enemy) for enemy in against))


def strength(ships: Iterable[Ship], numbers: Numbers, against: Sequence[Ship] | None = None) -> float:
    """A rough measure of the harm that ships can do, to any enemy or to these, and of what they can stop."""
    weapons = WEAPONS if against is None else _useful(against)
    missiles = against is None or any(full_salvo(enemy, System.MISSILES, numbers) for enemy in against)
    total = 0.0
    for ship in ships:
        for weapon in weapons:
            if shots := full_salvo(ship, weapon, numbers) * _TURNS:
                shots = min(shots, ship.ammunition[weapon]) if weapon in MAGAZINES else shots // 2
                total += shots * numbers.weapon(weapon).hit_on * (weight(ship, weapon, numbers) + 4) / 100
        if missiles:
            total += full_salvo(ship, System.SAMS, numbers) * _TURNS * numbers.defence.area_on / 25
    return total


def likely_targets(ships: Iterable[Ship]) -> list[Ship]:
    """The best first: what is nearly sunk, then what is softest. A cripple may sink by itself."""
    return sorted(
        ships,
        key=lambda ship: (
            ship.damage is Damage.CRIPPLED,
            -ship.damage.level,
            ship.ship_class.size + ship.ship_class.point_defence,
            ship.name,
        ),
    )


def sensible(sheet: Sheet, side: Seat, numbers: Numbers) -> Tactics:
    """Orders are public, so hidden submarines count only when the side has nothing else in the battle."""
    ours = [ship for (owner, _), ship in sheet.ships.items() if owner == side]
    theirs = [ship for (owner, _), ship in sheet.ships.items() if owner != side]
    attackers = [
        boat.ship for force in sheet.of(side) if force.stance is Stance.ATTACK for boat in force.hiding
    ]
    fighters = ours or attackers
    missiles = sum(full_salvo(ship, System.MISSILES, numbers) for ship in fighters)
    targets = likely_targets(theirs)[: max(1, round(missiles / _SHOTS_A_TARGET))]
    escorts = any(ship.kind is Kind.COMBATANT for ship in ours)
    screened = [ship.name for ship in ours if escorts and (not ship.is_combatant or ship.kind is Kind.BOOMER)]
    course = _course(sheet, fighters, theirs, numbers, hidden=not ours)
    return Tactics(course, Fire.FULL, tuple(ship.name for ship in targets), tuple(screened))


def _course(sheet: Sheet, ours: list[Ship], theirs: list[Ship], numbers: Numbers, hidden: bool) -> Course:
    if not theirs:
        hunters = [ship for ship in ours if ship.kind in (Kind.COMBATANT, Kind.SUBMARINE)]
        armed = any(
            full_salvo(ship, weapon, numbers) for ship in hunters for weapon in (System.ASW, System.TORPEDOES)
        )
        return Course.CLOSE if armed and len(hunters) == len(ours) else Course.WITHDRAW
    reaches = [
        reach(ship, weapon, numbers)
        for weapon in _useful(theirs)
        for ship in ours
        if full_salvo(ship, weapon, numbers)
    ]
    mauled = sum(ship.damage is not Damage.NONE for ship in ours) * 2 >= len(ours)
    share = (numbers.advice.mauled_below if mauled else numbers.advice.withdraw_below) / 100
    outgunned = strength(ours, numbers, theirs) < strength(theirs, numbers, ours) * share
    if not reaches or (outgunned and not hidden):
        return Course.WITHDRAW
    standoff = min((miles for miles in reaches if miles > numbers.guns.reach), default=min(reaches))
    # Stand off while the missiles last, unless the enemy is getting away.
    fleeing = any(course is Course.WITHDRAW for _, course in sheet.courses)
    return Course.HOLD if sheet.miles <= standoff and not fleeing else Course.CLOSE
