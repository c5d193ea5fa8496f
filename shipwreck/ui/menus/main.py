"""The main menu."""

from functools import partial
from pathlib import Path
from typing import Any

from shipwreck.art import theme
from shipwreck.art.backdrops import menu_backdrop
from shipwreck.files.home import saved_games
from shipwreck.files.save_format import NewerSave
from shipwreck.files.saves import SavedGame, backup_of
from shipwreck.files.writing import free_name
from shipwreck.rules.catalogue import GAMES
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs import Message, Pick
from shipwreck.ui.games import screens
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button
from shipwreck.ui.menus.dropping import Dropping
from shipwreck.ui.menus.new_game import NewGame
from shipwreck.ui.menus.rulebook import Rulebook
from shipwreck.ui.menus.saved_games import SavedGames
from shipwreck.ui.menus.settings import SettingsDialog
from shipwreck.ui.menus.tables import Tables


def sit_down(app: App, saved: SavedGame[Any, Any]) -> None:
    sitting = screens(saved.game.rules.game).sitting(app, saved, lambda: app.show(MainMenu(app)))
    sitting.save()
    sitting.begin()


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


class MainMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self._latest = next(iter(saved_games()), None)
        self._new_game = partial(NewGame, app, partial(sit_down, app))
        app.dropped = Dropping(app, self._new_game, partial(resume, app)).open

    def draw(self, ui: Canvas) -> None:
        app, latest = self.app, self._latest
        ui.surface.blit(menu_backdrop(ui.surface.size))
        room = ui.screen.centred(ui.screen.w, 560)
        room.left(ui.screen.w * 0.065)
        ui.text(room.top(72), "Shipwreck", theme.DISPLAY)
        ui.text(room.top(30, 36), "A naval wargaming table", theme.HEADING, theme.BRASS)
        column = room.left(340)
        entries: list[tuple[str, Action | None, str]] = [
            ("Continue", partial(resume, app, latest) if latest else None, "C"),
            ("New game", lambda: app.open(self._new_game()), "N"),
            ("Saved games", lambda: app.open(SavedGames(app, partial(resume, app))), "G"),
            ("Tables", lambda: app.open(Tables(app)), "T"),
            ("Rulebook", partial(_choose_rulebook, app), "R"),
            ("Settings", lambda: app.open(SettingsDialog(app)), "S"),
            ("Quit", app.quit, "Ctrl+Q"),
        ]
        for label, action, key in entries:
            main = label == ("Continue" if latest else "New game")
            button(ui, column.top(MAIN_HEIGHT, theme.S), label, action, "" if main else key, main=main)
