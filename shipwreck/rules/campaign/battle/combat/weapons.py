"""What a ship can fire, and how far."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.ships import MAGAZINES, SHELLS, Damage, Kind, Ship, System

WEAPONS = (System.MISSILES, System.TORPEDOES, System.GUNS, System.ASW)
_AGAINST = {False: (System.MISSILES, System.TORPEDOES, System.GUNS), True: (System.TORPEDOES, System.ASW)}
"""The weapons that can hurt a target, keyed by whether it is a submarine."""
# The ratings of a class that take the place of a weapon's usual numbers.
_RANGES = {
    System.MISSILES: "missile_range",
    System.ASW: "asw_range",
    System.GUNS: "gun_range",
    System.TORPEDOES: "torpedo_range",
}
_SALVOS = {System.MISSILES: "salvo", System.GUNS: "guns", System.SAMS: "area_defence"}


def shots_after_damage(ship: Ship, shots: int, numbers: Numbers) -> int:
    """The shots that a ship's damage leaves it."""
    if ship.damage is Damage.CRIPPLED:
        return 0
    return -(-shots * numbers.damage.heavy_share // 100) if ship.damage is Damage.HEAVY else shots


def point_defence(ship: Ship, numbers: Numbers) -> int:
    return shots_after_damage(ship, ship.ship_class.point_defence, numbers)


class Battery(NamedTuple):
    salvo: int
    reach: int
    hit_on: int
    weight: int
    rounds: int | None
    """None for guns whose shells are not counted."""


class Armament(NamedTuple):
    """What a ship can do in a turn, as it now is."""

    batteries: Mapping[System, Battery]
    """The weapons that can fire."""
    sams: int


@lru_cache(maxsize=1024)
def armament(ship: Ship, numbers: Numbers) -> Armament:
    batteries = {}
    for weapon in WEAPONS:
        if salvo := _salvo(ship, weapon, numbers):
            usual = numbers.weapon(weapon)
            reach = getattr(ship.ship_class, _RANGES[weapon])
            reach = reach or usual.reach * (weapon in (System.GUNS, System.TORPEDOES))
            rounds = ship.ammunition[name] if (name := magazine_of(ship, weapon)) else None
            batteries[weapon] = Battery(salvo, reach, usual.hit_on, weight(ship, weapon, numbers), rounds)
    return Armament(batteries, _salvo(ship, System.SAMS, numbers))


def magazine_of(ship: Ship, weapon: System) -> str | None:
    """The kind of ammunition that the weapon spends, if it is counted."""
    return weapon.value if weapon in MAGAZINES else SHELLS if ship.ship_class.ammunition[SHELLS] else None


def _salvo(ship: Ship, weapon: System, numbers: Numbers) -> int:
    if not ship.works(weapon) or (ship.kind is Kind.SUPPLY and weapon in MAGAZINES):
        return 0
    most = getattr(ship.ship_class, _SALVOS[weapon]) if weapon in _SALVOS else numbers.weapon(weapon).shots
    shots = shots_after_damage(ship, (weapon is System.TORPEDOES and ship.ship_class.tubes) or most, numbers)
    return min(shots, ship.ammunition[name]) if (name := magazine_of(ship, weapon)) else shots


def can_hurt(weapon: System, target: Ship) -> bool:
    return weapon in _AGAINST[target.is_submarine]


def weapons_against(against: Iterable[Ship]) -> set[System]:
    """The weapons that can hurt any of these."""
    return {weapon for submerged in {ship.is_submarine for ship in against} for weapon in _AGAINST[submerged]}


def weight(ship: Ship, weapon: System, numbers: Numbers) -> int:
    """What a hit adds to the damage roll."""
    usual, rated = numbers.weapon(weapon).weight, ship.ship_class
    if weapon is System.MISSILES:
        return usual * rated.warhead
    return usual + rated.gun_weight * (weapon is System.GUNS)


def armour_against(weapon: System, ship: Ship) -> int:
    """What her armour takes off the damage roll. It stops only shells."""
    return ship.ship_class.armour * (weapon is System.GUNS)


def needs_fix(ship: Ship, weapon: System, miles: int, numbers: Numbers) -> bool:
    """Whether the ship can fire the weapon only once her side has a radar fix, or has spotted the enemy."""
    if weapon is System.MISSILES:
        return not (ship.is_submarine and miles <= numbers.radar.submarines_see)
    return numbers.spotting and weapon is not System.ASW and not ship.is_submarine
