from shipwreck.rules.regatta.game import Sailed

from shipwreck.bots.bot import Bot, Decision
from shipwreck.bots.catalogue import BotLevels


class Dogged(Bot):
    def decide(self, view):
        return Decision("sail")


LEVELS = BotLevels(
    {"dogged": Dogged},
    default="dogged",
    outcomes=lambda view: ("finished", "retired"),
    outcome=lambda view: "finished" if view.sailed >= view.scenario.miles else "retired",
    steps=(Sailed,),
    options={},
)
