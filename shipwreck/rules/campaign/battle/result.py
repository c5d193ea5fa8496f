"""How a battle came out, whichever way it was fought."""

from collections.abc import Mapping

from attrs import evolve, frozen

from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.ships import Ammunition, Damage, Fate, Ship
from shipwreck.rules.events import Seat


@frozen(cache_hash=True)
class ShipResult:
    """What a battle did to one ship. `systems` and `helicopters` are those that it lost."""

    side: Seat
    name: str
    sunk: bool = False
    damage: Damage | None = None
    systems: tuple[str, ...] = ()
    helicopters: int = 0
    spent: Ammunition = Ammunition()
    detach: bool = False
    fate: Fate | None = None

    @property
    def key(self) -> Key:
        return self.side, self.name

    @property
    def is_blank(self) -> bool:
        return self == ShipResult(self.side, self.name)

    def applied_to(self, ship: Ship) -> Ship:
        return evolve(
            ship,
            helicopters=ship.helicopters - self.helicopters,
            ammunition=ship.ammunition - self.spent,
            damage=self.damage or ship.damage,
            knocked_out=ship.knocked_out + self.systems,
            fate=self.fate or ship.fate,
        )


def group_after(entries: Mapping[Key, ShipResult], group: Group) -> Group:
    """The group with these results applied. It may have no ships left."""
    own = [entries.get((group.side, name)) for name in group.makeup.names]
    if not any(own):
        return group
    ships = [
        entry.applied_to(ship) if entry else ship
        for ship, entry in zip(group.ships, own, strict=True)
        if not (entry and entry.sunk)
    ]
    return evolve(group, ships=tuple(ships))


@frozen
class BattleResult:
    ships: tuple[ShipResult, ...] = ()
    retreating_sides: tuple[Seat, ...] = ()
    retreating_groups: tuple[Key, ...] = ()
    flights: Flights = Flights()
    """Those lost, if it was an air strike."""
