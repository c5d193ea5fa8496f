"""Victory points: giving them, adding them up, and those for a lost ship. Every number here is published."""

from collections.abc import Iterable, Iterator

from attrs import evolve, frozen

from shipwreck.rules.campaign.events import End, Scored, ShipLost
from shipwreck.rules.campaign.forces import Mission
from shipwreck.rules.campaign.ships import Role, Ship
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee

SINKING = 3
SCUTTLING = -1
SUB_HUNT = 3
HEAD_HUNT = 6
LANE_PATROL = 3


@frozen
class Stake:
    """The points for an escorted ship: for bringing it through, and for losing it."""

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


def totals(seats: Iterable[Seat], awards: tuple[Award, ...]) -> dict[Seat, int]:
    return {seat: sum(award.points for award in awards if award.side == seat) for seat in seats}


def winner(seats: Iterable[Seat], awards: tuple[Award, ...], conceded: Seat = "") -> Seat | None:
    """The side with the most points of those that have not conceded, or None on a tie."""
    score = totals((seat for seat in seats if seat != conceded), awards)
    best = [seat for seat, points in score.items() if points == max(score.values())]
    return best[0] if len(best) == 1 else None


def score_loss(state: Campaign, side: Seat, ship: Ship, end: End, referee: Referee) -> Campaign:
    """Announce a ship's loss and give the points for it. The caller takes the ship off the board."""
    referee.tell(ShipLost(side, ship.name, ship.ship_class.name, ship.kind, end), PUBLIC)
    return give_awards(state, tuple(_for_loss(state, side, ship, end)), referee)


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


def give_awards(state: Campaign, awards: tuple[Award, ...], referee: Referee) -> Campaign:
    for award in awards:
        referee.tell(Scored(award), award.audience)
    return evolve(state, awards=state.awards + awards)
