"""A captain who carries out the orders, weighs the odds of each attack, and knows when to go home."""

from random import Random

from shipwreck.bots.patrol.captain import Captain
from shipwreck.bots.patrol.weighing import best_choice
from shipwreck.rules.patrol.career import Refitting
from shipwreck.rules.patrol.conn import CARRY_ON, HOME, Conn
from shipwreck.rules.patrol.events import Refit
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Advice
from shipwreck.rules.patrol.navigation import station
from shipwreck.rules.patrol.state import Call
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.rules.patrol.tactics.terms import Alert

_REFITS = (Refit.RADAR, Refit.DRILL, Refit.TANKS, Refit.NONE)


class Careful(Captain):
    def conn(self, question: Conn, dice: Random) -> str:
        sortie = question.sortie
        if sortie.boat.returning:
            return CARRY_ON
        if _should_go_home(question):
            return f"{HOME}; report after"
        if Call.SAILING in question.calls:
            # The tanks are fullest on the first day of each week.
            return "check day 1; radar ignore"
        if Call.ARRIVED in question.calls and sortie.assignment.task is Task.HUNT:
            # A report from her station would rouse the waters in which she must stay.
            return f"radar chase; report none; {_keep_station(question)}"
        return _keep_station(question) if sortie.assignment.task is Task.HUNT else CARRY_ON

    def choose(self, question: Choose, dice: Random) -> str:
        return best_choice(question).text

    def refit(self, question: Refitting, dice: Random) -> str:
        return next(refit for refit in _REFITS if refit in question.refits).value


def _keep_station(question: Conn) -> str:
    """Leave the usual station while hunters are about, and look for a sign that they have gone."""
    sortie, scenario = question.sortie, question.scenario
    boat, usual = sortie.boat, station(sortie.assignment, scenario)
    others = (at for at in sortie.assignment.place.spaces if at != usual and not scenario.harbour_at(at))
    wanted = next(others, usual) if sortie.sign is Alert.HUNTERS else usual
    course = CARRY_ON if (boat.at, *boat.course)[-1] == wanted else f"course {wanted}"
    return course if wanted == usual else f"{course}; wait 3"


def _should_go_home(question: Conn) -> bool:
    sortie, boat = question.sortie, question.sortie.boat
    done = Call.TASK in question.calls and sortie.assignment.task is not Task.HUNT
    if done or boat.damaged or {Call.FUEL, Call.TORPEDOES} & set(question.calls):
        return True
    grave = (each for each in boat.faults.effects if each.advice in (Advice.XO_RETURN, Advice.ALL_RETURN))
    return any(effect.fires or not sortie.is_errand for effect in grave)
