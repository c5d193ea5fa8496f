"""Victory points. Every number here is published."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import End, Scored, ShipLost
from shipwreck.rules.campaign.forces import Fleet, Mission
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Role, Ship
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee

SINKING = 3
SCUTTLING = -1
SUB_HUNT = 3
HEAD_HUNT = 6
LANE_PATROL = 3


@frozen
class Stake:
    mission: Mission
    delivered: int
    sunk: int


STAKES: dict[Role | None, Stake] = {
    Role.CARGO: Stake(Mission.CARGO, 3, -1),
    Role.CARRIER: Stake(Mission.AMPHIBIOUS, 10, -4),
    Role.ROGOV: Stake(Mission.AMPHIBIOUS, 6, -2),
    Role.ALLIGATOR: Stake(Mission.AMPHIBIOUS, 2, -1),
    Role.BOOMER: Stake(Mission.BOOMER, 10, -4),
}


def goals(setting: Setting, fleet: Fleet, mission: Mission) -> tuple[Space, ...]:
    """The spaces in which a mission can still score."""
    if mission in (Mission.CARGO, Mission.AMPHIBIOUS):
        return setting.beaches(fleet.side)
    if mission not in (Mission.BOOMER, Mission.PATROL):
        return ()
    done = fleet.lanes_patrolled if mission is Mission.PATROL else ()
    lanes = [lane for lane in setting.board.lanes if lane.side == setting.enemy(fleet.side)]
    return tuple(space for lane in lanes if lane.name not in done for space in lane.spaces)


def totals(seats: Iterable[Seat], awards: tuple[Award, ...]) -> dict[Seat, int]:
    return {seat: sum(award.points for award in awards if award.side == seat) for seat in seats}


def leader(score: dict[Seat, int]) -> Seat | None:
    best = [seat for seat, points in score.items() if points == max(score.values())]
    return best[0] if len(best) == 1 else None


def score_loss(state: Campaign, side: Seat, ship: Ship, end: End, referee: Referee) -> Campaign:
    """The caller takes the ship off the board."""
    referee.tell(ShipLost(side, ship.name, ship.ship_class.name, ship.kind, end), PUBLIC)
    return _award(state, tuple(_for_loss(state, side, ship, end)), referee)


def _for_loss(state: Campaign, side: Seat, ship: Ship, end: End) -> Iterator[Award]:
    enemy = state.fleet(state.setting.enemy(side))
    if end is End.SCUTTLED:
        yield Award(side, SCUTTLING, Deed.SCUTTLED, ship.name)
    else:
        if ship.is_combatant:
            yield Award(enemy.side, SINKING, Deed.SANK, ship.name)
        if ship.is_submarine and Mission.SUB_HUNT in enemy.missions:
            yield Award(enemy.side, SUB_HUNT, Deed.SANK, ship.name, Mission.SUB_HUNT)
        if ship.name == state.fleet(side).flagship and Mission.HEAD_HUNTER in enemy.missions:
            yield Award(enemy.side, HEAD_HUNT, Deed.SANK, ship.name, Mission.HEAD_HUNTER)
    if stake := STAKES.get(ship.role):
        yield Award(side, stake.sunk, Deed.LOST, ship.name, stake.mission)


def score_missions(state: Campaign, referee: Referee) -> Campaign:
    """Both sides are judged on the board as it stands, before any escorted ship leaves it."""
    hopeful = [group for group in state.groups if group.at in state.setting.objectives[group.side]]
    opposed = _opposed(state) if hopeful else set()
    for group in [group for group in hopeful if (group.side, group.at) not in opposed]:
        fleet, awards = state.fleet(group.side), []
        for ship in group.ships:
            stake = STAKES.get(ship.role)
            fit = ship.role is not Role.BOOMER or ship.damage is Damage.NONE
            if stake and fit and group.at in goals(state.setting, fleet, stake.mission):
                awards.append(Award(group.side, stake.delivered, Deed.DELIVERED, ship.name, stake.mission))
                fleet = fleet.without_ship(ship.name)
        patrolling = Mission.PATROL in fleet.missions and group.has_surface_combatant
        lane = state.setting.board.lane_at(group.at) if patrolling else None
        if lane and group.at in goals(state.setting, fleet, Mission.PATROL):
            awards.append(Award(group.side, LANE_PATROL, Deed.PATROLLED, lane.name, Mission.PATROL))
            fleet = evolve(fleet, lanes_patrolled=(*fleet.lanes_patrolled, lane.name))
        if awards:
            state = _award(state.with_fleet(fleet), tuple(awards), referee)
    return state


def _opposed(state: Campaign) -> set[tuple[Seat, Space]]:
    """A submarine that stayed silent does not oppose, or the score would give it away."""
    setting, fought = state.setting, set(state.fought)
    return {
        (side, enemy.at)
        for side in state.seats
        for enemy in state.fleet(setting.enemy(side)).groups
        if enemy.at in setting.objectives[side]
        if enemy.has_surface_combatant or any(((enemy.side, s.name), enemy.at) in fought for s in enemy.ships)
    }


def _award(state: Campaign, awards: tuple[Award, ...], referee: Referee) -> Campaign:
    for award in awards:
        referee.tell(Scored(award), award.audience)
    return evolve(state, awards=state.awards + awards)
