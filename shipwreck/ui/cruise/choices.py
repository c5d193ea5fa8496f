"""The choices of whatever is being asked, each with its odds."""

from collections.abc import Iterator
from typing import Any

from attrs import frozen

from shipwreck.reports.cruise.show import risk_lines
from shipwreck.reports.words import capital, counted, listed, percent
from shipwreck.rules.cruise.action_orders import ActionOrders, Tactic
from shipwreck.rules.cruise.encounter import Manoeuvre
from shipwreck.rules.cruise.exits import Onward
from shipwreck.rules.cruise.house import House
from shipwreck.rules.cruise.prizes import BURN, MAN, PrizeCrews
from shipwreck.rules.cruise.strangers import Course
from shipwreck.rules.referee import Question


@frozen
class Choice:
    label: str
    answer: str
    note: str = ""


def choices(question: Question[Any], house: House) -> list[Choice]:
    match question:
        case Onward():
            return [
                Choice(exit.label, question.naming(exit), "\n".join(risk_lines(question, exit)))
                for exit in question.exits
            ]
        case Manoeuvre():
            return [Choice(capital(course), course, _range_odds(question, course)) for course in Course]
        case ActionOrders():
            tactics = (*question.tactics[1:], question.tactics[0])
            return [
                Choice(capital(tactic), tactic, " ".join(_gunnery(question, tactic))) for tactic in tactics
            ]
        case PrizeCrews():
            count, score = question.prizes.count, house.score
            worth = counted(count * (score.indiaman if question.prizes.indiamen else score.prize), "point")
            crews = listed(name for name, _ in question.options[MAN])
            source, them = ("The crew comes", "her") if count == 1 else ("The crews come", "them")
            burnt = counted(count * score.burnt, "point")
            return [
                Choice(f"Send {counted(count, 'prize')} home", MAN, f"{worth}. {source} from {crews}."),
                Choice(f"Burn {them}", BURN, f"{burnt}, and no ship is weakened."),
                *(Choice(capital(each), each) for each in question.options if each not in (MAN, BURN)),
            ]
    raise TypeError(question)


def _range_odds(question: Manoeuvre, course: Course) -> str:
    odds = ", ".join(f"{what} {percent(chance)}" for what, chance in question.odds(course).items())
    gauge = f" We {'keep' if question.stranger.gauge else 'gain'} the wind gauge."
    return f"The range {odds}." + gauge * (course is Course.CLOSE)


def _gunnery(orders: ActionOrders, tactic: Tactic) -> Iterator[str]:
    if (chance := orders.chance(tactic)) is not None:
        yield f"{percent(chance)} to {'get clear' if tactic is Tactic.BREAK_OFF else 'get among them'}."
    if tactic is Tactic.CONCENTRATE:
        yield "All on their weakest ship."
    for who, fire in (("We", orders.our_fire(tactic)), ("They", orders.their_fire(tactic))):
        if fire:
            yield f"{who} roll {fire.dice} {'die' if fire.dice == 1 else 'dice'}, hitting on 1–{fire.hit_on}."
