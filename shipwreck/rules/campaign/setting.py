"""What both sides know before play begins: the board, the options and who is playing."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Literal

from attrs import frozen

from shipwreck.rules.board import Board, BySpace, Heading, Space
from shipwreck.rules.campaign.air.squadrons import Airfield
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.events import Seat
from shipwreck.rules.space_sets import space_sets

SHIFTS_A_DAY = 3


class Movement(StrEnum):
    PHASED = "phased"
    SIMULTANEOUS = "simultaneous"


class Battles(StrEnum):
    ASK = "ask"
    TABLE = "table"
    AUTO = "auto"


@frozen
class Options:
    movement: Movement = Movement.PHASED
    battles: Battles = Battles.ASK
    replot_die: Literal[10, 6] = 10
    diagonals: bool = False
    cruising_finds_cruising: bool = False
    helicopter_clocks: bool = False
    open_table: bool = False


@frozen
class Side:
    id: Seat
    name: str
    navy: str
    home: Heading
    computer: str | None = None
    """The level of the admiral that plays it, if no person does."""
    player: str = ""
    """The name that its player gave. The window addresses them by it; the log keeps to `name`."""
    cards: tuple[Mission, ...] = ()
    """The published missions that its navy can hold. A scenario's own are secret, and are not here."""
    airfields: tuple[Airfield, ...] = ()
    """As they are at the start. What stands on them is secret."""

    @property
    def called(self) -> str:
        return self.player or self.name


@frozen
class Lesson:
    """Advice that a teaching scenario shows beside a kind of question, on one turn or on all."""

    when: str
    text: str
    turn: int | None = None


@frozen
class Setting:
    name: str
    board: Board
    turns: int
    options: Options
    sides: tuple[Side, Side]
    house: House
    about: str = ""
    lessons: tuple[Lesson, ...] = ()
    placed_start: bool = False
    """The scenario places groups itself, so they need not have started in their lanes."""

    @cached_property
    def seats(self) -> tuple[Seat, Seat]:
        return self.sides[0].id, self.sides[1].id

    def side(self, seat: Seat) -> Side:
        return self.sides[self.seats.index(seat)]

    def enemy(self, seat: Seat) -> Seat:
        return self.seats[self.seats[0] == seat]

    def lanes(self, seat: Seat) -> tuple[Space, ...]:
        return tuple(space for lane in self.board.lanes if lane.side == seat for space in lane.spaces)

    @cached_property
    def _home_distances(self) -> Mapping[Seat, BySpace[int]]:
        sets, beyond = space_sets(self.board), len(self.board.terrain)
        return {seat: sets.distances(self.lanes(seat), beyond) for seat in self.seats}

    def from_home(self, seat: Seat, space: Space) -> int:
        """Steps by sea to the side's nearest lane, or more than any distance if there is no way."""
        return self._home_distances[seat][space]

    def near_home(self, seat: Seat, steps: int) -> tuple[Space, ...]:
        """The spaces within reach of the side's lanes, row by row."""
        near, cells = self.board.distances(self.lanes(seat), steps), self.board.cells
        return tuple(sorted(near, key=lambda space: cells[space][::-1]))

    def homeward(self, seat: Seat, space: Space) -> tuple[Space, ...]:
        """The steps from `space` that shorten the way home."""
        distance = self.from_home(seat, space)
        return tuple(near for near in self.board.neighbours[space] if self.from_home(seat, near) < distance)

    def beaches(self, seat: Seat) -> tuple[Space, ...]:
        """Where the side's cargo and troops must get to: the enemy's edge, outside any lane."""
        return self._beaches[seat]

    def shown(self, ship: Ship) -> Ship:
        """The ship as her owner is shown her: with stand-in ratings only if every battle is built in."""
        return ship if self.options.battles is Battles.AUTO else ship.as_listed()

    @cached_property
    def _beaches(self) -> Mapping[Seat, tuple[Space, ...]]:
        edges = {seat: self.board.edge(self.side(self.enemy(seat)).home) for seat in self.seats}
        return {seat: tuple(at for at in edge if not self.board.lane_at(at)) for seat, edge in edges.items()}


def shift(turn: int) -> tuple[int, int]:
    """The day of a turn, and the hour at which it starts."""
    day, watch = divmod(turn - 1, SHIFTS_A_DAY)
    return day + 1, watch * 24 // SHIFTS_A_DAY


def is_night(turn: int) -> bool:
    return shift(turn)[1] == 0
