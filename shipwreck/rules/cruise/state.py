"""A cruise between two steps. It has no secrets: what the player cannot know has not been rolled yet."""

from enum import StrEnum
from typing import Any

from attrs import evolve, frozen

from shipwreck.rules.cruise.book import Effect, Ending, Paragraph
from shipwreck.rules.cruise.house import Rate
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.squadron import Ship, Ships, ships_present, with_ship
from shipwreck.rules.cruise.strangers import Flag, Hulls, Range, Sails
from shipwreck.rules.events import PLAYER, Seat


@frozen
class Stranger:
    sails: Sails
    count: int
    range: Range = Range.SAIL
    hulls: Hulls | None = None
    warships: tuple[Rate, ...] = ()
    flag: Flag | None = None
    gauge: bool = False

    @property
    def merchants(self) -> int:
        return self.count - len(self.warships)


class Stakes(StrEnum):
    SHIPS = "ships"
    CONVOY = "convoy"
    HARBOUR = "harbour"


@frozen
class Action:
    stakes: Stakes
    enemy: Ships
    gauge: bool
    firepower: float
    """The squadron's firepower when the action began."""
    merchants: int = 0
    round: int = 1
    reached: int = 0
    """The rounds in which the squadron has got among the convoy."""


@frozen
class Prizes:
    count: int
    indiamen: bool = False
    crews: tuple[tuple[str, int], ...] = ()
    """Which ships took them, when that is not the player's to choose."""


@frozen
class Haul:
    prizes: int = 0
    indiamen: int = 0
    burnt: int = 0
    warships: tuple[Rate, ...] = ()
    alarm: int = 0
    taken: tuple[str, ...] = ()
    """The warships' names."""
    seasoned_crews: int = 0
    """Those that were good or better when they were broken up."""


@frozen
class Standing:
    """The squadron's ships, clocks, takings and track."""

    ships: Ships
    seatime: int = 0
    calendar: int = 0
    scurvy: int = 0
    waits: int = 0
    pursuit: int = 0
    drill: int = 0
    hunted: bool = False
    haul: Haul = Haul()
    track: tuple[str, ...] = ()
    port: str | None = None


@frozen
class Cruise:
    scenario: Scenario
    standing: Standing
    number: int = 0
    place: int = 0
    """The last paragraph that was not an aside."""
    pending: tuple[Effect, ...] = ()
    """What is left to happen before the paragraph's roll, or before `going`."""
    rolled: bool = False
    going: int | None = None
    stranger: Stranger | None = None
    encounters: int = 0
    """The number of encounters that are waiting for the present one to end."""
    action: Action | None = None
    prizes: Prizes | None = None
    closing: Ending | None = None
    """The chosen exit's ending, which waits until all that the exit brings about is done."""
    ending: Ending | None = None
    turn: int = 1
    steps: int = 0

    @property
    def paragraph(self) -> Paragraph:
        return self.scenario.book[self.number]

    @property
    def ships(self) -> Ships:
        """The ships that are in company: neither late nor lost."""
        return ships_present(self.standing.ships)

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def revealed(self) -> bool:
        return self.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (PLAYER,)

    @property
    def moment(self) -> str:
        return str(self.steps)

    def noting(self, **changes: Any) -> "Cruise":
        return evolve(self, standing=evolve(self.standing, **changes))

    def with_ship(self, changed: Ship) -> "Cruise":
        return self.noting(ships=with_ship(self.standing.ships, changed))
