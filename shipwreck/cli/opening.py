"""Opening what a command names, and letting its computer players move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from shipwreck.bots.seats import computers, with_computers
from shipwreck.cli.options import pairs
from shipwreck.cli.output import warn
from shipwreck.files.saves import SavedGame
from shipwreck.files.scenarios import (
    find_scenario,
    load_scenario,
    with_options,
)
from shipwreck.files.writing import Overtaken
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.game import Game


def open_scenario(name: str, options: tuple[str, ...] = (), bots: tuple[str, ...] = ()) -> Any:
    loaded = load_scenario(find_scenario(name))
    for warning in loaded.warnings:
        warn(warning)
    scenario = with_options(loaded.scenario, pairs(options, "--option", "movement=simultaneous"))
    return with_computers(scenario, pairs(bots, "--bot", "red=admiral"))


def let_computers_play(saved: SavedGame[Any, Any], watch: Callable[[Any], object] = lambda _: None) -> None:
    """`watch` is shown each view that a computer is about to answer."""
    bots = computers(saved.game)
    while side := next((side for side in bots if saved.game.asking(side)), None):
        watch(view := saved.game.view(side))
        decision = bots[side].decide(view)
        saved.answer(side, decision.text, decision.thoughts)


def waits_for_computer(game: Game[Any, Any]) -> bool:
    """A program was stopped between a person's answer and the computer's reply."""
    asked = {question.seat for question in game.asking()}
    return bool(asked) and asked <= computers(game).keys()


@contextmanager
def about(path: Path) -> Iterator[None]:
    """The rules know nothing of files, so their refusals are given the name of one here."""
    try:
        yield
    except (Refusal, Overtaken) as refusal:
        raise ShipwreckError(f"{path}: {refusal}") from None


def view_of_save(save: Path, seat: str | None) -> tuple[str, Any]:
    """Which game it is, and what the seat sees of it."""
    game = SavedGame.open(save).game
    if waits_for_computer(game):
        warn(f"{save}: the computer has yet to move. It will at the next 'answer' or 'play'.")
    with about(save):
        return game.rules.game, game.view(game.rules.usual_seat if seat is None else seat)


def warn_if_moved(saved: SavedGame[Any, Any], save: Path) -> None:
    if saved.path != save:
        warn(f"{save} was replaced by another program, so this game is now in {saved.path}.")
