"""The voyage's computer players."""

from shipwreck.bots.catalogue import Roster
from shipwreck.bots.voyage.navigators import CarefulNavigator, RandomNavigator
from shipwreck.rules.voyage.events import Ending, Entered

ROSTER = Roster(
    {"random": RandomNavigator, "careful": CarefulNavigator},
    default="careful",
    outcomes=lambda view: tuple(ending.value for ending in Ending),
    outcome=lambda view: view.passage.ending.value,
    steps=(Entered,),
    options={"loyalty": "roll"},
)
