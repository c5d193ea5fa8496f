"""Where a group is bound and when it will arrive, in words and as JSON."""

from collections.abc import Iterable

from attrs import frozen

from shipwreck.rules.campaign.forces import Destination, Group
from shipwreck.rules.campaign.orders.destinations import Route, pace_of, passage, sailed
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.view import CampaignView


@frozen
class Journey:
    destination: Destination
    pace: int
    now: Route
    """The steps still to come this turn."""
    later: Route
    arrives: int | None
    """The turn. None while damage forbids the journey."""
    too_late: bool

    @property
    def text(self) -> str:
        bound = f"bound for {self.destination.to}"
        if self.destination.via:
            bound += f" via {' '.join(self.destination.via)}"
        if self.arrives is None:
            return f"{bound}, but waits {'for an undamaged escort' if self.pace else 'for repairs'}"
        return f"{bound}, arrives turn {self.arrives}{', after the game ends' * self.too_late}"

    @property
    def json(self) -> dict[str, object]:
        return {
            "to": self.destination.to,
            "via": list(self.destination.via),
            "pace": self.pace,
            "steps": list(self.now),
            "arrives": self.arrives,
        }


def journey(view: CampaignView, group: Group) -> Journey | None:
    """The rest of the group's way, if it has a destination and nothing happens to it."""
    if not group.destination or view.over:
        return None
    setting = view.setting
    if view.phase is Phase.ORDERS:
        turns = passage(setting, group) or ((),)
        now, later = turns[0], turns[1:]
    else:
        now, later = group.route, passage(setting, sailed(group, group.route))
    arrives = view.turn + len(later) if later or not sailed(group, (group.at, *now)).destination else None
    steps = tuple(step for route in later for step in route)
    late = arrives is not None and arrives > setting.turns
    return Journey(group.destination, pace_of(setting, group), now, steps, arrives, late)


def journeys(view: CampaignView, groups: Iterable[Group]) -> list[tuple[Group, Journey]]:
    return [(group, bound) for group in groups if (bound := journey(view, group))]
