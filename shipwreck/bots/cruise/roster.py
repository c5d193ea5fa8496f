"""The cruise's computer commodores."""

from shipwreck.bots.by_lot import ByLot
from shipwreck.bots.catalogue import Roster
from shipwreck.bots.cruise.careful import Careful
from shipwreck.rules.cruise.events import Entered

HOME, AWAY = "home", "away"

ROSTER = Roster(
    {"random": ByLot, "careful": Careful},
    default="careful",
    outcomes=lambda view: (HOME, AWAY),
    outcome=lambda view: HOME if view.ending.home else AWAY,
    steps=(Entered,),
    options={},
)
