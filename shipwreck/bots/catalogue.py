"""Every game's computer players."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from shipwreck.bots.bot import Bot
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.errors import Unreadable, suggest
from shipwreck.rules.events import Event, Seat
from shipwreck.rules.game import Game
from shipwreck.rules.parsing import find_named


@frozen
class BotLevels:
    bots: Mapping[str, Callable[[str], Bot[Any]]]
    default: str
    outcomes: Callable[[Any], tuple[str, ...]]
    """Every way in which the game can end, from the umpire's view."""
    outcome: Callable[[Any], str]
    """How a finished game did end, from the umpire's view."""
    steps: tuple[type[Event], ...]
    """The events that are a move of one space."""
    options: Mapping[str, str]
    """What a scenario's options must be for bots to play it with nobody at the table."""
    seat: Callable[[Any, Mapping[str, str]], Any] | None = None
    """The scenario with these sides, as they were typed, given to these bots. A solo game has none."""
    seated: Callable[[Any], Mapping[Seat, str]] = lambda state: {}
    """Which bot has which side, from a state."""
    points: Callable[[Any], int | None] = lambda view: None
    """A finished game's score from the umpire's view, if the game has one score."""


def bot_levels(game: str) -> BotLevels:
    found: BotLevels = import_from_game("bots", game, "levels", "LEVELS")
    return found


def make_bot(game: Game[Any, Any], seat: Seat, name: str) -> Bot[Any]:
    bots = bot_levels(game.rules.game).bots
    if (make := find_named(name, bots)) is None:
        raise Unreadable(f"This game has no bot '{name}'. {suggest(name, bots)}")
    # One way, since the game's own seed would let a bot foresee the dice.
    return make(hashlib.sha256(f"bot|{seat}|{game.seed}".encode()).hexdigest())
