"""Many games by bots, shared among worker processes."""

import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import get_context, resource_tracker
from typing import Any, TypeVar

import click

from shipwreck.bots.catalogue import make_bot, roster_of
from shipwreck.bots.match import Played, play_out, wilson
from shipwreck.cli.games import open_scenario, options_option, pairs
from shipwreck.cli.output import json_option, say, say_json
from shipwreck.files.saves import new_seed
from shipwreck.files.scenarios import with_options
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import Refusal, ShipwreckError, suggest
from shipwreck.rules.events import UMPIRE, Seat
from shipwreck.rules.game import Game
from shipwreck.rules.typed import find

T = TypeVar("T")
Starter = Callable[[int], Game[Any, Any]]

_MOST_JOBS = 61
"""Windows can wait on no more."""
_GAMES_A_JOB = 20
"""By default, fewer are not worth the time that a worker takes to start."""

_task: Callable[[int], Any]


def _start_worker(task: Callable[[int], Any]) -> None:
    """The task is sent once, so that the board's cached tables last from game to game."""
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(seed: int) -> Any:
    return _task(seed)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits for the block to end, and never reaches a worker that was started in it."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lets interrupts through again, so it must not be left to the pool.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def each_seed(task: Callable[[int], T], seeds: Sequence[int], jobs: int) -> Iterator[Iterator[T]]:
    """The task's results in the order of the seeds. Leaving the block, for any reason, ends the workers."""
    if jobs == 1:
        yield map(task, seeds)
        return
    with ExitStack() as stack:
        with _interrupts_held():
            pool = stack.enter_context(get_context("spawn").Pool(jobs, _start_worker, (task,)))
        yield pool.imap(_work, seeds)


def _play(starter: Starter, names: Mapping[Seat, str], seed: int) -> Played:
    return play_out(starter(seed), names)


def _starter(scenario_name: str, options: tuple[str, ...]) -> Starter:
    scenario = open_scenario(scenario_name, options)
    return partial(start, with_options(scenario, roster_of(scenario.game).options))


def _seat_bots(game: Game[Any, Any], given: tuple[str, ...]) -> dict[Seat, str]:
    roster, seats = roster_of(game.rules.game), game.state.seats
    names = dict.fromkeys(seats, roster.default)
    for typed, name in pairs(given, "--bot", f"{seats[0]}={roster.default}").items():
        if (seat := find(typed, {seat: seat for seat in seats})) is None:
            raise ShipwreckError(
                f"--bot {typed}={name}: no player sits at '{typed}'. {suggest(typed, seats)}"
            )
        try:
            make_bot(game, seat, name)
        except Refusal as refusal:
            raise ShipwreckError(f"--bot {typed}={name}: {refusal}") from None
        names[seat] = name.casefold()
    return names


def _tally(task: Callable[[int], Played], seeds: range, jobs: int) -> tuple[Counter[str], int]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    outcomes, actions, console = Counter[str](), 0, Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        each_seed(task, seeds, jobs) as results,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        for played in progress.track(results, total=len(seeds), description="Playing"):
            outcomes[played.outcome] += 1
            actions += played.actions
    return outcomes, actions


def _rate_line(outcome: str, count: int, games: int) -> str:
    low, high = wilson(count, games)
    return f"{outcome:<12}{count:>7}{count / games:>9.1%}   {low:.1%} to {high:.1%}"


@click.command()
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1, 10**9), required=True, metavar="N", help="How many to play.")
@click.option("--seed", type=int, help="The first game's seed. Each game after it takes the next number.")
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Worker processes; one a core by default."
)
@click.option(
    "--bot", "bots", multiple=True, metavar="SEAT=NAME", help="Who plays a seat, as in red=scripted."
)
@options_option
@json_option
def simulate(
    scenario: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    bots: tuple[str, ...],
    options: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play many games by bots, with built-in battles, and count the outcomes."""
    starter = _starter(scenario, options)
    seed = int(new_seed()[:8], 16) if seed is None else seed
    sample = starter(seed)
    names = _seat_bots(sample, bots)
    jobs = jobs or min(os.cpu_count() or 1, max(1, games // _GAMES_A_JOB))
    task = partial(_play, starter, names)
    counts, actions = _tally(task, range(seed, seed + games), min(jobs, games, _MOST_JOBS))
    outcomes = {each: counts[each] for each in roster_of(sample.rules.game).outcomes(sample.view(UMPIRE))}
    if as_json:
        intervals = {each: [round(end, 4) for end in wilson(n, games)] for each, n in outcomes.items()}
        facts = {"games": games, "seed": seed, "bots": names, "actions": actions}
        say_json(facts | {"outcomes": outcomes, "intervals": intervals})
        return
    players = ", ".join(f"{seat}={name}" for seat, name in names.items())
    say(f"{games} game{'s' * (games != 1)} from seed {seed} ({players}), {actions} actions.")
    say(f"{'Outcome':<12}{'Games':>7}{'Rate':>9}   95% interval")
    say("\n".join(_rate_line(outcome, count, games) for outcome, count in outcomes.items()))
