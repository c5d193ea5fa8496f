"""Runs the trials in full (killed processes, random input, random games): python tools/faults.py

`docs/faults.md` says what each trial checks. The status is 1 if any of them fails.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterator

from trials.findings import Findings
from trials.games import play_games
from trials.kills import kill_players
from trials.monkey import every_scene, run_monkey
from trials.serving import kill_servers

from shipwreck.rules.catalogue import GAMES

KILLS, SERVER_KILLS, INPUTS, GAMES_OF_A_KIND = 200, 50, 100_000, 10_000
TRIALS = ("kills", "servers", "monkey", "games")


def _run(trial: str, kinds: list[str], share: float, seed: int) -> Iterator[tuple[str, Findings]]:
    if trial == "monkey":
        found = run_monkey(round(INPUTS * share), seed)
        missed = every_scene() - found.scenes.keys()
        print("Inputs by scene:", ", ".join(f"{name} {count}" for name, count in found.scenes.most_common()))
        print(f"Scenes reached: {len(found.scenes)}. Missed: {', '.join(sorted(missed)) or 'none'}.")
        with found.trying("The monkey"):
            assert share < 1 or not missed, "A scene was missed. Add a start state that leads to it."
        yield "the window", found
        return
    if trial == "servers":
        yield "campaign", kill_servers(round(SERVER_KILLS * share), seed)
        return
    for kind in kinds:
        if trial == "kills":
            yield kind, kill_players(kind, round(KILLS * share / len(GAMES)), seed)
        else:
            yield kind, play_games(kind, range(seed, seed + round(GAMES_OF_A_KIND * share)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TRIALS, action="append", help="a trial to run; all by default")
    parser.add_argument("--game", choices=GAMES, action="append", help="for the kills and the games")
    parser.add_argument("--share", type=float, default=1, help="of the full run, as in 0.1")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    asked = parser.parse_args()
    if not __debug__:
        parser.error("the checks are assertions, so this cannot be run with -O")
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    failed = False
    for trial in asked.only or TRIALS:
        began = time.process_time()
        for what, found in _run(trial, asked.game or list(GAMES), asked.share, asked.seed):
            print(f"{trial}, {what}: {'FAILED' if found.failures else 'passed'}")
            print(
                "\n".join(f"{count:>11,} {name}" for name, count in sorted(found.counts.items())), flush=True
            )
            failed |= bool(found.failures)
        print(f"{trial}: {time.process_time() - began:.0f} s of this process's CPU time\n")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
