"""Typing through an input method, which composes a word from several keys before it hands it over."""

import pygame

from shipwreck.ui.kit.canvas import Canvas

_ENDINGS = (pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST)


def _field(ui: Canvas) -> pygame.Rect | None:
    control = ui.controls.get(ui.memory.focus or "")
    return control.visible if control and control.on_text else None


def _is_shortcut(event: pygame.Event) -> bool:
    """Ctrl with Alt is AltGr, which types letters."""
    ctrl = event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(ctrl and not event.mod & pygame.KMOD_ALT)


def composes(ui: Canvas, event: pygame.Event) -> bool:
    """Keeps the unfinished word up to date. Says whether the event was the input method's alone."""
    after_shortcut, ui.memory.in_shortcut = ui.memory.in_shortcut, _is_shortcut(event)
    if event.type == pygame.TEXTINPUT and after_shortcut:
        # On a Russian layout, X11 sends the key's letter as well.
        return True
    if event.type == pygame.TEXTEDITING:
        ui.memory.composing = event.text if _field(ui) else ""
        return True
    if event.type in _ENDINGS:
        ui.memory.composing = ""
    # The Enter that picks a word must not send the form as well.
    return event.type == pygame.KEYDOWN and bool(ui.memory.composing)


def place_candidates(ui: Canvas, density: float) -> None:
    """Has the system show its list of words beside the field that has the focus."""
    if rect := _field(ui):
        pygame.key.set_text_input_rect([round(side / density) for side in rect])
