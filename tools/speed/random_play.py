"""Random play of the campaign, beside python-chess and Catanatron.

Each plays whole games on one core, set-up included, taking turns a game at a time. A rate is the median of
several rounds, in CPU time. Our actions are those that `shipwreck simulate` counts: rolls, answers and
one-space steps. Actions differ in size between games, so answers alone and whole games are given too.
"""

import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from random import Random
from statistics import median

from attrs import frozen

from shipwreck.bots.catalogue import bot_levels
from shipwreck.cli.opening import open_scenario
from shipwreck.files.scenarios import with_options
from shipwreck.play.simulation import play_out
from shipwreck.rules.catalogue import start
from shipwreck.rules.game import Scenario
from speed.figures import Figure

SCENARIO = "norwegian-sea"
ROUNDS = 7
SECONDS_A_ROUND = 1.5

Counts = tuple[int, int]
"""The actions of one game, and how many of them were a player's answers."""
Players = dict[str, Callable[[int], Counts]]
"""Each plays the game with a given seed."""


@frozen
class Rates:
    """What a player gets through in one second of processor time."""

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


def _round(players: Players, first_seed: int) -> dict[str, Rates]:
    """Each player's rates over one round. Whoever has had least time plays next, so all meet one load."""
    seconds = dict.fromkeys(players, 0.0)
    games: dict[str, list[Counts]] = {name: [] for name in players}
    while seconds[name := min(players, key=seconds.__getitem__)] < SECONDS_A_ROUND:
        began = time.process_time()
        games[name].append(players[name](first_seed + len(games[name])))
        seconds[name] += time.process_time() - began
    return {
        name: Rates(
            sum(actions for actions, _ in played) / seconds[name],
            sum(answers for _, answers in played) / seconds[name],
            len(played) / seconds[name],
        )
        for name, played in games.items()
    }


def _race(players: Players) -> dict[str, Rates]:
    for play in players.values():
        play(1)  # Imports, and tables that are built once.
    rounds = [_round(players, 1000 * number) for number in range(1, ROUNDS + 1)]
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
    scenario = with_options(scenario, bot_levels(scenario.game).options)
    installed = {name: play for name, (module, play) in BASELINES.items() if find_spec(module)}
    theirs = _race({SCENARIO: partial(_campaign, scenario), **installed})
    ours = theirs.pop(SCENARIO)

    def baseline(said: Callable[[Rates], str]) -> str:
        return "; ".join(
            f"{name} {said(theirs[name]) if name in theirs else 'is not installed'}" for name in BASELINES
        )

    ahead = "python-chess" in theirs and ours.actions >= theirs["python-chess"].actions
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
            "no fewer actions than python-chess",
            ahead,
        )
    ]
