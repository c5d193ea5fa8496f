"""The admiral's guess at the enemy: where it is likely to be, where it will be met, and how strong it is."""

from collections.abc import Iterable
from functools import cached_property
from heapq import nlargest

from attrs import evolve, frozen

from shipwreck.bots.campaign.staff import distances
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate
from shipwreck.rules.campaign.intel.likelihood import Chances, chances, share_out
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Kind
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat

_WORTH = {Damage.NONE: 1.0, Damage.LIGHT: 0.9, Damage.HEAVY: 0.3, Damage.CRIPPLED: 0.1}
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
    setting, present = view.setting, chances(view, estimate, surface=True)
    traffic, moving = {space: chance * _LINGER for space, chance in present.items()}, present
    for _ in range(_STEPS):
        moving = _drifted(setting, view.seat, moving)
        share_out(traffic, moving, (1 - _LINGER) / _STEPS)
    return Belief(present, traffic, _warships(view, estimate))


def _warships(view: CampaignView, estimate: EnemyEstimate) -> float:
    """The enemy's strength in sound warships, supposing that it began with as many as we did."""
    warships = sum(ship.kind is Kind.COMBATANT for ship in view.fleet.ships)
    warships += sum(
        1 if lost.side == view.seat else -1 for lost in estimate.lost if lost.kind is Kind.COMBATANT
    )
    return max(0.0, warships - sum(1 - worth(each) for each in estimate.damage.values()))


def _drifted(setting: Setting, side: Seat, before: Chances) -> dict[Space, float]:
    """The chances after one more enemy step, which is most likely towards the side's lanes."""
    after = dict.fromkeys(before, 0.0)
    way_in = distances(setting.board, setting.lanes(side))
    for space, chance in before.items():
        if chance:
            steps = (space, *setting.board.neighbours[space])
            share_out(after, {to: _ONWARD if way_in[to] < way_in[space] else 1 for to in steps}, chance)
    return after
