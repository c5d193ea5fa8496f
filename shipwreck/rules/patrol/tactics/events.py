"""What can happen only in the captain's game.

An attack is told as `ForceSighted`, `RunBegan`, then each `Chose` and `Fired` among the rolls, and
`RunEnded`. A chase ends in `ContactLost`, or in a new `ForceSighted`.
"""

from attrs import frozen

from shipwreck.rules.events import Event
from shipwreck.rules.patrol.house import ShipType
from shipwreck.rules.patrol.tactics.terms import Alert, Defence, Tactic, Weather


@frozen
class Chose(Event):
    """The captain, or his standing orders, chose a chase, an approach, an evasion or what to do next."""

    tactic: Tactic


@frozen
class ContactLost(Event):
    """A force that the boat was following has got away."""


@frozen
class Shelled(Event):
    """A gun action. `answered` is whether the ship had a hidden gun."""

    target: ShipType
    sank: bool
    answered: bool


@frozen
class Ambushed(Event):
    """The warships just sighted found the boat first. A counterattack follows."""


@frozen
class OffHarbour(Event):
    name: str


@frozen
class DefenceMet(Event):
    defence: Defence


@frozen
class WeatherChanged(Event):
    weather: Weather


@frozen
class SignNoticed(Event):
    alert: Alert
