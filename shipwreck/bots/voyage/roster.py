"""The voyage's computer players."""

from shipwreck.bots.by_lot import ByLot
from shipwreck.bots.catalogue import Roster
from shipwreck.bots.voyage.careful import Careful
from shipwreck.rules.voyage.events import Ending, Entered

ROSTER = Roster(
    {"random": ByLot, "careful": Careful},
    default="careful",
    outcomes=lambda view: tuple(ending.value for ending in Ending),
    outcome=lambda view: view.passage.ending.value,
    steps=(Entered,),
    options={"loyalty": "roll"},
)
