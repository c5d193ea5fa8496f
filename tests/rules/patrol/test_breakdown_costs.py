"""What each of the sixteen cells of the breakdown table costs in play."""

import pytest

from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.limits import Checked
from tests.support.patrol import Drill

WEEK = 7 * 24
# A fleet boat's knots at 1/3, 2/3, standard and full.
SURFACED, SUBMERGED = (6, 11, 15, 20), (2, 4, 6, 9)
THIRD, TWO_THIRDS, STANDARD, FULL = range(4)


def broken(area, seriousness, hour=0, **details):
    return Drill(hour, **details).breaks(area, seriousness)


def speed(drill, submerged=False):
    """The best that she makes in the next watch, when ordered to full speed."""
    depth = "submerged" if submerged else "surfaced"
    drill.set(miles=0, battery=100, course=("D2",)).order(f"speed full; submerged full; depth {depth}").run()
    assert drill.boat.submerged == submerged
    return (SUBMERGED if submerged else SURFACED).index(drill.boat.miles / 3)


def speeds(drill, watches, submerged=False):
    return [speed(drill, submerged) for _ in range(watches)]


def stays_down(drill, watches):
    return [drill.set(battery=100).order("depth submerged").run().boat.submerged for _ in range(watches)]


def charges(drill, watches):
    return [drill.set(battery=10).order("depth surfaced").run().boat.battery > 10 for _ in range(watches)]


def echoes(drill, watches):
    """How many of two forces she sees: one in her own hex, and one in the next."""
    drill.order("radar ignore").place().place(track="F2 F3", id=98)
    return [len(drill.run().sortie.radar) for _ in range(watches)]


def fires(drill, watches):
    drill.place()
    return [drill.set(torpedoes=24).attack().boat.torpedoes < 24 for _ in range(watches)]


def test_a_sound_boat_has_no_limits():
    assert (speed(Drill()), speed(Drill(), True)) == (FULL, FULL)
    assert (echoes(Drill(), 1), fires(Drill(), 1), charges(Drill(), 1)) == ([2], [True], [True])


def test_batteries_6_holds_her_to_standard_submerged_for_six_hours_all_of_which_she_may_spend_down():
    assert speeds(broken("batteries", 6), 3, submerged=True) == [STANDARD, STANDARD, FULL]


def test_batteries_7_allows_two_thirds_submerged_and_six_hours_down_in_eighteen():
    assert speeds(broken("batteries", 7), 2, submerged=True) == [TWO_THIRDS] * 2
    assert stays_down(broken("batteries", 7), 7) == [True] * 2 + [False] * 4 + [True]


def test_batteries_8_allows_one_hour_down_a_day_at_two_thirds_for_the_patrol():
    drill = broken("batteries", 8).run(2 * WEEK + 6).place()
    drill.attack(firing_range=1).attack(firing_range=1).run(18).attack(firing_range=1)
    # She dives for one attack a day, slowly; for another she must stay up, and fire from further off.
    assert [each.total for each in drill.rolled("firing-range")] == [1 + 2, 1 + 3, 1 + 2]
    assert stays_down(drill, 9) == [False] * 9


def test_batteries_8_leaves_her_on_the_surface_for_aircraft_to_find():
    for drill, attacked in ((Drill(6, air=True), False), (broken("batteries", 8, 6, air=True), True)):
        assert bool(drill.load(air_mission=1, air_finds=1).run().told(e.AircraftMet)) == attacked


def test_batteries_9_allows_one_third_submerged_and_no_recharging_for_the_patrol():
    drill = broken("batteries", 9).run(2 * WEEK)
    assert (speed(drill, submerged=True), charges(drill, 1)) == (THIRD, [False])


def test_radar_6_shows_only_her_own_hex_for_six_hours():
    assert echoes(broken("radar", 6), 3) == [1, 1, 2]


def test_radar_7_is_out_for_eighteen_hours():
    assert echoes(broken("radar", 7), 7) == [0] * 6 + [2]


def test_radar_8_is_out_until_the_next_check():
    assert echoes(broken("radar", 8).run(2 * WEEK - 3), 2) == [0, 2]


def test_radar_9_is_out_for_the_patrol():
    assert echoes(broken("radar", 9).run(3 * WEEK), 1) == [0]


def test_torpedoes_6_costs_nothing():
    drill = broken("torpedoes", 6)
    assert (drill.boat.faults.breakdowns, fires(drill, 1)) == ((), [True])


def test_torpedoes_7_stops_her_firing_for_eighteen_hours():
    assert fires(broken("torpedoes", 7), 7) == [False] * 6 + [True]


def test_torpedoes_8_stops_her_firing_until_the_next_check():
    assert fires(broken("torpedoes", 8).run(2 * WEEK - 3), 2) == [False, True]


def test_torpedoes_9_stops_her_firing_for_the_patrol():
    assert fires(broken("torpedoes", 9).run(3 * WEEK), 1) == [False]


def test_engines_6_holds_her_to_standard_surfaced_for_six_hours():
    assert speeds(broken("engines", 6), 3) == [STANDARD, STANDARD, FULL]


def test_engines_7_allows_two_thirds_surfaced_and_no_recharging_for_eighteen_hours():
    assert speeds(broken("engines", 7), 7) == [TWO_THIRDS] * 6 + [FULL]
    assert charges(broken("engines", 7), 7) == [False] * 6 + [True]


def test_engines_8_allows_two_thirds_if_staying_and_standard_if_returning():
    drill = broken("engines", 8).run(2 * WEEK)
    assert (speed(drill), speed(drill.order("home"))) == (TWO_THIRDS, STANDARD)


def test_engines_9_allows_two_thirds_even_if_returning():
    drill = broken("engines", 9).run(2 * WEEK)
    assert (speed(drill), speed(drill.order("home"))) == (TWO_THIRDS, TWO_THIRDS)


def test_timers_run_side_by_side_and_the_strictest_wins():
    drill = broken("engines", 7).run(12).breaks("engines", 6)
    assert speeds(drill, 3) == [TWO_THIRDS, TWO_THIRDS, FULL]
    drill = broken("engines", 7).run(15).breaks("engines", 6)
    assert speeds(drill, 3) == [TWO_THIRDS, STANDARD, FULL]


def test_after_a_final_result_only_other_areas_can_break():
    drill = broken("engines", 8).breaks("engines", 9).breaks("radar", 7)
    assert [(each.area, each.seriousness) for each in drill.boat.faults.breakdowns] == [
        ("engines", 8),
        ("radar", 7),
    ]


@pytest.mark.parametrize(
    ("area", "advice"),
    [
        ("batteries", "none divided xo-return all-return"),
        ("radar", "none none divided xo-alone"),
        ("torpedoes", "none none divided all-return"),
        ("engines", "none divided xo-return all-return"),
    ],
)
def test_the_officers_advise_but_the_captain_decides(area, advice):
    drills = [broken(area, seriousness) for seriousness in (6, 7, 8, 9)]
    assert [drill.told(Checked)[0].advice for drill in drills] == advice.split()
    assert not any(drill.boat.returning for drill in drills)


@pytest.mark.parametrize(
    ("task", "advice"), [("spy", "none"), ("supply", "none"), ("reconnaissance", "all-return")]
)
def test_a_spy_or_supply_mission_needs_no_torpedoes(task, advice):
    assert broken("torpedoes", 9, task=task).told(Checked)[0].advice == advice
