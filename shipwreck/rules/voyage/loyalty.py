"""The loyalty check: our own d10, or the result of a game master's."""

from functools import cache
from typing import ClassVar

from attrs import frozen

from shipwreck.rules.dice import Mark, Table, success_on
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parsing import pick_named
from shipwreck.rules.referee import Question, Referee
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.mishaps import Mishap, less_nav


@cache
def loyalty_table(loyalty: int, sides: int) -> Table[bool]:
    bands = success_on(loyalty, sides, "passed", "failed")
    return Table("loyalty", "Loyalty check", sides, bands, "loyalty", Mark.HOUSE, open_ended=True)


def nav_that_counts(mishap: Mishap | None, nav: int) -> int:
    return nav if mishap is Mishap.OMENS else 0


def roll_loyalty(mishap: Mishap | None, loyalty: int, nav: int, house: House, referee: Referee) -> bool:
    # Taking Nav from the die is the same as adding it to the loyalty, and shows beside the roll.
    table = loyalty_table(loyalty, house.loyalty_die)
    return referee.roll(table, PUBLIC, modifiers=less_nav(nav_that_counts(mishap, nav)))


@frozen
class LoyaltyResult(Question[bool | None]):
    """Whether the fleet passed the game master's own check, or None to leave it to our die."""

    kind: ClassVar[str] = "loyalty"
    zone: str
    mishap: Mishap
    nav: int
    """The modifier to the check, if it has one."""

    @property
    def prompt(self) -> str:
        modified = f", modified by Nav {self.nav}" if self.nav else ""
        return f"{self.mishap.label}, {self.zone}. Enter the result of the loyalty check{modified}, or roll."

    @property
    def choices(self) -> tuple[str, ...]:
        return ("roll", "pass", "fail")

    def read(self, text: str) -> bool | None:
        words = {"roll": "roll", "pass": "pass", "fail": "fail", "passed": "pass", "failed": "fail"}
        return {"roll": None, "pass": True, "fail": False}[pick_named(text, words, "the result of a check")]
