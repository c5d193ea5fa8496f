"""Keys by the names that buttons show."""

import sys
from string import ascii_uppercase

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
_KEYPAD = {
    pygame.K_KP_0: ("0", "Insert"),
    pygame.K_KP_1: ("1", "End"),
    pygame.K_KP_2: ("2", "Down"),
    pygame.K_KP_3: ("3", "PgDn"),
    pygame.K_KP_4: ("4", "Left"),
    pygame.K_KP_5: ("5", "Clear"),
    pygame.K_KP_6: ("6", "Right"),
    pygame.K_KP_7: ("7", "Home"),
    pygame.K_KP_8: ("8", "Up"),
    pygame.K_KP_9: ("9", "PgUp"),
    pygame.K_KP_PERIOD: (".", "Delete"),
}
"""With Num Lock on, and with it off."""
_BY_PLACE = dict(enumerate(ascii_uppercase + "1234567890", pygame.KSCAN_A))
"""What an American keyboard has at each scancode."""
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
REPEATING = {*ARROWS, "Backspace", "Delete", "Tab", "Shift+Tab", "PgUp", "PgDn"}
"""Only these act again while they are held, so that a held key never opens a curtain or seals an order."""


def _plain_name(event: pygame.Event) -> str:
    if event.key in _KEYPAD:
        locked, unlocked = _KEYPAD[event.key]
        # A Mac has no Num Lock, and its keypad always types.
        return locked if event.mod & pygame.KMOD_NUM or sys.platform == "darwin" else unlocked
    if 0x7F < event.key <= sys.maxunicode:
        # A Russian, Greek or Hebrew key stands for the Latin letter that is printed on it too.
        return _BY_PLACE.get(event.scancode, chr(event.key))
    return _NAMES.get(event.key) or pygame.key.name(event.key).title()


def key_name(event: pygame.Event) -> str:
    """The name of the key pressed, such as 'Ctrl+Z'. Empty for Shift, Ctrl or Alt by itself."""
    if event.key in _MODIFIERS:
        return ""
    name = _plain_name(event)
    ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    shift = bool(event.mod & pygame.KMOD_SHIFT) and (len(name) > 1 or (ctrl and name.isalpha()))
    return f"{'Ctrl+' * ctrl}{'Alt+' * bool(event.mod & pygame.KMOD_LALT)}{'Shift+' * shift}{name}"
