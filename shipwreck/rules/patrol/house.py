"""The types of the patrol's house numbers. `assets/house/patrol.toml` gives and explains the values."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.patrol.tactics.numbers import Tactics

YARDS_AN_INCH = 100
"""The published ranges are inches on the tabletop."""


class Rate(StrEnum):
    MERCHANT = "merchant"
    ESCORT = "escort"
    CRUISER = "cruiser"
    CAPITAL = "capital"


class Task(StrEnum):
    HUNT = "hunt"
    RECONNAISSANCE = "reconnaissance"
    SPY = "spy"
    SUPPLY = "supply"
    LIFEGUARD = "lifeguard"


@frozen
class BoatType:
    id: str
    name: str
    s_boat: bool
    torpedoes: int
    sound_torpedoes: bool
    days: int
    surfaced_knots: tuple[int, ...]
    submerged_knots: tuple[int, ...]
    fuel_a_day: tuple[int, ...]
    battery_an_hour: tuple[int, ...]


@frozen
class ShipType:
    id: str
    name: str
    rate: Rate
    tons: int
    hits: int
    ease: int = 0
    called: str = ""
    """Her name, if this is one ship. `tons` is then her own too, as the captain judges it."""


@frozen
class ForceType:
    name: str
    upto: int
    knots: int
    credit: int
    makeups: tuple[tuple[str, ...], ...]


@frozen
class TaskType:
    task: Task
    watches: int
    points: int
    torpedo_share: int = 100


@frozen
class RangeRow:
    upto: int
    inches: int
    hit_on: int


@frozen
class Torpedoes:
    ranges: tuple[RangeRow, ...]
    for_speed: tuple[int, ...]
    surfaced_by_day: int
    drill: int
    explode_early: int
    explode_late: int


@frozen
class Sea:
    watch_hours: int
    dawn: int
    dusk: int
    miles_a_hex: int
    charge_an_hour: int
    charging_fuel_a_day: int
    attack_battery: int
    reserve: int
    radar_hexes: int


@frozen
class Enemy:
    forces_a_traffic: int
    missions: int
    flies_on: int
    flies_on_alert: int
    alert_hours: int
    hint_on: int
    hint_hexes: int
    hint_hours: tuple[int, ...]


@frozen
class Score:
    tons_a_point: int
    report_first: int
    air_report: int
    home: int


@frozen
class Refits:
    days: int
    damaged_days: int
    tanks: int


@frozen(cache_hash=True)
class House:
    sea: Sea
    enemy: Enemy
    torpedoes: Torpedoes
    score: Score
    refits: Refits
    boats: tuple[BoatType, ...]
    ships: tuple[ShipType, ...]
    forces: tuple[ForceType, ...]
    tasks: tuple[TaskType, ...]
    tactics: Tactics

    def boat(self, id: str) -> BoatType:
        return next(boat for boat in self.boats if boat.id == id)

    def ship(self, id: str) -> ShipType:
        return next(ship for ship in self.ships if ship.id == id)

    def task(self, task: Task) -> TaskType:
        return next(each for each in self.tasks if each.task is task)
