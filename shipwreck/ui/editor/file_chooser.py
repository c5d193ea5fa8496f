"""Choosing a file, since pygame has no dialog for it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from shipwreck.art import theme
from shipwreck.files.home import typed_path
from shipwreck.files.reading import UTF8, WrongEncoding
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, Field, button, titled
from shipwreck.ui.parts.page import draw_page

_PATH = "Path"


class FileChooser(Scene):
    """`then` is given the file and its encoding. If it raises a `BadFile`, the chooser stays open."""

    def __init__(
        self,
        app: App,
        title: str,
        suffixes: tuple[str, ...],
        then: Callable[[Path, str], object],
        about: str = "",
    ):
        super().__init__()
        self.app, self._title, self._suffixes, self._then = app, title, suffixes, then
        self._field, self._about = Field(most=1000), about
        self._enter(Path.cwd())

    def _enter(self, folder: Path) -> None:
        self._folder, self._field.text, self._note = folder, "", "There is nothing to open here."
        self._entries: list[tuple[Path, bool]] = []
        self.memory.focus = _PATH
        self.memory.scrolls.clear()
        try:
            # Unlike Path.is_dir, this takes an entry that may not be looked at for a file.
            found = [(path, os.path.isdir(path)) for path in folder.iterdir()]  # noqa: PTH112
        except OSError as error:
            self._note = f"This folder cannot be read ({error.strerror})."
            return
        self._entries = sorted(
            (
                (path, is_folder)
                for path, is_folder in found
                if not path.name.startswith(".") and (is_folder or path.suffix.casefold() in self._suffixes)
            ),
            key=lambda entry: (not entry[1], entry[0].name.casefold()),
        )

    def _matches(self) -> list[tuple[Path, bool]]:
        return [entry for entry in self._entries if self._field.text.casefold() in entry[0].name.casefold()]

    def _open_typed(self) -> None:
        path = self._folder / typed_path(self._field.text)
        matches = self._matches()
        self._open(matches[0][0] if matches and not os.path.lexists(path) else path)

    def _open(self, path: Path, encoding: str = UTF8) -> None:
        if os.path.isdir(path):  # noqa: PTH112
            self._enter(path.resolve())
            return
        self.app.close()
        try:
            self._then(path, encoding)
        except WrongEncoding:
            self.app.open(self)
            self.app.open(EncodingChoice(self.app, path, partial(self._open, path)))
        except BadFile as error:
            self.app.open(self)
            self.app.open(refusal(self.app, path, error))

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, self._title, 900)
        if self._about:
            ui.paragraph(room, self._about, colour=theme.MUTED, gap=theme.M)
        row = room.top(BUTTON_HEIGHT, theme.S)
        button(ui, row.right(90, theme.S), "Home", partial(self._enter, Path.home()))
        button(
            ui, row.right(190, theme.S), "Up a folder", partial(self._enter, self._folder.parent), "Alt+Up"
        )
        ui.text(row, str(self._folder), theme.STRONG)
        hint = "Type part of a name, or a whole path, and press Enter"
        self._field.draw(ui, room.top(BUTTON_HEIGHT, theme.M), _PATH, hint, self._open_typed)
        foot = f"Files ending in {', '.join(self._suffixes)} are shown. You can also drop one on the window."
        ui.text(room.bottom(24, theme.S), foot, theme.SMALL, theme.MUTED)
        with ui.scrolling("files", room) as rows:
            if not (matches := self._matches()):
                ui.paragraph(rows, "Enter opens this path." if self._field.text else self._note)
            for path, is_folder in matches:
                box = rows.top(BUTTON_HEIGHT, theme.XS)
                lit = ui.is_hovered(ui.add(Control(path.name, box, partial(self._open, path))))
                if ui.shows(ui.rect(box)):
                    ui.fill(box, theme.HOVER if lit else theme.PANEL if is_folder else theme.RAISED)
                    note = "Folder" if is_folder else ""
                    titled(ui, box.inset(theme.M, 0), path.name, note, theme.BODY, theme.TEXT, theme.MUTED)


def refusal(app: App, path: Path, error: BadFile) -> Message:
    """The title names the file, so the lines need not."""
    lines = [line.removeprefix(f"{path}: ") for line in str(error).splitlines()]
    return Message(app, f"{path.name} cannot be used", "\n".join(s[:1].upper() + s[1:] for s in lines))
