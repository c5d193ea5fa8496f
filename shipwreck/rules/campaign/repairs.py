"""The end of a shift for crippled ships and damaged systems."""

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import End, GotUnderWay
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.scoring import score_loss
from shipwreck.rules.campaign.ships import Damage, Fate, Ship
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.referee import Referee

_ENDS = {Fate.SCUTTLE: End.SCUTTLED, Fate.FOUNDERS: End.FOUNDERED}


def repair(state: Campaign, referee: Referee) -> Campaign:
    for fleet in state.fleets:
        hurt = [(ship, group.name) for group in fleet.groups for ship in group.makeup.under_repair]
        # By name, so that the order of the announcements does not tell how the ships are grouped.
        for ship, name in sorted(hurt, key=lambda each: each[0].name):
            group = state.group((fleet.side, name))
            assert group
            state = _repair_ship(state, group, ship, referee)
    return state


def _repair_ship(state: Campaign, group: Group, ship: Ship, referee: Referee) -> Campaign:
    side = group.side
    if ship.damage is Damage.CRIPPLED:
        fate, table = ship.fate, tables.crippled(state.setting.house.crippled)
        while fate is Fate.ROLL:
            fate = referee.roll(table, side, by=side, subject=ship.name)
        if fate in _ENDS:
            state = score_loss(state, side, ship, _ENDS[fate], referee)
            return state.with_group(group.without_ship(ship.name))
        referee.tell(GotUnderWay(side, ship.name), side)
        ship = evolve(ship, damage=Damage.HEAVY, fate=Fate.ROLL)
    destroyed = tuple(
        system
        for system in ship.knocked_out
        if not referee.roll(tables.SYSTEM_REPAIR, side, by=side, subject=f"{ship.name}, {system}")
    )
    ship = evolve(ship, knocked_out=(), destroyed=ship.destroyed + destroyed)
    return state.with_group(group.with_ship(ship))
