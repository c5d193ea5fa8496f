"""The types of the campaign's house numbers, whose values are in `assets/house/campaign.toml`."""

from attrs import frozen

from shipwreck.rules.campaign.air.numbers import AirNumbers
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.ships import TOP_SPEED, Damage, Ship


@frozen
class Speeds:
    light: int
    heavy: int
    crippled: int
    damaged_transport: int

    def of_ship(self, ship: Ship) -> int:
        if ship.damage is Damage.NONE:
            return ship.full_speed
        cap: int = min(getattr(self, ship.damage), ship.ship_class.speed or TOP_SPEED)
        return cap if ship.is_combatant else min(cap, self.damaged_transport)

    def of(self, group: Group) -> int:
        ships = group.makeup
        return min(ships.full_speed, *map(self.of_ship, ships.damaged)) if ships.damaged else ships.full_speed


@frozen
class RangeRow:
    upto: int
    miles: int


@frozen
class StartingRange:
    night: int
    surface: tuple[RangeRow, ...]
    submarine: tuple[RangeRow, ...]


@frozen
class CrippledRoll:
    under_way: int
    again: int


@frozen(cache_hash=True)
class House:
    missions: int
    speeds: Speeds
    starting_range: StartingRange
    crippled: CrippledRoll
    battle: Numbers
    air: AirNumbers
