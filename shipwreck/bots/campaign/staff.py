"""Helpers for the scripted bot and the admiral: distances, missions' goals, splits and merges."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from shipwreck.rules.board import Board, BySpace, Space
from shipwreck.rules.campaign.air.geometry import within_reach
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.orders.regrouping import merge_line, new_group_name, split_line
from shipwreck.rules.campaign.scoring.missions import mission_goals, scorers
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.space_sets import space_sets

FAR = 9999
"""The distance to a space that cannot be reached."""
_NEARBY = 12


@lru_cache(maxsize=1024)
def distances(board: Board, spaces: tuple[Space, ...]) -> BySpace[int]:
    """Steps from any sea space to the nearest of `spaces`, or `FAR`."""
    return space_sets(board).distances(spaces, FAR)


@lru_cache(maxsize=1024)
def nearby(board: Board, space: Space) -> Mapping[Space, int]:
    """Steps to the spaces that are within a few turns' sail."""
    return board.distances((space,), _NEARBY)


def ports(board: Board, fleet: Fleet) -> tuple[Space, ...]:
    """The sea beside the side's airfields."""
    return tuple(
        at for field in fleet.airfields for at in within_reach(board, field.at, 1) if board.neighbours[at]
    )


def is_fit(ship: Ship) -> bool:
    """Whether the ship is sound enough to keep up with a group."""
    return ship.damage.level < Damage.HEAVY.level


def errands(setting: Setting, fleet: Fleet, group: Group) -> list[Mission]:
    """The missions for which the group can still score. Those that name its ships come first."""
    open_ = (each for each in fleet.missions if scorers(each, group) and mission_goals(setting, fleet, each))
    return sorted(open_, key=lambda each: not each.stakes)


def escorted_ships(setting: Setting, fleet: Fleet, group: Group) -> list[Ship]:
    """The ships that a mission names, and that will score if they are brought through."""
    named = (each for each in errands(setting, fleet, group) if each.stakes)
    return list(dict.fromkeys(ship for each in named for ship in scorers(each, group)))


def destinations(setting: Setting, fleet: Fleet, group: Group) -> tuple[Space, ...]:
    """Where the group can next score for a mission."""
    return next((mission_goals(setting, fleet, each) for each in errands(setting, fleet, group)), ())


class RegroupingOrders:
    """Splits and merges: the lines that order them, and the fleet that they leave."""

    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.lines: list[str] = []

    def split(self, ships: Sequence[Ship]) -> None:
        """Form a new group, unless the ships are a whole group already."""
        if ships and len(ships) < len(self.fleet.group_of(ships[0].name).ships):
            name = new_group_name(self.fleet)
            self.lines.append(split_line(name, [ship.name for ship in ships]))
            self.fleet = self.fleet.regrouped(name, ships)

    def merge(self, groups: Iterable[Group]) -> None:
        """The others join the first."""
        groups = list(groups)
        if ships := [ship for group in groups[1:] for ship in group.ships]:
            self.lines.append(merge_line(groups[0].name, [ship.name for ship in ships]))
            self.fleet = self.fleet.regrouped(groups[0].name, ships)

    def detach_unfit(self) -> None:
        for group in self.fleet.groups:
            self.split([ship for ship in group.ships if not is_fit(ship)])
