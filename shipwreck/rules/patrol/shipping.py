"""The enemy's hidden forces, which sail their lanes from port to port, and its aircraft."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache

from attrs import evolve, frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.dice import Band, Mark, Modifier, Table, plain_die, success_on
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.patrol.house import ForceType, Rate, ShipType
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.story.naming import christen
from shipwreck.rules.referee import Referee


@frozen
class Vessel:
    type: ShipType
    hits: int = 0

    @property
    def sunk(self) -> bool:
        return self.hits >= self.type.hits


@frozen
class Sighting:
    """A force as the periscope shows it."""

    name: str
    at: Space
    heading: Heading
    ships: tuple[Vessel, ...]

    @property
    def escorts(self) -> int:
        return sum(ship.type.rate is Rate.ESCORT for ship in self.ships)

    @property
    def warships(self) -> int:
        return sum(ship.type.rate is not Rate.MERCHANT for ship in self.ships)

    @property
    def armed(self) -> bool:
        return bool(self.warships)


@frozen
class Force:
    """A hidden enemy force. Its position is worked out from the time at which it sailed."""

    id: int
    kind: int
    ships: tuple[Vessel, ...]
    track: tuple[Space, ...]
    sailed: datetime
    hours_a_hex: float
    reported: bool = False
    let_go: bool = False
    reinforced: bool = False
    """An alert enemy has given it another escort."""
    lane: tuple[Space, ...] = ()
    """Its usual track, if it has been diverted from that."""

    def _step(self, now: datetime) -> int:
        return int((now - self.sailed).total_seconds() // (3600 * self.hours_a_hex))

    def at(self, now: datetime) -> Space | None:
        """Its space at that time, or None if it is in port or wholly sunk."""
        step = self._step(now)
        return self.track[step] if 0 <= step < len(self.track) and self.ships else None

    def passage(self, now: datetime) -> tuple[tuple[Space, ...], tuple[Space, ...]]:
        """Its track as far as where it is, and the rest."""
        made = max(0, self._step(now)) + 1
        return self.track[:made], self.track[made:]

    def has_arrived(self, now: datetime) -> bool:
        return self._step(now) >= len(self.track)

    def heading(self, now: datetime, scenario: Scenario) -> Heading:
        step = min(self._step(now), len(self.track) - 2)
        return scenario.theatre.board.heading(self.track[step], self.track[step + 1])


@cache
def hidden_die(id: str, title: str, sides: int) -> Table[int]:
    return plain_die(id, title, sides, "enemy", Mark.HOUSE)


@cache
def force_table(forces: tuple[ForceType, ...]) -> Table[int]:
    bands = tuple(Band(kind.upto, number, kind.name) for number, kind in enumerate(forces))
    return Table("force", "What sails", 6, bands, "enemy", Mark.HOUSE, dice=2)


@cache
def hidden_chance(id: str, title: str, on: int) -> Table[bool]:
    return Table(id, title, 6, success_on(on, 6, "yes", "no"), "enemy", Mark.HOUSE)


def vessels(ids: Sequence[str], scenario: Scenario, referee: Referee, subject: str) -> tuple[Vessel, ...]:
    types = [scenario.house.ship(id) for id in ids]
    if scenario.story:
        types = christen(types, scenario.story.names, referee, subject)
    return tuple(map(Vessel, types))


def form_force(
    id: int,
    track: tuple[Space, ...],
    now: datetime,
    scenario: Scenario,
    referee: Referee,
    modifiers: tuple[Modifier, ...] = (),
) -> Force:
    house, subject = scenario.house, f"force {id}"
    number = referee.roll(force_table(house.forces), UMPIRE, subject=subject, modifiers=modifiers)
    kind = house.forces[number]
    makeup = kind.makeups[
        referee.roll(hidden_die("makeup", "Make-up", len(kind.makeups)), UMPIRE, subject=subject) - 1
    ]
    ships = vessels(makeup, scenario, referee, subject)
    return Force(id, number, ships, track, now, house.sea.miles_a_hex / kind.knots)


def put_to_sea(now: datetime, scenario: Scenario, referee: Referee) -> tuple[Force, ...]:
    """The shipping as the patrol finds it, each force somewhere along its lane."""
    each = scenario.house.enemy.forces_a_traffic
    lanes = [lane for lane in scenario.theatre.lanes for _ in range(lane.traffic * each)]
    forces = []
    for id, lane in enumerate(lanes):
        force = form_force(id, lane.spaces[:: -1 if id % 2 else 1], now, scenario, referee)
        hours = max(1, int(len(lane.spaces) * force.hours_a_hex))
        out = referee.roll(
            hidden_die("hours-out", "Share of the passage made", 20), UMPIRE, subject=f"force {id}"
        )
        forces.append(evolve(force, sailed=now - timedelta(hours=hours * (out - 1) // 20)))
    return tuple(forces)


def replace_arrived(
    forces: tuple[Force, ...], now: datetime, scenario: Scenario, referee: Referee
) -> tuple[Force, ...]:
    """For each force that has made port, a new one sails the other way."""

    def relieved(force: Force) -> Force:
        wait = referee.roll(hidden_die("in-port", "Watches in port", 12), UMPIRE, subject=f"force {force.id}")
        sails = now + timedelta(hours=wait * scenario.house.sea.watch_hours)
        return form_force(force.id, (force.lane or force.track)[::-1], sails, scenario, referee)

    return tuple(relieved(force) if force.has_arrived(now) else force for force in forces)


def air_mission_over(space: Space, flies_on: int, scenario: Scenario, referee: Referee) -> bool:
    """Roll this watch's air missions, and say whether one flies to the space."""
    enemy = scenario.house.enemy
    flies = hidden_chance("air-mission", "An air mission flies", flies_on)
    return any(
        referee.roll(flies, UMPIRE, subject=field.name)
        and cover[
            referee.roll(hidden_die("air-space", "Where it flies", len(cover)), UMPIRE, subject=field.name)
            - 1
        ]
        == space
        for field, cover in scenario.theatre.covers.items()
        if space in cover
        for _ in range(enemy.missions)
    )
