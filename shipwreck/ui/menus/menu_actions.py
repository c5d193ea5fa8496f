"""Where the main menu leads."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from shipwreck.files.home import saved_games
from shipwreck.files.saves.format import NewerSave
from shipwreck.files.writing import backup_of
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import GAMES
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.game.catalogue import screens, show_match
from shipwreck.ui.menus.dropping import Dropping
from shipwreck.ui.menus.new_game import NewGame
from shipwreck.ui.menus.saved_games import SavedGames
from shipwreck.ui.menus.tables import Tables


def _choose_rulebook(app: App) -> None:
    def read(game: str) -> None:
        app.open(Rulebook(app, game, screens(game).tables()))

    app.open(Pick(app, "Which rulebook?", [(screens(game).title, partial(read, game)) for game in GAMES]))


def _open_tutorial(app: App) -> None:
    app.open(next(filter(None, (screens(game).tutorial for game in GAMES)))(app))


def resume(app: App, path: Path) -> None:
    try:
        match = Match.open(path)
    except BadFile as error:
        title, mendable = (
            "This game cannot be opened",
            backup_of(path).is_file() and not isinstance(error, NewerSave),
        )
        onward = "Open the save before it" if mendable else ""
        app.open(Message(app, title, str(error), onward, partial(_resume_backup, app, path)))
    else:
        show_match(app, match)


def _resume_backup(app: App, path: Path) -> None:
    """It goes on under a new name, and the damaged file is left as it is."""
    show_match(app, Match.open_backup(path))


def _new_game(app: App) -> partial[NewGame]:
    return partial(NewGame, app, partial(show_match, app))


def open_dropped(app: App, path: Path) -> None:
    Dropping(app, _new_game(app), partial(resume, app)).open(path)


def _continue(app: App) -> None:
    for latest in saved_games()[:1]:
        resume(app, latest)


ACTIONS: dict[str, Callable[[App], object]] = {
    "Continue": _continue,
    "New game": lambda app: app.open(_new_game(app)()),
    "Saved games": lambda app: app.open(SavedGames(app, partial(resume, app))),
    "How movement works": _open_tutorial,
    "Tables": lambda app: app.open(Tables(app)),
    "Rulebook": _choose_rulebook,
    "Settings": lambda app: app.open(SettingsDialog(app)),
    "Quit": App.quit,
}
