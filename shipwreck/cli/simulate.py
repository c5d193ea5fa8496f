"""The `simulate` command: many games by bots."""

import os
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import click

from shipwreck.bots.catalogue import bot_levels, make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.options import encoding_option, options_option, pairs
from shipwreck.cli.output import json_option, say, say_json
from shipwreck.cli.workers import each_seed
from shipwreck.files.scenarios import with_options
from shipwreck.play.match import new_seed
from shipwreck.play.simulation import Played, play_out, wilson_interval
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import Refusal, ShipwreckError, suggest
from shipwreck.rules.events import UMPIRE, Seat
from shipwreck.rules.game import Game
from shipwreck.rules.parsing import find_named

Starter = Callable[[int], Game[Any, Any]]

_GAMES_A_JOB = 20
"""By default, fewer are not worth the time that a worker takes to start."""


def _play(starter: Starter, names: Mapping[Seat, str], seed: int) -> Played:
    return play_out(starter(seed), names)


def _starter(scenario_name: str, encoding: str, options: tuple[str, ...]) -> Starter:
    scenario = open_scenario(scenario_name, options, encoding=encoding)
    return partial(start, with_options(scenario, bot_levels(scenario.game).options))


def _seat_bots(game: Game[Any, Any], given: tuple[str, ...]) -> dict[Seat, str]:
    roster, seats = bot_levels(game.rules.game), game.state.seats
    names = dict.fromkeys(seats, roster.default)
    for typed, name in pairs(given, "--bot", f"{seats[0]}={roster.default}").items():
        if (seat := find_named(typed, {seat: seat for seat in seats})) is None:
            raise ShipwreckError(
                f"--bot {typed}={name}: no player sits at '{typed}'. {suggest(typed, seats)}"
            )
        try:
            make_bot(game, seat, name)
        except Refusal as refusal:
            raise ShipwreckError(f"--bot {typed}={name}: {refusal}") from None
        names[seat] = name.casefold()
    return names


def _tally(task: Callable[[int], Played], seeds: range, jobs: int) -> tuple[Counter[str], int, float | None]:
    """The count of each outcome, the actions in all, and the mean score if the game has one."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    outcomes, actions, console = Counter[str](), 0, Console(stderr=True)
    points: list[int] = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        each_seed(task, seeds, jobs) as results,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        for played in progress.track(results, total=len(seeds), description="Playing"):
            outcomes[played.outcome] += 1
            actions += played.actions
            if played.points is not None:
                points.append(played.points)
    return outcomes, actions, sum(points) / len(points) if points else None


def _rate_line(outcome: str, count: int, games: int) -> str:
    low, high = wilson_interval(count, games)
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
@encoding_option
def simulate(
    scenario: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    bots: tuple[str, ...],
    options: tuple[str, ...],
    as_json: bool,
    encoding: str,
) -> None:
    """Play many games by bots, with built-in battles, and count the outcomes."""
    starter = _starter(scenario, encoding, options)
    seed = int(new_seed()[:8], 16) if seed is None else seed
    sample = starter(seed)
    names = _seat_bots(sample, bots)
    jobs = jobs or min(os.cpu_count() or 1, max(1, games // _GAMES_A_JOB))
    task = partial(_play, starter, names)
    counts, actions, points = _tally(task, range(seed, seed + games), jobs)
    outcomes = {each: counts[each] for each in bot_levels(sample.rules.game).outcomes(sample.view(UMPIRE))}
    if as_json:
        intervals = {
            each: [round(end, 4) for end in wilson_interval(n, games)] for each, n in outcomes.items()
        }
        facts = {"games": games, "seed": seed, "bots": names, "actions": actions}
        score = {} if points is None else {"points": points}
        say_json(facts | {"outcomes": outcomes, "intervals": intervals} | score)
        return
    players = ", ".join(f"{seat}={name}" for seat, name in names.items())
    say(f"{games} game{'s' * (games != 1)} from seed {seed} ({players}), {actions} actions.")
    say(f"{'Outcome':<12}{'Games':>7}{'Rate':>9}   95% interval")
    say("\n".join(_rate_line(outcome, count, games) for outcome, count in outcomes.items()))
    if points is not None:
        say(f"Mean score: {points:.1f} points.")


COMMANDS = (simulate,)
