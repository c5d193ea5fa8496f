"""The breakdown log, for a patrol that is played somewhere else."""

import re
from datetime import date, datetime, time, timedelta

from attrs import evolve, frozen

from shipwreck.rules.errors import Illegal, Unreadable, suggest
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.parsing import (
    after_keyword,
    find_named,
    fold_name,
    fold_number,
    split_commas,
    split_lines,
)
from shipwreck.rules.patrol.breakdowns import WEEK, Condition, Verdict, Version
from shipwreck.rules.patrol.events import OrdersGiven
from shipwreck.rules.patrol.limits import weekly_check
from shipwreck.rules.patrol.state import Logbook
from shipwreck.rules.referee import Question, Referee

CLOSE = "close"
SETTINGS: dict[str, tuple[str, bool]] = {
    "s-boat": ("s_boat", True),
    "fleet boat": ("s_boat", False),
    "radar": ("radar", True),
    "no radar": ("radar", False),
    "special mission": ("errand", True),
    "ordinary mission": ("errand", False),
}
_WHEN = re.compile(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})(?:[ T]+([0-9]{1,2})(?::?([0-9]{2}))?)?")


@frozen
class WeeklyEntry(Question[Logbook | None]):
    """Asks for the boat's state at the next check. An answer that reads as None closes the log."""

    kind = "check"
    logbook: Logbook

    @property
    def usual_date(self) -> datetime:
        return self.logbook.now + timedelta(days=WEEK * bool(self.logbook.checks))

    @property
    def prompt(self) -> str:
        return (
            "Enter a check, as in 'date 1943-05-08 14:00, fuel 70, torpedoes 50', with percentages. "
            f"Add any of: {', '.join(SETTINGS)}. '{CLOSE}' ends the log."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        book = self.logbook
        return (
            CLOSE,
            f"date {self.usual_date:%Y-%m-%d %H:%M}, fuel {book.fuel:g}, torpedoes {book.torpedoes:g}",
        )

    def read(self, text: str) -> Logbook | None:
        if fold_name(text) == CLOSE:
            return None
        book = evolve(self.logbook, now=self.usual_date)
        items = [item for part in split_lines(text) for item in split_commas(part)]
        for word in ("date", "fuel", "torpedoes"):
            if sum(after_keyword(word, item) is not None for item in items) > 1:
                raise Unreadable(f"'{word}' is given twice. Keep one.")
        for item in items or [""]:
            if (value := after_keyword("date", item)) is not None:
                book = evolve(book, now=_when(value))
            elif (value := after_keyword("fuel", item)) is not None:
                book = evolve(book, fuel=_percentage(value, "Fuel"))
            elif (value := after_keyword("torpedoes", item)) is not None:
                book = evolve(book, torpedoes=_percentage(value, "Torpedoes"))
            elif setting := find_named(item, SETTINGS):
                book = evolve(book, **dict([setting]))  # type: ignore[arg-type]
            else:
                hint = suggest(item, ["date", "fuel", "torpedoes", CLOSE, *SETTINGS])
                raise Unreadable(f"'{item}' is not part of an entry. {hint}")
        if self.logbook.checks and book.now <= self.logbook.now:
            raise Illegal(
                f"The last check was at {self.logbook.now:%Y-%m-%d %H:%M}. This one must be later.",
                "breakdowns",
            )
        return book


def _when(text: str) -> datetime:
    try:
        if found := _WHEN.fullmatch(text.strip()):
            year, month, day, hour, minute = (int(number or 0) for number in found.groups())
            if 1900 <= year <= 2100:
                return datetime.combine(date(year, month, day), time(hour, minute))
    except ValueError:
        pass
    raise Unreadable(f"'{text}' is not a date. Write the year first, as in 1943-05-08 or 1943-05-08 14:00.")


def _percentage(text: str, what: str) -> float:
    number = re.fullmatch(r"([0-9]{1,4}(?:\.[0-9]{1,4})?)%?", fold_number(text))
    if not number or float(number[1]) > 100:
        raise Unreadable(f"{what} is a percentage of a full load, from 0 to 100, so it cannot be '{text}'.")
    return float(number[1])


def keep_log(book: Logbook, version: Version, referee: Referee) -> Logbook | None:
    entered = referee.ask(WeeklyEntry(PLAYER, book))
    if entered is None:
        return None
    referee.tell(OrdersGiven(f"fuel {entered.fuel:g}%, torpedoes {entered.torpedoes:g}%"), PUBLIC)
    condition = Condition(entered.s_boat, entered.fuel, entered.torpedoes, entered.now.date(), entered.radar)
    faults, checked = weekly_check(book.faults, version, condition, entered.now, entered.errand, referee)
    must_return = book.must_return or checked.verdict is Verdict.RETURN
    return evolve(entered, faults=faults, checks=book.checks + 1, must_return=must_return)
