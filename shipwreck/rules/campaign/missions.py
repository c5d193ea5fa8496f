"""A mission: ships to deliver, ships to sink or a place to reach. Published ones have the same form."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.ships import Ship


class Goal(StrEnum):
    DELIVER = "deliver"
    SINK = "sink"
    REACH = "reach"


class Place(StrEnum):
    EDGE = "enemy edge"
    LANE = "enemy lane"


class Quarry(StrEnum):
    SUBMARINES = "submarines"
    FLAGSHIP = "flagship"


@frozen
class Stake:
    """A ship that a mission names, with the points for success and for losing her."""

    ship: str
    points: int
    lost: int


@frozen(cache_hash=True)
class Mission:
    id: str
    name: str
    goal: Goal | None
    """None for one that only brings ships."""
    points: int = 0
    stakes: tuple[Stake, ...] = ()
    """The enemy's ships if the goal is to sink, and otherwise the side's own."""
    quarry: Quarry | None = None
    """What to sink, in place of named ships."""
    place: Place | None = None
    spaces: tuple[Space, ...] = ()
    """Where to go, if not to a `place`."""
    undamaged: bool = False
    forward: bool = False
    """Its ships may start ahead of the side's lanes."""
    group: str = ""
    brings: tuple[Ship, ...] = ()
    """The ships that come with it, as that group."""

    @property
    def ships(self) -> tuple[str, ...]:
        return tuple(stake.ship for stake in self.stakes)

    def stake(self, ship: str) -> Stake | None:
        return next((stake for stake in self.stakes if stake.ship == ship), None)
