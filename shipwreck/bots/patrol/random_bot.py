"""The lowest level: every choice is left to chance."""

from random import Random

from shipwreck.bots.patrol.captain import Captain
from shipwreck.rules.patrol.boat import Contacts, Depth, Report
from shipwreck.rules.patrol.career import Refitting
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.limits import Speed
from shipwreck.rules.patrol.story.scenes import SceneChoice
from shipwreck.rules.patrol.tactics.questions import Choose

_STANDING = {"speed": Speed, "submerged": Speed, "depth": Depth, "report": Report, "radar": Contacts}
_ORDERS = tuple(f"{name} {order}" for name, orders in _STANDING.items() for order in orders)


class RandomCaptain(Captain):
    def conn(self, question: Conn, dice: Random) -> str:
        """Any choice or standing order. With the choices alone, most patrols would turn home at once."""
        return dice.choice((*question.choices, *_ORDERS))

    def choose(self, question: Choose, dice: Random) -> str:
        return dice.choice(question.choices)

    def scene(self, question: SceneChoice, dice: Random) -> str:
        return dice.choice(question.choices)

    def refit(self, question: Refitting, dice: Random) -> str:
        return dice.choice(question.choices)
