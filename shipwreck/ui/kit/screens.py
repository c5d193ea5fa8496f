"""Screens of every size and density. The system measures windows and the mouse in points, not pixels."""

import pygame

Size = tuple[int, int]
_FRAME = (16, 104)
"""Points for the borders, and for a title bar above and a taskbar below a window that is centred."""


def opening_size(desktop: Size, designed: Size) -> Size:
    """Most of a large desktop, and all that can be used of a small one."""
    grow = max(1.0, 0.85 * min(desktop[0] / designed[0], desktop[1] / designed[1]))
    return (
        min(round(designed[0] * grow), desktop[0] - _FRAME[0]),
        min(round(designed[1] * grow), desktop[1] - _FRAME[1]),
    )


def in_pixels(event: pygame.Event, density: float) -> pygame.Event:
    """The event, with the mouse's place and movement multiplied by the pixels to a point."""
    places = {
        name: (round(value[0] * density), round(value[1] * density))
        for name, value in event.dict.items()
        if name in ("pos", "rel")
    }
    return pygame.Event(event.type, event.dict | places) if places else event
