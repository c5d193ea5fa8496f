"""What each squadron can do this turn, and from where."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import frozen

from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.air.geometry import flying_distance
from shipwreck.rules.campaign.air.squadrons import Squadron
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.errors import Illegal


class Grounded(StrEnum):
    """Why a squadron cannot fly. Each completes 'It ...'."""

    LOST = "has no flights left"
    DAMAGED = "cannot take off from a base with heavy damage"
    REARMING = "is rearming"
    NIGHT = "cannot fly at night"


@frozen
class Base:
    at: Space
    damage: Damage


@frozen
class OnDeck:
    """A squadron as it stands at the start of a turn."""

    squadron: Squadron
    at: Space
    """Its base's space, or nothing if it is lost."""
    flights: int
    """Those that it can put up."""
    grounded: Grounded | None


def bases(fleet: Fleet) -> dict[str, Base]:
    """The side's airfields, and those of its ships that aircraft can use."""
    in_use = {squadron.base for squadron in fleet.squadrons}
    afloat = {
        ship.name: Base(group.at, ship.damage)
        for group in fleet.groups
        for ship in group.ships
        if ship.is_carrier or ship.name in in_use
    }
    return afloat | {field.name: Base(field.at, field.damage) for field in fleet.airfields}


def on_deck(fleet: Fleet, turn: int) -> Mapping[str, OnDeck]:
    """By the squadron's name."""
    known = bases(fleet)
    return {each.name: _on_deck(each, known.get(each.base), turn) for each in fleet.squadrons}


def _on_deck(squadron: Squadron, base: Base | None, turn: int) -> OnDeck:
    if not base or not squadron.strength:
        return OnDeck(squadron, "", 0, Grounded.LOST)
    reasons = {
        Grounded.DAMAGED: base.damage.level >= Damage.HEAVY.level,
        Grounded.REARMING: squadron.is_rearming(turn),
        Grounded.NIGHT: is_night(turn) and not squadron.night,
    }
    grounded = next((why for why, holds in reasons.items() if holds), None)
    flights = (squadron.strength + 1) // 2 if base.damage is Damage.LIGHT else squadron.strength
    return OnDeck(squadron, base.at, 0 if grounded else flights, grounded)


def check_ready(deck: OnDeck) -> None:
    if deck.grounded:
        raise Illegal(f"{deck.squadron.name} {deck.grounded}.", "squadrons")


def check_reach(board: Board, deck: OnDeck, space: Space) -> None:
    squadron = deck.squadron
    if (distance := flying_distance(board, deck.at, space)) > squadron.reach:
        raise Illegal(
            f"{squadron.name} cannot reach {space}: it is {distance} spaces from {squadron.base}, and the "
            f"squadron's reach is {squadron.reach}.",
            "squadrons",
        )
