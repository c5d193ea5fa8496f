"""Everything that one unseen enemy group could be doing, and how a phase of movement changes that."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Mode
from shipwreck.rules.campaign.intel.lookouts import Lookout
from shipwreck.rules.campaign.phases import LAST_PHASES, STEPS, Phase
from shipwreck.rules.space_sets import Bits, SpaceSets, Ways


class Guess(NamedTuple):
    """One kind of enemy group that might exist: surface or not, and how it has plotted."""

    surface: bool
    plotted: int
    left: int
    """The steps that it has still to take this turn."""


Tracks = Mapping[Guess, Bits]
"""For each guess at an enemy group, the spaces where such a group may be."""
Change = Callable[[Tracks], Tracks]
Quarry = tuple[bool, int]
"""The part of a guess that the contact table asks about: whether it is on the surface, and its mode."""

_SHIPS: list[Quarry] = [(True, mode) for mode in Mode]


def gather(pairs: Iterable[tuple[Guess, Bits]]) -> Tracks:
    """Tracks from pairs of a guess and spaces, merging equal guesses and dropping empty ones."""
    tracks: dict[Guess, Bits] = {}
    for guess, bits in pairs:
        if bits:
            tracks[guess] = tracks.get(guess, 0) | bits
    return tracks


def where(tracks: Tracks, *, surface: bool) -> Bits:
    """All the spaces in which a surface group, or else a submarine, may be."""
    found = 0
    for guess, bits in tracks.items():
        if guess.surface == surface:
            found |= bits
    return found


def new_turn(surface: Bits, submarines: Bits) -> Tracks:
    """Tracks for the start of a turn: any plot is possible, and submarines may leave a surface group."""
    kinds = ((True, surface), (False, submarines | surface))
    return gather((Guess(kind, steps, steps), bits) for kind, bits in kinds for steps in range(len(Mode)))


def rule_out(cleared: Mapping[Quarry, Bits], tracks: Tracks) -> Tracks:
    return {guess: rest for guess, bits in tracks.items() if (rest := bits & ~cleared.get(guess[:2], 0))}


def no_ships_in(empty: Bits, tracks: Tracks) -> Tracks:
    return rule_out(dict.fromkeys(_SHIPS, empty), tracks)


def may_halt(tracks: Tracks) -> Tracks:
    """The tracks after a successful re-plot, which may have cancelled any last step."""
    return gather((*tracks.items(), *((guess._replace(left=0), bits) for guess, bits in tracks.items())))


def slowed(struck: Bits, tracks: Tracks) -> Tracks:
    """The tracks after fighting in these spaces, which may shorten a plot or leave submarines alone."""
    shortened = (
        (Guess(surface, guess.plotted, left), bits & struck)
        for guess, bits in tracks.items()
        for surface in {guess.surface, False}
        for left in range(guess.left + 1)
    )
    return gather((*tracks.items(), *shortened))


@frozen
class PhaseObservations:
    """What a side's own groups did and met in one phase of movement.

    A contact excuses its space for the whole phase, since the log does not always tell whose step made it.
    """

    sets: SpaceSets
    phase: Phase
    enemy_first: bool
    finished: bool
    """Whether the phase is over. Until it is, the enemy may be anywhere along its way."""
    before: tuple[Lookout, ...]
    steps: tuple[tuple[Space, Lookout], ...]
    """Each plotted step: the space left, and the group as it arrived."""
    after: tuple[Lookout, ...]
    """Without the groups that retreated, for the enemy may have come and gone before they did."""
    sightings: frozenset[tuple[Space, bool]]
    battles: frozenset[Space]
    earlier_battles: frozenset[Space]

    def changes(self) -> list[Change]:
        """What the phase does to any tracks, in order."""
        speed, steps = STEPS.get(self.phase, (None, 1))
        watched = self._cleared(self.before if speed and self.enemy_first else self.after)
        theirs: list[Change] = [partial(self._enemy_step, speed, watched, {} if speed else self._swaps())]
        ours: list[Change] = []
        if self.steps:
            ours.append(partial(rule_out, self._cleared(lookout for _, lookout in self.steps)))
        moves = ours + theirs * steps if speed and not self.enemy_first else theirs * steps + ours
        if self.phase in LAST_PHASES:
            moves.append(partial(rule_out, self._cleared_by_holding()))
        if not self.battles:
            return moves
        fight = partial(self._fight, self.sets.bits(self.battles))
        return [fight, *(change for move in moves for change in (move, fight))]

    def _missing(self, lookout: Lookout, at: Space) -> list[Quarry]:
        """The kinds of enemy ruled out in a space: the lookout would have found them, and none was found."""
        if not self.finished or at in self.battles:
            return []
        ships = _SHIPS if (at, True) not in self.sightings else []
        return ships + [(False, mode) for mode in lookout.modes if (at, False) not in self.sightings]

    def _cleared(self, lookouts: Iterable[Lookout]) -> dict[Quarry, Bits]:
        cleared: dict[Quarry, Bits] = {}
        for lookout in lookouts:
            bit = self.sets.bit(lookout.at)
            for quarry in self._missing(lookout, lookout.at):
                cleared[quarry] = cleared.get(quarry, 0) | bit
        return cleared

    def _cleared_by_holding(self) -> dict[Quarry, Bits]:
        """Where a holding group rules out a holding enemy, unless a battle was there this turn."""
        holding = (g for g in self.after if g.holds_on_surface and g.at not in self.earlier_battles)
        return {quarry: bits for quarry, bits in self._cleared(holding).items() if not quarry[1]}

    def _swaps(self) -> dict[Quarry, Ways]:
        """The enemy steps that are ruled out because they would have met one of ours head on."""
        swaps: dict[Quarry, Ways] = {}
        for start, lookout in self.steps:
            shift, bit = self.sets.shift(lookout.at, start), self.sets.bit(lookout.at)
            for quarry in {*self._missing(lookout, start)} & {*self._missing(lookout, lookout.at)}:
                ways = swaps.setdefault(quarry, {})
                ways[shift] = ways.get(shift, 0) | bit
        return swaps

    def _enemy_step(
        self, speed: int | None, watched: Mapping[Quarry, Bits], swaps: Mapping[Quarry, Ways], tracks: Tracks
    ) -> Tracks:
        pairs = []
        for guess, bits in tracks.items():
            surface, plotted, left = guess
            moves = left and speed in (None, plotted)
            if moves:
                reached = self.sets.step(bits, swaps.get((surface, plotted)))
                pairs.append(
                    (Guess(surface, plotted, left - 1), reached & ~watched.get((surface, plotted), 0))
                )
            if not moves or not self.finished:
                pairs.append((guess, bits))
        return gather(pairs)

    def _fight(self, battles: Bits, tracks: Tracks) -> Tracks:
        """The tracks after battles, which may also force a retreat."""
        retreats = (
            (Guess(surface, guess.plotted, 0), self.sets.step(bits & battles))
            for guess, bits in tracks.items()
            if guess.left and bits & battles
            for surface in {guess.surface, False}
        )
        return gather((*slowed(battles, tracks).items(), *retreats))
