"""Victory points: giving them, adding them up, and those for a lost ship."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from shipwreck.rules.campaign.events import End, Scored, ShipLost
from shipwreck.rules.campaign.missions import Goal, Mission, Quarry
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee

SCUTTLING = -1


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
        if ship.points:
            yield Award(enemy.side, ship.points, Deed.SANK, ship.name)
        for hunt in enemy.missions:
            if points := bounty(hunt, ship, state.fleet(side).flagship):
                withheld = hunt.quarry is Quarry.FLAGSHIP
                yield Award(enemy.side, points, Deed.SANK, ship.name, hunt.id, hunt.name, withheld)
    for mission in state.fleet(side).missions:
        if mission.goal is not Goal.SINK and (stake := mission.stake(ship.name)) and stake.lost:
            yield Award(side, stake.lost, Deed.LOST, ship.name, mission.id, mission.name)


def bounty(mission: Mission, ship: Ship, flagship: str | None) -> int:
    """What the mission adds for sinking this enemy ship."""
    if mission.goal is not Goal.SINK:
        return 0
    wanted = {
        Quarry.SUBMARINES: ship.is_submarine,
        Quarry.FLAGSHIP: ship.name == flagship,
        None: ship.name in mission.ships,
    }
    return mission.points * wanted[mission.quarry]


def give_awards(state: Campaign, awards: tuple[Award, ...], referee: Referee) -> Campaign:
    for award in awards:
        referee.tell(Scored(award), award.audience)
    return evolve(state, awards=state.awards + awards)
