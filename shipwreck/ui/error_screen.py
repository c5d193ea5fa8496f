"""What an unexpected error leaves on the screen. It covers everything, since anything may be secret."""

from shipwreck.art import theme
from shipwreck.files.crash_report import report_crash
from shipwreck.ui.app import App
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import MAIN_HEIGHT, button


class ErrorScreen(Scene):
    guard = 0.6

    def __init__(self, app: App, error: Exception) -> None:
        super().__init__()
        self.app, self._report = app, report_crash(error)
        # A game is opened afresh from its save. A menu or a draft has no secrets, and can be gone back to.
        self._before = [] if app.rescue else list(app.scenes)
        self._game = app.rescue() if app.rescue else ""
        app.hide = None

    def draw(self, ui: Canvas) -> None:
        room = ui.screen.centred(720, 440)
        ui.paragraph(room, "Shipwreck has run aground", theme.TITLE, gap=theme.L)
        ui.paragraph(room, "This is a fault in the program, and nothing that you did.", gap=theme.L)
        if self._game:
            ui.paragraph(room, self._game, theme.STRONG, gap=theme.L, most=5)
        ui.paragraph(room, self._report, colour=theme.MUTED, gap=theme.XL, most=5)
        menu, back = room.top(MAIN_HEIGHT).columns(2, theme.M)
        button(ui, menu, "Main menu", self._leave, main=True)
        if self._before:
            button(ui, back, "Go back", self._go_back, "Esc")

    def _leave(self) -> None:
        self.app.leaving(lambda: None) if self.app.leaving else self.app.show_main_menu()

    def _go_back(self) -> None:
        self.app.show(self._before[0])
        for scene in self._before[1:]:
            self.app.open(scene)
