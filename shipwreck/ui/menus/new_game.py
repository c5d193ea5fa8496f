"""Choosing a scenario. Its game supplies the picture and the choices."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from shipwreck.art import theme
from shipwreck.files.campaign.scenario_draft import ScenarioDraft, open_draft
from shipwreck.files.reading import WrongEncoding
from shipwreck.files.scenarios import (
    Listing,
    convert_to_utf8,
    find_scenario,
    listing_of,
    load_scenario,
    own_scenarios,
    shipped_scenarios,
)
from shipwreck.play.match import Match
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.editor.file_chooser import refusal
from shipwreck.ui.editor.screen import Editor
from shipwreck.ui.game.catalogue import screens
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button, caption, list_row
from shipwreck.ui.parts.page import draw_page

_EDITABLE = "campaign"
_USUAL = "norwegian-sea"


class NewGame(Scene):
    def __init__(self, app: App, begin_match: Callable[[Match[Any, Any]], object]) -> None:
        super().__init__()
        self.app, self._sit_down = app, begin_match
        self._shipped, self._own = shipped_scenarios(), own_scenarios()
        self._rows: dict[Listing, Box] = {}
        self._choose(self._shipped[0])

    @property
    def campaign(self) -> Path:
        """What a dropped map or fleet is put into."""
        return (
            self._path
            if self._chosen.game == _EDITABLE and not self._needs_encoding
            else find_scenario(_USUAL)
        )

    def show(self, path: Path) -> None:
        """Choose this file, wherever it is kept."""
        listing = listing_of(path, str(path))
        self._own = [listing, *(each for each in own_scenarios() if _path_of(each) != path)]
        self.memory.scrolls.clear()
        self._choose(listing)

    def edit(self, draft: ScenarioDraft) -> Editor:
        editor = Editor(self.app, draft, self.show)
        self.app.open(editor)
        return editor

    def _choose(self, listing: Listing) -> None:
        self._chosen, self._path, self._problem = listing, _path_of(listing), ""
        self._needs_encoding = False
        try:
            self.scenario = load_scenario(self._path).scenario
        except WrongEncoding as error:
            self._needs_encoding = True
            self._problem = f"{error.cause.removeprefix(f'{self._path}: ')} Choose its alphabet, once."
        except BadFile as error:
            self._problem = str(error).replace(f"{self._path}: ", "")
        else:
            self.form = screens(self.scenario.game).form(self.scenario)

    def _ask_encoding(self) -> None:
        self.app.open(conversion(self.app, self._path, partial(self.show, self._path)))

    def _edit_chosen(self) -> None:
        try:
            self.edit(open_draft(self._path))
        except BadFile as error:
            self.app.open(refusal(self.app, self._path, error))

    def key(self, name: str) -> bool:
        if name not in ("Up", "Down") or self.memory.focus:
            return False
        listings = [*self._own, *self._shipped]
        self._pick(listings[(listings.index(self._chosen) + (1 if name == "Down" else -1)) % len(listings)])
        return True

    def _pick(self, listing: Listing) -> None:
        self._choose(listing)
        self.memory.scrolls["scenarios"].reveal(self._rows[listing])

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, "New game")
        listing = room.left(250, theme.XL)
        ui.text(listing.bottom(20, theme.XS), "Up and Down choose a scenario", theme.SMALL, theme.MUTED)
        with ui.scrolling("scenarios", listing) as rows:
            if self._own:
                self._draw_listings(ui, rows, "Your own", self._own)
            for game, listings in groupby(self._shipped, key=lambda each: each.game):
                self._draw_listings(ui, rows, screens(game).title, list(listings))
        choices = room.right(500, theme.XL)
        foot = choices.bottom(MAIN_HEIGHT, theme.M)
        if self._problem:
            self._draw_problem(ui, room)
        else:
            self._draw_scenario(ui, room, choices)
        if self._needs_encoding:
            button(ui, foot, "Choose its alphabet", self._ask_encoding, main=True)
            return
        if self._chosen.game == _EDITABLE:
            button(ui, foot.left(230, theme.S), "Edit this scenario", self._edit_chosen, "Ctrl+E")
        begin = None if self._problem else lambda: self._sit_down(self.form.begin())
        button(ui, foot, "Begin the game", begin, main=True)

    def _draw_listings(self, ui: Canvas, rows: Box, title: str, listings: list[Listing]) -> None:
        caption(ui, rows, title)
        for each in listings:
            row = self._rows[each] = rows.top(32, 2)
            list_row(
                ui, row.inset(), each.name, each == self._chosen, partial(self._pick, each), theme.CARD_TITLE
            )
        rows.top(theme.M)

    def _draw_scenario(self, ui: Canvas, room: Box, choices: Box) -> None:
        self.form.draw_picture(ui, room.top(min(room.w, room.h - 190), theme.M))
        with ui.scrolling("about", room) as page:
            ui.paragraph(page, self.scenario.name, theme.HEADING)
            ui.paragraph(page, self.scenario.about, colour=theme.MUTED)
        with ui.scrolling("choices", choices) as rows:
            self.form.draw_choices(ui, rows)

    def _draw_problem(self, ui: Canvas, room: Box) -> None:
        with ui.scrolling("problem", room) as rows:
            ui.paragraph(rows, f"{self._chosen.name} cannot be played yet", theme.HEADING)
            ui.paragraph(rows, str(self._path), theme.SMALL, theme.MUTED)
            for line in self._problem.splitlines():
                ui.paragraph(rows, line, colour=theme.WARNING)


def conversion(app: App, path: Path, then: Callable[[], object]) -> EncodingChoice:
    """A dialog that converts a scenario to UTF-8 from the encoding that the player picks."""

    def convert(encoding: str) -> None:
        convert_to_utf8(path, encoding)
        then()

    note = "It will be converted, and the original kept beside it, with a name that ends in .original."
    return EncodingChoice(app, path, convert, note)


def _path_of(listing: Listing) -> Path:
    """A file may have gone since it was listed, and loading it will say so."""
    try:
        return find_scenario(listing.id)
    except BadFile:
        return Path(listing.id)
