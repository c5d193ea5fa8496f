from collections import Counter
from fractions import Fraction

import pytest
from attrs import evolve

from shipwreck.rules.odds import chain_odds, odds
from shipwreck.rules.voyage.crossing import cross_zone, leave_port
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import Rounding
from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.mishaps import Mishap, roll_for_zone
from shipwreck.rules.voyage.state import Clock, Passage
from tests.support.voyage import scenario
from tools.voyages import MOST_ERRORS, THIRTY_UNITS, compare


def test_the_known_answers():
    zone = odds(lambda referee: roll_for_zone(2, 3, referee).mishap)
    assert zone == {None: Fraction(5, 6)} | dict.fromkeys(Mishap, Fraction(1, 36))
    assert 1 - zone[None] ** 8 == Fraction(1288991, 1679616)


def test_one_zone_worked_by_hand():
    # At Nav 12 nothing is lost to weather. Mutiny, or an odd collision, takes the only unit, and a storm's
    # check fails three times in ten.
    setting = scenario("fleet W=1; nav 12; to Quay")
    found = forecast(setting.plan, setting)
    assert (found.lost, found.turns_back) == (Fraction(3, 72), Fraction(3, 360))
    assert found.arrives == found.whole == Fraction(342, 360)
    assert found.losses == {0: Fraction(69, 72), 1: Fraction(3, 72)}


@pytest.mark.parametrize(
    ("plan", "rounding"),
    [
        ("fleet XT=1, HW=1; nav 3; ap 2; via Quay; to Haven", Rounding.NEAREST),
        ("fleet T=1, HT=1, XW=1; nav 4; ap 1; loyalty 4; to Haven", Rounding.UP),
    ],
)
def test_the_forecast_equals_every_branch_of_the_game_with_its_whole_fleet(plan, rounding):
    setting = scenario(plan, rounding=rounding)

    def step(passage, referee):
        if passage.calling:
            return leave_port(passage, passage.route, referee)
        passage = cross_zone(passage, setting, referee)
        return evolve(passage, track=(), clock=Clock(1, passage.clock.ap))

    endings, losses, whole = Counter(), Counter(), 0
    for end, chance in chain_odds(Passage.begin(setting.plan), step, lambda passage: passage.ending).items():
        endings[end.ending] += chance
        losses[end.lost.size] += chance
        whole += chance * (end.ending is Ending.ARRIVED and not end.lost.size)
    found = forecast(setting.plan, setting)
    assert endings == {
        Ending.ARRIVED: found.arrives,
        Ending.TURNED_BACK: found.turns_back,
        Ending.LOST: found.lost,
    }
    assert (found.whole, found.losses) == (whole, losses)


def test_the_forecast_agrees_with_seeded_crossings():
    setting = scenario(f"{THIRTY_UNITS}; nav 1; via Haven, Deep")
    assert sum(forecast(setting.plan, setting).losses.values()) == 1
    rows = [row for row in compare(setting.plan, setting, 3000) if row[1] > 0.005]
    assert len(rows) > 10
    assert [name for name, _, _, errors in rows if errors > MOST_ERRORS] == []


@pytest.mark.parametrize(("plan", "turns"), [("ap 4", 1), ("ap 3", 2), ("ap 9; via Haven", 2)])
def test_the_turns_with_no_mishap(plan, turns):
    setting = scenario(plan)
    assert forecast(setting.plan, setting).turns == turns
