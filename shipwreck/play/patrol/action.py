"""One meeting with the enemy, as its events have shown it so far."""

from attrs import define, field

from shipwreck.rules.events import Event, Rolled
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.house import ShipType
from shipwreck.rules.patrol.tactics import events as t
from shipwreck.rules.patrol.tactics.terms import Tactic

EVASIONS = (Tactic.SILENT, Tactic.DEEP, Tactic.RUN, Tactic.FIRE_AT_ESCORT)


@define(eq=False)
class Quarry:
    """A ship in sight. She stays in the list when she has sunk."""

    type: ShipType
    hits: int = 0
    sunk: bool = False


@define(eq=False)
class Action:
    sighted: e.ForceSighted
    surfaced: bool
    """Whether the boat is on the surface, and not at periscope depth or below."""
    harbour: bool = False
    ships: list[Quarry] = field(init=False)
    story: list[Event] = field(init=False)
    """All its events, from the sighting on."""
    report: Report | None = None
    """None until the boat attacks."""
    rolls: list[Rolled] = field(factory=list)
    struck: Quarry | None = None
    """The ship that was last fired at."""
    evasion: Tactic | None = None
    hunted: bool = False
    """The escorts have the upper hand just now."""
    reported: bool = False

    def __attrs_post_init__(self) -> None:
        self.ships = [Quarry(ship.type, ship.hits) for ship in self.sighted.sighting.ships]
        self.story = [self.sighted]

    @property
    def afloat(self) -> list[Quarry]:
        return [ship for ship in self.ships if not ship.sunk]

    @property
    def is_joined(self) -> bool:
        """Whether the boat has done more than look."""
        return self.report is not None or bool(self.rolls) or self.hunted

    @property
    def is_notable(self) -> bool:
        """Whether the captain should have time to look at how it ended."""
        return bool(self.struck or self.hunted or self.harbour)

    def find(self, target: ShipType) -> Quarry:
        return next(ship for ship in self.afloat if ship.type == target)

    def follow(self, event: Event) -> None:
        self.story.append(event)
        match event:
            case e.RunBegan(report):
                self.report = report
            case Rolled(table=table):
                self.rolls.append(event)
                self.hunted |= table.id == attack.COUNTERATTACK.id
            case t.Chose(tactic):
                self._choose(tactic)
            case t.Ambushed():
                self.hunted = True
            case e.Fired(target=target, sank=sank) | t.Shelled(target=target, sank=sank):
                self.struck = self.find(target)
                self.struck.hits += event.hits if isinstance(event, e.Fired) else 0
                self.struck.sunk = sank
            case e.Reported():
                self.reported = True

    def _choose(self, tactic: Tactic) -> None:
        if tactic in EVASIONS:
            self.evasion, self.hunted = tactic, tactic is not Tactic.FIRE_AT_ESCORT
        if tactic.on_surface or tactic in (Tactic.GUN, Tactic.RUN, Tactic.RUN_AHEAD):
            self.surfaced = True
        elif tactic in EVASIONS or tactic.startswith(Tactic.PERISCOPE):
            self.surfaced = False
