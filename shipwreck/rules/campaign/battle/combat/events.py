"""What happens in a built-in battle."""

from attrs import frozen

from shipwreck.rules.campaign.battle.combat.orders import Tactics
from shipwreck.rules.campaign.ships import Damage, System
from shipwreck.rules.events import Event, Seat


@frozen
class Model:
    """A ship as it stands on the battle screen."""

    side: Seat
    name: str
    picture: str
    submarine: bool
    damage: Damage | None
    """None once it has sunk."""


@frozen
class BattleJoined(Event):
    miles: int
    models: tuple[Model, ...]


@frozen
class BattleTurnBegan(Event):
    turn: int


@frozen
class TacticsGiven(Event):
    side: Seat
    tactics: Tactics


@frozen
class Launched(Event):
    side: Seat
    group: str
    helicopters: int


@frozen
class Salvo(Event):
    side: Seat
    weapon: System
    shots: int
    shooters: tuple[str, ...]
    """Empty when it comes from submarines that have not been found."""
    target: str


@frozen
class Struck(Event):
    side: Seat
    ship: str
    damage: Damage | None
    """As it now stands; None if the ship has sunk."""
    system: str | None = None
    helicopter: bool = False


@frozen
class RangeChanged(Event):
    miles: int


@frozen
class SlippedAway(Event):
    side: Seat
    group: str


EVENTS = (BattleJoined, BattleTurnBegan, TacticsGiven, Launched, Salvo, Struck, RangeChanged, SlippedAway)
