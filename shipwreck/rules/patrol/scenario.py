"""What is known before a boat sails: the theatre, her orders and the options."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from functools import cached_property

from attrs import frozen

from shipwreck.rules.board import Board, Space
from shipwreck.rules.patrol.breakdowns import Version
from shipwreck.rules.patrol.house import House, Task
from shipwreck.rules.patrol.story.numbers import Story
from shipwreck.rules.patrol.tactics.terms import Weather


@frozen
class Place:
    name: str
    spaces: tuple[Space, ...]

    @property
    def at(self) -> Space:
        return self.spaces[0]


@frozen
class ShippingLane(Place):
    traffic: int


@frozen
class Airfield:
    name: str
    at: Space
    reach: int


@frozen(cache_hash=True)
class Theatre:
    """The chart and its named places. None of it is secret."""

    board: Board
    bases: tuple[Place, ...]
    ports: tuple[Place, ...]
    areas: tuple[Place, ...]
    landings: tuple[Place, ...]
    lanes: tuple[ShippingLane, ...]
    airfields: tuple[Airfield, ...]
    labels: tuple[Place, ...] = ()

    @cached_property
    def covers(self) -> Mapping[Airfield, tuple[Space, ...]]:
        """The spaces that each airfield's missions fly to."""
        return {field: tuple(self.board.distances([field.at], field.reach)) for field in self.airfields}

    @cached_property
    def air_cover(self) -> frozenset[Space]:
        return frozenset(space for cover in self.covers.values() for space in cover)

    def aircraft_may_fly(self, space: Space, night: bool, weather: Weather) -> bool:
        return not night and weather is not Weather.GALE and space in self.air_cover

    @cached_property
    def _from_bases(self) -> Mapping[Space, Mapping[Space, int]]:
        return {base.at: self.board.distances([base.at]) for base in self.bases}

    def places_for(self, task: Task) -> tuple[Place, ...]:
        return {Task.HUNT: self.areas, Task.SPY: self.landings, Task.SUPPLY: self.landings}.get(
            task, self.ports
        )

    def hexes_from(self, base: Place, space: Space) -> int:
        return self._from_bases[base.at][space]


@frozen
class Command:
    """A boat, as she is handed to a captain."""

    name: str
    type: str
    radar: bool
    tanks: bool = False
    drilled: bool = False


@frozen
class Assignment:
    sails: date
    base: Place
    task: Task
    place: Place
    boat: Command | None = None
    """A new boat for this patrol, or None to keep the last. The first assignment always has one."""


class AttackRules(StrEnum):
    CAPTAIN = "captain"
    """The captain's game: choices round the published rolls, and an enemy who answers."""
    CHART = "chart"
    """The published chart alone."""


@frozen
class Options:
    breakdowns: Version = Version.DETAILED
    attack: AttackRules = AttackRules.CAPTAIN


@frozen
class Scenario:
    name: str
    about: str
    theatre: Theatre
    assignments: tuple[Assignment, ...]
    """More than one make a career."""
    house: House
    options: Options = Options()
    companion: bool = False
    """There is no patrol to play, only a breakdown log to keep for one that is played elsewhere."""
    story: Story | None = None
    """None for a game with no names, crew, scenes or endorsements."""
    captain: str = ""
    """Left empty, a name is drawn."""
    drawn_orders: bool = False
    """After the first patrol, the task and its place are drawn by date and base."""
    game = "patrol"

    @property
    def captains_game(self) -> bool:
        return self.options.attack is AttackRules.CAPTAIN

    def harbour_at(self, space: Space) -> Place | None:
        """The port whose defences shelter the ships in this space. Only the captain's game has any."""
        ports = self.theatre.ports if self.captains_game else ()
        return next((port for port in ports if space in port.spaces), None)
