"""Repairs at the end of a shift: what becomes of crippled ships and damaged systems."""

from attrs import evolve

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import End, GotUnderWay
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.scoring.awards import score_loss
from shipwreck.rules.campaign.ships import Damage, Fate, Ship
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee

_ENDS = {Fate.SCUTTLE: End.SCUTTLED, Fate.FOUNDERS: End.FOUNDERED}


def repair(state: Campaign, referee: Referee) -> Campaign:
    for fleet in state.fleets:
        side, groups = fleet.side, {g.name: g for g in fleet.groups if g.makeup.under_repair}
        hurt = [(ship, name) for name, group in groups.items() for ship in group.makeup.under_repair]
        # By name, so that the order of the announcements does not tell how the ships are grouped.
        for ship, name in sorted(hurt, key=lambda each: each[0].name):
            if end := _end_of(ship, side, state.setting.house, referee):
                state = score_loss(state, side, ship, end, referee)
                groups[name] = groups[name].without_ship(ship.name)
            else:
                groups[name] = groups[name].with_ship(_mended(ship, side, referee))
        if groups:
            state = state.with_fleet(fleet.with_group(*groups.values()))
    return state


def _end_of(ship: Ship, side: Seat, house: House, referee: Referee) -> End | None:
    if ship.damage is not Damage.CRIPPLED:
        return None
    fate = ship.fate
    while fate is Fate.ROLL:
        fate = referee.roll(tables.crippled(house.crippled), side, by=side, subject=ship.name)
    return _ENDS.get(fate)


def _mended(ship: Ship, side: Seat, referee: Referee) -> Ship:
    if ship.damage is Damage.CRIPPLED:
        referee.tell(GotUnderWay(side, ship.name), side)
        ship = evolve(ship, damage=Damage.HEAVY, fate=Fate.ROLL)
    destroyed = tuple(
        system
        for system in ship.knocked_out
        if not referee.roll(tables.SYSTEM_REPAIR, side, by=side, subject=f"{ship.name}, {system}")
    )
    return evolve(ship, knocked_out=(), destroyed=ship.destroyed + destroyed)
