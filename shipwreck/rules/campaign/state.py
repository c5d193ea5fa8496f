"""The whole truth of a campaign between two steps."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from attrs import evolve, frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.raids import Flights, Strike
from shipwreck.rules.campaign.battle.combat.orders import Course
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.forces import Fleet, Group, Key
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.scenario import OrderOfBattle
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.tables import Readiness
from shipwreck.rules.events import PUBLIC, UMPIRE, Seat


class Action(StrEnum):
    STEP = "step"
    ARRIVE = "arrive"
    """The group has stepped already, and its contacts are still to be judged."""
    LIE = "lie"
    """Movement is over; the group may be lying beside an enemy that it has not met."""


@frozen
class Move:
    group: Key
    action: Action


class Deed(StrEnum):
    SANK = "sank"
    SCUTTLED = "scuttled"
    LOST = "lost"
    DELIVERED = "delivered"
    PATROLLED = "patrolled"
    REACHED = "reached"
    CORRECTED = "corrected"


@frozen
class Award:
    side: Seat
    points: int
    deed: Deed
    subject: str
    mission: str | None = None
    title: str = ""
    """The mission's name."""
    withheld: bool = False
    """Even the side that scores must wait: a bonus for the flagship would tell it which ship she was."""

    @cached_property
    def audience(self) -> Seat:
        """Who is told of these points before the game ends."""
        if self.mission is None:
            # The size of a correction could tell which mission it was for.
            return self.side if self.deed is Deed.CORRECTED else PUBLIC
        return UMPIRE if self.withheld else self.side


@frozen
class Helicopter:
    group: Key
    state: Readiness
    clock: int | None = None
    """The battle turn on which its fuel runs out or, if it is refuelling, on which it is ready."""


class Stage(StrEnum):
    SIGHTED = "sighted"
    CONTACT = "contact"
    BRIEFING = "briefing"
    TABLETOP = "tabletop"
    FIGHTING = "fighting"
    AFTERMATH = "aftermath"


class Stance(StrEnum):
    """The secret order for a group's undetected submarines."""

    ATTACK = "attack"
    LIE_LOW = "lie low"
    WITHDRAW = "withdraw"


USUAL_STANCE = Stance.ATTACK


@frozen(cache_hash=True)
class Battle:
    at: Space
    groups: tuple[Key, ...]
    stage: Stage = Stage.SIGHTED
    turn: int = 0
    entries: int = 0
    """Counts the answers that do not advance the battle turn, so that `Campaign.moment` never repeats."""
    miles: int = 0
    helicopters: tuple[Helicopter, ...] = ()
    found: tuple[Key, ...] = ()
    stances: tuple[tuple[Key, Stance], ...] = ()
    broken_off: bool = False

    built_in: bool = False
    tally: tuple[ShipResult, ...] = ()
    """The result so far. The ships themselves change only when the battle is settled."""
    fixes: tuple[Seat, ...] = ()
    fired: tuple[Key, ...] = ()
    """The hidden submarines that fired in the last battle turn."""
    gone: tuple[Key, ...] = ()
    """The groups that have slipped away."""
    courses: tuple[tuple[Seat, Course], ...] = ()
    delegated: tuple[Seat, ...] = ()
    """The sides that have left the battle to sensible orders."""
    retreating: tuple[Seat, ...] = ()

    strike: Strike | None = None
    """If it is one, `groups` are those under attack."""
    flights_lost: Flights = Flights()

    def stance(self, group: Key) -> Stance:
        return dict(self.stances).get(group, USUAL_STANCE)


@frozen
class Campaign:
    setting: Setting
    forces: tuple[OrderOfBattle, OrderOfBattle]
    fleets: tuple[Fleet, ...] = ()
    turn: int = 1
    phase: Phase = Phase.MISSIONS
    first: Seat = ""
    moves: tuple[Move, ...] = ()
    """The moves of this phase that are still to be played."""
    met: tuple[tuple[Key, Key], ...] = ()
    """Pairs of groups that have met this turn, and that neither has left."""
    fought: tuple[tuple[Key, Space], ...] = ()
    """The submarines that have been in a battle this turn, and where."""
    veterans: tuple[tuple[Key, Space], ...] = ()
    """The groups that have been in a battle this turn, and where."""
    battles: int = 0
    battle: Battle | None = None
    awards: tuple[Award, ...] = ()
    overflown: tuple[Fleet, ...] = ()
    """Fleets as this turn's air patrols found them, if a correction has moved them since."""
    conceded: Seat = ""
    strikes: tuple[Strike, ...] = ()
    """Those that have found their targets, and are still to arrive."""

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def revealed(self) -> bool:
        return self.over or self.setting.options.open_table

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.setting.seats

    @property
    def moment(self) -> str:
        if battle := self.battle:
            return f"{self.turn}/battle {self.battles}/{battle.stage}/{battle.turn}/{battle.entries}"
        return f"{self.turn}/{self.phase}"

    @property
    def groups(self) -> Iterator[Group]:
        return (group for fleet in self.fleets for group in fleet.groups)

    def fleet(self, side: Seat) -> Fleet:
        return self.fleets[self.fleets[0].side != side]

    def as_overflown(self, side: Seat) -> Fleet:
        """The fleet as the enemy's air patrol must find it this turn: before any correction moved it."""
        for fleet in self.overflown:
            if fleet.side == side:
                return fleet
        return self.fleet(side)

    def group(self, key: Key) -> Group | None:
        return self.fleet(key[0]).group(key[1])

    def with_fleet(self, changed: Fleet) -> "Campaign":
        one, other = self.fleets
        return evolve(self, fleets=(changed, other) if one.side == changed.side else (one, changed))
