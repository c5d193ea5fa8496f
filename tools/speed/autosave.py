"""An answer with its autosave, late in a long campaign on the largest shipped map."""

import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from attrs import evolve

from shipwreck.bots.catalogue import make_bot
from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from speed.figures import Figure

_TURN, _SEEDS, _TARGET = 120, range(10), 30


def _bare_write(path: Path, data: bytes) -> float:
    draft, began = path.with_suffix(".draft"), time.perf_counter()
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    return 1000 * (time.perf_counter() - began)


def _time_the_turn(path: Path, seed: int) -> list[tuple[float, float, int]]:
    """For each answer of the turn: its milliseconds, those of a bare write, and the size of the save."""
    scenario = with_options(load_scenario(find_scenario("iceland-gap")).scenario, {"battles": "auto"})
    game = start(evolve(scenario, setting=evolve(scenario.setting, turns=_TURN + 1)), seed)
    bots = {side: make_bot(game, side, "random") for side in game.state.seats}

    def choose() -> tuple[str, str]:
        seat = game.asking()[0].seat
        return seat, bots[seat].decide(game.view(seat)).text

    while game.state.turn < _TURN - 1:
        game.answer(*choose())
    saved, times = Match.at(path, game), []
    saved.create()
    while game.state.turn < _TURN:
        saved.answer(*choose())
    while game.state.turn == _TURN:
        answer, began = choose(), time.perf_counter()
        saved.answer(*answer)
        taken, data = 1000 * (time.perf_counter() - began), path.read_bytes()
        times.append((taken, _bare_write(path.with_name("bare.json"), data), len(data)))
    return times


def measure() -> list[Figure]:
    """Times the autosave by the clock. It writes beside the code, since /tmp may not be on a disk."""
    with TemporaryDirectory(dir=Path(__file__).parent) as folder:
        rows = [row for seed in _SEEDS for row in _time_the_turn(Path(folder) / f"{seed}.json", seed)]
    ours, bare, sizes = zip(*rows, strict=True)
    return [
        Figure(
            f"An answer with its autosave at turn {_TURN}",
            f"median {median(ours):.1f} ms, worst {max(ours):.1f} ms of {len(ours)}",
            f"a bare write, fsync and rename of the same {median(sizes) / 1000:.0f} kB: "
            f"median {median(bare):.1f} ms, worst {max(bare):.1f} ms",
            f"under {_TARGET} ms",
            max(ours) < _TARGET,
        )
    ]
