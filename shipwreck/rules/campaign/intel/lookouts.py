"""A side's own groups as its log shows them: where each is, and what it could not fail to find."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from shipwreck.rules.board import Heading, Space
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import BattleEnded, Counter, Mustered, Plotted, Reformed, Stepped
from shipwreck.rules.campaign.forces import Group, Mode
from shipwreck.rules.campaign.movement.contact import modes_found
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.ships import Ship, System
from shipwreck.rules.events import Event, Rolled, Seat


@frozen
class Lookout:
    """One of the side's groups as a detector. It finds all surface groups, and submarines in `modes`."""

    at: Space
    modes: tuple[Mode, ...]
    holds_on_surface: bool
    """It is a surface group with no plot, the only kind that finds an enemy lying in its space all turn."""


@frozen
class Lookouts:
    """A `Lookout` for each of the side's groups. `after` gives them as an event leaves them."""

    side: Seat
    options: Options
    ships: Mapping[str, Ship]
    """The log names ships but does not rate them. One that is not here is taken to find no submarine."""
    groups: Mapping[str, Lookout] = field(factory=dict)
    plotted: Mapping[str, int] = field(factory=dict)
    """The steps plotted, by ship, since ships that leave a group after a battle keep its mode."""
    deaf: frozenset[str] = frozenset()

    def after(self, event: Event) -> "Lookouts":
        match event:
            case Plotted(counters=counters):
                plotted = {ship: len(counter.route) for counter in counters for ship in counter.ships}
                return evolve(self, plotted=plotted)._mustered(counters)
            case Mustered(counters=counters):
                return self._mustered(counters)
            case Reformed(fought=fought, counters=counters):
                others = {name: lookout for name, lookout in self.groups.items() if name not in fought}
                return evolve(self, groups={**others, **self._mustered(counters).groups})
            case Stepped(group=name, end=end):
                return evolve(self, groups={**self.groups, name: evolve(self.groups[name], at=end)})
            case BattleEnded(result=result):
                hit = {s.name for s in result.ships if s.side == self.side and System.SONAR in s.systems}
                return evolve(self, deaf=self.deaf | hit)
            case Rolled(table=table) if table.id == tables.SYSTEM_REPAIR.id and event.band.result:
                mended = {ship for ship in self.deaf if event.subject == f"{ship}, {System.SONAR}"}
                return evolve(self, deaf=self.deaf - mended)
        return self

    def _mustered(self, counters: tuple[Counter, ...]) -> "Lookouts":
        return evolve(self, groups={counter.name: self._lookout(counter) for counter in counters})

    def _lookout(self, counter: Counter) -> Lookout:
        ships = tuple(self._as_it_was(name) for name in counter.ships if name in self.ships)
        plotted = self.plotted.get(counter.ships[0], 0)
        group = Group(counter.name, self.side, counter.at, ships, Heading.NORTH, plotted=plotted)
        # One unknown ship among submarines could make a surface group of them.
        known = group.is_surface or len(ships) == len(counter.ships)
        modes = modes_found(group, self.options) if known else ()
        return Lookout(counter.at, modes, group.is_surface and not plotted)

    def _as_it_was(self, name: str) -> Ship:
        lost = (System.SONAR,) if name in self.deaf else ()
        return Ship(name, self.ships[name].ship_class, destroyed=lost)
