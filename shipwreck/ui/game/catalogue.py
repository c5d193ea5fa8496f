"""How the menus reach any game's screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from shipwreck.art.cache import use_caches_for
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import import_from_game
from shipwreck.rules.dice import Table
from shipwreck.ui.app import App
from shipwreck.ui.game.context import GameContext
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene


class Form(ABC):
    """A game's part of the New game page."""

    @abstractmethod
    def draw_picture(self, ui: Canvas, box: Box) -> None: ...

    @abstractmethod
    def draw_choices(self, ui: Canvas, room: Box) -> None:
        """Cut off the top of a room that scrolls."""

    @abstractmethod
    def begin(self) -> Match[Any, Any]: ...


@frozen
class Screens:
    """What each game gives as `SCREENS` in its `screens` module."""

    title: str
    form: Callable[[Any], Form]
    """From a scenario."""
    context: Callable[[App, Any], GameContext[Any]]
    """From a match."""
    tables: Callable[[], Mapping[str, Table[Any]]]
    """For the rulebook, when it is opened outside any game."""
    tutorial: Callable[[App], Scene] | None = None
    """The main menu opens the first that it finds."""


def screens(game: str) -> Screens:
    found: Screens = import_from_game("ui", game, "screens", "SCREENS")
    return found


def show_match(app: App, match: Match[Any, Any]) -> None:
    """Give the window to a game, and save it if it is new."""
    use_caches_for(reporter(match.kind).headline(match.view(match.usual_seat))[0])
    context = screens(match.kind).context(app, match)
    if match.unsaved:
        match.save()
    context.begin()
