"""Standing answers: what a side has said, in public, that it will answer on initiative and the re-plot."""

import re
from collections.abc import Iterable

from attrs import evolve

from shipwreck.rules.campaign.events import InitiativeAnswer, ReplotAnswer, StandingAnswers
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.events import Entry, Seat
from shipwreck.rules.parsing import fold_name, pick_named

STANDING_WORDINGS = "'standing initiative first|second|ask' or 'standing replot no|ask'"
_LINE = re.compile(r"standing:?\s*(initiative|re-?plot)\b[\s:]*(.*)", re.IGNORECASE)


def standing_answers(log: Iterable[Entry], side: Seat) -> StandingAnswers:
    left = [event for _, _, event in log if isinstance(event, StandingAnswers) and event.side == side]
    return left[-1] if left else StandingAnswers(side)


def is_standing_line(line: str) -> bool:
    return bool(_LINE.fullmatch(line))


def read_standing(answers: StandingAnswers, lines: Iterable[str]) -> StandingAnswers:
    """The answers as these lines leave them."""
    for line in lines:
        if not (found := _LINE.fullmatch(line)):
            raise Unreadable(f"'{line}' is not a standing answer. Write {STANDING_WORDINGS}.")
        if fold_name(found[1]) == "initiative":
            known = {each.value: each for each in InitiativeAnswer}
            answers = evolve(answers, initiative=pick_named(found[2], known, "'first', 'second' or 'ask'"))
        else:
            offers = {each.value: each for each in ReplotAnswer} | {"pass": ReplotAnswer.NO}
            answers = evolve(answers, replot=pick_named(found[2], offers, "'no' or 'ask'"))
    return answers
