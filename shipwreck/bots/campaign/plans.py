"""Whole plans for a turn, and the choice between them by their mean and their worst case."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from random import Random

from attrs import evolve, frozen

from shipwreck.bots.campaign.belief import Belief, Forecast
from shipwreck.bots.campaign.navigator import Navigator, Steps
from shipwreck.bots.campaign.staff import RegroupingOrders, distances
from shipwreck.bots.campaign.tasks import Duty, Task, organise, task_of
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.view import CampaignView

_CAUTION = 0.3
"""The share of a plan's score that comes from its worst case."""
_MARGIN = 2.0
"""Points by which a plan must beat keeping together."""
_DRAWN_OFF, _SWEPT = 0.6, 0.6
"""The shares of the main body's danger that a feint takes away from hunters, and a screen from submarines."""
_REJOINING = 3
"""Rejoining the main body counts as a mission of so many points."""
_FEWEST = 4
"""A main body with fewer warships than this is never divided."""


class Scheme(Enum):
    TOGETHER = auto()
    SPLIT = auto()
    SCREEN = auto()
    FEINT = auto()


@frozen
class Move:
    navigator: Navigator
    route: Steps


@frozen
class Plan:
    scheme: Scheme
    changes: RegroupingOrders
    moves: tuple[Move, ...]
    """For the surface groups."""

    def value(self, enemy: Forecast) -> float:
        total = sum(move.navigator.value(move.route, enemy) for move in self.moves)
        if self.scheme in (Scheme.FEINT, Scheme.SCREEN):
            main, route = self.moves[0].navigator, self.moves[0].route
            if self.scheme is Scheme.FEINT:
                return total - _DRAWN_OFF * enemy.hunting * min(0, main.against_ships(route, enemy))
            return total - _SWEPT * min(0, main.against_boats(route))
        return total

    def score(self, forecasts: Sequence[Forecast]) -> float:
        values = [self.value(each) for each in forecasts]
        mean = sum(each.weight * value for each, value in zip(forecasts, values, strict=True))
        return (1 - _CAUTION) * mean + _CAUTION * min(values) - _MARGIN * (self.scheme is not Scheme.TOGETHER)


def best_plan(view: CampaignView, fleet: Fleet, belief: Belief, dice: Random) -> Plan:
    """The best of the schemes, with the submarines' moves added."""
    plans = (_plan(view, fleet, belief, scheme, dice) for scheme in Scheme)
    best = max(filter(None, plans), key=lambda plan: plan.score(belief.forecasts))
    return evolve(best, moves=(*best.moves, *_submarines(view, best.changes.fleet, belief, dice)))


def _submarines(view: CampaignView, fleet: Fleet, belief: Belief, dice: Random) -> Iterator[Move]:
    for group in (group for group in fleet.groups if not group.is_surface):
        navigator = Navigator(view, belief, group, task_of(view, fleet, group))
        yield (move := Move(navigator, navigator.best_route(dice)))
        if navigator.task.duty is Duty.HUNT:
            traffic = belief.mean.traffic.watched(move.route or (group.at,))
            belief = evolve(belief, mean=evolve(belief.mean, traffic=traffic))


def _plan(view: CampaignView, fleet: Fleet, belief: Belief, scheme: Scheme, dice: Random) -> Plan | None:
    """None if the fleet has no ships to spare for the scheme."""
    changes = organise(view, fleet)
    if len(fighting := _fighting(changes.fleet)) == 1:
        changes.split(_detachment(changes.fleet, fighting[0], scheme))
    fleet, fighting = changes.fleet, _fighting(changes.fleet)
    if scheme is not Scheme.TOGETHER and len(fighting) < 2:
        return None
    moves = list[Move]()
    for group in (*fighting, *(g for g in fleet.groups if g.is_surface and g not in fighting)):
        task = task_of(view, fleet, group)
        if moves and group in fighting and task.duty is not Duty.DELIVER:
            task = _detached_task(view, task, moves[0], scheme)
        navigator = Navigator(view, belief, group, task)
        moves.append(Move(navigator, navigator.best_route(dice)))
    return Plan(scheme, changes, tuple(moves))


def _fighting(fleet: Fleet) -> list[Group]:
    """The sound groups of warships, the main body first."""
    sound = (group for group in fleet.groups if group.has_surface_combatant and not group.is_unescorted)
    return sorted(sound, key=lambda group: -len(group.ships))


def _detachment(fleet: Fleet, main: Group, scheme: Scheme) -> list[Ship]:
    free = [s for s in main.ships if s.is_warship and not s.damage.level and s.name not in fleet.escorted]
    free = sorted((ship for ship in free if ship.name != fleet.flagship), key=lambda s: s.ship_class.size)
    if len(free) < _FEWEST:
        return []
    return {
        Scheme.TOGETHER: [],
        Scheme.SPLIT: free[::2],
        Scheme.SCREEN: sorted(free, key=lambda ship: -ship.sonar)[:2],
        Scheme.FEINT: free[:1],
    }[scheme]


def _detached_task(view: CampaignView, own: Task, main: Move, scheme: Scheme) -> Task:
    setting = view.setting
    end, bound = (main.route or (main.navigator.group.at,))[-1], main.navigator.task
    if scheme is Scheme.TOGETHER:
        return Task(Duty.JOIN, (end,), _REJOINING)
    if scheme is Scheme.SCREEN:
        to_go = distances(setting.board, bound.goals or setting.lanes(setting.enemy(view.seat)))
        return Task(Duty.SCREEN, (min((end, *setting.board.neighbours[end]), key=to_go.__getitem__),), 1)
    away = distances(setting.board, (end,))
    if own.duty is Duty.PATROL:
        # The nearest goal is left to the main body, if it is bound there.
        goals = sorted(own.goals, key=away.__getitem__)[bound.duty is Duty.PATROL :]
        own = evolve(own, goals=tuple(goals)) if goals else Task(Duty.HUNT)
    if scheme is Scheme.SPLIT:
        return own
    far = max(own.goals or setting.lanes(setting.enemy(view.seat)), key=away.__getitem__)
    return Task(Duty.FEINT, (far,), max(1, own.points))
