"""Supply ships, which rearm their groups. A supply ship's own ammunition is her store."""

from attrs import evolve

from shipwreck.rules.campaign.events import Rearmed
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.ships import Ammunition, Damage, Kind, Ship
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.referee import Referee


def rearm(state: Campaign, referee: Referee) -> Campaign:
    """Rearm each group that has a supply ship, and that has held all turn."""
    for group in state.groups:
        if group.makeup.has_supply and not group.plotted and not group.moved:
            group, handed = rearmed(group)
            for event in handed:
                referee.tell(event, group.side)
            state = state.with_fleet(state.fleet(group.side).with_group(group))
    return state


def rearmed(group: Group) -> tuple[Group, list[Rearmed]]:
    """The group with its ships filled in roster order while the stores last, and what was handed over."""
    ships, handed = {ship.name: ship for ship in group.ships}, []
    stores = [s.name for s in group.ships if s.kind is Kind.SUPPLY and s.damage is not Damage.CRIPPLED]
    for store in stores:
        for name in [ship.name for ship in group.ships if ship.kind is not Kind.SUPPLY]:
            if (rounds := _spared(ships[store], ships[name])).kinds:
                ships[name] = evolve(ships[name], ammunition=ships[name].ammunition + rounds)
                ships[store] = evolve(ships[store], ammunition=ships[store].ammunition - rounds)
                handed.append(Rearmed(group.side, name, store, rounds))
    return evolve(group, ships=tuple(ships.values())), handed


def _spared(store: Ship, ship: Ship) -> Ammunition:
    wanted = ship.ship_class.ammunition - ship.ammunition
    return wanted - (wanted - store.ammunition)
