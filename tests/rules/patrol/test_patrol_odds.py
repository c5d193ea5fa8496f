"""The odds of the playing code, against known answers and a second reading of the rules in icepool."""

from fractions import Fraction
from itertools import combinations, product

import icepool
import pytest
from icepool import d6

from shipwreck.rules.patrol.procedures import PROCEDURES

BOTH = (False, True)
FUELS = (100, 76, 75, 51, 50, 25, 24, 0)
AREAS = ("batteries", "radar", "torpedoes", "engines")


def odds(id, **given):
    """Parameters are given as a player types them, but for flags."""
    procedure = next(each for each in PROCEDURES if each.id == id)
    parameters = {each.keyword: each for each in procedure.parameters}

    def read(name, value):
        if isinstance(value, tuple):
            return frozenset(map(parameters[name].read, value))
        return value if isinstance(value, bool) else parameters[name].read(str(value))

    return procedure.odds({name: read(name, value) for name, value in given.items()})


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def on(*rows):
    """A d6, from (faces, result) pairs in order."""
    return icepool.Die([result for faces, result in rows for _ in range(faces)])


def wear(s_boat, fuel):
    return s_boat + (5 if fuel < 25 else 3 if fuel <= 50 else 1 if fuel <= 75 else 0)


def simple(s_boat, fuel, torpedoes, earlier):
    roll = d6 + wear(s_boat, fuel) + (torpedoes <= 50)
    return (roll >= 7).if_else((roll + earlier >= 8).if_else("return", "scare"), "quiet")


def detailed(s_boat, fuel, date, no_radar, broken):
    radar = 3 if date >= "1943-07-01" else 2
    area = on(
        (1, "batteries"),
        (radar, "engines" if no_radar else "radar"),
        (4 - radar, "torpedoes"),
        (1, "engines"),
    )
    fault = icepool.map(lambda area, face: f"{area}-{face + 3 * (area in broken)}", area, d6)
    return (d6 + wear(s_boat, fuel) >= 6).if_else(fault, "quiet")


def sub_attack(night, air, report_first, escorts):
    fate = (d6 + escorts // 2).map(lambda n: "driven-off" if n <= 3 else "damaged" if n <= 5 else "sunk")
    before, during = fate.map(lambda end: f"before-{end}"), fate.map(lambda end: f"during-{end}")
    run = on((3 if air else 2, before), (2, during), (1 if air else 2, "undetected"))
    sighted = (d6 <= (2 if report_first else 3)).if_else(run, "no-position")
    return (d6 <= (2 if night else 3)).if_else(sighted, "no-contact")


def air_attack():
    found = on((4, "driven-off"), (1, "damaged"), (1, "sunk"))
    return on((4, found), (2, on((3, "dives"), (3, "unseen"))))


SWEEPS = {
    "breakdown-simple": (
        simple,
        {"s_boat": BOTH, "fuel": FUELS, "torpedoes": (100, 51, 50, 0), "earlier": (0, 1, 2, 3, 7)},
    ),
    "breakdown-detailed": (
        detailed,
        {
            "s_boat": BOTH,
            "fuel": FUELS,
            "date": ("1942-01-01", "1943-06-30", "1943-07-01"),
            "no_radar": BOTH,
            "broken": [each for size in (0, 1, 4) for each in combinations(AREAS, size)],
        },
    ),
    "sub-attack": (sub_attack, {"night": BOTH, "air": BOTH, "report_first": BOTH, "escorts": range(13)}),
    "air-attack": (air_attack, {}),
}


@pytest.mark.parametrize("id", SWEEPS)
def test_odds_equal_an_independent_calculation(id):
    calculation, ranges = SWEEPS[id]
    for values in product(*ranges.values()):
        given = dict(zip(ranges, values, strict=True))
        assert odds(id, **given) == chances(calculation(**given)), given


@pytest.mark.parametrize(
    ("given", "chance"),
    [({"s_boat": True, "fuel": 75}, "1/18"), ({"fuel": 50}, "1/6"), ({"fuel": 24}, "5/9")],
)
def test_known_chances_of_turning_home(given, chance):
    assert odds("breakdown-simple", **given)["return"] == Fraction(chance)


@pytest.mark.parametrize(("report_first", "chance"), [(False, "1/6"), (True, "1/9")])
def test_known_chances_of_firing(report_first, chance):
    found = odds("sub-attack", report_first=report_first)
    assert sum(found[each] for each in found if each.startswith(("undetected", "during"))) == Fraction(chance)


def test_known_chances_against_aircraft():
    known = {"sunk": "1/9", "damaged": "1/9", "driven-off": "4/9", "dives": "1/6", "unseen": "1/6"}
    assert {outcome: str(chance) for outcome, chance in odds("air-attack").items()} == known


def test_the_defaults_are_a_full_fleet_boat_early_in_1942():
    assert odds("breakdown-simple") == {"quiet": 1}
    assert odds("breakdown-detailed") == chances(detailed(False, 100, "1942-01-01", False, ()))
    assert odds("sub-attack") == chances(sub_attack(False, False, False, 0))
