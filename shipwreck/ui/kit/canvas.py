"""A pen that also gathers the controls that are drawn, and remembers the focus and the scrolling."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from attrs import define, field

from shipwreck.art import theme
from shipwreck.art.shapes import draw_outline
from shipwreck.art.theme import Colour
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.pen import Pen

Action = Callable[[], object]
_ENDLESS = 1e6
_GUTTER = 10
_NOTCH = 54
_LIT = {theme.PANEL: theme.RAISED, theme.PAPER: theme.IVORY}


@define
class Scroll:
    offset: float = 0
    content: float = 0
    pane: Box = field(factory=lambda: Box(0, 0, 0, 0))

    @property
    def spare(self) -> float:
        return max(0, self.content - self.pane.h)

    def move(self, points: float) -> None:
        self.offset = max(0, min(self.offset + points, self.spare))

    def reveal(self, box: Box) -> None:
        above, below = self.pane.y - box.y, box.y + box.h - self.pane.y - self.pane.h
        self.move(-above if above > 0 else min(max(0, below), -above))


@define
class Control:
    id: str
    box: Box
    press: Action | None = None
    shortcut: str = ""
    on_key: Callable[[str], bool] | None = None
    """Given keys while it has the focus; says whether it used them."""
    on_text: Callable[[str], object] | None = None
    on_mouse: Callable[[pygame.Event], object] | None = None
    """Given a button going down on it, then every motion until the button comes up."""
    on_hover: Callable[[tuple[int, int] | None], object] | None = None
    on_wheel: Callable[[float, tuple[int, int]], object] | None = None
    takes_focus: bool = True
    scroll: Scroll | None = None
    visible: pygame.Rect = field(factory=pygame.Rect)


@define
class Typing:
    """What has been typed into the number that has the focus."""

    id: str
    text: str
    before: int
    value: int


@define
class Memory:
    """What the kit keeps for a scene between drawings."""

    focus: str | None = None
    hover: str | None = None
    composing: str = ""
    """What an input method has so far, for the field with the focus."""
    typing: Typing | None = None
    notice: str = ""
    """Why the last press was not taken. It is shown until the next."""
    in_shortcut: bool = False
    """Whether the last event was a key going down with Ctrl."""
    scrolls: dict[str, Scroll] = field(factory=dict)
    heights: dict[str, float] = field(factory=dict)


class Canvas(Pen):
    def __init__(self, surface: pygame.Surface, scale: float, memory: Memory) -> None:
        super().__init__(surface, scale)
        self.memory = memory
        self.controls: dict[str, Control] = {}
        self.unsettled = False
        """Something has turned out longer or shorter than it was, so one more drawing is needed."""
        self._scroll: Scroll | None = None

    def add(self, control: Control) -> Control:
        while control.id in self.controls:
            control.id += "+"
        control.visible = self.rect(control.box).clip(self.surface.get_clip())
        control.scroll = control.scroll or self._scroll
        self.controls[control.id] = control
        return control

    def is_hovered(self, control: Control) -> bool:
        return self.memory.hover == control.id

    def is_focused(self, control: Control) -> bool:
        return self.memory.focus == control.id

    def draw_focus(self) -> None:
        if control := self.controls.get(self.memory.focus or ""):
            with self.clipped(control.visible.inflate(self.px(8), self.px(8))):
                for grow, colour in ((1, theme.TABLE), (3, theme.WHITE)):
                    ring = self.rect(control.box.inset(-grow))
                    draw_outline(self.surface, ring, colour, self.px(2), self.px(theme.RADIUS + grow))

    @contextmanager
    def card(
        self, id: str, room: Box, colour: Colour, edge: Colour | None = None, press: Action | None = None
    ) -> Iterator[Box]:
        """Draws a panel at the top of `room`, and yields its inside. It grows by what is cut off that box."""
        box = Box(room.x, room.y, room.w, self.memory.heights.get(id, 0))
        lit = press is not None and self.is_hovered(self.add(Control(id, box, press)))
        self.fill(box, _LIT.get(colour, colour) if lit else colour, edge=edge)
        inner = Box(room.x + theme.M, room.y + theme.S, room.w - 2 * theme.M, _ENDLESS)
        yield inner
        height = self.memory.heights[id] = round(inner.y - room.y + theme.S, 2)
        self.unsettled |= height != box.h
        room.top(height, theme.S)

    def scroll_state(self, id: str) -> Scroll:
        return self.memory.scrolls.setdefault(id, Scroll())

    @contextmanager
    def scrolling(self, id: str, pane: Box) -> Iterator[Box]:
        """Yields a box with no bottom. Whatever is cut off its top can be scrolled through `pane`."""
        scroll = self.scroll_state(id)
        scroll.pane, before = pane, (scroll.offset, scroll.content)
        self._add_pane(id, scroll)
        room = Box(pane.x, pane.y - scroll.offset, pane.w - _GUTTER * (scroll.spare > 0), _ENDLESS)
        self._scroll = scroll
        with self.clipped(self.rect(pane)):
            yield room
        self._scroll = None
        scroll.content = round(room.y - (pane.y - before[0]), 2)
        scroll.move(0)
        self.unsettled |= before != (scroll.offset, scroll.content)
        if scroll.spare:
            self._draw_bar(id, scroll)

    def _add_pane(self, id: str, scroll: Scroll) -> None:
        page = scroll.pane.h * 0.9
        moves = {
            "Up": -_NOTCH,
            "Down": _NOTCH,
            "PgUp": -page,
            "PgDn": page,
            "Home": -_ENDLESS,
            "End": _ENDLESS,
        }

        def on_key(key: str) -> bool:
            scroll.move(moves.get(key, 0))
            return key in moves

        def on_wheel(notches: float, _: tuple[int, int]) -> None:
            scroll.move(-notches * _NOTCH)

        self.add(Control(id, scroll.pane, on_key=on_key, on_wheel=on_wheel, takes_focus=scroll.spare > 0))

    def _draw_bar(self, id: str, scroll: Scroll) -> None:
        track = scroll.pane.inset().right(_GUTTER)
        length = max(28, track.h * track.h / scroll.content)
        travel = max(1, track.h - length)

        def drag(event: pygame.Event) -> None:
            share = (event.pos[1] / self.scale - track.y - length / 2) / travel
            scroll.move(share * scroll.spare - scroll.offset)

        self.add(Control(f"{id} bar", track, on_mouse=drag, takes_focus=False))
        thumb = Box(track.x + 5, track.y + travel * scroll.offset / scroll.spare, 5, length)
        self.fill(thumb, theme.RULE, 2.5)
