"""Everything that can happen in a campaign. The rule that tells an event chooses its audience."""

from enum import StrEnum

from attrs import frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign.air.raids import Raid
from shipwreck.rules.campaign.air.squadrons import Sortie
from shipwreck.rules.campaign.battle.result import BattleResult
from shipwreck.rules.campaign.forces import Fleet, Group, Key, Order
from shipwreck.rules.campaign.house import Speeds
from shipwreck.rules.campaign.movement.profiles import Profile, profile_of
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.ships import Ammunition, Damage, Kind
from shipwreck.rules.campaign.state import Award, Stance
from shipwreck.rules.events import Event, Seat


@frozen
class Counter:
    """A group as its counter shows it, so that a turn can be replayed from its events alone."""

    side: Seat
    name: str
    at: Space
    picture: str
    speed: int
    damage: Damage
    ships: tuple[str, ...]
    order: Order
    route: tuple[Space, ...] = ()
    profile: Profile | None = None
    """None in turns that were played under save format 1."""


def counter(group: Group, speeds: Speeds) -> Counter:
    ships = group.makeup
    return Counter(
        group.side,
        group.name,
        group.at,
        ships.picture,
        speeds.of(group),
        ships.worst_damage,
        ships.names,
        group.order,
        group.route,
        profile_of(group),
    )


def counters(fleet: Fleet, speeds: Speeds) -> tuple[Counter, ...]:
    return tuple([counter(group, speeds) for group in fleet.groups])


@frozen
class PhaseBegan(Event):
    phase: Phase


@frozen
class MissionsDrawn(Event):
    side: Seat
    missions: tuple[str, ...]
    titles: tuple[str, ...]


@frozen
class Mustered(Event):
    """All of a side's groups, after something other than a step has changed them."""

    side: Seat
    counters: tuple[Counter, ...]


@frozen
class Reformed(Event):
    """What a battle has left of the groups that a side had in it. Its others are as they were."""

    side: Seat
    fought: tuple[str, ...]
    counters: tuple[Counter, ...]


@frozen
class Deployed(Mustered):
    flagship: str | None


@frozen
class Plotted(Mustered):
    pass


@frozen
class Searched(Event):
    side: Seat
    at: Space
    found: bool
    ships: tuple[str, ...] = ()


class InitiativeAnswer(StrEnum):
    ASK = "ask"
    FIRST = "first"
    SECOND = "second"


class ReplotAnswer(StrEnum):
    ASK = "ask"
    NO = "no"


@frozen
class StandingAnswers(Event):
    """What a side will answer from now on without being asked. Both sides are told."""

    side: Seat
    initiative: InitiativeAnswer = InitiativeAnswer.ASK
    replot: ReplotAnswer = ReplotAnswer.ASK


@frozen
class InitiativeWon(Event):
    side: Seat


@frozen
class MovesFirst(Event):
    side: Seat


@frozen
class Stepped(Event):
    side: Seat
    group: str
    start: Space
    end: Space
    retreat: bool = False


@frozen
class ReplotTried(Event):
    side: Seat
    group: str


@frozen
class Replotted(Event):
    side: Seat
    group: str
    was: Space
    to: Space | None


@frozen
class PlotCut(Event):
    side: Seat
    group: str
    route: tuple[Space, ...]


@frozen
class Sighted(Event):
    side: Seat
    group: str
    at: Space
    heading: Heading
    surface: bool


@frozen
class Party:
    """One of the two groups at a meeting."""

    side: Seat
    group: str
    profile: Profile
    order: Order
    able: bool
    """It finds the other, and so may start a battle."""
    wants: bool
    fights: bool

    @property
    def key(self) -> Key:
        return self.side, self.group


@frozen
class Met(Event):
    """Two enemies were checked against the contact table. Only the umpire is told."""

    at: Space
    one: Party
    other: Party
    passing: bool = False
    """They swapped spaces in an impulse, and neither stopped."""

    @property
    def is_battle(self) -> bool:
        return self.one.fights and self.other.fights


@frozen
class SurfaceForce:
    side: Seat
    heading: Heading
    picture: str
    ships: tuple[str, ...]


@frozen
class BattleBegan(Event):
    at: Space
    forces: tuple[SurfaceForce, ...]


@frozen
class StrikeBegan(BattleBegan):
    """`forces` are the ships under attack. There are none if its target is an airfield alone."""

    raid: Raid


@frozen
class Scouted(Event):
    side: Seat
    squadron: str
    spaces: tuple[Space, ...]


@frozen
class AirOrdered(Event):
    side: Seat
    sorties: tuple[Sortie, ...]


@frozen
class FoundNothing(Event):
    side: Seat
    at: Space
    searched: bool
    """The strike came to the right space, so there were no ships in it."""


@frozen
class FlightsLost(Event):
    side: Seat
    squadron: str
    lost: int
    left: int


@frozen
class Diverted(Event):
    """A squadron has lost its deck."""

    side: Seat
    squadron: str
    base: str | None
    """None if it has ditched."""


@frozen
class RangeOverruled(Event):
    miles: int


@frozen
class KeptReady(Event):
    side: Seat
    group: str
    helicopters: int


@frozen
class StanceTaken(Event):
    side: Seat
    group: str
    stance: Stance


@frozen
class SubmarineFound(Event):
    side: Seat
    ship: str
    ship_class: str
    picture: str
    damage: Damage


@frozen
class BattleEnded(Event):
    at: Space
    result: BattleResult


@frozen
class Overspent(Event):
    """A tabletop result had a ship spend more than she had. Only her owner is told."""

    side: Seat
    ship: str
    magazine: str
    spent: int
    had: int


@frozen
class NothingFound(Event):
    """Names were tried for hidden submarines, and showed none. Both sides are told, so no guess is free."""

    names: tuple[str, ...]


class End(StrEnum):
    SUNK = "sunk"
    FOUNDERED = "foundered"
    SCUTTLED = "scuttled"


@frozen
class ShipLost(Event):
    side: Seat
    ship: str
    ship_class: str
    kind: Kind
    end: End


@frozen
class GotUnderWay(Event):
    side: Seat
    ship: str


@frozen
class Rearmed(Event):
    side: Seat
    ship: str
    by: str
    rounds: Ammunition


@frozen
class Scored(Event):
    award: Award


@frozen
class Considered(Event):
    """What a computer admiral believed and meant to do as it plotted."""

    side: Seat
    beliefs: tuple[tuple[Space, float], ...]
    intents: tuple[str, ...]


@frozen
class EndedEarly(Event):
    conceded: Seat
    """Empty if the game was ended by agreement."""


@frozen
class GameEnded(Event):
    winner: Seat | None


class Matter(StrEnum):
    POSITION = "position"
    SHIP = "ship"
    SCORE = "score"


@frozen
class Corrected(Event):
    """The public notice of a correction. The enemy needs it after a move, to reset its contact plot."""

    side: Seat
    matter: Matter


@frozen
class GroupMoved(Event):
    side: Seat
    group: str
    was: Space
    to: Space


@frozen
class ShipAmended(Event):
    side: Seat
    ship: str
    damage: Damage
    ammunition: Ammunition


@frozen
class Reopened(Event):
    at: Space
    was: BattleResult
    corrections: int
    """How many had been made since, and are taken back with it."""
