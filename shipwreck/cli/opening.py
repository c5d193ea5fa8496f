"""Opening the scenario or the save that a command names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from shipwreck.bots.seats import with_computers
from shipwreck.cli.options import pairs
from shipwreck.cli.output import warn
from shipwreck.files.reading import UTF8
from shipwreck.files.scenarios import (
    find_scenario,
    load_scenario,
    with_options,
)
from shipwreck.play.errors import Overtaken
from shipwreck.play.match import Match
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.events import Seat


def open_scenario(
    name: str, options: tuple[str, ...] = (), bots: tuple[str, ...] = (), encoding: str = UTF8
) -> Any:
    loaded = load_scenario(find_scenario(name), encoding)
    for warning in loaded.warnings:
        warn(warning)
    scenario = with_options(loaded.scenario, pairs(options, "--option", "movement=simultaneous"))
    return with_computers(scenario, pairs(bots, "--bot", "red=admiral"))


def waits_for_computer(match: Match[Any, Any]) -> bool:
    """Whether a program was stopped between a person's answer and the computer's reply."""
    return bool(match.asked) and set(match.asked) <= match.bots.keys()


def let_computers_reply(match: Match[Any, Any], save: Path) -> None:
    """What a command does after it has changed a game. Raises `WriteFailed` unless all of it is on disk."""
    if not match.save_error:
        match.let_computers_play()
    if match.save_error:
        raise match.save_error
    warn_if_moved(match, save)


@contextmanager
def about(path: Path) -> Iterator[None]:
    """The rules know nothing of files, so their refusals are given the name of one here."""
    try:
        yield
    except (Refusal, Overtaken) as refusal:
        raise ShipwreckError(f"{path}: {refusal}") from None


def open_as(save: Path, seat: str | None) -> tuple[Match[Any, Any], Seat]:
    """A saved game to look at, and the seat that was named or else the game's usual one."""
    match = Match.open(save)
    if waits_for_computer(match):
        warn(f"{save}: the computer has yet to move. It will at the next 'answer' or 'play'.")
    with about(save):
        return match, match.usual_seat if seat is None else match.seat(seat)


def warn_if_moved(match: Match[Any, Any], save: Path | None) -> None:
    if match.path != save:
        warn(f"{save} was replaced by another program, so this game is now in {match.path}.")
