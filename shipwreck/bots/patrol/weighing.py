"""What each choice in an attack is worth to a careful captain, in tons of shipping."""

from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.tactics.questions import Choice, Choose

_LOSS = 35_000
_DAMAGE = 8_000
_TORPEDO = 200
_FUEL = 200
"""For each per cent."""
_REPORT = 100
"""A gain, unless her standing order is radio silence."""


def worth(choice: Choice, question: Choose) -> float:
    odds = choice.odds
    risk = _LOSS * odds.lost + _DAMAGE * odds.damaged
    spent = _TORPEDO * choice.torpedoes * odds.fires + _FUEL * choice.fuel
    report = -_REPORT if question.scene.boat.orders.report is Report.NONE else _REPORT
    return float(odds.tons - risk - spent + report * (choice.report is Report.AFTER))


def best_choice(question: Choose) -> Choice:
    return max(question.options, key=lambda choice: worth(choice, question))
