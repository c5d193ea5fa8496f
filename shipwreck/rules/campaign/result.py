"""How a battle came out, whichever way it was fought."""

from attrs import frozen

from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import Ammunition, Damage, Fate, Ship, System
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.events import Seat


@frozen
class ShipResult:
    side: Seat
    name: str
    sunk: bool = False
    damage: Damage | None = None
    systems: tuple[System, ...] = ()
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
            damage=self.damage or ship.damage,
            knocked_out=ship.knocked_out + self.systems,
            helicopters=ship.helicopters - self.helicopters,
            ammunition=ship.ammunition - self.spent,
            fate=self.fate or ship.fate,
        )


@frozen
class BattleResult:
    ships: tuple[ShipResult, ...] = ()
    retreating_sides: tuple[Seat, ...] = ()
    retreating_groups: tuple[Key, ...] = ()
