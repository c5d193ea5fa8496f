"""What each word of a paragraph's `do` makes happen."""

from collections.abc import Callable

from attrs import evolve

from shipwreck.rules.cruise import tables
from shipwreck.rules.cruise.action import british_ships, join_action
from shipwreck.rules.cruise.book import Do, Effect, Harbour, Outcome
from shipwreck.rules.cruise.encounter import sight, warships
from shipwreck.rules.cruise.events import Advised, Befell, Counsel
from shipwreck.rules.cruise.exits import scurvy_bonus
from shipwreck.rules.cruise.prizes import take_prizes
from shipwreck.rules.cruise.squadron import SEASONED, Ship, Status, firepower
from shipwreck.rules.cruise.state import Cruise, Prizes, Stakes
from shipwreck.rules.cruise.strangers import encounter_test
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee

_Handler = Callable[[Cruise, int, Referee], Cruise]


def _wear_all(cruise: Cruise) -> Cruise:
    for ship in cruise.ships:
        cruise = cruise.with_ship(ship.worn())
    return cruise


def _seatime(cruise: Cruise, points: int, referee: Referee) -> Cruise:
    for _ in range(points):
        seatime = cruise.standing.seatime + 1
        cruise = cruise.noting(seatime=seatime, calendar=cruise.standing.calendar + 1)
        if seatime % cruise.scenario.house.weary_every == 0:
            referee.tell(Befell(Do.SEATIME, seatime), PUBLIC)
            cruise = _wear_all(cruise)
        worse = scurvy_bonus(cruise.scenario, cruise.standing)
        if seatime > tables.SCURVY_ABOVE and referee.roll(tables.SCURVY, PUBLIC, modifiers=worse):
            cruise = _sickness(cruise.noting(scurvy=cruise.standing.scurvy + 1), 1, referee)
    return cruise


def _sickness(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    referee.tell(Befell(Do.SICKNESS), PUBLIC)
    return _wear_all(cruise)


def _encounter(cruise: Cruise, face: int, referee: Referee) -> Cruise:
    if not referee.roll(encounter_test(face), PUBLIC):
        return cruise
    to = cruise.paragraph.encounter_to
    return (
        sight(evolve(cruise, encounters=1), referee) if to is None else evolve(cruise, going=to, pending=())
    )


def _readiness(rolls: Callable[[Ship], bool]) -> _Handler:
    def happen(cruise: Cruise, _: int, referee: Referee) -> Cruise:
        for ship in filter(rolls, cruise.standing.ships):
            ready = referee.roll(tables.readiness(ship.late_on), PUBLIC, subject=ship.name)
            cruise = cruise.with_ship(evolve(ship, status=Status.READY if ready else Status.LATE))
        return cruise

    return happen


def _count(what: str) -> _Handler:
    return lambda cruise, number, _: cruise.noting(**{what: getattr(cruise.standing, what) + number})


def _damage(cruise: Cruise, hits: int, referee: Referee) -> Cruise:
    """Hit a random ship, but never so hard that she sinks."""
    ship = tables.pick_one("unlucky", cruise.ships, referee)
    referee.tell(Befell(Do.DAMAGE, hits, ship.name), PUBLIC)
    return cruise.with_ship(ship.hit(min(hits, ship.rate.hull - ship.damage - 1)))


def _lose_men(cruise: Cruise, steps: int, referee: Referee) -> Cruise:
    ship = tables.pick_one("unlucky", cruise.ships, referee)
    referee.tell(Befell(Do.LOSE_MEN, steps, ship.name), PUBLIC)
    return cruise.with_ship(ship.worn(steps))


def _resupply(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    referee.tell(Befell(Do.RESUPPLY), PUBLIC)
    best = {ship.name: ship.quality for ship in cruise.scenario.ships}
    for ship in cruise.ships:
        cruise = cruise.with_ship(evolve(ship, quality=min(best[ship.name], ship.quality + 1)))
    return cruise.noting(seatime=0)


def _refit(cruise: Cruise, hits: int, referee: Referee) -> Cruise:
    referee.tell(Befell(Do.REFIT, hits), PUBLIC)
    for ship in cruise.ships:
        cruise = cruise.with_ship(evolve(ship, damage=max(0, ship.damage - hits)))
    return cruise


def _alarm(cruise: Cruise, points: int, referee: Referee) -> Cruise:
    referee.tell(Befell(Do.ALARM, points), PUBLIC)
    return cruise.noting(haul=evolve(cruise.standing.haul, alarm=cruise.standing.haul.alarm + points))


def _warships(cruise: Cruise, count: int, referee: Referee) -> Cruise:
    house = cruise.scenario.house
    rates = warships(
        house.strangers.cruisers, count + house.strangers.hunters * cruise.standing.hunted, house
    )
    return join_action(cruise, Stakes.SHIPS, rates, False, referee)


def _council(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    gunnery, standing = cruise.scenario.house.gunnery, cruise.standing
    fresh = firepower(
        tuple(s for s in cruise.scenario.ships if s.name in {t.name for t in cruise.ships}), gunnery
    )
    worries = [
        standing.seatime >= tables.SCURVY_ABOVE - 2,
        firepower(cruise.ships, gunnery) < fresh,
        len(cruise.ships) < len(standing.ships),
    ]
    referee.tell(Advised(list(Counsel)[min(2, sum(worries))]), PUBLIC)
    return cruise


def _break_up_crews(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    seasoned = sum(ship.quality >= SEASONED for ship in cruise.ships)
    referee.tell(Befell(Do.BREAK_UP_CREWS, seasoned), PUBLIC)
    return cruise.noting(haul=evolve(cruise.standing.haul, seasoned_crews=seasoned))


def _convoy(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    house = cruise.scenario.house
    escort = tables.pick_one("escort", house.convoy.escorts, referee)
    return join_action(cruise, Stakes.CONVOY, [house.rate(id) for id in escort], True, referee)


def _found_in_port(cruise: Cruise, _: int, referee: Referee) -> Cruise:
    house, harbour = cruise.scenario.house, cruise.scenario.book[cruise.place].harbour
    count = tables.pick_one("blockaders", house.strangers.in_port, referee)
    rates, cruise = warships(house.strangers.fleet, count, house), cruise.noting(hunted=True)
    referee.tell(Befell(Do.FOUND_IN_PORT, count), PUBLIC)
    if harbour is Harbour.HOSTILE:
        return join_action(cruise, Stakes.HARBOUR, rates, False, referee)
    stronger = firepower(british_ships(cruise, rates), house.gunnery) > firepower(cruise.ships, house.gunnery)
    if harbour is Harbour.FRIENDLY and stronger:
        return evolve(cruise, going=dict(cruise.paragraph.outcomes)[Outcome.BLOCKADED])
    return cruise


_HANDLERS: dict[Do, _Handler] = {
    Do.SEATIME: _seatime,
    Do.STAY: _count("calendar"),
    Do.ENCOUNTER: _encounter,
    Do.READINESS: _readiness(lambda ship: ship.status is Status.READY and ship.late_on <= 6),
    Do.LATE_SHIPS: _readiness(lambda ship: ship.status is Status.LATE),
    Do.LATE_AT_SEA: _readiness(lambda ship: ship.status is Status.LATE and ship.at_sea),
    Do.WAIT: _count("waits"),
    Do.DRILL: _count("drill"),
    Do.PURSUIT: _count("pursuit"),
    Do.DAMAGE: _damage,
    Do.LOSE_MEN: _lose_men,
    Do.SICKNESS: _sickness,
    Do.RESUPPLY: _resupply,
    Do.REFIT: _refit,
    Do.PRIZES: lambda cruise, count, referee: take_prizes(cruise, Prizes(count), referee),
    Do.INDIAMEN: lambda cruise, count, referee: take_prizes(cruise, Prizes(count, indiamen=True), referee),
    Do.ALARM: _alarm,
    Do.WARSHIPS: _warships,
    Do.COUNCIL: _council,
    Do.BREAK_UP_CREWS: _break_up_crews,
    Do.CONVOY: _convoy,
    Do.FOUND_IN_PORT: _found_in_port,
}


def apply_effect(cruise: Cruise, effect: Effect, referee: Referee) -> Cruise:
    return _HANDLERS[effect.do](cruise, effect.number, referee)
