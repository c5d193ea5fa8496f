"""One turn's movement, beat by beat. It is folded from a seat's events alone, so it holds no other secret."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

from attrs import evolve, frozen

from shipwreck.play.campaign.situation import Counters, update_counters
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.phases import MOVEMENT, STEPS, Phase
from shipwreck.rules.campaign.setting import Movement, Setting
from shipwreck.rules.events import Entry, Event, Rolled, Seat


@frozen
class Step:
    phase: Phase
    to: Space
    taken: bool
    retreat: bool = False


@frozen
class Track:
    """A group's row of the timeline, as it stands at one beat."""

    counter: e.Counter
    start: Space
    plotted: int
    """Its speed class."""
    steps: tuple[Step, ...]
    """Those taken, and then those still plotted."""
    gone: bool = False
    """It has been sunk, or has left the board."""

    @property
    def key(self) -> Key:
        return self.counter.side, self.counter.name

    @property
    def taken(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.taken)

    @property
    def path(self) -> tuple[Space, ...]:
        return self.start, *(step.to for step in self.steps)


@frozen
class Beat:
    """Something worth stopping at, and how the groups stood after it."""

    read: int
    """How many entries of the log have happened, counting its own."""
    phase: Phase
    event: Event
    groups: tuple[Key, ...]
    """Those that it is about, the mover first."""
    tracks: Mapping[Key, Track]

    @property
    def counters(self) -> list[e.Counter]:
        return [track.counter for track in self.tracks.values() if not track.gone]

    @property
    def is_meeting(self) -> bool:
        return isinstance(self.event, e.Met | e.Sighted | e.BattleBegan)

    @property
    def is_battle(self) -> bool:
        event = self.event
        return isinstance(event, e.BattleBegan) or (isinstance(event, e.Met) and event.is_battle)


@frozen
class Timeline:
    setting: Setting
    turn: int
    first: Seat | None
    """The side that moves first, once that is settled."""
    beats: tuple[Beat, ...]
    """The first is the plots. There are none until the seat has seen a plot."""

    @property
    def phases(self) -> tuple[Phase, ...]:
        return MOVEMENT[self.setting.options.movement]

    def rows(self, now: int) -> list[Track]:
        """The groups at a beat, in the order in which they move."""
        leader = self.first if self.first and now else self.setting.seats[0]
        tracks = sorted(self.beats[now].tracks.values(), key=lambda t: (-t.plotted, t.key[0] != leader))
        if self.setting.options.movement is Movement.PHASED:
            return tracks
        sides = (
            [t for t in tracks if t.plotted and t.key[0] == side]
            for side in (leader, self.setting.enemy(leader))
        )
        return [
            *filter(None, chain.from_iterable(zip_longest(*sides))),
            *(t for t in tracks if not t.plotted),
        ]

    def beat_at(self, read: int) -> int:
        """The latest beat once this many entries of the log have happened."""
        return max(0, bisect_right(self.beats, read, key=lambda beat: beat.read) - 1)

    def beat_of(self, phase: Phase, group: Key | None = None, after: int = -1) -> int | None:
        """A cell's first beat, or its next if `after` is one. An empty cell gives its phase's first."""
        within = [n for n, beat in enumerate(self.beats) if beat.phase is phase]
        own = [n for n in within if group in self.beats[n].groups]
        if after in own:
            return own[(own.index(after) + 1) % len(own)]
        return next(iter(own or within), None)


def phases_of_steps(way: Movement, plotted: int) -> Sequence[Phase]:
    """The phase in which a group of this speed class takes each of its steps."""
    if way is Movement.SIMULTANEOUS:
        return [phase for phase in MOVEMENT[way] if phase is not Phase.REPLOT][:plotted]
    return [phase for phase, (speed, steps) in STEPS.items() if speed == plotted for _ in range(steps)]


def timeline(setting: Setting, log: Sequence[Entry], turn: int | None = None) -> Timeline:
    """The timeline of a turn in a seat's log: by default, of the last that has a plot."""
    if turn is None:
        turn = next((entry.turn for entry in reversed(log) if isinstance(entry.event, e.Plotted)), 1)
    fold = _Fold(setting)
    start = bisect_right(log, turn - 1, key=lambda entry: entry.turn)
    for index in range(start, bisect_right(log, turn, key=lambda entry: entry.turn)):
        fold.take(log[index].event, index + 1)
    return Timeline(setting, turn, fold.first, tuple(fold.beats))


class _Fold:
    def __init__(self, setting: Setting) -> None:
        self._way, self._replot = setting.options.movement, tables.replot(setting.options.replot_die).id
        self._phase = Phase.ORDERS
        self._counters: Counters = {}
        self._tracks: dict[Key, Track] = {}
        self._trying: dict[Seat, Key] = {}
        self.first: Seat | None = None
        self.beats: list[Beat] = []

    def take(self, event: Event, read: int) -> None:
        if self._phase is Phase.REPAIRS or not (self.beats or isinstance(event, e.Plotted)):
            return
        self._follow(event)
        if (groups := self._about(event)) is not None:
            self.beats.append(Beat(read, self._phase, event, groups, dict(self._tracks)))
        elif isinstance(event, e.Mustered | e.Reformed):
            self.beats[-1] = evolve(self.beats[-1], tracks=dict(self._tracks))

    def _follow(self, event: Event) -> None:
        update_counters(self._counters, event)
        match event:
            case e.PhaseBegan(phase):
                self._phase = phase
            case e.MovesFirst(side):
                self.first = side
            case e.ReplotTried(side, group):
                self._trying[side] = side, group
            case e.Stepped(side, group, _, end, retreat):
                self._retrack((side, group), Step(self._phase, end, True, retreat))
            case e.Replotted(side, group) | e.PlotCut(side, group):
                self._retrack((side, group))
            case e.Mustered(side) | e.Reformed(side):
                if isinstance(event, e.Plotted):
                    self._tracks = {key: track for key, track in self._tracks.items() if key[0] != side}
                for key in self._tracks | self._counters:
                    self._retrack(key)

    def _retrack(self, key: Key, *stepped: Step) -> None:
        counter, track = self._counters.get(key), self._tracks.get(key)
        if counter:
            track = track or Track(counter, counter.at, len(counter.route), ())
            taken = (*track.taken, *stepped)
            phases = phases_of_steps(self._way, track.plotted)[len(taken) :]
            ahead = (Step(phase, to, False) for phase, to in zip(phases, counter.route, strict=False))
            self._tracks[key] = evolve(track, counter=counter, steps=(*taken, *ahead))
        elif track:
            self._tracks[key] = evolve(track, steps=track.taken, gone=True)

    def _about(self, event: Event) -> tuple[Key, ...] | None:
        """The groups that the event is about, or None if it makes no beat."""
        match event:
            case e.Plotted() if not self.beats:
                return ()
            case e.MovesFirst():
                return ()
            case e.PhaseBegan(phase) if phase is not Phase.INITIATIVE:
                return ()
            case (
                e.Stepped(side, group)
                | e.Sighted(side, group)
                | e.PlotCut(side, group)
                | e.Replotted(side, group)
            ) if (side, group) in self._tracks:
                return ((side, group),)
            case e.Met(_, one, other):
                # The umpire's record says all that its sightings said.
                while isinstance(self.beats[-1].event, e.Sighted):
                    self.beats.pop()
                return one.key, other.key
            case e.StrikeBegan(at):
                return self._groups_at(at)
            case e.BattleBegan(at) if not self._recorded_battle():
                return self._groups_at(at)
            case e.BattleEnded(at):
                return self._groups_at(at)
            case Rolled(table, by=by) if table.id == self._replot:
                return (self._trying.pop(by),) if by in self._trying else ()
        return None

    def _recorded_battle(self) -> bool:
        return isinstance(self.beats[-1].event, e.Met)

    def _groups_at(self, space: Space) -> tuple[Key, ...]:
        return tuple(key for key, counter in self._counters.items() if counter.at == space)
