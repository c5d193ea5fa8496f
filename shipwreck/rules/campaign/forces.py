"""Groups of ships, and a side's whole fleet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, StrEnum
from functools import cached_property
from itertools import dropwhile

from attrs import evolve, field, frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign.air.squadrons import Airfield, Sortie, Squadron
from shipwreck.rules.campaign.missions import Goal, Mission
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, TOP_SPEED, Damage, Kind, Ship
from shipwreck.rules.events import Seat

Key = tuple[Seat, str]
"""A side, and the name of one of its groups or ships."""


class Order(StrEnum):
    ENGAGE = "engage"
    ENGAGE_SURFACE = "engage surface"
    ENGAGE_SUBS = "engage subs"
    AVOID = "avoid"


class Mode(IntEnum):
    """A submarine's mode is the number of steps plotted."""

    STATIONARY = 0
    STALKING = 1
    CRUISING = 2
    SPRINTING = 3


_IMPORTANCE = (
    *(Kind.SUBMARINE, Kind.SUPPLY, Kind.COMBATANT),
    *(Kind.CARGO, Kind.AMPHIBIOUS, Kind.CARRIER, Kind.BOOMER),
)


def lead_ship(ships: Iterable[Ship]) -> Ship:
    """The most important, whose outline a group shows: a carrier or transport, or the greatest warship."""

    def importance(ship: Ship) -> tuple[int, ...]:
        rated = ship.ship_class
        return _IMPORTANCE.index(ship.kind), rated.size, rated.armour, rated.picture == "cruiser", rated.salvo

    return max(ships, key=importance)


class Makeup(tuple[Ship, ...]):
    """A group's ships, with cached facts about them. `Group` wraps any tuple of ships in one."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(ship.name for ship in self)

    @cached_property
    def picture(self) -> str:
        return lead_ship(self).ship_class.picture

    @cached_property
    def worst_damage(self) -> Damage:
        return max((ship.damage for ship in self), key=DAMAGE_LEVELS.index)

    @cached_property
    def damaged(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in self if ship.damage is not Damage.NONE)

    @cached_property
    def full_speed(self) -> int:
        """The speed of the slowest undamaged ship."""
        return min((ship.full_speed for ship in self if ship.damage is Damage.NONE), default=TOP_SPEED)

    @cached_property
    def under_repair(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in self if ship.damage is Damage.CRIPPLED or ship.knocked_out)

    @cached_property
    def is_surface(self) -> bool:
        return not all(ship.is_submarine for ship in self)

    @cached_property
    def has_supply(self) -> bool:
        return any(ship.kind is Kind.SUPPLY for ship in self)

    @cached_property
    def is_unescorted(self) -> bool:
        return len(self.damaged) == len(self)


def _makeup(ships: tuple[Ship, ...]) -> tuple[Ship, ...]:
    return ships if type(ships) is Makeup else Makeup(ships)


@frozen
class Destination:
    to: Space
    via: tuple[Space, ...] = ()
    """The spaces still to be passed on the way, in order."""
    pace: int | None = None
    """Spaces a turn. None is best speed, or cruising for submarines."""

    @property
    def text(self) -> str:
        """As it is written in a plot."""
        via = f" via {' '.join(self.via)}" * bool(self.via)
        return f"to {self.to}{via}" + f" at {self.pace}" * bool(self.pace)

    def after(self, space: Space) -> "Destination | None":
        """What is left of it for a group that has come to this space. None if it has arrived."""
        via = tuple(dropwhile(space.__eq__, self.via))
        return evolve(self, via=via) if via or space != self.to else None


@frozen(cache_hash=True)
class Group:
    name: str
    side: Seat
    at: Space
    ships: tuple[Ship, ...] = field(converter=_makeup)
    heading: Heading
    order: Order = Order.ENGAGE
    route: tuple[Space, ...] = ()
    """The steps still to take this turn."""
    plotted: int = 0
    moved: int = 0
    came_from: Space | None = None
    destination: Destination | None = None

    @property
    def key(self) -> Key:
        return self.side, self.name

    @property
    def mode(self) -> Mode:
        return Mode(self.plotted)

    @property
    def makeup(self) -> Makeup:
        # The field keeps the plain type by which it is saved.
        return self.ships  # type: ignore[return-value]

    @property
    def is_surface(self) -> bool:
        return self.makeup.is_surface

    @property
    def has_surface_combatant(self) -> bool:
        return any(ship.is_warship for ship in self.ships)

    @property
    def sonar(self) -> int:
        """The best working sonar of the surface ships; a submarine's counts only in battle."""
        return max((ship.sonar for ship in self.ships if not ship.is_submarine), default=0)

    @property
    def is_unescorted(self) -> bool:
        """Whether every ship is damaged, so that the group may only head for home."""
        return self.makeup.is_unescorted

    def with_plot(self, route: tuple[Space, ...], heading: Heading, order: Order) -> "Group":
        """The group with these orders, as it stands before the turn's first step."""
        return evolve(
            self, route=route, heading=heading, order=order, plotted=len(route), moved=0, came_from=None
        )

    def with_ship(self, changed: Ship) -> "Group":
        return evolve(
            self, ships=tuple(changed if ship.name == changed.name else ship for ship in self.ships)
        )

    def without_ship(self, name: str) -> "Group":
        return evolve(self, ships=tuple(ship for ship in self.ships if ship.name != name))


@frozen
class Fleet:
    """Everything that a side keeps secret."""

    side: Seat
    groups: tuple[Group, ...]
    missions: tuple[Mission, ...] = ()
    flagship: str | None = None
    reached: tuple[tuple[str, str], ...] = ()
    """Each mission's id, with a lane or a space that has scored for it."""
    squadrons: tuple[Squadron, ...] = ()
    airfields: tuple[Airfield, ...] = ()
    sorties: tuple[Sortie, ...] = ()
    """This turn's air orders, until they are flown."""
    sightings: tuple[tuple[int, Space], ...] = ()
    """The turn and space of each recent sight of enemy surface ships. Only strikes need them."""

    @cached_property
    def escorted(self) -> frozenset[str]:
        """The ships that a mission scores for bringing through."""
        return frozenset(ship for each in self.missions if each.goal is Goal.DELIVER for ship in each.ships)

    @cached_property
    def screen(self) -> frozenset[str]:
        """The ships that a mission lets start forward."""
        return frozenset(ship for each in self.missions if each.forward for ship in each.ships)

    @property
    def ships(self) -> Iterator[Ship]:
        return (ship for group in self.groups for ship in group.ships)

    @cached_property
    def by_name(self) -> Mapping[str, Group]:
        return {group.name: group for group in self.groups}

    def group(self, name: str) -> Group | None:
        return self.by_name.get(name)

    def having_seen(self, turn: int, spaces: Sequence[Space]) -> "Fleet":
        if not spaces or not self.squadrons:
            return self
        recent = (each for each in self.sightings if each[0] >= turn - 1)
        return evolve(self, sightings=tuple(sorted({*recent, *((turn, at) for at in spaces)})))

    def group_of(self, ship: str) -> Group:
        return next(group for group in self.groups if ship in group.makeup.names)

    def with_groups(self, groups: Iterable[Group]) -> "Fleet":
        """The fleet with only these groups, less any that has no ships left."""
        return evolve(self, groups=tuple([group for group in groups if group.ships]))

    def with_group(self, *changed: Group) -> "Fleet":
        """Each of these replaces the group of its name, or else joins at the end."""
        return self.with_groups({group.name: group for group in (*self.groups, *changed)}.values())

    def with_ship(self, changed: Ship) -> "Fleet":
        return self.with_group(self.group_of(changed.name).with_ship(changed))

    def without_ship(self, name: str) -> "Fleet":
        return self.with_group(self.group_of(name).without_ship(name))

    def regrouped(self, name: str, ships: Sequence[Ship]) -> "Fleet":
        """Move ships into the named group. A new one copies the place and plot of its first ship's group."""
        moving = {ship.name for ship in ships}
        groups = list(self.groups)
        if self.group(name) is None:
            groups.append(evolve(self.group_of(ships[0].name), name=name, ships=()))
        for index, group in enumerate(groups):
            if group.name == name or not moving.isdisjoint(group.makeup.names):
                staying = tuple(ship for ship in group.ships if ship.name not in moving)
                groups[index] = evolve(group, ships=(*staying, *ships) if group.name == name else staying)
        return self.with_groups(groups)
