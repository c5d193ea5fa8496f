"""Random keys, clicks and other input, as pygame events."""

from random import Random

import pygame

from shipwreck.ui.kit.canvas import Canvas

PIN = "7"
KEYS = [
    *["Enter"] * 12,
    *["L", "Ctrl+Enter"] * 4,
    *["Esc", "Tab", "Shift+Tab", "Space", "Backspace", "Up", "Down", "Left", "Right", "PgUp", "PgDn"],
    *["Home", "End", "Delete", "F1", "F2", "F3", "F11", *"123BCEFHRST-", "Ctrl+Shift+Z"],
    *(f"Ctrl+{key}" for key in "ZYAVSE=-"),
]
_TEXTS = [PIN, "e6", "E5 E4", "Akula", "3 4", "²", "Ж" * 200, "hold", "split X: Stark", "a; b", *'": \0']
SIZES = [(960, 540), (960, 540), (960, 540), (1000, 300), (961, 1003), (1280, 720), (1366, 768)]
_FOCUS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED]
_CODES = {"Enter": "return", "Esc": "escape", "PgDn": "page down", "PgUp": "page up"}
_MODS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT}
WEIGHTS = {"control": 42, "key": 33, "click": 8, "text": 7, "wheel": 3, "drag": 3, "focus": 3, "resize": 1}

Events = list[pygame.Event]
Pos = tuple[int, int]


def tap(name: str) -> Events:
    *mods, key = name.split("+")
    code, mod = pygame.key.key_code(_CODES.get(key, key.lower())), sum(_MODS[each] for each in mods)
    return [pygame.Event(kind, key=code, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def typing(text: str) -> Events:
    return [pygame.Event(pygame.TEXTINPUT, text=text)]


def _motion(pos: Pos, rel: Pos = (0, 0)) -> pygame.Event:
    return pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=rel, buttons=(any(rel), 0, 0))


def click(pos: Pos, button: int = pygame.BUTTON_LEFT) -> Events:
    presses = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [_motion(pos), *(pygame.Event(kind, pos=pos, button=button) for kind in presses)]


def _somewhere_in(rect: pygame.Rect, dice: Random) -> Pos:
    return dice.randrange(rect.left, rect.right), dice.randrange(rect.top, rect.bottom)


def random_events(kind: str, ui: Canvas, dice: Random) -> Events:
    """The events of one random input of this kind. The caller handles the kind 'resize' itself."""
    pos = _somewhere_in(ui.surface.get_rect(), dice)
    match kind:
        case "control":
            # Leaving is rare, or little of a game would be seen.
            places = [
                control.visible
                for id, control in ui.controls.items()
                if control.visible and ("main menu" not in id.lower() or dice.random() < 0.1)
            ]
            return click(_somewhere_in(dice.choice(places), dice) if places else pos)
        case "key":
            return tap(dice.choice(KEYS))
        case "click":
            return click(pos, dice.choice([1, 1, 2, 3]))
        case "text":
            return typing(dice.choice(_TEXTS))
        case "wheel":
            return [_motion(pos), pygame.Event(pygame.MOUSEWHEEL, y=dice.choice([-3, -1, 1, 1]))]
        case "drag":
            rel = dice.randint(-300, 300), dice.randint(-300, 300)
            end = pos[0] + rel[0], pos[1] + rel[1]
            return [click(pos)[1], _motion(end, rel), click(end)[2]]
    # The focus may go while a key or button is down, which then never comes up.
    held = dice.choice([[], tap(dice.choice(KEYS))[:1], click(pos)[:2]])
    return [*held, pygame.Event(dice.choice(_FOCUS))]
