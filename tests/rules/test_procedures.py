import re
from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest

from shipwreck import rules
from shipwreck.files.procedures import with_house_numbers
from shipwreck.files.rulebook import rulebook
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.rules.dice import plain_die
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parameters import Day, Number, OneOf, SomeOf, Text, percentage
from shipwreck.rules.procedures import DiceOnlyReferee, Procedure, ProcedureResult

FUEL = percentage("fuel", "Fuel", "")
NAV = Number("nav", "Navigation", "", 0, -2, 3)
DAY = Day("date", "Date", "", date(1942, 1, 1))
ORDER = OneOf("order", "Order", "", {"close": 1, "run": 2})
EVERY = {each.id: (game, each) for game in GAMES for each in procedures(game)}


@pytest.mark.parametrize(
    ("parameter", "text", "value"),
    [
        (FUEL, "40", 40),
        (FUEL, " 0 % ", 0),
        (NAV, "-2", -2),
        (DAY, "1943-07-01", date(1943, 7, 1)),
        (ORDER, "Run", 2),
    ],
)
def test_values_are_read(parameter, text, value):
    assert parameter.read(text) == value


@pytest.mark.parametrize(
    ("parameter", "text", "reason"),
    [
        (FUEL, "130%", "from 0% to 100%, not 130%"),
        (FUEL, "-1", "from 0% to 100%"),
        (FUEL, "²", "whole number"),
        (FUEL, "9" * 5000, "whole number"),
        (NAV, "2%", "whole number"),
        (DAY, "1943-02-30", "not a date"),
        (ORDER, "clos", "Did you mean 'close'"),
        (SomeOf("broken", "Broken", "", {"radar": 1}), "galley", "Choose from: radar"),
    ],
    ids=lambda each: str(each)[:12],
)
def test_a_bad_value_is_refused_with_the_reason(parameter, text, reason):
    with pytest.raises(Refusal, match=reason):
        parameter.read(text)


def test_extra_facts_come_with_a_roll_and_do_not_divide_the_odds():
    def play(referee, fleet):
        lost = referee.roll(plain_die("lost", "Lost", 6, ""), PUBLIC)
        return ProcedureResult("storm" if lost > 2 else "none", {"fleet": fleet - lost})

    fleet = Text("fleet", "Fleet", "", "XT=10", lambda text: int(text.removeprefix("XT=")))
    zone = Procedure("zone", "Zone", "A zone", "", play, (fleet,), {"storm": "A storm", "reef": "A reef"})
    assert zone.roll(DiceOnlyReferee("", [4]), {}) == ProcedureResult("storm", {"fleet": 6})
    assert list(zone.odds({}).items()) == [("storm", Fraction(2, 3)), ("none", Fraction(1, 3))]


@pytest.mark.parametrize("id", EVERY)
def test_every_procedure_rolls_an_outcome_of_its_odds(id):
    procedure = with_house_numbers(*EVERY[id])
    odds = procedure.odds({})
    assert sum(odds.values()) == 1
    assert {procedure.roll(DiceOnlyReferee(str(seed)), {}).id for seed in range(30)} <= odds.keys()


@pytest.mark.parametrize("id", EVERY)
def test_every_procedure_has_a_page_in_its_rulebook(id):
    game, procedure = EVERY[id]
    assert procedure.rule in {section.id for section in rulebook(game).sections}


def test_the_rules_use_dates_but_never_the_clock():
    for path in Path(rules.__file__).parent.rglob("*.py"):
        assert not re.search(r"\bdate(time)?\.(today|now|utcnow)\b", path.read_text(encoding="utf-8")), path
