"""A commodore who reads ahead and weighs his guns."""

from shipwreck.bots.bot import Bot, Decision
from shipwreck.bots.cruise.outlook import SAFE_ODDS, Outlook, advantage, strangers_ships
from shipwreck.rules.cruise.action_orders import ActionOrders, Tactic
from shipwreck.rules.cruise.encounter import Manoeuvre
from shipwreck.rules.cruise.exits import Onward
from shipwreck.rules.cruise.state import Stakes, Stranger
from shipwreck.rules.cruise.strangers import Course
from shipwreck.rules.cruise.view import CruiseView


class Careful(Bot[CruiseView]):
    def decide(self, view: CruiseView) -> Decision:
        match question := view.asking[0]:
            case Onward():
                return Decision(question.naming(Outlook(view).best(question.exits)))
            case Manoeuvre():
                return Decision(_course(view, question.stranger))
            case ActionOrders():
                return Decision(_tactic(question))
        return Decision(question.choices[0])


def _course(view: CruiseView, stranger: Stranger) -> Course:
    house = view.scenario.house
    enemy = strangers_ships(stranger.warships, house)
    return Course.CLOSE if advantage(view.standing.ships, enemy, house) >= SAFE_ODDS else Course.RUN


def _tactic(orders: ActionOrders) -> Tactic:
    action, house = orders.action, orders.house
    odds = advantage(orders.standing.ships, action.enemy, house)
    if action.stakes is Stakes.CONVOY and odds >= 1:
        # A weak escort is crushed first. Otherwise make sure of some prizes while there is light.
        late = action.round > house.gunnery.rounds - house.convoy.complete_success
        if (late or odds < SAFE_ODDS) and action.reached < house.convoy.partial_success:
            return Tactic.CHASE
    return Tactic.ENGAGE if odds >= SAFE_ODDS else Tactic.BREAK_OFF
