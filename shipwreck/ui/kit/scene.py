"""A screen, and how the mouse and keys reach the controls that it drew."""

from abc import ABC, abstractmethod
from itertools import groupby

import pygame

from shipwreck.ui.kit.canvas import Canvas, Control, Memory


class Scene(ABC):
    floats = False
    """Whether it is drawn over the scene below it, which takes no input meanwhile."""
    guard = 0.0
    """Seconds for which it ignores presses, so that a double press meant for the last scene misses it."""
    trusts_aim = True
    """Whether a click counts during the `guard`, if the mouse has moved to make it."""
    final = False
    """Whether it shows how a game ended, so that a demonstration may go on from it."""

    def __init__(self) -> None:
        self.memory = Memory()

    @abstractmethod
    def draw(self, ui: Canvas) -> None: ...

    @property
    def moving(self) -> bool:
        """Whether the scene needs `tick` and a new drawing every frame."""
        return False

    def tick(self, seconds: float) -> None:  # noqa: B027
        """Called each frame while it is `moving`, with the time since the last at the settings' pace."""

    def closed(self) -> None:  # noqa: B027
        """Called when it leaves the window, whether it closed itself or another scene replaced it."""

    def key(self, name: str) -> bool:
        """Handles a key that no control took. Returns whether it was used."""
        return False

    def typed(self, text: str) -> None:  # noqa: B027
        """Handles typed text that no control took."""


def _in_next_row(start: Control, onward: list[Control]) -> Control:
    """The control in the next row that is nearest to `start`, across the screen."""
    rows = (list(row) for y, row in groupby(onward, lambda each: each.box.y) if y != start.box.y)
    return min(next(rows, onward[:1]), key=lambda each: abs(each.box.centre[0] - start.box.centre[0]))


class Router:
    """Sends input to the controls of one drawing."""

    def __init__(self, memory: Memory, controls: dict[str, Control]) -> None:
        self.memory, self.controls = memory, controls

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.memory.focus or "")

    def under(self, pos: tuple[int, int]) -> list[Control]:
        """The controls at a point of the screen, the uppermost first."""
        return [control for control in reversed(self.controls.values()) if control.visible.collidepoint(pos)]

    def key(self, scene: Scene, name: str) -> None:
        focused = self.focused
        if focused and focused.on_key and focused.on_key(name):
            return
        if focused and focused.on_text and (len(name) == 1 or name == "Space"):
            return
        if focused and focused.press and name in ("Enter", "Space"):
            focused.press()
        elif press := next((each.press for each in self.controls.values() if each.shortcut == name), None):
            press()
        elif name == "Ctrl+Enter":
            self.memory.focus = None
            self.key(scene, "Enter")
        elif name in ("Tab", "Shift+Tab"):
            self.move_focus(1 if name == "Tab" else -1)
        elif not scene.key(name) and name in ("Down", "Right", "Up", "Left"):
            self.move_focus(1 if name in ("Down", "Right") else -1, by_row=name in ("Down", "Up"))

    def text(self, scene: Scene, text: str) -> None:
        focused = self.focused
        (focused.on_text if focused and focused.on_text else scene.typed)(text)

    def move_focus(self, by: int, by_row: bool = False) -> None:
        ids = [id for id, control in self.controls.items() if control.takes_focus]
        if not ids:
            return
        now = ids.index(self.memory.focus) if self.memory.focus in ids else min(0, -by)
        onward = [self.controls[ids[(now + by * step) % len(ids)]] for step in range(1, len(ids) + 1)]
        control = _in_next_row(self.focused, onward) if by_row and self.focused else onward[0]
        self.memory.focus = control.id
        if control.scroll:
            control.scroll.reveal(control.box)

    def hover(self, pos: tuple[int, int]) -> bool:
        """Notes where the mouse is. Returns whether the scene must be drawn again."""
        control = next((each for each in self.under(pos) if each.press or each.on_hover), None)
        left = self.controls.get(self.memory.hover or "")
        self.memory.hover = control.id if control else None
        if left and left is not control and left.on_hover:
            left.on_hover(None)
        moved = control and control.on_hover and control.on_hover(pos)
        return bool(moved) or left is not control

    def wheel(self, notches: float, pos: tuple[int, int]) -> None:
        if turn := next((control.on_wheel for control in self.under(pos) if control.on_wheel), None):
            turn(notches, pos)

    def button_down(self, event: pygame.Event) -> str | None:
        """Handles a mouse press. Returns the id of the control that holds the mouse until it is released."""
        control = next(
            (each for each in self.under(event.pos) if each.press or each.on_mouse or each.on_text), None
        )
        # A click leaves no focus on a button, so that Enter still means the main one.
        self.memory.focus = control.id if control and control.on_text else None
        if control and control.on_mouse:
            control.on_mouse(event)
        return control.id if control else None

    def held(self, id: str, event: pygame.Event) -> None:
        control = self.controls.get(id)
        released = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if control and control.on_mouse:
            control.on_mouse(event)
        elif control and control.press and released and control.visible.collidepoint(event.pos):
            control.press()
