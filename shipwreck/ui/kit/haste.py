"""Tells a press that may be a slip from one that is meant, so that a slip does nothing that lasts."""

from collections.abc import Hashable
from math import dist, inf

PAUSE = 1.0
"""Seconds that a player needs to see that the screen has changed."""
AIMED = 40
"""Points that the mouse must go for a click to be a new one."""

Press = str | tuple[float, float]
"""The name of a key, or the place of a click in points."""


class Hasty(Exception):
    """Stops a press that may be a slip, before it has changed anything."""


def _is_repeat(press: Press, last: Press) -> bool:
    if isinstance(press, str) or isinstance(last, str):
        return press == last
    return dist(press, last) <= AIMED


class Haste:
    """A press is doubted if it repeats the last one within `PAUSE`, or if the buttons changed by themselves
    within `PAUSE` before it. A doubted press counts as the last one too, so hammering never gets through.
    """

    def __init__(self) -> None:
        self.doubt = ""
        """Why the last press may be a slip. Empty if it is meant."""
        self._last: Press = ""
        self._buttons: Hashable = None
        self._since_press = self._since_change = inf

    def tick(self, seconds: float) -> None:
        self._since_press += seconds
        self._since_change += seconds

    def see(self, buttons: Hashable, by_hand: bool) -> None:
        """Notes the buttons now on screen, and whether the player's own input brought them."""
        if buttons != self._buttons and not by_hand:
            self._since_change = 0
        self._buttons = buttons

    def press(self, press: Press) -> None:
        if self._since_change < PAUSE:
            self.doubt = "The screen had only just changed, so nothing was done. Look, then press again."
        elif self._since_press < PAUSE and _is_repeat(press, self._last):
            self.doubt = "That was a double press, so nothing more was done. Look, then press again."
        else:
            self.doubt = ""
        self._last, self._since_press = press, 0
