"""A strike by the built-in rules: fighters, flak, and then hits."""

from collections.abc import Mapping
from functools import partial

from shipwreck.rules.campaign.air.gauntlet import run_the_gauntlet
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.air.squadrons import Priority
from shipwreck.rules.campaign.battle.combat.casualties import Casualties
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.weapons import armament, point_defence, shots_after_damage
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.ships import Damage, Ship, System
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee


def attack(
    house: House, sheet: BattleSheet, defender: Seat, priority: Priority, referee: Referee
) -> tuple[tuple[ShipResult, ...], Flights]:
    """What the strike on the sheet does to the ships, and the flights that are lost."""
    assert sheet.raid
    raid, casualties = sheet.raid, Casualties(sheet, (), house.battle, referee)
    flak = partial(_flak, sheet, house.battle, casualties)
    hits, lost = run_the_gauntlet(house.air, raid.flights, flak, (raid.side, defender), referee)
    for _ in range(hits):
        if casualties.afloat:
            key = _target(casualties.afloat, priority)
            rearming = house.air.rearming * (key[1] in raid.rearming)
            casualties.hit(key, {"weapon": house.air.weight, "aircraft rearming": rearming})
    return tuple(casualties.tally.values()), lost


def flak_of(ship: Ship, numbers: Numbers) -> int:
    """Her shots at aircraft, but for those that use SAMs."""
    return shots_after_damage(ship, ship.ship_class.flak, numbers) + point_defence(ship, numbers)


def _flak(sheet: BattleSheet, numbers: Numbers, casualties: Casualties, most: int) -> int:
    """The defender's shots. Its ships spend SAMs only on those that their guns leave to take."""
    shots = min(most, sum(flak_of(ship, numbers) for ship in sheet.ships.values()))
    for key, ship in sheet.ships.items():
        if sams := min(most - shots, armament(ship, numbers).sams):
            casualties.spend(key, System.SAMS, sams)
            shots += sams
    return shots


def _target(afloat: Mapping[Key, Ship], priority: Priority) -> Key:
    """The greatest ship of the kind that is wanted, until she is crippled."""

    def appeal(key: Key) -> tuple[int, ...]:
        ship = afloat[key]
        wanted = {Priority.CARRIERS: ship.is_carrier, Priority.TRANSPORTS: not ship.is_combatant}
        rated = ship.ship_class
        return ship.damage is not Damage.CRIPPLED, wanted.get(priority, False), rated.size, ship.points

    return max(sorted(afloat), key=appeal)
