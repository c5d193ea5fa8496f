"""How time and memory grow with ten times the cells, the ships or the turns.

A campaign is generated on open sea from the ships of `norwegian-sea`, and played to its end with built-in
battles, by random bots and then by admirals. Building the board is part of the cost. Time is CPU time over
several seeds, with the two sizes taking turns; memory is tracemalloc's peak over the first seeds again.

More ships on the same sea meet more often, and in larger battles. So ships are measured twice: from the
shipped size, and up to the most that a scenario may have.
"""

import gc
import time
import tracemalloc
from collections import Counter
from itertools import count

from attrs import evolve, frozen

from shipwreck.cli.opening import open_scenario
from shipwreck.play.simulation import play_out
from shipwreck.rules.board import Board, Grid, Lane, Layout, Terrain, space_name
from shipwreck.rules.campaign.battle.combat.events import Salvo
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from speed.figures import Figure

MOST = 12
_SMALL_GAMES = 10
"""To each large one. Small games vary more, and a few would give a lucky or an unlucky figure."""
_boards = count()


@frozen
class Size:
    columns: int = 10
    rows: int = 10
    ships: int = 10
    turns: int = 12


@frozen
class Case:
    what: str
    small: Size
    large: Size
    bot: str
    timed: int
    """How many large games."""
    traced: int = 1


CASES = (
    Case("cells (1,000 to 10,000)", Size(40, 25), Size(100, 100), "random", 8),
    Case("ships (10 to 100 a side)", Size(), Size(ships=100), "random", 30, 2),
    Case("ships (50 to 500 a side)", Size(ships=50), Size(ships=500), "random", 50, 2),
    Case("turns (120 to 1,200)", Size(turns=120), Size(turns=1200), "random", 2),
    Case("cells (100 to 1,000)", Size(), Size(40, 25), "admiral", 2),
    Case("ships (10 to 100 a side)", Size(), Size(ships=100), "admiral", 2),
    Case("turns (12 to 120)", Size(), Size(turns=120), "admiral", 2),
)


def _sea(size: Size) -> Board:
    """An open sea of this size. Its lanes have new names, so no game gains from another's caches."""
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


def _play(model: Scenario, size: Size, bot: str, seed: int) -> Counter[str]:
    """Plays one game of this size, and returns its counts of actions and salvos."""
    setting = evolve(model.setting, board=_sea(size), turns=size.turns)
    one, other = (_fleet(forces, size.ships) for forces in model.forces)
    game = start(Scenario(setting, (one, other)), seed)
    actions = play_out(game, dict.fromkeys(setting.seats, bot)).actions
    return Counter(actions=actions, salvos=sum(isinstance(entry.event, Salvo) for entry in game.past))


def _peak(model: Scenario, size: Size, bot: str, seed: int) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        _play(model, size, bot, seed)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _figure(model: Scenario, case: Case) -> Figure:
    sizes, bot, timed, traced = (case.small, case.large), case.bot, case.timed, case.traced
    seconds, counts = [0.0, 0.0], [Counter[str](), Counter[str]()]
    for seed in range(timed):
        for which, size in enumerate(sizes):
            began = time.process_time()
            for each in [seed] if which else range(seed * _SMALL_GAMES, (seed + 1) * _SMALL_GAMES):
                counts[which] += _play(model, size, bot, each)
            seconds[which] += time.process_time() - began
    seconds[0] /= _SMALL_GAMES
    peaks = [sum(_peak(model, size, bot, seed) for seed in range(traced)) for size in sizes]
    slower, larger = (large / small for small, large in (seconds, peaks))
    busier = " and ".join(
        f"{counts[1][name] * _SMALL_GAMES / count:.1f}x the {name}" for name, count in counts[0].items()
    )
    return Figure(
        f"Ten times the {case.what}, `{bot}` bots",
        f"{slower:.1f}x the time and {larger:.1f}x the memory, for {busier}",
        f"{seconds[0] / timed * 1000:.0f} ms and {peaks[0] / traced / 1e6:.2f} MB a game",
        f"at most {MOST}x",
        max(slower, larger) <= MOST,
    )


def measure() -> list[Figure]:
    model = open_scenario("norwegian-sea", ("battles=auto",))
    for bot in ("random", "admiral"):
        _play(model, Size(), bot, 0)  # Imports, and tables that are built once.
    return [_figure(model, case) for case in CASES]
