"""The curtain. It is told nothing of what it hides."""

from collections.abc import Callable

from attrs import frozen

from shipwreck.art import theme
from shipwreck.art.backdrops import curtain_backdrop
from shipwreck.art.counters import side_mark
from shipwreck.art.theme import Livery
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Prompt
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, link, pin_field

WRONG_PIN = "That is not the PIN."
LIFT_KEY = "L"
"""No visit ends with this key, and no screen goes on with it, so no repeat can lift a side's curtain."""


@frozen
class Lock:
    fits: Callable[[str], bool]
    reset: Callable[[str], object]


class Curtain(Scene):
    guard, trusts_aim = 0.6, False

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        livery: Livery | None,
        lift: Action,
        others: list[tuple[str, Action, str]],
        lock: Lock | None = None,
    ) -> None:
        super().__init__()
        self.app, self.title, self.text, self.livery = app, title, text, livery
        self._lift, self._others, self._lock = lift, others, lock
        self._pin, self._problem = pin_field(), ""
        self.memory.focus = "PIN" if lock else None

    def draw(self, ui: Canvas) -> None:
        ui.surface.blit(curtain_backdrop(ui.surface.size, self.livery))
        # The button stands above the middle, clear of every button that can end a visit, a dialog's included.
        room = ui.screen.centred(980, 520)
        mark = room.top(56, theme.M)
        if self.livery:
            ui.picture(side_mark(ui.px(52), self.livery, self.livery.pale), mark)
        ui.text(room.top(76), self.title, theme.DISPLAY, align="centre")
        ui.text(room.top(32, theme.XL), self.text, theme.HEADING, theme.PAPER, "centre")
        room = room.centred(380, room.h)
        if self._lock:
            self._draw_lock(ui, room)
        key = LIFT_KEY if self.livery and not self._lock else "Enter"
        button(ui, room.top(MAIN_HEIGHT, theme.M), "Lift the curtain", self._try, key, main=True)
        row = room.top(BUTTON_HEIGHT)
        for (label, action, key), box in zip(
            self._others, row.columns(len(self._others), theme.S), strict=True
        ):
            button(ui, box, label, action, key)

    def _draw_lock(self, ui: Canvas, room: Box) -> None:
        self._pin.draw(ui, room.top(BUTTON_HEIGHT + 4, theme.XS), "PIN", "Type your PIN")
        row = room.top(26, theme.S)
        link(ui, row.right(110), "Reset the PIN", self._offer_reset, "right", theme.TEXT)
        ui.text(row, self._problem, theme.STRONG, theme.WARNING)

    def typed(self, text: str) -> None:
        if self._lock and text.strip():
            self.memory.focus = "PIN"
            self._pin.type(text)

    def _try(self) -> None:
        if self._lock and not self._lock.fits(self._pin.text):
            self._pin.text, self._problem, self.memory.focus = "", WRONG_PIN, "PIN"
        else:
            if self.livery:
                self.app.refuse_haste()
            self._lift()

    def _offer_reset(self) -> None:
        assert self._lock
        text = "Both sides are told that the PIN was reset. Type a new one, or leave it empty for none."
        self.app.open(
            Prompt(self.app, "Reset the PIN", text, "Reset, and tell both sides", self._lock.reset, True)
        )
