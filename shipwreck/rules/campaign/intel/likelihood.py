"""Where the enemy is likely to be, from one side's view. `EnemyEstimate` says only what is possible.

These are guesses at how a fleet behaves, for the chart's shading and the admiral. No rule depends on them.
"""

from collections.abc import Mapping

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import along_bearing, flying_distance
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate, Source, Trace, estimate_enemy
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import TOP_SPEED, Damage
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat
from shipwreck.rules.space_sets import space_sets

Chances = Mapping[Space, float]

POSSIBLE = 0.01
"""The weight of a space where the enemy could be, but is no likelier to be than in the sea at large."""
_TRUST = 0.8
"""The share of belief that a fresh contact takes, and how much of that it keeps each turn."""
_SURFACE_PACE, _SUBMARINE_PACE = 2.5, 2.0
"""Spaces a turn that an enemy is expected to advance."""
_LANE = 6.0
"""How much likelier a lane is than open sea, once there has been time to get there."""
_BEARING, _PAST_AN_AIRFIELD = 0.8, 0.25
_NEARER = 0.75
"""How a space's weight falls off with each space along a bearing."""
_SUBMARINE_SHARE = 0.25
_CLEAR_LEAD = 4
"""The darkest shade needs this many times an even chance, so that a vague guess stays pale."""


def chances(
    view: CampaignView, estimate: EnemyEstimate, *, surface: bool, fastest: int = TOP_SPEED
) -> dict[Space, float]:
    """For every sea space, the chance that it holds one given enemy surface group, or else submarine.

    The enemy is supposed to advance no more than `fastest` spaces a turn.
    """
    setting, enemy = view.setting, view.setting.enemy(view.seat)
    possible, pace = (estimate.surface, _SURFACE_PACE) if surface else (estimate.submarines, _SUBMARINE_PACE)
    sea, ahead = setting.board.sea, min(pace, fastest) * (view.turn - 1)
    prior = {space: _prior(setting, enemy, ahead, space) for space in sea if space in possible}
    found, unclaimed = dict.fromkeys(sea, 0.0), 1.0
    for trace in reversed(estimate.traces()):
        if trace.surface == surface:
            share = unclaimed * _TRUST ** (1 + view.turn - trace.turn) * _weight(setting, enemy, trace)
            share_out(found, _whereabouts(view, trace, prior, estimate.damage), share)
            unclaimed -= share
    share_out(found, prior, unclaimed)
    return found


def shading(view: CampaignView, estimate: EnemyEstimate | None = None) -> dict[Space, float]:
    """A weight from `POSSIBLE` to 1 for each space that may hold an enemy group, and for no other."""
    estimate = estimate or estimate_enemy(view)
    # Where all of a side's own groups are slow by nature, the enemy's are likely to be.
    fastest = max((g.makeup.full_speed for g in view.fleet.groups if g.is_surface), default=TOP_SPEED)
    ships, boats = (
        chances(view, estimate, surface=True, fastest=fastest),
        chances(view, estimate, surface=False),
    )
    either = {
        space: (1 - _SUBMARINE_SHARE) * ships[space] + _SUBMARINE_SHARE * boats[space]
        for space in view.setting.board.sea
        if space in estimate.possible
    }
    even = 1 / len(view.setting.board.sea)
    span = max([_CLEAR_LEAD * even, *either.values()]) - even
    # The root keeps a second force visible beside a fresh contact, which takes most of the chance.
    return {space: max(POSSIBLE, (max(0, chance - even) / span) ** 0.5) for space, chance in either.items()}


def share_out(totals: dict[Space, float], weights: Chances, share: float) -> None:
    """Add `share` to the totals, divided among the spaces in proportion to their weights."""
    whole = sum(weights.values()) or 1
    for space, weight in weights.items():
        totals[space] += share * weight / whole


def _weight(setting: Setting, enemy: Seat, trace: Trace) -> float:
    """A bearing counts for less than a contact, and for little if an airfield lies along it."""
    if trace.source is not Source.BEARING or not trace.heading:
        return 1
    behind = along_bearing(setting.board, trace.at, trace.heading)
    return _PAST_AN_AIRFIELD if any(each.at in behind for each in setting.side(enemy).airfields) else _BEARING


def _prior(setting: Setting, enemy: Seat, ahead: float, space: Space) -> float:
    """A space's weight with no news: the enemy has come `ahead` steps, or ends up in either side's lanes."""
    out, to_cross = setting.from_home(enemy, space), setting.from_home(setting.enemy(enemy), space)
    if ahead < out + to_cross:
        return 0.1 + 1 / (1 + (out - ahead) ** 2)
    return _LANE if 0 in (out, to_cross) else 1.0


def _whereabouts(view: CampaignView, trace: Trace, prior: Chances, damage: Mapping[str, Damage]) -> Chances:
    """Weights for where a contact is now. A mostly damaged force heads home; any other follows `prior`."""
    setting, spaces = view.setting, [space for space in prior if space in trace.spaces]
    if trace.source is Source.BEARING:
        return {at: prior[at] * _NEARER ** flying_distance(setting.board, trace.at, at) for at in spaces}
    hurt = sum(damage.get(ship, Damage.NONE).level >= Damage.HEAVY.level for ship in trace.ships)
    if hurt * 2 <= len(trace.ships):
        return {space: prior[space] for space in spaces}
    enemy, board = setting.enemy(view.seat), setting.board
    away = space_sets(board).distances((trace.at,), len(board.terrain))
    start = setting.from_home(enemy, trace.at)
    steps = min(start, max(0, view.turn - trace.turn - 1))
    return {
        space: 0.5 ** (abs(away[space] - steps) + abs(start - steps - setting.from_home(enemy, space)))
        for space in spaces
    }
