"""Launching both sides' aircraft, and finding their targets. What finds nothing stays private."""

from collections.abc import Iterable, Iterator, Mapping

from attrs import evolve

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign.air import tables
from shipwreck.rules.campaign.air.geometry import bearing
from shipwreck.rules.campaign.air.orders import lead_on, posts
from shipwreck.rules.campaign.air.raids import Flights, Launched, Raid, Strike
from shipwreck.rules.campaign.air.readiness import OnDeck, on_deck
from shipwreck.rules.campaign.air.squadrons import TIRING, Duty, Role, Sortie
from shipwreck.rules.campaign.events import FoundNothing
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.referee import Referee


def launch(state: Campaign, referee: Referee) -> Campaign:
    """Fly both sides' sorties, and queue the strikes that find something."""
    strikes = [strike for fleet in state.fleets for strike in _strikes(state, fleet, referee)]
    fleets = tuple(_flown(fleet, state.turn) if fleet.sorties else fleet for fleet in state.fleets)
    return evolve(state, fleets=fleets, strikes=tuple(strikes))


def _flown(fleet: Fleet, turn: int) -> Fleet:
    tired = {sortie.squadron for sortie in fleet.sorties if sortie.duty in TIRING}
    squadrons = (evolve(each, flew=turn) if each.name in tired else each for each in fleet.squadrons)
    return evolve(fleet, squadrons=tuple(squadrons), sorties=())


def _strikes(state: Campaign, fleet: Fleet, referee: Referee) -> Iterator[Strike]:
    setting, side = state.setting, fleet.side
    enemy = state.fleet(setting.enemy(side))
    # By space, so that their order tells nothing of the squadrons.
    for at in sorted({sortie.target for sortie in fleet.sorties if sortie.duty is Duty.STRIKE}):
        table = tables.finding(setting.house.air, lead_on(setting, fleet, state.turn, at))
        found = referee.roll(table, side, by=side, subject=at)
        if found and at in posts(enemy).values():
            yield _strike(state, fleet, enemy, at, referee)
        else:
            referee.tell(FoundNothing(side, at, searched=found), side)


def _strike(state: Campaign, fleet: Fleet, enemy: Fleet, at: Space, referee: Referee) -> Strike:
    ours, theirs = on_deck(fleet, state.turn), on_deck(enemy, state.turn)
    orders = {each.squadron: each for each in fleet.sorties if (each.duty, each.target) == (Duty.STRIKE, at)}
    escorts = (each.squadron for each in fleet.sorties if each.duty is Duty.ESCORT and each.target in orders)
    launched = (
        _launched(ours, orders),
        _launched(ours, escorts),
        _launched(theirs, covering(enemy, theirs, at)),
    )
    leader = max(orders, key=lambda name: ours[name].flights)
    way = bearing(state.setting.board, at, ours[leader].at)
    if way is None:
        # From the same space. Any other word than one of the eight would give the distance away.
        way = tuple(Heading)[referee.roll(tables.OVERHEAD, UMPIRE, by=fleet.side, subject=at) - 1]
    rearming = {d.squadron.base for d in theirs.values() if d.at == at and d.squadron.is_rearming(state.turn)}
    flights = Flights(*(sum(count for _, count in each) for each in launched))
    return Strike(
        at, Raid(fleet.side, way, flights, tuple(sorted(rearming))), orders[leader].priority, *launched
    )


def _launched(decks: Mapping[str, OnDeck], names: Iterable[str]) -> Launched:
    return tuple((name, decks[name].flights) for name in names if decks[name].flights)


def covering(fleet: Fleet, decks: Mapping[str, OnDeck], at: Space) -> Iterator[str]:
    """The fighters that are over the space: sent there, or with no order and based there."""
    orders = {sortie.squadron: sortie for sortie in fleet.sorties}
    for name, deck in decks.items():
        order = orders.get(name, Sortie(name, Duty.COVER, deck.at))
        if deck.squadron.role is Role.FIGHTER and order.duty is Duty.COVER and order.target == at:
            yield name


def sealed(fleet: Fleet, sorties: tuple[Sortie, ...]) -> Fleet:
    """The fleet with these orders. Cover is fixed to a space, since the plot may regroup its ships."""
    spaces = posts(fleet)
    fixed = (
        evolve(each, target=spaces[each.target]) if each.duty is Duty.COVER else each for each in sorties
    )
    return evolve(fleet, sorties=tuple(fixed))
