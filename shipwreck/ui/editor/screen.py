"""The editor: pages for the scenario, the sides, missions and classes, beside the chart and its faults."""

from collections.abc import Callable
from copy import deepcopy
from enum import Enum
from functools import partial
from pathlib import Path

from shipwreck.art import theme
from shipwreck.files.campaign.fleet_sheet import ImportedFleet, ShipList
from shipwreck.files.campaign.navies import periods
from shipwreck.files.campaign.scenario_draft import (
    ScenarioDraft,
    forget_lost_flagship,
    ship_names,
    shipped_boards,
)
from shipwreck.files.spreadsheet import SHEET_SUFFIXES
from shipwreck.files.tiled import MAP_SUFFIXES
from shipwreck.files.toml_text import TomlTable
from shipwreck.play.history import History
from shipwreck.reports.words import counted
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.campaign.new_game import options_for, thumbnail
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.editor.classes_page import ClassesPage
from shipwreck.ui.editor.entries import Fields, chips, labelled, optional, whole_number
from shipwreck.ui.editor.file_chooser import FileChooser
from shipwreck.ui.editor.import_review import ImportReview
from shipwreck.ui.editor.missions_page import MissionsPage
from shipwreck.ui.editor.side_page import SidePage
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, caption, chip
from shipwreck.ui.parts.page import draw_page

_SHEET_HELP = (
    "Choose a workbook or CSV file with a ship to a row, under headings such as Name, Class, Type and Group. "
    "You will see how each row was read, and can mend it, before anything is replaced."
)


class Editor(Scene):
    def __init__(self, app: App, draft: ScenarioDraft, saved: Callable[[Path], object]) -> None:
        super().__init__()
        self.app, self.draft, self._saved = app, draft, saved
        self._sides = [SidePage(app, draft, number) for number in range(2)]
        self._others = MissionsPage(app, draft), ClassesPage(app, draft)
        self._page: SidePage | MissionsPage | ClassesPage | None = None
        self._fields = Fields()
        self._history = History(deepcopy(draft.table))
        self._checked: TomlTable = {}
        self._problems: list[str] = []
        self._warnings: tuple[str, ...] = ()
        self._question: Pick | None = None
        app.leaving, app.closing = self._leave, partial(self._leave, app.quit)

    def draw(self, ui: Canvas) -> None:
        # A dialog's changes are one step to undo, taken when it closes.
        if self.app.scene is self and self.draft.table != self._checked:
            self._checked = deepcopy(self.draft.table)
            self._history.push(self._checked)
            self._problems, self._warnings = self.draft.check()
        room = draw_page(ui, self.app, "Scenario editor", back=partial(self._leave, lambda: None))
        aside = room.right(360, theme.XL)
        self._draw_tabs(ui, room.top(BUTTON_HEIGHT, theme.M))
        with ui.scrolling(f"page {[None, *self._sides, *self._others].index(self._page)}", room) as rows:
            if isinstance(self._page, SidePage):
                self._page.draw(ui, rows, partial(self._choose_sheet, self._page))
            elif self._page:
                self._page.draw(ui, rows)
            else:
                self._draw_scenario(ui, rows)
        self._draw_aside(ui, aside)

    def _draw_tabs(self, ui: Canvas, row: Box) -> None:
        history = self._history
        redo, undo = row.right(120, theme.S), row.right(120, theme.M)
        sides = [(self.draft.side_name(page.id), page) for page in self._sides]
        tabs = [("Scenario", None), *sides, *zip(("Missions", "Classes"), self._others, strict=True)]
        for number, ((label, page), box) in enumerate(
            zip(tabs, row.columns(len(tabs), theme.XS), strict=True), 1
        ):
            turn = partial(setattr, self, "_page", page)
            chip(ui, box, label, page is self._page, turn, f"Page {number}", f"Ctrl+{number}")
        button(ui, undo, "Undo", partial(self._step, history.undo) if history.can_undo else None, "Ctrl+Z")
        button(ui, redo, "Redo", partial(self._step, history.redo) if history.can_redo else None, "Ctrl+Y")

    def _step(self, move: Action) -> None:
        move()
        self.draft.table = deepcopy(self._history.now)

    def _draw_scenario(self, ui: Canvas, room: Box) -> None:
        table, field = self.draft.table, self._fields.draw
        field(ui, labelled(ui, room, "Name"), "Name", table, "name")
        field(ui, labelled(ui, room, "About"), "About", table, "about", "A line or two", optional, 600)
        field(ui, labelled(ui, room, "Turns").left(110), "Turns", table, "turns", "", whole_number)
        row = labelled(ui, room, "Board")
        own, shipped = row.right(170, theme.S), row.right(170, theme.S)
        ui.text(row, Path(str(table.get("map", ""))).name, theme.STRONG)
        button(ui, shipped, "A shipped board", self._choose_board)
        button(ui, own, "Open a map", self._choose_map)
        ages = {None: "That of the navies"} | {id: id for id in periods()}
        chips(ui, labelled(ui, room, "Period"), "Period", table, "period", ages)
        room.top(theme.S)
        caption(ui, room, "Options")
        for name, (title, labels) in options_for(self.draft.spotting).items():
            plain = {key.value if isinstance(key, Enum) else key: label for key, label in labels.items()}
            row = labelled(ui, room, title, 240)
            chips(ui, row, title, table["options"], name, plain, getattr(Options(), name))

    def _draw_aside(self, ui: Canvas, room: Box) -> None:
        save = room.bottom(MAIN_HEIGHT, theme.S)
        copy, share = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        if board := self.draft.board:
            ui.picture(
                thumbnail(board, ui.px(room.w - 40), self.draft.starts), room.top(room.w - 40, theme.M)
            )
        caption(
            ui, room, f"To mend before play: {len(self._problems)}" if self._problems else "Ready to play"
        )
        with ui.scrolling("problems", room) as rows:
            for problem in self._problems:
                ui.paragraph(rows, problem, theme.SMALL, theme.WARNING)
            for warning in self._warnings:
                ui.paragraph(rows, warning, theme.SMALL, theme.MUTED)
        button(ui, copy, "Save as a copy", partial(self._save_and_close, True) if self.draft.path else None)
        button(ui, share, "Share", None if self._problems else self._share)
        label = "Save it unfinished" if self._problems else "Save the scenario"
        button(ui, save, label, self._save_and_close, "Ctrl+S", main=True)

    def _choose_board(self) -> None:
        boards = [(path.stem, partial(self.draft.use_map, path)) for path in shipped_boards()]
        self.app.open(Pick(self.app, "Which board?", boards))

    def _choose_map(self) -> None:
        self.app.open(
            FileChooser(self.app, "Open a Tiled map", MAP_SUFFIXES, lambda path, _: self.draft.use_map(path))
        )

    def _choose_sheet(self, page: SidePage) -> None:
        def read(path: Path, encoding: str) -> None:
            self._review(page, ShipList(path, encoding))

        self.app.open(FileChooser(self.app, "Import a fleet", SHEET_SUFFIXES, read, _SHEET_HELP))

    def offer_fleet(self, ships: ShipList) -> None:
        sides = [(self.draft.side_name(page.id), partial(self._review, page, ships)) for page in self._sides]
        self.app.open(Pick(self.app, "Whose fleet does it replace?", sides))

    def _review(self, page: SidePage, ships: ShipList) -> None:
        self.app.open(ImportReview(self.app, self.draft, page.id, ships, partial(self._take_fleet, page)))

    def _take_fleet(self, page: SidePage, fleet: ImportedFleet) -> None:
        page.side["groups"], self._page = fleet.groups, page
        self.draft.section("classes").update(fleet.classes)
        forget_lost_flagship(page.side)
        page.news = f"{counted(len(ship_names(page.side)), 'ship')} imported"

    def _share(self) -> None:
        try:
            text = (
                f"The scenario, its map and its images are in one file:\n{self.draft.share()}\n"
                "Whoever you send it to can drop it on their Shipwreck window. They will see both sides."
            )
            self.app.open(Message(self.app, "Ready to send", text))
        except BadFile as error:
            self.app.open(Message(self.app, "The scenario is not shared", str(error)))

    def _save_and_close(self, as_copy: bool = False) -> None:
        try:
            self._close(partial(self._saved, self.draft.save(as_copy)))
        except BadFile as error:
            self.app.open(Message(self.app, "The scenario is not saved", str(error)))

    def _leave(self, then: Action) -> None:
        def save() -> None:
            self._saved(self.draft.save())
            self._close(then)

        if not self.draft.unsaved:
            self._close(then)
            return
        if self.app.scene is self._question:
            self.app.close()
        options: list[tuple[str, Action]] = [
            ("Save the changes", save),
            ("Discard the changes", partial(self._close, then)),
        ]
        self._question = Pick(self.app, "The scenario is not saved", options, "Keep editing")
        self.app.open(self._question)

    def _close(self, then: Action) -> None:
        while self in self.app.scenes:
            self.app.close()
        self.app.leaving, self.app.closing = None, self.app.quit
        then()
