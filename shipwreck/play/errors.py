"""The errors that the flow of a game adds to those of its rules."""

from shipwreck.rules.errors import ShipwreckError


class Overtaken(ShipwreckError):
    """What was asked for no longer fits, because the game has moved on. The caller should look again."""
