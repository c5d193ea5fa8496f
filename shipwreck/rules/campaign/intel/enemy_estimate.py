"""Where the enemy may now be, worked out from one side's log.

The side does not know how many groups it faces, so finding one rules out nothing elsewhere. A space is ruled
out only when no group could have come there without making a contact that was never made.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial

from attrs import evolve, field, frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign.air.geometry import along_bearing
from shipwreck.rules.campaign.events import (
    BattleBegan,
    BattleEnded,
    Corrected,
    FoundNothing,
    Matter,
    MovesFirst,
    PhaseBegan,
    Searched,
    ShipLost,
    Sighted,
    Stepped,
    StrikeBegan,
    SubmarineFound,
)
from shipwreck.rules.campaign.intel.lookouts import Lookouts
from shipwreck.rules.campaign.intel.tracks import (
    Change,
    PhaseObservations,
    Tracks,
    gather,
    may_halt,
    new_turn,
    no_ships_in,
    slowed,
    where,
)
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.setup.deployment import SCREEN_REACH
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, Entry, Event, Rolled, Seat
from shipwreck.rules.space_sets import space_sets

RECENT_TURNS = 3
"""A trace lasts for this many turns, its own included. By then its force could be almost anywhere."""


class Source(StrEnum):
    SIGHTING = "sighting"
    AIR = "air"
    BATTLE = "battle"
    BEARING = "bearing"
    """A strike on `at` came from its `heading`. It may have flown from any distance."""


@frozen
class Trace:
    """A contact with an enemy force."""

    turn: int
    at: Space
    source: Source
    surface: bool
    heading: Heading | None = None
    ships: tuple[str, ...] = ()
    spaces: frozenset[Space] = frozenset()
    """Where that force may be now."""


@frozen
class _Knowledge:
    lookouts: Lookouts
    tracks: Tracks
    traces: Mapping[Trace, Tracks] = field(factory=dict)
    enemy_first: bool = False
    battles: frozenset[Space] = frozenset()
    """The spaces of this turn's battles."""
    lost: tuple[ShipLost, ...] = ()
    """The ships that either side has lost."""
    damage: Mapping[str, Damage] = field(factory=dict)
    """Of the enemy's ships that are afloat, as their last battle left them."""
    corrected: bool = False
    """An enemy group has been moved by a correction, perhaps after this turn's air patrol was flown."""


class EnemyEstimate:
    """The spaces where the enemy may be, which the manual calls the contact plot. `follow` updates it.

    `ships` are the side's own. Without their ratings, its groups are taken to find no submarines.
    """

    surface: frozenset[Space]
    submarines: frozenset[Space]
    possible: frozenset[Space]

    def __init__(self, setting: Setting, side: Seat, ships: Iterable[Ship] = ()) -> None:
        self._side, self._enemy = side, setting.enemy(side)
        self._board, self._sets = setting.board, space_sets(setting.board)
        lanes = screen = self._sets.sea
        if not setting.placed_start:
            lanes = self._sets.bits(setting.lanes(self._enemy))
            screen = self._sets.bits(setting.near_home(self._enemy, SCREEN_REACH))
        self._anywhere = new_turn(self._sets.sea, 0)
        lookouts = Lookouts(side, setting.options, {ship.name: ship for ship in ships})
        self._start = self._now = _Knowledge(lookouts, new_turn(lanes, screen))
        # What was known as each phase began, with the place and the entry of the log that began it.
        self._checkpoints: list[tuple[int, Entry, _Knowledge]] = []
        self.follow(())

    def follow(self, log: Sequence[Entry]) -> None:
        """Bring the estimate up to date with the side's whole log, even one that has been taken back."""
        start, known = 0, self._start
        while self._checkpoints:
            index, entry, then = self._checkpoints.pop()
            if index < len(log) and log[index] == entry:
                start, known = index, then
                break
        turn, phase, events = 1, Phase.MISSIONS, list[Event]()
        for index, entry in enumerate(log[start:], start):
            if isinstance(entry.event, PhaseBegan):
                known = self._after(known, turn, phase, events, finished=True)
                self._checkpoints.append((index, entry, known))
                turn, phase, events = entry.turn, entry.event.phase, []
            elif entry.audience in (self._side, PUBLIC):
                events.append(entry.event)
        self._now = self._after(known, turn, phase, events, finished=False)
        self.surface = self._sets.spaces(where(self._now.tracks, surface=True))
        self.submarines = self._sets.spaces(where(self._now.tracks, surface=False))
        self.possible = self.surface | self.submarines

    @property
    def lost(self) -> tuple[ShipLost, ...]:
        return self._now.lost

    @property
    def damage(self) -> Mapping[str, Damage]:
        return self._now.damage

    def traces(self) -> tuple[Trace, ...]:
        """Recent contacts, oldest first. Ships that are known to be lost are left out."""
        traces, lost = [], {each.ship for each in self.lost if each.side == self._enemy}
        for trace, tracks in self._now.traces.items():
            afloat = tuple(ship for ship in trace.ships if ship not in lost)
            bits = where(tracks, surface=True) | (0 if trace.surface else where(tracks, surface=False))
            if bits and (afloat or not trace.ships):
                traces.append(evolve(trace, ships=afloat, spaces=self._sets.spaces(bits)))
        return tuple(traces)

    def _after(
        self, known: _Knowledge, turn: int, phase: Phase, events: list[Event], *, finished: bool
    ) -> _Knowledge:
        """What is known after a phase, or after as much of it as has been played."""
        before, lookouts, steps, retreated = known.lookouts, known.lookouts, [], set()
        for event in events:
            lookouts = lookouts.after(event)
            match event:
                case Stepped(retreat=True):
                    retreated.add(event.group)
                case Stepped():
                    steps.append((event.start, lookouts.groups[event.group]))
                case MovesFirst():
                    known = evolve(known, enemy_first=event.side == self._enemy)
                case BattleEnded() | ShipLost():
                    known = self._counted(known, event)
                case Corrected(self._enemy, Matter.POSITION):
                    known = evolve(known, corrected=True)
        known = evolve(known, lookouts=lookouts)
        if known.corrected:
            # A correction made during orders is logged before them, so it must outlast their patrol.
            waits = phase is Phase.REPAIRS
            return evolve(known, tracks=self._anywhere, traces={}, battles=frozenset(), corrected=waits)
        contacts = list(self._contacts(turn, events))
        match phase:
            case Phase.MISSIONS | Phase.INITIATIVE:
                return known
            case Phase.ORDERS:
                empty = self._sets.bits(_found_empty(events))
                recent = {t: tracks for t, tracks in known.traces.items() if turn - t.turn < RECENT_TURNS}
                return self._changed(evolve(known, traces=recent), [partial(no_ships_in, empty)], contacts)
            case Phase.STRIKES:
                return self._after_strikes(known, contacts)
            case Phase.REPLOT:
                won = any(isinstance(e, Rolled) and e.by == self._enemy and e.band.result for e in events)
                return self._changed(known, [may_halt], []) if won else known
            case Phase.REPAIRS:
                return _turn_ended(known)
        observed = PhaseObservations(
            self._sets,
            phase,
            known.enemy_first,
            finished,
            before=tuple(before.groups.values()),
            steps=tuple(steps),
            after=tuple(lookout for name, lookout in lookouts.groups.items() if name not in retreated),
            sightings=frozenset((c.at, c.surface) for c in contacts if c.source is Source.SIGHTING),
            battles=frozenset(c.at for c in contacts if c.source is Source.BATTLE),
            earlier_battles=known.battles,
        )
        return self._changed(
            evolve(known, battles=known.battles | observed.battles), observed.changes(), contacts
        )

    def _after_strikes(self, known: _Knowledge, contacts: list[Trace]) -> _Knowledge:
        """A strike may shorten a plot, or sink all the ships that a submarine was sailing with."""
        struck = self._sets.bits(trace.at for trace in contacts if trace.source is Source.BATTLE)
        return self._changed(known, [partial(slowed, struck)], contacts)

    def _counted(self, known: _Knowledge, event: BattleEnded | ShipLost) -> _Knowledge:
        """What is known once the event's damage or loss is recorded."""
        if isinstance(event, BattleEnded):
            hurt = {s.name: s.damage for s in event.result.ships if s.side == self._enemy and s.damage}
            return evolve(known, damage={**known.damage, **hurt})
        afloat = {
            name: harm
            for name, harm in known.damage.items()
            if (self._enemy, name) != (event.side, event.ship)
        }
        return evolve(known, lost=(*known.lost, event), damage=afloat)

    def _contacts(self, turn: int, events: list[Event]) -> Iterator[Trace]:
        for index, event in enumerate(events):
            match event:
                case Sighted():
                    yield Trace(turn, event.at, Source.SIGHTING, event.surface, event.heading)
                case Searched(found=True):
                    yield Trace(turn, event.at, Source.AIR, True, ships=event.ships)
                case StrikeBegan(raid=raid) if raid.side == self._enemy:
                    yield Trace(turn, event.at, Source.BEARING, True, raid.bearing)
                case StrikeBegan(forces=forces):
                    yield from (
                        Trace(turn, event.at, Source.BATTLE, True, f.heading, f.ships) for f in forces
                    )
                case BattleBegan():
                    forces = tuple(force for force in event.forces if force.side == self._enemy)
                    for force in forces:
                        yield Trace(turn, event.at, Source.BATTLE, True, force.heading, force.ships)
                    boats = tuple(self._boats_found(events[index + 1 :]))
                    if boats or not forces:
                        yield Trace(turn, event.at, Source.BATTLE, False, ships=boats)

    def _boats_found(self, events: list[Event]) -> Iterator[str]:
        for event in events:
            if isinstance(event, BattleBegan):
                return
            if isinstance(event, SubmarineFound) and event.side == self._enemy:
                yield event.ship

    def _changed(self, known: _Knowledge, changes: list[Change], contacts: list[Trace]) -> _Knowledge:
        """Apply the changes to all tracks. A new contact starts from the tracks through its space."""
        tracks, traces = known.tracks, dict(known.traces)
        for change in [_unchanged, *changes] if contacts else changes:
            tracks = change(tracks)
            traces = {trace: change(each) for trace, each in traces.items()}
            for trace in contacts:
                # A submarine met in battle may have been sailing in a surface group.
                either = trace.source is Source.BATTLE and not trace.surface
                at = self._sets.bit(trace.at)
                if trace.source is Source.BEARING and trace.heading:
                    at = self._sets.bits(along_bearing(self._board, trace.at, trace.heading))
                met = [(g, bits & at) for g, bits in tracks.items() if either or g.surface == trace.surface]
                traces[trace] = gather((*traces.get(trace, {}).items(), *met))
        return evolve(known, tracks=tracks, traces=traces)


def _found_empty(events: Iterable[Event]) -> Iterator[Space]:
    for event in events:
        match event:
            case Searched(found=False) | FoundNothing(searched=True):
                yield event.at


def _unchanged(tracks: Tracks) -> Tracks:
    return tracks


def _turn_ended(known: _Knowledge) -> _Knowledge:
    ships = where(known.tracks, surface=True)

    def next_turn(trace: Trace, tracks: Tracks) -> Tracks:
        surface, submarines = where(tracks, surface=True), where(tracks, surface=False)
        # A submarine may join a surface group, and be sighted as one.
        return new_turn(surface if trace.surface else surface | submarines & ships, submarines)

    return evolve(
        known,
        tracks=new_turn(ships, where(known.tracks, surface=False)),
        traces={trace: next_turn(trace, tracks) for trace, tracks in known.traces.items()},
        battles=frozenset(),
    )


def estimate_enemy(view: CampaignView) -> EnemyEstimate:
    """The estimate of the side whose view this is."""
    estimate = EnemyEstimate(view.setting, view.seat, view.fleet.ships)
    estimate.follow(view.log)
    return estimate
