"""The list of saved games. It shows only what a bystander may know of each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from shipwreck.art import theme
from shipwreck.files.home import saved_games, saves_folder, when_saved
from shipwreck.files.saves.archive import ARCHIVE, put_away
from shipwreck.files.saves.corruption import ProgramFault
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import BadFile
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import chip, titled
from shipwreck.ui.parts.page import draw_page


def _describe(path: Path) -> tuple[str, str, str]:
    """A title, a line about the game, and when it was saved."""
    try:
        match = Match.open(path)
    except (BadFile, OSError, ProgramFault):
        return path.name, "Cannot be opened as it is. Choose it to see why.", ""
    name, about = reporter(match.kind).headline(match.view(match.usual_seat))
    return name, about, when_saved(path)


class SavedGames(Scene):
    def __init__(self, app: App, resume: Callable[[Path], object]) -> None:
        super().__init__()
        self.app, self._resume = app, resume
        self._paths = saved_games()
        self._described: dict[Path, tuple[str, str, str]] = {}

    def draw(self, ui: Canvas) -> None:
        room = draw_page(ui, self.app, "Saved games", 1000)
        ui.text(
            room.bottom(24, theme.S),
            f"Every answer is saved at once, in {saves_folder()}",
            theme.SMALL,
            theme.MUTED,
        )
        with ui.scrolling("games", room) as rows:
            if not self._paths:
                ui.paragraph(rows, "There are no saved games yet.")
            for path in self._paths:
                box = rows.top(66, theme.S)
                aside = box.right(100, theme.S).inset(0, 17)
                lit = ui.is_hovered(ui.add(Control(path.name, box, partial(self._resume, path))))
                chip(ui, aside, "Put away", False, partial(self._offer_shelf, path), f"Put away {path.name}")
                if not ui.shows(ui.rect(box)):
                    continue
                # Only the games in sight are opened, so a long list appears at once.
                if path not in self._described:
                    self._described[path] = _describe(path)
                title, about, when = self._described[path]
                ui.fill(box, theme.HOVER if lit else theme.PANEL)
                inner = box.inset(theme.L, theme.S)
                titled(ui, inner.top(28), title, when, theme.HEADING, theme.TEXT, theme.MUTED)
                file = inner.right(min(200, ui.width(path.name, theme.SMALL)), theme.M)
                ui.text(file, path.name, theme.SMALL, theme.MUTED, "right")
                ui.text(inner, about, theme.BODY, theme.MUTED)

    def _offer_shelf(self, path: Path) -> None:
        def go() -> None:
            put_away(path)
            self._paths = saved_games()

        text = f"{path.name} moves to the folder '{ARCHIVE}', among the saves. Move it back to play it again."
        self.app.open(Message(self.app, "Take this game off the list?", text, "Put it away", go))
