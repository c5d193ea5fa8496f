"""Choosing routes: each is valued in points, for the mission that it serves and the fights that it risks."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from shipwreck.bots.campaign.belief import Belief, Forecast, worth
from shipwreck.bots.campaign.carriers import station
from shipwreck.bots.campaign.staff import distances
from shipwreck.bots.campaign.tasks import Duty, Task
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.battle.sheet import CONCEALMENT
from shipwreck.rules.campaign.forces import Group, Mode, Order
from shipwreck.rules.campaign.missions import Quarry
from shipwreck.rules.campaign.orders.plotting import next_steps, steps_from
from shipwreck.rules.campaign.ships import SINKING, Kind, Ship
from shipwreck.rules.campaign.supply import rearmed
from shipwreck.rules.campaign.view import CampaignView

Steps = tuple[Space, ...]

_STEP = 0.12
"""The share of a mission's points that each step towards it earns."""
_PATROLLING = 2.5
"""A place to reach counts so many times over, since others usually lie beyond it."""
_LEISURE, _EASY_STEP = 4, 0.06
"""With so many turns to spare, a force that can win a battle counts its steps for this instead."""
_NEXT_TURN = 1.0
"""How much a good position counts, beside a meeting this turn."""
_BOLDNESS = 0.9
"""Seek battle when our ships are worth more than this share of those that we expect to meet."""
_IN_MISSILES = 0.2
"""The share of a ship's strength that goes with her missiles."""
_AMBUSH, _TORPEDOED = 1.0, 0.3
"""Points that a submarine expects from attacking a surface group, and a convoy to lose to each."""
_STEALTH = 0.25
"""The share that each point of concealment adds to them."""
_CAUGHT = 0.5
"""The share of the enemy's mission points that a meeting is expected to cost it."""
_FOUND = 0.2
"""The chance of sinking a submarine whose track is crossed."""
_GOOD_SONAR, _HUNTED = 2, 2.0
"""With such a sonar, ships can expect these points from each submarine that they catch."""
_FIXED = 0.75
"""With this chance of being in one space, the enemy counts as found."""
_CLOSING = 0.02
"""Points for each step that a hunter takes towards the enemy, however far off that is."""
_RESTLESS = 0.1
"""What each turn of waiting takes off the worth of waiting for another."""
_RELOAD = 0.05
"""Points for each missile that a turn alongside a supply ship would replace."""
_WHIM = 0.03
"""Routes that are nearly as good are chosen by lot, so that an opponent cannot foretell them."""


class Navigator:
    """Values the routes of one group."""

    def __init__(self, view: CampaignView, belief: Belief, group: Group, task: Task) -> None:
        self._view, self._setting, self._belief = view, view.setting, belief
        self.group, self.task = group, task
        likeliest = tuple(space for space, _ in belief.mean.traffic.busiest[:1])
        self._to_go = distances(view.setting.board, likeliest if task.duty is Duty.HUNT else task.goals)
        self._station = station(view, belief, group)

    @cached_property
    def _odds(self) -> float:
        """The points that it expects from a battle with the enemy's warships."""
        group, duty = self.group, self.task.duty
        everything = sum(ship.points for ship in group.ships)
        if duty is Duty.RETIRE or not (duty is Duty.HUNT or group.has_surface_combatant):
            return -SINKING * len(group.ships) - self.task.points
        if not group.is_surface:
            return _AMBUSH
        ours = sum(
            worth(ship.damage) * _loaded(ship)
            for ship in group.ships
            if ship.is_combatant and not ship.is_carrier
        )
        odds = max(-everything, SINKING * (ours - _BOLDNESS * self._belief.warships))
        # A carrier seeks no gunfight. How near she comes is left to `station`.
        return min(0, odds) if any(ship.is_carrier for ship in group.ships) else odds

    @property
    def bold(self) -> bool:
        return self._odds > 0

    @cached_property
    def _against_boats(self) -> float:
        """The points that it expects from crossing the track of the enemy's submarines."""
        group, belief = self.group, self._belief
        if self.task.duty is Duty.RETIRE or any(
            not (s.is_warship or s.kind is Kind.SUBMARINE) for s in group.ships
        ):
            return -_TORPEDOED * belief.submarines
        if group.is_surface and group.sonar < _GOOD_SONAR:
            return 0
        bounty = sum(each.points for each in self._view.fleet.missions if each.quarry is Quarry.SUBMARINES)
        return _FOUND * (bounty + _HUNTED * group.is_surface) * belief.submarines

    @property
    def order(self) -> Order:
        if self.bold:
            return Order.ENGAGE
        fights = self.task.duty not in (Duty.RETIRE, Duty.FEINT) and self.group.has_surface_combatant
        return Order.ENGAGE_SUBS if fights else Order.AVOID

    def best_route(self, dice: Random) -> Steps:
        mean = self._belief.mean
        routes = list(self._routes(()))
        if self.task.duty is Duty.HUNT and self.bold and self.group.is_surface:
            # An enemy that has just been found may not move, so the way to cut it off leads through it.
            routes = [
                each for each in routes if any(mean.present.get(at, 0) > _FIXED for at in each)
            ] or routes
        return max(routes, key=lambda route: self.value(route, mean) + _WHIM * dice.random())

    def better_step(self) -> Steps | None:
        """Another last step, or a halt, if news has made it clearly better than the one plotted."""
        group, mean = self.group, self._belief.mean
        options = [(step,) for step in steps_from(self._setting, group, group.at)] + [()]
        best = max(options, key=lambda route: self.value(route, mean))
        return best if self.value(best, mean) - self.value(group.route, mean) > 4 * _WHIM else None

    def _routes(self, route: Steps) -> Iterator[Steps]:
        yield route
        quiet = self.task.duty is Duty.DELIVER and not self.group.is_surface and not self.task.urgent
        if not (quiet and len(route) == Mode.CRUISING):
            for step in next_steps(self._setting, self.group, route):
                if step not in route:
                    yield from self._routes((*route, step))

    def value(self, route: Steps, enemy: Forecast) -> float:
        group, task = self.group, self.task
        end = route[-1] if route else group.at
        progress = self._to_go[group.at] - self._to_go[end]
        if task.duty is Duty.RETIRE:
            # A lane is no refuge, since the enemy's patrols come there.
            lane = bool(self._setting.board.lane_at(end))
            return (
                _CLOSING * 4 * (progress - 2 * lane)
                + self.against_ships(route, enemy) / 4
                + self.against_boats(route)
            )
        pressing = (
            _STEP * (_PATROLLING if task.duty is Duty.PATROL else 1)
            if task.spare < _LEISURE or not self.bold
            else _EASY_STEP
        )
        mission = task.points * (pressing * progress + 0.5 * (end in task.goals))
        closing = _CLOSING * progress * (task.duty is Duty.HUNT and self.bold)
        holding = 0 if route or group.moved else self._holding
        fights = self.against_ships(route, enemy) + self.against_boats(route)
        return mission + closing + holding + fights + self._station(end)

    def against_ships(self, route: Steps, enemy: Forecast) -> float:
        group, spaces = self.group, route or (self.group.at,)
        meeting = enemy.traffic.along(spaces)
        if self.task.duty is Duty.HUNT and not group.is_surface:
            meeting *= 1 - _STEALTH * CONCEALMENT[Mode(group.plotted if group.moved else len(route))]
        gain = self._odds + _CAUGHT * enemy.prize * self.bold
        # With no time to spare, an escort fights only what is in its way.
        gain = min(gain, 0) if self.task.duty is Duty.DELIVER and self.task.spare < _LEISURE else gain
        return gain * (meeting + _NEXT_TURN * enemy.traffic.near(spaces[-1]))

    def against_boats(self, route: Steps) -> float:
        spaces, boats = route or (self.group.at,), self._belief.boats
        gain = self._against_boats * (boats.along(spaces) + _NEXT_TURN * boats.near(spaces[-1]))
        if self.task.duty is Duty.HUNT and self._hears_boomers(route):
            boomer = self._belief.boomer
            meeting = boomer.traffic.along(spaces) + _NEXT_TURN * boomer.traffic.near(spaces[-1])
            gain += _CAUGHT * boomer.weight * boomer.prize * meeting
        return gain

    def _hears_boomers(self, route: Steps) -> bool:
        return self.group.sonar >= _GOOD_SONAR if self.group.is_surface else len(route) < Mode.CRUISING

    @cached_property
    def _holding(self) -> float:
        handed = rearmed(self.group)[1] if self.group.makeup.has_supply else []
        return _RELOAD * sum(each.rounds.missiles for each in handed) - _RESTLESS * self.task.waited


def _loaded(ship: Ship) -> float:
    """The share of her strength that a ship has with the missiles that are left."""
    full = ship.ship_class.ammunition.missiles
    return 1 - _IN_MISSILES * (1 - ship.ammunition.missiles / full) if full else 1
