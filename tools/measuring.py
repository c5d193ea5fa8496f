"""What the tools that measure computer players have in common."""

import argparse
import os

from shipwreck.play.simulation import wilson_interval


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def parser_for(description: str | None, scenario: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--scenario", default=scenario)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    return parser


def rate(count: int, games: int) -> str:
    """A count as a share of the games, in words, with its 95% Wilson interval."""
    if not games:
        return "no games"
    low, high = wilson_interval(count, games)
    return f"{count}/{games} = {count / games:.1%} ({low:.1%} to {high:.1%})"
