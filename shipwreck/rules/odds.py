"""Exact odds, found by running the playing code down every branch of its dice."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import TypeVar

from shipwreck.rules.dice import Modifier, Table
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)


class _Branch(Referee):
    """Takes the results numbered in `path`, then each roll's first. `others` gathers the paths not taken."""

    def __init__(self, path: tuple[int, ...]) -> None:
        self._path = path
        self._taken: tuple[int, ...] = ()
        self.chance = Fraction(1)
        self.others: list[tuple[int, ...]] = []

    def roll(
        self,
        table: Table[T],
        audience: Seat,
        *,
        by: Seat = "",
        subject: str = "",
        modifiers: tuple[Modifier, ...] = (),
    ) -> T:
        results = list(table.chances(sum(modifier.value for modifier in modifiers)).items())
        depth = len(self._taken)
        if depth >= len(self._path):
            self.others += [(*self._taken, turning) for turning in range(1, len(results))]
        self._taken += (self._path[depth] if depth < len(self._path) else 0,)
        result, chance = results[self._taken[-1]]
        self.chance *= chance
        return result


def odds(procedure: Callable[[Referee], H]) -> dict[H, Fraction]:
    """The chance of each result of a procedure that always ends within a bounded number of rolls."""
    found: dict[H, Fraction] = {}
    paths: list[tuple[int, ...]] = [()]
    while paths:
        branch = _Branch(paths.pop())
        result = procedure(branch)
        found[result] = found.get(result, 0) + branch.chance
        paths += branch.others
    return found


def chain_odds(start: H, step: Callable[[H, Referee], H], is_end: Callable[[H], bool]) -> dict[H, Fraction]:
    """The chance of each end of a procedure that goes step by step, and may return to a state.

    Equal states are merged. Then each state in turn is taken out of the chain, its chances shared among the
    states that lead to it, so loops are solved exactly and never cut short.
    """
    if is_end(start):
        return {start: Fraction(1)}
    exits: dict[H, dict[H, Fraction]] = {}
    sources: dict[H, set[H]] = {start: set()}
    waiting = [start]
    for state in waiting:
        exits[state] = odds(lambda referee: step(state, referee))  # noqa: B023
        for following in exits[state]:
            if following not in sources and not is_end(following):
                waiting.append(following)
            sources.setdefault(following, set()).add(state)
    for state in waiting[1:]:
        onward = _without_loop(state, exits.pop(state))
        for source in sources[state] & exits.keys():
            share = exits[source].pop(state)
            for following, chance in onward.items():
                exits[source][following] = exits[source].get(following, 0) + share * chance
                sources[following].add(source)
    return _without_loop(start, exits[start])


def _without_loop(state: H, exits: dict[H, Fraction]) -> dict[H, Fraction]:
    """The state's exits, given that it is left in the end. Its exit to itself is removed from `exits`."""
    leaves = 1 - exits.pop(state, Fraction(0))
    if not leaves:
        raise ValueError(f"The procedure never ends once it reaches {state!r}.")
    return {following: chance / leaves for following, chance in exits.items()}
