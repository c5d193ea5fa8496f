"""Everything that one unseen enemy group could be doing, and how a phase of movement changes that."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from attrs import frozen

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Mode
from shipwreck.rules.campaign.lookouts import Lookout
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.space_sets import Bits, SpaceSets


class Guess(NamedTuple):
    surface: bool
    plotted: int
    left: int
    """The steps that it has still to take this turn."""


Tracks = Mapping[Guess, Bits]
"""For each guess at an enemy group, the spaces where such a group may be."""
Change = Callable[[Tracks], Tracks]

# The speed class that moves in each phase, and how many steps it takes. In an impulse all classes take one.
_PHASED = {
    Phase.THREE_SPACES: (3, 2),
    Phase.TWO_SPACES: (2, 2),
    Phase.ONE_SPACE: (1, 1),
    Phase.LAST_STEP: (3, 1),
}
_LAST = (Phase.LAST_STEP, Phase.THIRD_IMPULSE)


def gather(pairs: Iterable[tuple[Guess, Bits]]) -> Tracks:
    tracks: dict[Guess, Bits] = {}
    for guess, bits in pairs:
        if bits:
            tracks[guess] = tracks.get(guess, 0) | bits
    return tracks


def where(tracks: Tracks, *, surface: bool) -> Bits:
    found = 0
    for guess, bits in tracks.items():
        if guess.surface == surface:
            found |= bits
    return found


def new_turn(surface: Bits, submarines: Bits) -> Tracks:
    """Any plot may be given, and a surface group may part with the submarines that sailed in it."""
    kinds = ((True, surface), (False, submarines | surface))
    return gather((Guess(kind, steps, steps), bits) for kind, bits in kinds for steps in range(len(Mode)))


def no_ships_in(empty: Bits, tracks: Tracks) -> Tracks:
    return gather((guess, bits & ~empty if guess.surface else bits) for guess, bits in tracks.items())


def may_halt(tracks: Tracks) -> Tracks:
    return gather((*tracks.items(), *((guess._replace(left=0), bits) for guess, bits in tracks.items())))


@frozen
class Watch:
    """What a side's own groups did and met in one phase of movement.

    A contact excuses its space for the whole phase, since the log does not always tell whose step made it.
    """

    sets: SpaceSets
    phase: Phase
    enemy_first: bool
    finished: bool
    """Until then the enemy may be anywhere along its way, and contacts may be waiting to be judged."""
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
        speed, steps = _PHASED.get(self.phase, (None, 1))
        waiting = self.before if speed and self.enemy_first else self.after
        theirs: list[Change] = [partial(self._enemy_step, speed, waiting)] * steps
        ours: list[Change] = [self._own_steps]
        moves = ours + theirs if speed and not self.enemy_first else theirs + ours
        if self.phase in _LAST:
            moves.append(self._lie)
        if not self.battles:
            return moves
        return [self._fight, *(change for move in moves for change in (move, self._fight))]

    def _would_find(self, lookout: Lookout, guess: Guess) -> bool:
        return self.finished and (guess.surface or guess.plotted in lookout.modes)

    def _is_quiet(self, space: Space, guess: Guess) -> bool:
        return space not in self.battles and (space, guess.surface) not in self.sightings

    def _cleared(self, lookouts: Iterable[Lookout], guess: Guess) -> Bits:
        """The spaces in which the lookouts would have found such a group, and found none."""
        cleared = 0
        for lookout in lookouts:
            if self._would_find(lookout, guess) and self._is_quiet(lookout.at, guess):
                cleared |= self.sets.bit(lookout.at)
        return cleared

    def _enemy_step(self, speed: int | None, waiting: tuple[Lookout, ...], tracks: Tracks) -> Tracks:
        pairs = []
        for guess, bits in tracks.items():
            moves = guess.left and speed in (None, guess.plotted)
            if moves:
                reached = self.sets.step(bits, () if speed else tuple(self._swaps(guess)))
                stepped = Guess(guess.surface, guess.plotted, guess.left - 1)
                pairs.append((stepped, reached & ~self._cleared(waiting, guess)))
            if not moves or not self.finished:
                pairs.append((guess, bits))
        return gather(pairs)

    def _swaps(self, guess: Guess) -> Iterator[tuple[Space, Space]]:
        """The steps that would have met one of ours head on, in one space or the other."""
        for start, lookout in self.steps:
            if self._would_find(lookout, guess) and all(
                self._is_quiet(s, guess) for s in (start, lookout.at)
            ):
                yield lookout.at, start

    def _own_steps(self, tracks: Tracks) -> Tracks:
        if not self.steps:
            return tracks
        arrivals = [lookout for _, lookout in self.steps]
        return gather((guess, bits & ~self._cleared(arrivals, guess)) for guess, bits in tracks.items())

    def _lie(self, tracks: Tracks) -> Tracks:
        """Enemies that have both held are checked once, unless a battle has brought them together already."""
        holding = [
            each for each in self.after if each.holds_on_surface and each.at not in self.earlier_battles
        ]
        return gather(
            (guess, bits if guess.plotted else bits & ~self._cleared(holding, guess))
            for guess, bits in tracks.items()
        )

    def _fight(self, tracks: Tracks) -> Tracks:
        """A battle may shorten a plot, end it in a retreat, and leave a group's submarines by themselves."""
        battles, pairs = self.sets.bits(self.battles), list(tracks.items())
        for guess, bits in tracks.items():
            if engaged := bits & battles:
                retreated = self.sets.step(engaged) if guess.left else 0
                for surface in {guess.surface, False}:
                    pairs += [
                        (Guess(surface, guess.plotted, left), engaged) for left in range(guess.left + 1)
                    ]
                    pairs.append((Guess(surface, guess.plotted, 0), retreated))
        return gather(pairs)
