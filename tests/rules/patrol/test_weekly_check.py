"""When the weekly check is made, and how each version is rolled."""

from datetime import date, timedelta

import pytest

from shipwreck.rules.errors import Illegal
from shipwreck.rules.patrol.limits import Checked
from tests.support.patrol import Drill

WEEK = 7 * 24


def days_of_checks(drill):
    return [(each.when - drill.sortie.sailed) / timedelta(days=1) for each in drill.told(Checked)]


@pytest.mark.parametrize(
    ("order", "days"), [("carry on", [7, 14]), ("check day 3", [3, 10]), ("check now", [0, 14])]
)
def test_there_is_one_check_a_week_on_the_day_picked_or_else_as_the_seventh_ends(order, days):
    assert days_of_checks(Drill().order(order).run(2 * WEEK)) == days


def test_picking_a_day_that_has_gone_by_does_not_dodge_the_check():
    assert days_of_checks(Drill().run(72).order("check day 2").run(WEEK)) == [7, 9]


def test_a_second_check_in_a_week_is_refused():
    drill = Drill().order("check now").run(WEEK - 3)
    with pytest.raises(Illegal, match="already"):
        drill.order("check now")


def test_only_a_check_that_matters_calls_the_captain():
    assert Drill().run(WEEK).calls == []
    assert Drill().load(detailed_check=6, area_late=6, seriousness=6).run(WEEK).calls == ["check"]


@pytest.mark.parametrize(
    ("fuel", "plus"), [(100, 0), (75.1, 0), (75, 1), (50.1, 1), (50, 3), (25, 3), (24.9, 5)]
)
@pytest.mark.parametrize(("version", "table"), [("simple", "simple-first"), ("detailed", "detailed-check")])
def test_one_fuel_line_applies(version, table, fuel, plus):
    assert Drill(breakdowns=version).set(fuel=fuel).order("check now").rolled(table)[0].total == 1 + plus


@pytest.mark.parametrize(
    ("version", "table", "torpedoes", "plus"),
    [
        ("simple", "simple-first", 7, 1),
        ("simple", "simple-first", 6, 2),
        ("detailed", "detailed-check", 6, 1),
    ],
)
def test_an_s_boat_adds_one_and_so_do_few_torpedoes_in_the_simple_version(version, table, torpedoes, plus):
    drill = Drill(breakdowns=version, type="s-boat").set(torpedoes=torpedoes).order("check now")
    assert drill.rolled(table)[0].total == 1 + plus


@pytest.mark.parametrize(("first", "second", "verdict"), [(3, 6, "quiet"), (4, 4, "scare"), (4, 5, "return")])
def test_the_simple_check_rolls_again_on_seven_and_turns_home_on_eight(first, second, verdict):
    drill = Drill(breakdowns="simple").set(fuel=50).load(simple_first=first, simple_second=second)
    assert drill.order("check now").told(Checked)[0].verdict == verdict
    assert drill.boat.course[-1:] == ("A2",) * (verdict == "return")
    assert drill.boat.returning == (verdict == "return")


def test_each_earlier_second_roll_adds_one_to_the_second_roll_alone():
    drill = Drill(breakdowns="simple").load(simple_first=[4, 3, 4, 4], simple_second=[3, 3, 3])
    for _ in range(4):
        drill.set(fuel=50).order("check now").run(WEEK)
    assert [each.total for each in drill.rolled("simple-second")] == [6, 7, 8]


@pytest.mark.parametrize(("face", "breaks"), [(4, False), (5, True)])
def test_the_detailed_check_breaks_something_on_six(face, breaks):
    drill = Drill().set(fuel=75).load(detailed_check=face).order("check now")
    assert bool(drill.told(Checked)[0].area) == breaks


@pytest.mark.parametrize(
    ("day", "radar", "areas"),
    [
        (date(1943, 6, 30), True, "batteries radar radar torpedoes torpedoes engines"),
        (date(1943, 7, 1), True, "batteries radar radar radar torpedoes engines"),
        (date(1943, 6, 30), False, "batteries engines engines torpedoes torpedoes engines"),
    ],
)
def test_the_area(day, radar, areas):
    for face, area in enumerate(areas.split(), 1):
        drill = Drill(sails=day, radar=radar).load(detailed_check=6, area_early=face, area_late=face)
        assert drill.order("check now").told(Checked)[0].area == area


def test_any_earlier_roll_of_the_area_adds_three_and_never_more():
    drill = Drill().load(detailed_check=[6] * 4, area_late=[1, 1, 6, 1], seriousness=[1, 2, 5, 2])
    checks = drill.run(4 * WEEK).told(Checked)
    assert [each.seriousness for each in checks] == [1, 5, 5, 5]
    assert drill.boat.faults.breakdowns == ()
