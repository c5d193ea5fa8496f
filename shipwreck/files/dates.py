"""Dates as people write them. One that could be either of two days is refused."""

import re
from contextlib import suppress
from datetime import date

from shipwreck.rules.errors import Unreadable

# Not the calendar module's, which follow the computer's language.
_MONTHS = "january february march april may june july august september october november december"
_BARE_DATE = re.compile(
    r"(?<==) *(\d{1,4}[-/.]\w{1,9}[-/.]\d{1,4}|\d{1,2}\w{0,2} \w{3,9},? \d{4}|\w{3,9} \d{1,2}\w{0,2},? \d{4})"
    r"(?= *(?:[,}#]|$))",
    re.MULTILINE,
)


def quote_dates(toml: str) -> str:
    """Returns the TOML with its bare dates in quotes, so that `read_date` can take any spelling."""
    return _BARE_DATE.sub(r' "\1"', toml)


def read_date(text: str) -> date:
    plain = re.sub(r"[t ]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th)\b", "", text.strip().casefold())
    parts = re.findall(r"\w+", re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain))
    days = set()
    if len(parts) == 3:
        one, two, three = parts
        for year, month, day in [(one, two, three), (three, two, one), (three, one, two)]:
            with suppress(ValueError, OverflowError):
                days |= {date(int(year), _month(month), int(day))} if len(year) == 4 else set()
    if len(days) > 1:
        raise Unreadable(f"'{text}' could be {' or '.join(map(str, sorted(days)))}. Write the one you mean.")
    if not days:
        raise Unreadable(f"should be a date with its whole year, as in 1943-07-01, not '{text[:40]}'.")
    return days.pop()


def _month(word: str) -> int:
    named = (n for n, name in enumerate(_MONTHS.split(), 1) if len(word) >= 3 and name.startswith(word))
    return next(named, 0) or int(word)
