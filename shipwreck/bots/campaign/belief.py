"""The admiral's guess at the enemy. The contact plot says what is possible; this says what is likely."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from heapq import nlargest

from attrs import evolve, frozen

from shipwreck.bots.campaign.staff import distances
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate, Trace
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Kind
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat

Chances = Mapping[Space, float]

_WORTH = {Damage.NONE: 1.0, Damage.LIGHT: 0.9, Damage.HEAVY: 0.3, Damage.CRIPPLED: 0.1}
_TRUST = 0.8
"""The share of belief that a fresh contact takes, and how much of that it keeps each turn."""
_PACE = 2.5
"""Spaces a turn that an enemy is expected to advance."""
_LANE = 6.0
"""How much likelier a lane is than open sea, once there has been time to get there."""
_ONWARD = 3.0
"""How much likelier a step towards our coast is than any other."""
_LINGER = 0.4
"""The share of meetings that happen where the enemy began the turn."""
_STEPS = 3
_BUSIEST = 40


def worth(damage: Damage) -> float:
    """The strength of a warship with this damage, as a share of a sound one's."""
    return _WORTH[damage]


@frozen
class Belief:
    present: Chances
    """Where the enemy's surface ships are now."""
    traffic: Chances
    """Where they will be met in the coming turn."""
    warships: float
    """How many sound ones they are worth."""

    @cached_property
    def busiest(self) -> list[tuple[Space, float]]:
        return nlargest(_BUSIEST, self.traffic.items(), key=lambda item: item[1])

    @property
    def beliefs(self) -> tuple[tuple[Space, float], ...]:
        """`present`, scaled so that the likeliest space is 1, and without the spaces that round to 0."""
        top = max(self.present.values()) or 1
        scaled = ((space, round(chance / top, 2)) for space, chance in self.present.items())
        return tuple((space, weight) for space, weight in scaled if weight)

    def watched(self, spaces: Iterable[Space]) -> "Belief":
        """The belief with half the traffic in these spaces, so that the next group hunts elsewhere."""
        return evolve(self, traffic={**self.traffic, **{at: self.traffic[at] / 2 for at in spaces}})


def form_belief(view: CampaignView, estimate: EnemyEstimate) -> Belief:
    setting, enemy = view.setting, view.setting.enemy(view.seat)
    sea = setting.board.sea
    prior = {space: _prior(setting, enemy, view.turn, space) for space in sea if space in estimate.surface}
    present, unclaimed = dict.fromkeys(sea, 0.0), 1.0
    for trace in reversed(estimate.traces()):
        if trace.surface:
            share = unclaimed * _TRUST ** (1 + view.turn - trace.turn)
            _add(present, _whereabouts(view, trace, prior, estimate.damage), share)
            unclaimed -= share
    _add(present, prior, unclaimed)
    traffic, moving = {space: chance * _LINGER for space, chance in present.items()}, present
    for _ in range(_STEPS):
        moving = _drifted(setting, view.seat, moving)
        _add(traffic, moving, (1 - _LINGER) / _STEPS)
    return Belief(present, traffic, _warships(view, estimate))


def _add(chances: dict[Space, float], weights: Chances, share: float) -> None:
    total = sum(weights.values()) or 1
    for space, weight in weights.items():
        chances[space] += share * weight / total


def _prior(setting: Setting, enemy: Seat, turn: int, space: Space) -> float:
    """A space's weight with no news: the enemy advances, and ends up in either side's lanes."""
    ahead, out = _PACE * (turn - 1), setting.from_home(enemy, space)
    to_cross = setting.from_home(setting.enemy(enemy), space)
    if ahead < out + to_cross:
        return 0.1 + 1 / (1 + (out - ahead) ** 2)
    return _LANE if 0 in (out, to_cross) else 1.0


def _whereabouts(view: CampaignView, trace: Trace, prior: Chances, damage: Mapping[str, Damage]) -> Chances:
    """Weights for where a contact is now. A mostly damaged force heads home; any other follows `prior`."""
    setting, spaces = view.setting, [space for space in prior if space in trace.spaces]
    hurt = sum(damage.get(ship, Damage.NONE).level >= Damage.HEAVY.level for ship in trace.ships)
    if hurt * 2 <= len(trace.ships):
        return {space: prior[space] for space in spaces}
    enemy, away = setting.enemy(view.seat), distances(setting.board, (trace.at,))
    start = setting.from_home(enemy, trace.at)
    steps = min(start, max(0, view.turn - trace.turn - 1))
    return {
        space: 0.5 ** (abs(away[space] - steps) + abs(start - steps - setting.from_home(enemy, space)))
        for space in spaces
    }


def _warships(view: CampaignView, estimate: EnemyEstimate) -> float:
    """The enemy's strength in sound warships, supposing that it began with as many as we did."""
    warships = sum(ship.kind is Kind.COMBATANT for ship in view.fleet.ships)
    warships += sum(
        1 if lost.side == view.seat else -1 for lost in estimate.lost if lost.kind is Kind.COMBATANT
    )
    return max(0.0, warships - sum(1 - worth(each) for each in estimate.damage.values()))


def _drifted(setting: Setting, side: Seat, chances: Chances) -> dict[Space, float]:
    """The chances after one more enemy step, which is most likely towards the side's lanes."""
    after = dict.fromkeys(chances, 0.0)
    way_in = distances(setting.board, setting.lanes(side))
    for space, chance in chances.items():
        if chance:
            steps = (space, *setting.board.neighbours[space])
            _add(after, {to: _ONWARD if way_in[to] < way_in[space] else 1 for to in steps}, chance)
    return after
