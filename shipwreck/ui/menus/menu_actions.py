"""Where the main menu leads."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from shipwreck.files.home import saved_games
from shipwreck.files.saves import SavedGame
from shipwreck.files.saves.format import NewerSave
from shipwreck.files.writing import backup_of, free_name
from shipwreck.rules.catalogue import GAMES
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.game.catalogue import screens
from shipwreck.ui.menus.dropping import Dropping
from shipwreck.ui.menus.main import sit_down
from shipwreck.ui.menus.new_game import NewGame
from shipwreck.ui.menus.saved_games import SavedGames
from shipwreck.ui.menus.tables import Tables


def _choose_rulebook(app: App) -> None:
    def read(game: str) -> None:
        app.open(Rulebook(app, game, screens(game).tables()))

    app.open(Pick(app, "Which rulebook?", [(screens(game).title, partial(read, game)) for game in GAMES]))


def resume(app: App, path: Path) -> None:
    try:
        saved = SavedGame.open(path)
    except BadFile as error:
        title, mendable = (
            "This game cannot be opened",
            backup_of(path).is_file() and not isinstance(error, NewerSave),
        )
        onward = "Open the save before it" if mendable else ""
        app.open(Message(app, title, str(error), onward, partial(_resume_backup, app, path)))
    else:
        sit_down(app, saved)


def _resume_backup(app: App, path: Path) -> None:
    """It goes on under a new name, and the damaged file is left as it is."""
    saved = SavedGame.open(backup_of(path))
    saved.path, saved.unsaved = free_name(path), True
    sit_down(app, saved)


def _new_game(app: App) -> partial[NewGame]:
    return partial(NewGame, app, partial(sit_down, app))


def open_dropped(app: App, path: Path) -> None:
    Dropping(app, _new_game(app), partial(resume, app)).open(path)


def _continue(app: App) -> None:
    for latest in saved_games()[:1]:
        resume(app, latest)


ACTIONS: dict[str, Callable[[App], object]] = {
    "Continue": _continue,
    "New game": lambda app: app.open(_new_game(app)()),
    "Saved games": lambda app: app.open(SavedGames(app, partial(resume, app))),
    "Tables": lambda app: app.open(Tables(app)),
    "Rulebook": _choose_rulebook,
    "Settings": lambda app: app.open(SettingsDialog(app)),
    "Quit": App.quit,
}
