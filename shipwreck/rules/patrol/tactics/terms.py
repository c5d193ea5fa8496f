"""The words of the captain's game."""

from enum import StrEnum


class Weather(StrEnum):
    CLEAR = "clear"
    RAIN = "rain"
    GALE = "gale"


class Alert(StrEnum):
    """How far the enemy in an area is roused. Each level includes those before it."""

    QUIET = "quiet"
    AIRCRAFT = "aircraft"
    ESCORTS = "escorts"
    HUNTERS = "hunters"

    @property
    def rank(self) -> int:
        return list(Alert).index(self)


class Defence(StrEnum):
    """What a boat meets on her way into a harbour."""

    MINE = "mine"
    NET = "net"
    PATROL = "patrol"
    NOTHING = "nothing"


class Tactic(StrEnum):
    """Something that a captain may choose. Its value is how he types it."""

    ATTACK = "attack"
    SHADOW = "shadow"
    RUN_AHEAD = "run ahead"
    GUN = "gun"
    LET_GO = "let go"

    PERISCOPE = "periscope"
    PERISCOPE_CLOSE = "periscope close"
    PERISCOPE_LONG = "periscope long"
    SURFACE = "surface"
    SURFACE_CLOSE = "surface close"
    SURFACE_LONG = "surface long"

    FIRE = "fire"

    SILENT = "run silent"
    DEEP = "go deep"
    RUN = "run on the surface"
    FIRE_AT_ESCORT = "fire at the escort"

    CLEAR = "clear the area"
    FINISH = "finish her"
    AGAIN = "attack again"

    STAND_OFF = "stand off"
    GO_IN = "go in"

    @property
    def on_surface(self) -> bool:
        """Whether this is an approach on the surface."""
        return self in (Tactic.SURFACE, Tactic.SURFACE_CLOSE, Tactic.SURFACE_LONG)
