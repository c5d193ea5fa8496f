"""What a ship can fire, and how far."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Ship, System

WEAPONS = (System.MISSILES, System.TORPEDOES, System.GUNS, System.ASW)
_AGAINST = {False: (System.MISSILES, System.TORPEDOES, System.GUNS), True: (System.TORPEDOES, System.ASW)}
"""The weapons that can hurt a target, keyed by whether it is a submarine."""
# The ratings of a class that stand in for a weapon's usual numbers.
_RANGES = {System.MISSILES: "missile_range", System.ASW: "asw_range"}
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
    """None for guns, which never run out."""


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
            reach = getattr(ship.ship_class, _RANGES[weapon]) if weapon in _RANGES else usual.reach
            rounds = ship.ammunition[weapon] if weapon in MAGAZINES else None
            batteries[weapon] = Battery(salvo, reach, usual.hit_on, weight(ship, weapon, numbers), rounds)
    return Armament(batteries, _salvo(ship, System.SAMS, numbers))


def _salvo(ship: Ship, weapon: System, numbers: Numbers) -> int:
    if not ship.works(weapon):
        return 0
    most = getattr(ship.ship_class, _SALVOS[weapon]) if weapon in _SALVOS else numbers.weapon(weapon).shots
    shots = shots_after_damage(ship, most, numbers)
    return min(shots, ship.ammunition[weapon]) if weapon in MAGAZINES else shots


def can_hurt(weapon: System, target: Ship) -> bool:
    return weapon in _AGAINST[target.is_submarine]


def weapons_against(against: Iterable[Ship]) -> set[System]:
    """The weapons that can hurt any of these."""
    return {weapon for submerged in {ship.is_submarine for ship in against} for weapon in _AGAINST[submerged]}


def weight(ship: Ship, weapon: System, numbers: Numbers) -> int:
    """What a hit adds to the damage roll."""
    return numbers.weapon(weapon).weight * (ship.ship_class.warhead if weapon is System.MISSILES else 1)
