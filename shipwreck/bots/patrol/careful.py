"""A captain who carries out the orders, weighs the odds of each attack, and knows when to go home."""

from random import Random

from shipwreck.bots.patrol.captain import Captain
from shipwreck.bots.patrol.weighing import best_choice
from shipwreck.rules.patrol.career import Refitting
from shipwreck.rules.patrol.conn import CARRY_ON, HOME, Conn
from shipwreck.rules.patrol.events import Refit
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Advice
from shipwreck.rules.patrol.state import Call
from shipwreck.rules.patrol.tactics.questions import Choose

_REFITS = (Refit.RADAR, Refit.DRILL, Refit.TANKS, Refit.NONE)


class Careful(Captain):
    def conn(self, question: Conn, dice: Random) -> str:
        sortie = question.sortie
        if sortie.boat.returning:
            return CARRY_ON
        if _should_go_home(question):
            return HOME
        if Call.SAILING in question.calls:
            # The tanks are fullest on the first day of each week.
            return "check day 1; radar ignore"
        if Call.ARRIVED in question.calls and sortie.assignment.task is Task.HUNT:
            return "radar chase"
        return CARRY_ON

    def choose(self, question: Choose, dice: Random) -> str:
        return best_choice(question).text

    def refit(self, question: Refitting, dice: Random) -> str:
        return next(refit for refit in _REFITS if refit in question.refits).value


def _should_go_home(question: Conn) -> bool:
    sortie, boat = question.sortie, question.sortie.boat
    if boat.damaged or {Call.FUEL, Call.TASK, Call.TORPEDOES} & set(question.calls):
        return True
    grave = (each for each in boat.faults.effects if each.advice in (Advice.XO_RETURN, Advice.ALL_RETURN))
    return any(effect.fires or not sortie.is_errand for effect in grave)
