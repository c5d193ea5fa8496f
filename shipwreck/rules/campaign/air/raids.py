"""A strike that has found its target: the whole of it, and the part that both sides see."""

from attrs import frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign.air.squadrons import Priority
from shipwreck.rules.events import Seat

Launched = tuple[tuple[str, int], ...]
"""Squadrons by name, each with the flights that it put up."""


@frozen
class Flights:
    """The attacker's strike aircraft and their escorts, and the defender's covering fighters."""

    strike: int = 0
    escort: int = 0
    cover: int = 0

    def __sub__(self, lost: "Flights") -> "Flights":
        return Flights(self.strike - lost.strike, self.escort - lost.escort, self.cover - lost.cover)


@frozen
class Raid:
    """What the battle sheet says of a strike: nothing of names, reach, bases or distance."""

    side: Seat
    bearing: Heading
    """Where it came from, as seen from its target."""
    flights: Flights
    rearming: tuple[str, ...] = ()
    """The decks and airfields under attack that have aircraft rearming."""


@frozen
class Strike:
    at: Space
    raid: Raid
    priority: Priority
    strikers: Launched
    escorts: Launched
    cover: Launched
