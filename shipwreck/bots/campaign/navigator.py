"""Choosing routes: each is valued in points, for the mission that it serves and the fights that it risks."""

from collections.abc import Iterator
from random import Random

from shipwreck.bots.campaign.belief import Belief, worth
from shipwreck.bots.campaign.staff import distances
from shipwreck.bots.campaign.tasks import Duty, Task
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.battle.sheet import CONCEALMENT
from shipwreck.rules.campaign.forces import Group, Mode, Order
from shipwreck.rules.campaign.orders.plotting import next_steps, steps_from
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import SINKING

Steps = tuple[Space, ...]

_STEP = 0.12
"""The share of a mission's points that each step towards it earns."""
_NEXT_TURN = 0.5
"""How much a good position counts, beside a meeting this turn."""
_FADE = 0.7
"""How the pull of an enemy falls off with each space."""
_BOLDNESS = 0.7
"""Seek battle when our ships are worth more than this share of those that we expect to meet."""
_AMBUSH = 2.0
"""Points that a submarine expects from attacking a surface group."""
_STEALTH = 0.25
"""The share that each point of concealment adds to them."""
_WHIM = 0.03
"""Routes that are nearly as good are chosen by lot, so that an opponent cannot foretell them."""


class Navigator:
    """Values the routes of one group."""

    def __init__(self, setting: Setting, belief: Belief, group: Group, task: Task) -> None:
        self._setting, self._belief, self._group, self._task = setting, belief, group, task
        self._to_go = distances(setting.board, task.goals)
        self._positions: dict[Space, float] = {}
        self.gain = self._gain()
        """The points that it expects from meeting the enemy's surface ships."""

    def _gain(self) -> float:
        group, duty = self._group, self._task.duty
        if duty is Duty.RETIRE or not (duty is Duty.HUNT or group.has_surface_combatant):
            return -SINKING * len(group.ships) - self._task.points
        if not group.is_surface:
            return _AMBUSH
        ours = sum(worth(ship.damage) for ship in group.ships if ship.is_combatant)
        return SINKING * (ours - _BOLDNESS * self._belief.warships)

    @property
    def order(self) -> Order:
        if self.gain > 0:
            return Order.ENGAGE
        fights = self._task.duty is not Duty.RETIRE and self._group.has_surface_combatant
        return Order.ENGAGE_SUBS if fights else Order.AVOID

    def best_route(self, dice: Random) -> Steps:
        return max(self._routes(()), key=lambda route: self._value(route, len(route)) + _WHIM * dice.random())

    def better_step(self) -> Steps | None:
        """Another last step, or a halt, if news has made it clearly better than the one plotted."""
        group = self._group
        options = [(step,) for step in steps_from(self._setting, group, group.at)] + [()]
        best = max(options, key=lambda route: self._value(route, group.plotted))
        margin = self._value(best, group.plotted) - self._value(group.route, group.plotted)
        return best if margin > 4 * _WHIM else None

    def _routes(self, route: Steps) -> Iterator[Steps]:
        yield route
        quiet = self._task.duty is Duty.DELIVER and not self._group.is_surface and not self._task.urgent
        if not (quiet and len(route) == Mode.CRUISING):
            for step in next_steps(self._setting, self._group, route):
                if step not in route:
                    yield from self._routes((*route, step))

    def _value(self, route: Steps, plotted: int) -> float:
        group, task, traffic = self._group, self._task, self._belief.traffic
        end = route[-1] if route else group.at
        progress = self._to_go[group.at] - self._to_go[end]
        if task.duty is Duty.RETIRE:
            return progress - 0.5 * sum(traffic[space] for space in route)
        mission = task.points * (_STEP * progress + 0.5 * (end in task.goals))
        meeting = sum(traffic[space] for space in route or (end,))
        if task.duty is Duty.HUNT and not group.is_surface:
            meeting *= 1 - _STEALTH * CONCEALMENT[Mode(plotted)]
        # An escort fights what is in its way, but does not go looking for it.
        gain = min(self.gain, 0) if task.duty is Duty.DELIVER else self.gain
        return mission + gain * (meeting + (_NEXT_TURN * self._position(end) if gain > 0 else 0))

    def _position(self, space: Space) -> float:
        """How near a space lies to the enemy's likely movements."""
        if space not in self._positions:
            away = distances(self._setting.board, (space,))
            self._positions[space] = sum(chance * _FADE ** away[at] for at, chance in self._belief.busiest)
        return self._positions[space]
