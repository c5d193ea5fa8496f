"""Opening a file that is dropped on the window. A bad one leaves everything as it was."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import frozen

from shipwreck.files.campaign.fleet_sheet import ShipList
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, open_draft
from shipwreck.files.reading import UTF8, WrongEncoding
from shipwreck.files.saves.save_file import is_save
from shipwreck.files.scenarios import SUFFIXES, load_scenario
from shipwreck.files.spreadsheet import SHEET_SUFFIXES
from shipwreck.files.tiled import is_tiled_file
from shipwreck.play.match import Match
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.editor.file_chooser import refusal
from shipwreck.ui.editor.screen import Editor
from shipwreck.ui.kit.canvas import Action
from shipwreck.ui.menus.new_game import NewGame, conversion


@frozen
class Dropping:
    app: App
    new_game: Callable[[], NewGame]
    resume: Callable[[Path], object]

    def open(self, path: Path, encoding: str = UTF8) -> None:
        suffix, again = path.suffix.casefold(), partial(self.open, path)
        try:
            self._open(path, suffix, encoding)
        except WrongEncoding:
            ask = conversion if suffix == ".toml" else EncodingChoice
            self.app.open(ask(self.app, path, again))
        except BadFile as error:
            self.app.open(refusal(self.app, path, error))

    def _open(self, path: Path, suffix: str, encoding: str) -> None:
        if suffix in SUFFIXES:
            load_scenario(path)
            self._from_menu(partial(self._show_scenario, path))
        elif is_tiled_file(path):
            draft = self._draft()
            draft.use_map(path)
            self._edit(draft, lambda editor: None)
        elif suffix in SHEET_SUFFIXES:
            ships = ShipList(path, encoding)
            self._edit(self._draft(), lambda editor: editor.offer_fleet(ships))
        elif is_save(path):
            # It is read again once the game in hand is saved, since it may be that game.
            Match.open(path)
            self._from_menu(partial(self.resume, path))
        else:
            raise BadFile(
                f"{path}: drop a scenario (.toml, .shipwreck), a saved game (.json), a map (.tmx, .tmj) "
                "or a fleet (.xlsx, .ods, .csv)."
            )

    def _from_menu(self, then: Action) -> None:
        def go() -> None:
            self.app.show(self.app.scenes[0])
            then()

        self.app.leaving(go) if self.app.leaving else go()

    def _show_scenario(self, path: Path) -> None:
        page = self.new_game()
        page.show(path)
        self.app.open(page)

    def _editor(self) -> Editor | None:
        return next((scene for scene in self.app.scenes if isinstance(scene, Editor)), None)

    def _page(self) -> NewGame:
        return (
            next((scene for scene in self.app.scenes if isinstance(scene, NewGame)), None) or self.new_game()
        )

    def _draft(self) -> ScenarioDraft:
        editor = self._editor()
        return editor.draft if editor else open_draft(self._page().campaign)

    def _edit(self, draft: ScenarioDraft, then: Callable[[Editor], object]) -> None:
        if editor := self._editor():
            while self.app.scene is not editor:
                self.app.close()
            then(editor)
            return
        page = self._page()

        def go() -> None:
            self.app.open(page)
            then(page.edit(draft))

        self._from_menu(go)
