"""Games played by bots alone."""

from collections.abc import Mapping
from math import sqrt
from typing import Any

from attrs import frozen

from shipwreck.bots.catalogue import bot_levels, make_bot
from shipwreck.play.match import Match
from shipwreck.rules.events import UMPIRE, Event, Rolled, Seat
from shipwreck.rules.game import Game

_Z_95 = 1.959964


@frozen
class Played:
    outcome: str
    actions: int
    """Rolls, answers and one-space steps."""
    answers: int
    points: int | None = None


def play_out(game: Game[Any, Any], names: Mapping[Seat, str]) -> Played:
    """Play to the end, with the named bot in each seat."""
    match = Match.in_memory(game)
    match.bots = {seat: make_bot(game, seat, name) for seat, name in names.items()}
    answers = match.let_computers_play()
    levels, view = bot_levels(match.kind), match.view(UMPIRE)
    counted: tuple[type[Event], ...] = (Rolled, *levels.steps)
    others = sum(isinstance(entry.event, counted) for entry in view.log)
    return Played(levels.outcome(view), answers + others, answers, levels.points(view))


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a rate."""
    square = _Z_95**2
    middle = (successes + square / 2) / (trials + square)
    half = _Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return max(0.0, middle - half), min(1.0, middle + half)
