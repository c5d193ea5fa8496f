"""Measure the voyage: the forecast against simulated crossings, and its speed and the batch's."""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import sqrt
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from shipwreck.cli.opening import open_scenario
from shipwreck.files.spreadsheet import write_sheet
from shipwreck.rules.voyage.batch import RecordingReferee
from shipwreck.rules.voyage.crossing import sail_through
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.plan import Plan, read_plan
from shipwreck.rules.voyage.scenario import Scenario

THIRTY_UNITS = "fleet XT=5, T=5, HT=5, XW=5, W=5, HW=5"
MOST_ERRORS = 4
"""Standard errors. Among some fifty comparisons, chance alone exceeds this about one time in 300."""


def compare(plan: Plan, scenario: Scenario, crossings: int) -> Iterator[tuple[str, Fraction, float, float]]:
    """Each figure of the forecast, its rate in seeded crossings, and their distance in standard errors."""
    seen = Counter[str]()
    for seed in range(crossings):
        end = sail_through(plan, scenario, RecordingReferee(str(seed)))
        seen.update((f"{end.ending}", f"loses {end.lost.size}"))
        seen["whole"] += end.ending is Ending.ARRIVED and not end.lost.size
    odds = forecast(plan, scenario)
    exact = {"arrived": odds.arrives, "whole": odds.whole, "turned-back": odds.turns_back, "lost": odds.lost}
    for name, chance in (exact | {f"loses {n}": chance for n, chance in odds.losses.items()}).items():
        rate = seen[name] / crossings
        yield name, chance, rate, abs(rate - chance) / sqrt(chance * (1 - chance) / crossings)


def agreement(crossings: int) -> bool:
    worst = 0.0
    for name, text in (("antioch", "sail"), ("miklagard", "via Cadiz")):
        scenario = open_scenario(name)
        rows = list(compare(read_plan(text, scenario.plan, scenario.chart), scenario, crossings))
        print(f"{name} ({text}), {crossings:,} crossings")
        for figure, chance, rate, errors in rows[:4]:
            print(f"  {figure:<12} exact {float(chance):7.3%}  simulated {rate:7.3%}  {errors:.1f} errors")
        print(f"  {len(rows) - 4} counts of units lost: at most {max(row[3] for row in rows[4:]):.1f} errors")
        worst = max(worst, *(row[3] for row in rows))
    return worst < MOST_ERRORS


def forecast_speed() -> bool:
    scenario = open_scenario("antioch")
    plan = read_plan(THIRTY_UNITS, scenario.plan, scenario.chart)
    began = perf_counter()
    forecast(plan, scenario)
    seconds = perf_counter() - began
    print(f"Forecast of 30 units through 8 zones, with nothing cached: {seconds:.2f} s")
    return seconds < 1


def batch_speed() -> bool:
    """The whole command is timed, with Python's start and the reading of the map."""
    dice, ports = Random(1), [port.name for port in open_scenario("antioch").chart.ports]
    rows: list[list[str | int]] = [["name", *Unit, "nav", "troops", "from", "to"]]
    for number in range(1000):
        units = [dice.randint(1, 9) for _ in Unit]
        rows.append([f"Fleet {number}", *units, dice.randint(0, 4), 2000, *dice.sample(ports, 2)])
    times = []
    with tempfile.TemporaryDirectory() as folder:
        write_sheet(Path(folder, "fleets.csv"), rows)
        for _ in range(5):
            began = perf_counter()
            command = [
                sys.executable,
                "-m",
                "shipwreck",
                "batch",
                f"{folder}/fleets.csv",
                f"{folder}/out.csv",
            ]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            times.append(perf_counter() - began)
    print(f"Batch of 1,000 fleets: median {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s")
    return median(times) < 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("speed", "agreement"))
    parser.add_argument("--crossings", type=int, default=100_000)
    arguments = parser.parse_args()
    met = (
        [forecast_speed(), batch_speed()]
        if arguments.measure == "speed"
        else [agreement(arguments.crossings)]
    )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
