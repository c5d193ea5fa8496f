"""The cruise's computer commodores."""

from shipwreck.bots.catalogue import BotLevels
from shipwreck.bots.cruise.careful import Careful
from shipwreck.bots.random_choice import RandomChoiceBot
from shipwreck.rules.cruise.events import Entered

HOME, AWAY = "home", "away"

LEVELS = BotLevels(
    {"random": RandomChoiceBot, "careful": Careful},
    default="careful",
    outcomes=lambda view: (HOME, AWAY),
    outcome=lambda view: HOME if view.ending.home else AWAY,
    steps=(Entered,),
    options={},
)
