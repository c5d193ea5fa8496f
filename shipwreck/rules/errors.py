"""The errors that a player can cause. Their messages are written to be shown as they are."""

from collections.abc import Iterable
from difflib import get_close_matches


class ShipwreckError(Exception):
    """Bad input of any kind. The message names the cause and the likely fix."""


class Refusal(ShipwreckError):
    """An answer that cannot be accepted."""

    rule: str | None = None


class Unreadable(Refusal):
    """An answer that could not be understood."""


class Illegal(Refusal):
    """An answer that was understood, and that a rule forbids."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule


class BadFile(ShipwreckError):
    """A scenario, map or save that cannot be used. The message starts with the file."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists a few of them."""
    by_lower = {name.casefold(): name for name in known}
    if near := get_close_matches(word.casefold(), by_lower, n=1):
        return f"Did you mean '{by_lower[near[0]]}'?"
    if not by_lower:
        return "There are none to choose from."
    names = list(by_lower.values())
    return f"Choose from: {', '.join(names[:12])}{' and others' if len(names) > 12 else ''}."
