"""The battle sheet: one that both sides share, and a private one for each."""

from collections.abc import Collection, Iterator

from attrs import frozen

from shipwreck.rules.board import Heading, Space, Terrain
from shipwreck.rules.campaign.forces import Group, Key, Mode
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.state import Battle, Campaign, Helicopter, Stage, Stance
from shipwreck.rules.events import Seat

# To the roll to detect a submarine, until it is first found in the battle.
CONCEALMENT = {Mode.STATIONARY: -2, Mode.STALKING: -1, Mode.CRUISING: 0, Mode.SPRINTING: 0}


@frozen
class Hiding:
    """A submarine that the enemy has not found."""

    ship: Ship
    mode: Mode

    @property
    def modifier(self) -> int:
        return CONCEALMENT[self.mode]


@frozen
class Force:
    """A group on a sheet."""

    side: Seat
    name: str
    heading: Heading
    ships: tuple[Ship, ...]
    helicopters: tuple[Helicopter, ...]
    hiding: tuple[Hiding, ...] = ()
    stance: Stance | None = None

    @property
    def key(self) -> Key:
        return self.side, self.name

    @property
    def is_surface(self) -> bool:
        return not all(ship.is_submarine for ship in self.ships)


@frozen
class Sheet:
    at: Space
    shallow: bool
    night: bool
    stage: Stage
    turn: int
    miles: int
    broken_off: bool
    forces: tuple[Force, ...]

    def of(self, side: Seat) -> tuple[Force, ...]:
        return tuple(force for force in self.forces if force.side == side)

    @property
    def ships(self) -> dict[Key, Ship]:
        """The ships in plain sight."""
        return {(force.side, ship.name): ship for force in self.forces for ship in force.ships}


def engaged(state: Campaign, battle: Battle) -> Iterator[Group]:
    return filter(None, map(state.group, battle.groups))


def is_hidden(battle: Battle, side: Seat, ship: Ship) -> bool:
    return ship.is_submarine and (side, ship.name) not in battle.found


def battle_sheet(state: Campaign, battle: Battle, private_to: Collection[Seat] = ()) -> Sheet:
    forces = []
    for group in engaged(state, battle):
        seen = tuple(ship.as_seen() for ship in group.ships if not is_hidden(battle, group.side, ship))
        hiding = tuple(
            Hiding(ship, group.mode)
            for ship in group.ships
            if group.side in private_to and is_hidden(battle, group.side, ship)
        )
        if seen or hiding:
            helicopters = tuple(each for each in battle.helicopters if each.group == group.key)
            stance = battle.stance(group.key) if hiding else None
            forces.append(Force(group.side, group.name, group.heading, seen, helicopters, hiding, stance))
    shallow = state.setting.board.terrain_at(battle.at) is Terrain.SHALLOW
    night = is_night(state.turn)
    return Sheet(
        battle.at, shallow, night, battle.stage, battle.turn, battle.miles, battle.broken_off, tuple(forces)
    )
