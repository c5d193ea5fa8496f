"""The frame that the menu's full pages share."""

from shipwreck.art import theme
from shipwreck.ui.app import App
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import button


def draw_page(ui: Canvas, app: App, title: str, width: float = 1400, back: Action | None = None) -> Box:
    """Gives the room under the title."""
    room = ui.screen.inset(theme.XL, theme.L).centred(width, 900)
    head = room.top(50, theme.M)
    button(ui, head.right(130).inset(0, 6), "Back", back or app.close, "Esc")
    ui.text(head, title, theme.TITLE)
    return room
