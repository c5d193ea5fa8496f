"""The voyage's computer players."""

from shipwreck.bots.catalogue import BotLevels
from shipwreck.bots.random_choice import RandomChoiceBot
from shipwreck.bots.voyage.careful import Careful
from shipwreck.rules.voyage.events import Ending, Entered

LEVELS = BotLevels(
    {"random": RandomChoiceBot, "careful": Careful},
    default="careful",
    outcomes=lambda view: tuple(ending.value for ending in Ending),
    outcome=lambda view: view.passage.ending.value,
    steps=(Entered,),
    options={"loyalty": "roll"},
)
