"""The battle sheet: one that both sides share, and a private one for each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache

from attrs import evolve, frozen

from shipwreck.rules.board import Heading, Space, Terrain
from shipwreck.rules.campaign.air.raids import Raid
from shipwreck.rules.campaign.battle.combat.orders import Course
from shipwreck.rules.campaign.battle.result import ShipResult, group_after
from shipwreck.rules.campaign.events import SubmarineFound, SurfaceForce
from shipwreck.rules.campaign.forces import Group, Key, Mode, lead_ship
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.ships import Ammunition, Kind, Ship, ShipClass
from shipwreck.rules.campaign.state import USUAL_STANCE, Battle, Campaign, Helicopter, Stage, Stance
from shipwreck.rules.campaign.tables import FIRST_BREAK_OFF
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
    rounds_known: bool = True
    """If false, each ship has the most that she could have: her class's load, less this battle's fire."""
    ashore: bool = False
    """It is an airfield under a strike, and its one ship stands for it."""

    @property
    def key(self) -> Key:
        return self.side, self.name

    @property
    def is_surface(self) -> bool:
        return not all(ship.is_submarine for ship in self.ships)

    @property
    def every_ship(self) -> tuple[Ship, ...]:
        return (*self.ships, *[boat.ship for boat in self.hiding]) if self.hiding else self.ships


@frozen
class BattleSheet:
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
    """The course that each side last ordered."""
    raid: Raid | None = None

    @property
    def may_go_back(self) -> bool:
        """Whether the last battle turn can be taken back. It cannot once a break-off die has been rolled."""
        return 1 < self.turn <= FIRST_BREAK_OFF and not self.broken_off

    def of(self, side: Seat) -> tuple[Force, ...]:
        return tuple([force for force in self.forces if force.side == side])

    @property
    def surface_forces(self) -> tuple[SurfaceForce, ...]:
        """What the opened matchbox shows. Take it from the shared sheet, before any submarine is found."""
        return tuple(
            SurfaceForce(
                force.side,
                force.heading,
                lead_ship(force.ships).ship_class.picture,
                tuple(ship.name for ship in force.ships),
            )
            for force in self.forces
            if not force.ashore
        )

    @cached_property
    def ashore(self) -> frozenset[Key]:
        return frozenset(force.key for force in self.forces if force.ashore)

    def as_listed(self) -> "BattleSheet":
        """The sheet for a tabletop, on which no ship has stand-in ratings."""
        forces = (
            evolve(
                force,
                ships=tuple(ship.as_listed() for ship in force.ships),
                hiding=tuple(evolve(boat, ship=boat.ship.as_listed()) for boat in force.hiding),
            )
            if any(ship.ship_class.stand_ins for ship in force.every_ship)
            else force
            for force in self.forces
        )
        return evolve(self, forces=tuple(forces))

    @cached_property
    def ships(self) -> Mapping[Key, Ship]:
        """The ships in plain sight."""
        return {(force.side, ship.name): ship for force in self.forces for ship in force.ships}


def engaged(state: Campaign, battle: Battle) -> tuple[Group, ...]:
    """The groups that are still in the battle, with its losses so far applied."""
    groups = tuple(filter(None, [state.group(key) for key in battle.groups if key not in battle.gone]))
    return _after_losses(groups, battle.tally) if battle.tally else groups


# Every view and question of a battle turn needs a sheet, so the costly parts of one are cached.
@lru_cache(maxsize=4)
def _after_losses(groups: tuple[Group, ...], tally: tuple[ShipResult, ...]) -> tuple[Group, ...]:
    entries = {entry.key: entry for entry in tally}
    return tuple([left for group in groups if (left := group_after(entries, group)).ships])


@lru_cache(maxsize=4)
def _forces(groups: tuple[Group, ...], battle: Battle) -> tuple[Force, ...]:
    """The forces in the battle, with both sides' secrets."""
    forces, stances, flights = [], dict(battle.stances), defaultdict(list)
    for each in battle.helicopters:
        flights[each.group].append(each)
    for group in groups:
        key, seen, hiding = group.key, [], []
        for ship in group.ships:
            if ship.is_submarine and (group.side, ship.name) not in battle.found:
                hiding.append(Hiding(ship, group.mode))
            else:
                seen.append(ship.as_seen())
        stance = stances.get(key, USUAL_STANCE) if hiding else None
        forces.append(Force(*key, group.heading, tuple(seen), tuple(flights[key]), tuple(hiding), stance))
    return tuple(forces)


@lru_cache(maxsize=4)
def _shared_forces(groups: tuple[Group, ...], battle: Battle) -> tuple[Force, ...]:
    """The same forces, as the enemy sees them. One that is all hidden has no ships."""
    fired = {entry.key: entry.spent for entry in battle.tally}

    def uncounted(side: Seat, ship: Ship) -> Ship:
        most = ship.ship_class.ammunition - fired.get((side, ship.name), Ammunition())
        return ship if most == ship.ammunition else evolve(ship, ammunition=most)

    # Built up from what may be seen, so that a new secret field stays out.
    return tuple(
        Force(
            *force.key,
            force.heading,
            tuple([uncounted(force.side, ship) for ship in force.ships]),
            force.helicopters,
            rounds_known=False,
        )
        for force in _forces(groups, battle)
    )


def battle_sheet(state: Campaign, battle: Battle, private_to: Collection[Seat] = ()) -> BattleSheet:
    """The shared sheet, with the hidden submarines and the ammunition of the sides in `private_to` added."""
    groups = engaged(state, battle)
    forces = [
        whole if whole.side in private_to else shared
        for whole, shared in zip(_forces(groups, battle), _shared_forces(groups, battle), strict=True)
        if shared.ships or whole.side in private_to
    ]
    if battle.strike:
        # Aircraft attack no submarine.
        forces = [evolve(force, hiding=(), stance=None) for force in forces if force.ships]
        forces += _airfields(state, battle, state.setting.enemy(battle.strike.raid.side))
    return BattleSheet(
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
        battle.strike.raid if battle.strike else None,
    )


def _airfields(state: Campaign, battle: Battle, side: Seat) -> Iterator[Force]:
    air, harm = state.setting.house.air, {entry.name: entry.damage for entry in battle.tally}
    rated = ShipClass("Airfield", Kind.CARRIER, "airfield", size=air.airfield_size, flak=air.airfield_flak)
    for field in state.fleet(side).airfields:
        if field.at == battle.at:
            target = Ship(field.name, rated, damage=harm.get(field.name) or field.damage)
            yield Force(side, field.name, Heading.NORTH, (target,), (), ashore=True)


def hidden_ships(state: Campaign, battle: Battle) -> dict[Key, Ship]:
    """Both sides' submarines that have not been found. A strike can find none."""
    forces = () if battle.strike else _forces(engaged(state, battle), battle)
    return {(force.side, boat.ship.name): boat.ship for force in forces for boat in force.hiding}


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
