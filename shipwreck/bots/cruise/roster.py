"""The cruise's computer commodores."""

from shipwreck.bots.catalogue import Roster
from shipwreck.bots.cruise.commodores import Careful, RandomCommodore
from shipwreck.rules.cruise.events import Entered

HOME, AWAY = "home", "away"

ROSTER = Roster(
    {"random": RandomCommodore, "careful": Careful},
    default="careful",
    outcomes=lambda view: (HOME, AWAY),
    outcome=lambda view: HOME if view.ending.home else AWAY,
    steps=(Entered,),
    options={},
)
