"""Actions: a round by the built-in rules, and what follows however one was fought."""

from collections.abc import Sequence

from attrs import evolve

from shipwreck.rules.cruise.action_orders import ActionOrders, Result, Tactic
from shipwreck.rules.cruise.book import Outcome
from shipwreck.rules.cruise.events import ActionEnded, ConvoyResult, End, Fought, Struck
from shipwreck.rules.cruise.house import Convoy, Rate
from shipwreck.rules.cruise.prizes import take_prizes
from shipwreck.rules.cruise.squadron import Ship, Ships, Status, firepower, ships_present, with_ship
from shipwreck.rules.cruise.state import Action, Cruise, Prizes, Stakes
from shipwreck.rules.cruise.tables import PRIZES_EACH, pick_one
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import unused_name
from shipwreck.rules.referee import Referee

_FEWEST_PRIZES = {ConvoyResult.PARTIAL_FAILURE: 1, ConvoyResult.PARTIAL_SUCCESS: 3}


def british_ships(cruise: Cruise, rates: Sequence[Rate]) -> Ships:
    """Each has a name of her rate that is still free. When those run out, she is called by her rate."""
    house, ships = cruise.scenario.house, list[Ship]()
    for rate in rates:
        used = {*cruise.standing.haul.taken, *(ship.name for ship in (*cruise.standing.ships, *ships))}
        free = [name for each in house.names if each.id == rate.id for name in each.ships if name not in used]
        name = free[cruise.steps % len(free)] if free else unused_name(rate.name, used)
        ships.append(Ship(name, rate, house.gunnery.british_quality))
    return tuple(ships)


def join_action(
    cruise: Cruise, stakes: Stakes, rates: Sequence[Rate], gauge: bool, referee: Referee, merchants: int = 0
) -> Cruise:
    ours = firepower(cruise.ships, cruise.scenario.house.gunnery)
    action = Action(stakes, british_ships(cruise, rates), gauge, round(ours, 2), merchants)
    referee.tell(Fought(action), PUBLIC)
    return evolve(cruise, action=action)


def fight_round(cruise: Cruise, action: Action, referee: Referee) -> Cruise:
    house = cruise.scenario.house
    orders = ActionOrders(PLAYER, action, cruise.standing, house)
    # With the convoy's escort beaten there is nothing left to decide.
    tactic = referee.ask(orders) if ships_present(action.enemy) else Tactic.CHASE
    if isinstance(tactic, Result):
        cruise, action = _losses(cruise, action, tactic.ours, tactic.theirs, referee)
        return _end(cruise, action, tactic.end, tactic.convoy, referee)
    if tactic is Tactic.BREAK_OFF and referee.roll(orders.escape, PUBLIC):
        return _end(cruise, action, End.PARTED, None, referee)
    if tactic is Tactic.CHASE:
        action = evolve(action, reached=action.reached + referee.roll(orders.reach, PUBLIC))
    ours, theirs = cruise.standing.ships, action.enemy
    if ships_present(theirs):
        fire = orders.our_fire(tactic)
        theirs = _share_hits(
            theirs, referee.roll(fire, PUBLIC) if fire else 0, tactic is Tactic.CONCENTRATE, referee
        )
        ours = _share_hits(ours, referee.roll(orders.their_fire(tactic), PUBLIC), False, referee)
    cruise, action = _losses(cruise, evolve(action, round=action.round + 1), ours, theirs, referee)
    if firepower(ours, house.gunnery) * 100 < action.firepower * house.gunnery.beaten_below:
        return _end(cruise, action, End.BEATEN, None, referee)
    chasing = action.stakes is Stakes.CONVOY and action.reached < house.convoy.complete_success
    if action.round > house.gunnery.rounds or not (ships_present(theirs) or chasing):
        return _end(cruise, action, End.PARTED if ships_present(theirs) else End.WON, None, referee)
    return evolve(cruise, action=action)


def _share_hits(ships: Ships, hits: int, on_weakest: bool, referee: Referee) -> Ships:
    for _ in range(hits):
        if afloat := ships_present(ships):
            weakest = min(afloat, key=lambda ship: ship.rate.hull - ship.damage)
            ships = with_ship(ships, (weakest if on_weakest else pick_one("hit", afloat, referee)).hit())
    return ships


def _losses(
    cruise: Cruise, action: Action, ours: Ships, theirs: Ships, referee: Referee
) -> tuple[Cruise, Action]:
    haul = cruise.standing.haul
    for before, after in zip((*cruise.standing.ships, *action.enemy), (*ours, *theirs), strict=True):
        if after.status is Status.LOST and before.status is not Status.LOST:
            referee.tell(Struck(after.name, after in ours), PUBLIC)
            if after not in ours:
                haul = evolve(haul, warships=(*haul.warships, after.rate), taken=(*haul.taken, after.name))
    action = evolve(action, enemy=theirs)
    referee.tell(Fought(action), PUBLIC)
    return cruise.noting(ships=ours, haul=haul), action


def _convoy_result(action: Action, end: End, numbers: Convoy) -> ConvoyResult:
    if end is End.BEATEN or not action.reached:
        return ConvoyResult.FAILURE
    if end is End.WON and action.reached >= numbers.complete_success:
        return ConvoyResult.COMPLETE_SUCCESS
    return (
        ConvoyResult.PARTIAL_SUCCESS
        if action.reached >= numbers.partial_success
        else ConvoyResult.PARTIAL_FAILURE
    )


def _end(cruise: Cruise, action: Action, end: End, convoy: ConvoyResult | None, referee: Referee) -> Cruise:
    if action.stakes is Stakes.CONVOY:
        convoy = convoy or _convoy_result(action, end, cruise.scenario.house.convoy)
    referee.tell(ActionEnded(end, convoy), PUBLIC)
    cruise, leads = evolve(cruise, action=None), dict(cruise.paragraph.outcomes)
    if not cruise.ships:
        return cruise
    if end is End.BEATEN and action.stakes is not Stakes.SHIPS:
        return evolve(cruise, going=leads[Outcome.BEATEN])
    if convoy in _FEWEST_PRIZES:
        fewest = _FEWEST_PRIZES[convoy]
        crews = tuple(
            (ship.name, fewest + referee.roll(PRIZES_EACH, PUBLIC, subject=ship.name))
            for ship in cruise.ships
        )
        return evolve(
            cruise, going=leads[Outcome.PRIZES], prizes=Prizes(sum(count for _, count in crews), crews=crews)
        )
    if convoy:
        return evolve(
            cruise, going=leads[Outcome.UNREACHED if convoy is ConvoyResult.FAILURE else Outcome.CAPTURED]
        )
    if end is End.WON and action.merchants:
        return take_prizes(cruise, Prizes(min(action.merchants, len(cruise.ships))), referee)
    return cruise
