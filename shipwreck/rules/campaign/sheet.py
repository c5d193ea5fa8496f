"""The battle sheet: one that both sides share, and a private one for each."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property

from attrs import frozen

from shipwreck.rules.board import Heading, Space, Terrain
from shipwreck.rules.campaign.combat.orders import Course
from shipwreck.rules.campaign.events import SubmarineFound
from shipwreck.rules.campaign.forces import Group, Key, Mode
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.state import Battle, Campaign, Helicopter, Stage, Stance
from shipwreck.rules.campaign.tables import FIRST_BREAK_OFF
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee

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

    @property
    def every_ship(self) -> tuple[Ship, ...]:
        return (*self.ships, *(boat.ship for boat in self.hiding))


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
    built_in: bool
    fixes: tuple[Seat, ...]
    courses: tuple[tuple[Seat, Course], ...]
    """As the sides last ordered."""

    @property
    def may_go_back(self) -> bool:
        """A turn can be taken back until a break-off die has fallen, which must stand."""
        return 1 < self.turn <= FIRST_BREAK_OFF and not self.broken_off

    def of(self, side: Seat) -> tuple[Force, ...]:
        return tuple([force for force in self.forces if force.side == side])

    @cached_property
    def ships(self) -> Mapping[Key, Ship]:
        """The ships in plain sight."""
        return {(force.side, ship.name): ship for force in self.forces for ship in force.ships}


def engaged(state: Campaign, battle: Battle) -> Iterator[Group]:
    """The groups in the battle, as it has left them so far."""
    tally = {entry.key: entry for entry in battle.tally}
    for key in battle.groups:
        if key in battle.gone or not (group := state.group(key)):
            continue
        entries = [(ship, tally.get((group.side, ship.name))) for ship in group.ships] if tally else []
        if not any(entry for _, entry in entries):
            yield group
        elif ships := [e.applied_to(ship) if e else ship for ship, e in entries if not (e and e.sunk)]:
            yield evolve(group, ships=tuple(ships))


def is_hidden(battle: Battle, side: Seat, ship: Ship) -> bool:
    return ship.is_submarine and (side, ship.name) not in battle.found


def battle_sheet(
    state: Campaign, battle: Battle, private_to: Collection[Seat] = (), groups: Iterable[Group] | None = None
) -> Sheet:
    """`groups` are the `engaged` ones, for a caller that has them already."""
    forces = []
    for group in engaged(state, battle) if groups is None else groups:
        seen, hiding = [], []
        for ship in group.ships:
            if not is_hidden(battle, group.side, ship):
                seen.append(ship.as_seen())
            elif group.side in private_to:
                hiding.append(Hiding(ship, group.mode))
        if seen or hiding:
            key = group.key
            helicopters = tuple([each for each in battle.helicopters if each.group == key])
            stance = battle.stance(key) if hiding else None
            forces.append(
                Force(group.side, group.name, group.heading, tuple(seen), helicopters, tuple(hiding), stance)
            )
    return Sheet(
        battle.at,
        state.setting.board.terrain_at(battle.at) is Terrain.SHALLOW,
        is_night(state.turn),
        battle.stage,
        battle.turn,
        battle.miles,
        battle.broken_off,
        tuple(forces),
        battle.built_in,
        battle.fixes,
        battle.courses,
    )


def hidden_ships(state: Campaign, battle: Battle) -> dict[Key, Ship]:
    return {
        (group.side, ship.name): ship
        for group in engaged(state, battle)
        for ship in group.ships
        if is_hidden(battle, group.side, ship)
    }


def reveal(state: Campaign, battle: Battle, ships: Collection[Key], referee: Referee) -> Battle:
    """Put on the shared sheet those of the ships that are not on it yet."""
    if not ships:
        return battle
    hidden = hidden_ships(state, battle)
    found = {key: hidden[key] for key in ships if key in hidden}
    for (side, name), ship in found.items():
        referee.tell(
            SubmarineFound(side, name, ship.ship_class.name, ship.ship_class.picture, ship.damage), PUBLIC
        )
    return evolve(battle, found=(*battle.found, *found))
