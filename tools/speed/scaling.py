"""How time and memory grow with ten times the cells, the ships or the turns.

A campaign is generated on open sea from the ships of `norwegian-sea`, and played to its end with built-in
battles, by random bots and then by admirals. Building the board is part of the cost. Time is CPU time over
several seeds, with the two sizes taking turns; memory is tracemalloc's peak over the first seeds again.

Ten times the ships, in ten times the groups, meet far more than ten times as often. So each figure also says
how the number of actions grew.
"""

import gc
import time
import tracemalloc
from itertools import count

from attrs import evolve, frozen

from shipwreck.bots.match import play_out
from shipwreck.cli.opening import open_scenario
from shipwreck.rules.board import Board, Grid, Lane, Layout, Terrain, space_name
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from speed.figures import Figure

MOST = 12
GAMES = {"random": (12, 2), "admiral": (2, 1)}
"""For each bot: how many games are timed, and how many are traced."""

_boards = count()


@frozen
class Size:
    columns: int = 10
    rows: int = 10
    ships: int = 10
    turns: int = 12


GROWTH = {
    "cells, 400 to 4,000": (Size(20, 20), Size(80, 50)),
    "ships, 10 to 100 a side": (Size(), Size(ships=100)),
    "turns, 24 to 240": (Size(turns=24), Size(turns=240)),
}


def _sea(size: Size) -> Board:
    """Each has lanes with new names, so that no game gains from what was cached for another."""
    number = next(_boards)
    lanes = tuple(
        Lane(f"{side} {third} {number}", side, (space_name(size.columns * third // 4, row),))
        for side, row in (("red", 0), ("blue", size.rows - 1))
        for third in (1, 2, 3)
    )
    return Board(
        Layout(Grid.SQUARE, size.columns, size.rows), (Terrain.DEEP,) * size.columns * size.rows, lanes
    )


def _fleet(model: OrderOfBattle, ships: int) -> OrderOfBattle:
    """Copies of the whole order of battle, so that there are more groups and not only larger ones."""
    copies = ships // sum(len(group.ships) for group in model.groups)
    groups = tuple(
        StartingGroup(
            f"{group.name} {copy}", tuple(evolve(ship, name=f"{ship.name} {copy}") for ship in group.ships)
        )
        for copy in range(copies)
        for group in model.groups
    )
    return evolve(model, groups=groups)


def _play(model: Scenario, size: Size, bot: str, seed: int) -> int:
    setting = evolve(model.setting, board=_sea(size), turns=size.turns)
    one, other = (_fleet(forces, size.ships) for forces in model.forces)
    return play_out(start(Scenario(setting, (one, other)), seed), dict.fromkeys(setting.seats, bot)).actions


def _peak(model: Scenario, size: Size, bot: str, seed: int) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        _play(model, size, bot, seed)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _figure(model: Scenario, what: str, bot: str) -> Figure:
    sizes, (timed, traced) = GROWTH[what], GAMES[bot]
    seconds, actions = [0.0, 0.0], [0, 0]
    for seed in range(timed):
        for which, size in enumerate(sizes):
            began = time.process_time()
            actions[which] += _play(model, size, bot, seed)
            seconds[which] += time.process_time() - began
    peaks = [sum(_peak(model, size, bot, seed) for seed in range(traced)) for size in sizes]
    slower, larger, busier = (large / small for small, large in (seconds, peaks, actions))
    return Figure(
        f"Ten times the {what}, `{bot}` bots",
        f"{slower:.1f}x the time and {larger:.1f}x the memory, for {busier:.1f}x the actions",
        f"{seconds[0] / timed * 1000:.0f} ms and {peaks[0] / traced / 1e6:.2f} MB a game",
        f"at most {MOST}x",
        max(slower, larger) <= MOST,
    )


def measure() -> list[Figure]:
    model = open_scenario("norwegian-sea", ("battles=auto",))
    for bot in GAMES:
        _play(model, Size(), bot, 0)  # Imports, and tables that are built once.
    return [_figure(model, what, bot) for bot in GAMES for what in GROWTH]
