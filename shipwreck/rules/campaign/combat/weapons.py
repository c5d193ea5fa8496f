"""What a ship can fire, and how far."""

from shipwreck.rules.campaign.combat.numbers import Numbers
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Ship, System

WEAPONS = (System.MISSILES, System.TORPEDOES, System.GUNS, System.ASW)
# The ratings of a class that stand in for a weapon's usual numbers.
_RANGES = {System.MISSILES: "missile_range", System.ASW: "asw_range"}
_SALVOS = {System.MISSILES: "salvo", System.GUNS: "guns", System.SAMS: "area_defence"}


def effective(ship: Ship, shots: int, numbers: Numbers) -> int:
    """The shots that a ship's damage leaves it."""
    if ship.damage is Damage.CRIPPLED:
        return 0
    return -(-shots * numbers.damage.heavy_share // 100) if ship.damage is Damage.HEAVY else shots


def reach(ship: Ship, weapon: System, numbers: Numbers) -> int:
    if weapon in _RANGES:
        miles: int = getattr(ship.ship_class, _RANGES[weapon])
        return miles
    return numbers.weapon(weapon).reach


def full_salvo(ship: Ship, weapon: System, numbers: Numbers) -> int:
    if not ship.works(weapon):
        return 0
    most = getattr(ship.ship_class, _SALVOS[weapon]) if weapon in _SALVOS else numbers.weapon(weapon).shots
    shots = effective(ship, most, numbers)
    return min(shots, ship.ammunition[weapon]) if weapon in MAGAZINES else shots


def can_hurt(weapon: System, target: Ship) -> bool:
    return weapon is System.TORPEDOES or target.is_submarine == (weapon is System.ASW)


def weight(ship: Ship, weapon: System, numbers: Numbers) -> int:
    """What a hit adds to the damage roll."""
    return numbers.weapon(weapon).weight * (ship.ship_class.warhead if weapon is System.MISSILES else 1)
