"""Where the admiral wants its ships on account of aircraft: its own in reach, and the enemy's out of it."""

from collections.abc import Callable
from functools import cache

from shipwreck.bots.campaign.belief import Belief
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.geometry import flying_distance
from shipwreck.rules.campaign.air.squadrons import Role
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.view import CampaignView

_A_FLIGHT = 0.35
"""Points for each flight that has the enemy in reach."""
_TOO_NEAR, _EXPOSED = 2, 0.15
"""A carrier risks this share of her points within so many spaces of the enemy's ships."""
_AIRFIELD_REACH, _UNDER_BOMBERS = 5, 0.01
"""What stands on an airfield is unknown: this is its supposed reach, and the share that she risks in it."""


def station(view: CampaignView, belief: Belief, group: Group) -> Callable[[Space], float]:
    """The points for ending the turn in each space. Only a group with a carrier has any."""
    setting, board = view.setting, view.setting.board
    at_risk = sum(ship.points for ship in group.ships if ship.is_carrier)
    aboard = [s for s in view.fleet.squadrons if s.role is Role.STRIKE and s.base in group.makeup.names]
    fields = setting.side(setting.enemy(view.seat)).airfields

    def points(space: Space) -> float:
        total = (
            -at_risk
            * _UNDER_BOMBERS
            * sum(flying_distance(board, space, field.at) <= _AIRFIELD_REACH for field in fields)
        )
        for at, chance in belief.mean.traffic.busiest:
            away = flying_distance(board, space, at)
            # Beyond reach it still counts for a little, or nothing would draw her on.
            flights = sum(each.strength * 0.7 ** max(0, away - each.reach) for each in aboard)
            total += chance * (_A_FLIGHT * flights - _EXPOSED * at_risk * (away < _TOO_NEAR))
        return total

    return cache(points) if at_risk else lambda _: 0
