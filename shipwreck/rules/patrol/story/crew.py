"""The captain, and the officers and men who have names."""

from enum import StrEnum

from attrs import evolve, frozen


class Role(StrEnum):
    EXEC = "executive officer"
    ENGINEER = "engineer"
    TORPEDO = "torpedo officer"
    CHIEF = "chief of the boat"
    PHARMACIST = "pharmacist's mate"
    LOOKOUT = "lookout"


@frozen
class Hand:
    role: Role
    name: str
    skill: int = 0
    hurt: bool = False

    @property
    def surname(self) -> str:
        return self.name.rpartition(" ")[2]


@frozen
class Crew:
    captain: str
    rank: str
    hands: tuple[Hand, ...]
    """One for each role."""
    seen: tuple[str, ...] = ()
    """The ids of the scenes that this captain has been in."""

    def hand(self, role: Role) -> Hand:
        return next(hand for hand in self.hands if hand.role is role)

    def with_hand(self, changed: Hand) -> "Crew":
        return evolve(
            self, hands=tuple(changed if each.role is changed.role else each for each in self.hands)
        )
