"""Random play of the campaign, beside python-chess and Catanatron.

Each plays whole games on one core, set-up included, in short rounds that take turns. A rate is the median
round's, in CPU time. Our actions are those that `shipwreck simulate` counts: rolls, answers and one-space
steps. Actions differ in size between games, so answers alone and whole games are given too.
"""

import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import median

from attrs import frozen

from shipwreck.bots.catalogue import roster_of
from shipwreck.bots.match import play_out
from shipwreck.cli.opening import open_scenario
from shipwreck.files.scenarios import with_options
from shipwreck.rules.catalogue import start
from shipwreck.rules.game import Scenario
from speed.figures import Figure

SCENARIO = "norwegian-sea"
ROUNDS = 15
SECONDS_A_ROUND = 0.5

Counts = tuple[int, int]
"""The actions of one game, and how many of them were a player's answers."""


@frozen
class Rates:
    """Each is for one second."""

    actions: float
    answers: float
    games: float


def _campaign(scenario: Scenario, seed: int) -> Counts:
    game = start(scenario, seed)
    played = play_out(game, dict.fromkeys(game.state.seats, "random"))
    return played.actions, played.answers


def _chess(seed: int) -> Counts:
    import chess

    board, dice = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(dice.choice(list(board.legal_moves)))
    return len(board.move_stack), len(board.move_stack)


def _catanatron(seed: int) -> Counts:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions), len(game.state.actions)


BASELINES = {"python-chess": ("chess", _chess), "Catanatron": ("catanatron", _catanatron)}


def _round(play: Callable[[int], Counts], first_seed: int) -> Rates:
    actions = answers = games = 0
    began = time.process_time()
    while (seconds := time.process_time() - began) < SECONDS_A_ROUND:
        counts = play(first_seed + games)
        actions, answers, games = actions + counts[0], answers + counts[1], games + 1
    return Rates(actions / seconds, answers / seconds, games / seconds)


def _race(players: dict[str, Callable[[int], Counts]]) -> dict[str, Rates]:
    for play in players.values():
        play(1)  # Imports, and tables that are built once.
    rounds = [
        {name: _round(play, 1000 * number) for name, play in players.items()}
        for number in range(1, ROUNDS + 1)
    ]
    return {
        name: Rates(
            median(each[name].actions for each in rounds),
            median(each[name].answers for each in rounds),
            median(each[name].games for each in rounds),
        )
        for name in players
    }


def measure() -> list[Figure]:
    scenario = open_scenario(SCENARIO, ())
    scenario = with_options(scenario, roster_of(scenario.game).options)
    installed = {name: play for name, (module, play) in BASELINES.items() if find_spec(module)}
    theirs = _race({SCENARIO: partial(_campaign, scenario), **installed})
    ours = theirs.pop(SCENARIO)

    def baseline(said: Callable[[Rates], str]) -> str:
        return "; ".join(
            f"{name} {said(theirs[name]) if name in theirs else 'is not installed'}" for name in BASELINES
        )

    ahead = len(theirs) == len(BASELINES) and all(ours.actions > each.actions for each in theirs.values())
    return [
        Figure(
            "Random play of the campaign, a second",
            f"{ours.actions:,.0f} actions ({ours.answers:,.0f} of them answers); {ours.games:.0f} games",
            baseline(
                lambda rates: (
                    f"{rates.actions:,.0f} actions (we make {ours.actions / rates.actions:.2f}x), "
                    f"{rates.games:.0f} games"
                )
            ),
            "more actions than both; aim for 2x",
            ahead,
        )
    ]
