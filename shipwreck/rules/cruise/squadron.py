"""The ships of both sides."""

from enum import StrEnum

from attrs import evolve, frozen

from shipwreck.rules.cruise.house import Gunnery, Rate

QUALITIES = ("wretched", "poor", "fair", "good", "crack")
SEASONED = QUALITIES.index("good")


class Status(StrEnum):
    LATE = "late"
    READY = "ready"
    LOST = "lost"


@frozen
class Ship:
    name: str
    rate: Rate
    quality: int
    late_on: int = 7
    """The least roll on which she is not ready."""
    at_sea: bool = False
    """If late, she is already on her way, and can be met."""
    status: Status = Status.READY
    damage: int = 0
    prize_crews: int = 0

    def firepower(self, gunnery: Gunnery) -> float:
        """Guns, weighed by quality, prize crews and damage."""
        manned = max(gunnery.least_crew, 100 - gunnery.prize_crew * self.prize_crews) / 100
        whole = 1 - self.damage / self.rate.hull / 2
        return self.rate.guns * gunnery.quality[self.quality] / 100 * manned * whole

    def hit(self, hits: int = 1) -> "Ship":
        damage = min(self.rate.hull, self.damage + hits)
        return evolve(self, damage=damage, status=Status.LOST if damage == self.rate.hull else self.status)

    def worn(self, steps: int = 1) -> "Ship":
        return evolve(self, quality=max(0, self.quality - steps))


Ships = tuple[Ship, ...]


def ships_present(ships: Ships) -> Ships:
    return tuple(ship for ship in ships if ship.status is Status.READY)


def firepower(ships: Ships, gunnery: Gunnery) -> float:
    return sum(ship.firepower(gunnery) for ship in ships_present(ships))


def with_ship(ships: Ships, changed: Ship) -> Ships:
    return tuple(changed if ship.name == changed.name else ship for ship in ships)
