"""Measures each figure of docs/speed.md beside its baseline: python tools/benchmark.py [PART]..."""

import os
import sys
from collections.abc import Callable

import click

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from speed import autosave, frames, large, phones, random_play, replays, scaling, window
from speed.figures import Figure

PARTS = "frames", "launch", "idle", "play", "large", "phones", "autosave", "scaling", "replay", "memory"


@click.command(
    help=f"Run the named parts, or all of: {', '.join(PARTS)}. The status is 1 if a target is missed."
)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--minutes", default=60.0, show_default=True, help="How long to watch the memory of a demo.")
def main(parts: tuple[str, ...], minutes: float) -> None:
    measures: dict[str, Callable[[], list[Figure]]] = {
        "frames": frames.measure,
        "launch": window.launch,
        "idle": window.idle,
        "play": random_play.measure,
        "large": large.measure,
        "phones": phones.measure,
        "autosave": autosave.measure,
        "scaling": scaling.measure,
        "replay": replays.measure,
        "memory": lambda: window.memory(minutes),
    }
    print("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for figure in (figure for part in parts or PARTS for figure in measures[part]()):
        cells = (
            figure.what,
            figure.measured,
            figure.baseline,
            figure.target,
            "yes" if figure.met else "**no**",
        )
        print(f"| {' | '.join(cells)} |", flush=True)
        missed |= not figure.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
