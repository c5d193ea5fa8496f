"""The patrol's computer captains."""

from shipwreck.bots.catalogue import BotLevels
from shipwreck.bots.patrol.careful import Careful
from shipwreck.bots.patrol.random_bot import RandomCaptain
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.events import Moved
from shipwreck.rules.patrol.view import PatrolView

RETURNED, LOST = "returned", "lost"


def _outcome(view: PatrolView) -> str:
    return RETURNED if all(sortie.ending and sortie.ending.returned for sortie in view.record) else LOST


LEVELS = BotLevels(
    {"random": RandomCaptain, "careful": Careful},
    default="careful",
    outcomes=lambda view: (RETURNED, LOST),
    outcome=_outcome,
    steps=(Moved,),
    options={},
    points=lambda view: sum(points(sortie, view.scenario).total for sortie in view.record),
)
