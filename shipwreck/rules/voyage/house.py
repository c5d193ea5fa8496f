"""The numbers that the published rule leaves to us. Their values are in `assets/house/voyage.toml`."""

from attrs import frozen

from shipwreck.rules.voyage.fleet import Fleet, Rounding, Unit


@frozen
class Capacity:
    """What each transport carries, relative to the others."""

    xt: int
    t: int
    ht: int

    def of(self, fleet: Fleet) -> int:
        return fleet[Unit.XT] * self.xt + fleet[Unit.T] * self.t + fleet[Unit.HT] * self.ht

    def troops_lost(self, troops: int, fleet: Fleet, lost: Fleet) -> int:
        room = self.of(fleet)
        return Rounding.NEAREST.divide(troops * self.of(lost), room) if room else 0


@frozen
class House:
    zone_ap: int
    loyalty_die: int
    loyalty: int
    """The default loyalty of a fleet, as `ap` is its default AP."""
    ap: int
    capacity: Capacity
