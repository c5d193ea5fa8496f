"""Keys by the names that buttons show."""

import pygame

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
REPEATING = {*ARROWS, "Backspace", "Delete", "Tab", "Shift+Tab", "PgUp", "PgDn"}
"""Only these act again while they are held, so that a held key never opens a curtain or seals an order."""


def key_name(event: pygame.Event) -> str:
    """The name of the key pressed, such as 'Ctrl+Z'. Empty for Shift, Ctrl or Alt by itself."""
    if event.key in _MODIFIERS:
        return ""
    name = _NAMES.get(event.key) or pygame.key.name(event.key).title()
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    shift = bool(event.mod & pygame.KMOD_SHIFT) and (len(name) > 1 or (ctrl and name.isalpha()))
    return f"{'Ctrl+' * ctrl}{'Alt+' * bool(event.mod & pygame.KMOD_LALT)}{'Shift+' * shift}{name}"
