"""Small panels that float over a scene."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from shipwreck.art import theme
from shipwreck.art.shapes import fill_rect
from shipwreck.rules.errors import BadFile, Refusal
from shipwreck.ui.app import App
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.haste import Hasty
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, Field, button, pin_field

_FOOT = 44


class Dialog(Scene):
    """A title, a body that scrolls when it must, and buttons to go back or go on."""

    floats = True
    width = 560

    def __init__(self, app: App, title: str, back: str = "Cancel", onward: str = "") -> None:
        super().__init__()
        self.app, self.title, self.back, self.onward = app, title, back, onward
        self.problem = ""

    @abstractmethod
    def draw_body(self, ui: Canvas, room: Box) -> None: ...

    def accept(self) -> None:
        """What the main button does. An error that it raises is shown, and the dialog stays."""

    def go_back(self) -> None:
        self.app.close()

    def attempt(self, action: Action) -> None:
        self.app.close()
        try:
            action()
        except (Refusal, BadFile) as error:
            self.problem = str(error)
            self.app.open(self)
        except Hasty:
            self.app.open(self)
            raise

    def draw(self, ui: Canvas) -> None:
        fill_rect(ui.surface, (90, 90, 90), ui.surface.get_rect(), pygame.BLEND_RGB_MULT)
        body_height = ui.scroll_state("body").content
        title_height = ui.height(self.title, self.width - 2 * theme.XL, theme.HEADING)
        frame = ui.screen.inset(theme.XL).centred(self.width, title_height + body_height + _FOOT + 82)
        ui.fill(frame, theme.PANEL, 12, theme.RULE)
        room = frame.inset(theme.XL)
        ui.paragraph(room, self.title, theme.HEADING, gap=theme.L)
        foot = room.bottom(_FOOT, theme.L)
        with ui.scrolling("body", room) as body:
            self.draw_body(ui, body)
            if self.problem:
                ui.paragraph(body, self.problem, colour=theme.WARNING)
        if self.onward:
            onward = partial(self.attempt, self.accept)
            button(ui, foot.right(foot.w * 0.6, theme.M), self.onward, onward, main=True)
        button(ui, foot, self.back, self.go_back, "Esc")

    def key(self, name: str) -> bool:
        if name == "Enter" and not self.onward:
            self.app.close()
        return name == "Enter"


class Message(Dialog):
    def __init__(
        self, app: App, title: str, text: str, onward: str = "", then: Action | None = None, back: str = ""
    ) -> None:
        super().__init__(app, title, back or ("Cancel" if onward else "Close"), onward)
        self.text, self.then = text, then

    def draw_body(self, ui: Canvas, room: Box) -> None:
        for paragraph in self.text.split("\n"):
            ui.paragraph(room, paragraph)

    def accept(self) -> None:
        if self.then:
            self.app.refuse_haste()
            self.then()


class Prompt(Dialog):
    """Asks for one line of text."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        onward: str,
        then: Callable[[str], object],
        secret: bool = False,
    ) -> None:
        super().__init__(app, title, onward=onward)
        self.text, self.then, self.field = text, then, pin_field() if secret else Field()
        self.memory.focus = "answer"

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, self.text, gap=theme.M)
        self.field.draw(ui, room.top(BUTTON_HEIGHT, theme.S).inset(theme.XS, 0), "answer")

    def accept(self) -> None:
        self.app.refuse_haste()
        self.then(self.field.text)


class Pick(Dialog):
    """A column of buttons."""

    width = 420

    def __init__(
        self, app: App, title: str, options: Sequence[tuple[str, Action]], back: str = "Cancel"
    ) -> None:
        super().__init__(app, title, back)
        self.options = options

    def draw_body(self, ui: Canvas, room: Box) -> None:
        # A game's menu is long, and its last entries must not need scrolling to.
        height, gap = (BUTTON_HEIGHT, theme.XS) if len(self.options) > 10 else (BUTTON_HEIGHT + 4, theme.S)
        for label, action in self.options:
            button(ui, room.top(height, gap), label, partial(self.attempt, action))
