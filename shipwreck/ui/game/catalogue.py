"""How the menus reach any game's screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from shipwreck.files.saves import SavedGame
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.dice import Table
from shipwreck.ui.app import App
from shipwreck.ui.game.context import Sitting
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas


class Form(ABC):
    """A game's part of the New game page."""

    @abstractmethod
    def draw_picture(self, ui: Canvas, box: Box) -> None: ...

    @abstractmethod
    def draw_choices(self, ui: Canvas, room: Box) -> None:
        """Cut off the top of a room that scrolls."""

    @abstractmethod
    def begin(self) -> SavedGame[Any, Any]: ...


@frozen
class Screens:
    """What each game gives as `SCREENS` in its `screens` module."""

    title: str
    form: Callable[[Any], Form]
    """From a scenario."""
    sitting: Callable[[App, SavedGame[Any, Any], Action], Sitting[Any, Any]]
    tables: Callable[[], Mapping[str, Table[Any]]]
    """For the rulebook, when it is opened outside any game."""


def screens(game: str) -> Screens:
    found: Screens = import_from_game("ui", game, "screens", "SCREENS")
    return found
