"""Exporting from the window: the format and the path, then the progress, then where it went."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen

from shipwreck.art import theme
from shipwreck.files.home import PAPERS, exports_folder, new_export_path, typed_path
from shipwreck.files.outputs import check_replaceable
from shipwreck.reports.exports import FORMATS, export, kind_of
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.background import Task
from shipwreck.ui.dialogs.basic import Dialog, Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, Field, caption, choice, gauge


@frozen(eq=False)
class Copy:
    """A view that may be exported. In a game with secrets, it says whose it is and what it holds."""

    view: Any
    whose: str = ""
    note: str = ""


class ExportDialog(Dialog):
    width = 680

    def __init__(self, app: App, game: str, copies: Sequence[Copy]) -> None:
        super().__init__(app, "Export", onward="Write the file")
        self.game, self.copies, self.copy, self.paper = game, copies, copies[0], PAPERS[0]
        self.field, self._offered = Field(most=1000), ""
        self._choose_format(next(iter(FORMATS)))

    @property
    def path(self) -> Path:
        """A bare name goes in the usual folder, since a player cannot tell where the program was started."""
        return exports_folder() / typed_path(self.field.text)

    def draw_body(self, ui: Canvas, room: Box) -> None:
        suffix = self.path.suffix.casefold()
        if self.copy.whose:
            caption(ui, room, "Whose copy")
            names = {copy: copy.whose for copy in self.copies}
            choice(ui, room.top(CHIP_HEIGHT, theme.S), "Copy", names, self.copy, self._choose_copy)
            ui.paragraph(room, self.copy.note, colour=theme.MUTED, gap=theme.M)
        caption(ui, room, "Format")
        labels = {each: each[1:].upper() for each in FORMATS}
        choice(ui, room.top(CHIP_HEIGHT, theme.S), "Format", labels, suffix, self._choose_format)
        ui.text(room.top(22, theme.M), FORMATS.get(suffix, "Choose a format."), colour=theme.MUTED)
        if suffix == ".pdf":
            caption(ui, room, "Paper")
            papers = {paper: paper.capitalize() for paper in PAPERS}
            choose = partial(setattr, self, "paper")
            choice(ui, room.top(CHIP_HEIGHT, theme.M), "Paper", papers, self.paper, choose)
        caption(ui, room, "File")
        self.field.draw(ui, room.top(BUTTON_HEIGHT, theme.S).inset(theme.XS, 0), "File")

    def _choose_copy(self, copy: Copy) -> None:
        self.copy = copy
        if self.field.text == self._offered:
            self._choose_format(self.path.suffix)

    def _choose_format(self, suffix: str) -> None:
        """A path that the player has typed keeps all but its suffix."""
        if self.field.text.strip() in (self._offered, "") or not self.path.name:
            title = f"{self.copy.whose} {reporter(self.game).headline(self.copy.view)[0]}"
            self.field.text = self._offered = str(new_export_path(title, suffix))
        else:
            self.field.text = str(self.path.with_suffix(suffix))

    def accept(self) -> None:
        check_replaceable(self.path, *kind_of(self.game, self.copy.view, self.path))
        self.problem = ""
        self.app.open(self)
        if os.path.lexists(self.path):
            text = f"There is an earlier export at {self.path}."
            self.app.open(Message(self.app, "Replace the file?", text, "Replace it", self._write))
        else:
            self._write()

    def _write(self) -> None:
        self.app.open(Exporting(self))


class Exporting(Dialog):
    """The export's progress. It lies over the form, to which a failure or a cancellation returns."""

    def __init__(self, form: ExportDialog) -> None:
        super().__init__(form.app, "Exporting")
        self._form, self._path = form, form.path.absolute()
        self._task = Task(partial(export, form.game, form.copy.view, self._path, form.paper))

    @property
    def moving(self) -> bool:
        return True

    def tick(self, seconds: float) -> None:
        if not self._task.done:
            return
        self.app.close()
        try:
            self._task.result()
        except BadFile as error:
            self._form.problem = str(error)
        else:
            self.app.close()
            self.app.open(Message(self.app, "Exported", f"It was written to:\n{self._path}"))

    def closed(self) -> None:
        self._task.cancel()

    def draw_body(self, ui: Canvas, room: Box) -> None:
        gauge(ui, room, self._path.name, f"{self._task.share:.0%}", self._task.share, bad=False)

    def key(self, name: str) -> bool:
        """Enter, which closes other dialogs, is not to cancel the work that it began."""
        return name == "Enter"
