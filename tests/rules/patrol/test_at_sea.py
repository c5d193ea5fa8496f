"""The house rules around the published ones: fuel, depth, radar, tasks, going home and careers."""

from datetime import date, timedelta

import pytest
from attrs import evolve

from shipwreck.files.patrol.scenario import house_numbers
from shipwreck.reports.patrol import names
from shipwreck.rules.errors import Illegal, Refusal
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.navigation import passage
from tests.support.patrol import BASE, Drill


def test_a_course_costs_the_days_and_fuel_that_were_shown():
    drill = Drill(air=True).order("course H1 K3")
    shown = passage(drill.boat, drill.state.scenario, BASE)
    drill.run(round(shown.days * 24))
    assert (drill.boat.at, drill.calls) == ("K3", ["arrived"])
    assert 100 - drill.boat.fuel == pytest.approx(shown.fuel)
    assert "H1" in drill.sortie.track
    assert [each.to for each in drill.told(e.Moved)] == list(drill.sortie.track[1:])


def test_going_faster_takes_fewer_days_and_more_fuel():
    drills = [Drill().order(f"course L2; speed {speed}") for speed in ("1/3", "2/3", "standard", "full")]
    shown = [passage(drill.boat, drill.state.scenario, BASE) for drill in drills]
    assert sorted(shown, key=lambda each: each.fuel) == sorted(shown, key=lambda each: -each.days) == shown


def test_the_captain_is_warned_in_time_to_get_home_and_is_lost_if_she_runs_dry():
    drill = Drill().set(fuel=13)
    while "fuel" not in drill.calls:
        drill.run()
    assert drill.order("home").run(96).sortie.ending == "home"
    assert Drill().set(fuel=1).run(48).sortie.ending == "adrift"


def test_a_homeward_boat_slows_to_make_her_fuel_last():
    drill = Drill().set(fuel=8).order("home; speed full").run(96)
    assert (len(drill.told(e.Slowed)), drill.sortie.ending) == (1, "home")


def test_submerged_she_spends_battery_and_no_fuel_until_she_must_come_up_and_charge():
    drill = Drill().set(battery=20).order("depth submerged").run(9)
    assert [(each.submerged, each.battery, each.fuel < 100) for each in drill.told(e.Watch)] == [
        (True, 11, False),
        (True, 2, False),
        (False, 38, True),
    ]


@pytest.mark.parametrize(
    ("depth", "air", "watches"),
    [
        ("surfaced", True, "........"),
        ("cautious", False, "........"),
        ("cautious", True, "..xxxx.."),
        ("by day", False, "..xxxx.."),
        ("submerged", False, "xxxxxxxx"),
    ],
)
def test_depth_orders(depth, air, watches):
    drill = Drill(air=air).order(f"depth {depth}").run(24)
    assert "".join(".x"[each.submerged] for each in drill.told(e.Watch)) == watches


@pytest.mark.parametrize(
    ("radar", "depth", "seen"),
    [(True, "surfaced", ("F2",)), (True, "submerged", ()), (False, "surfaced", ())],
)
def test_radar_shows_the_next_hexes_while_surfaced(radar, depth, seen):
    drill = Drill(radar=radar).place(track="F2 F3").place(track="G2 G3", id=98)
    assert drill.order(f"depth {depth}; radar ask").run().sortie.radar == seen
    assert drill.run().calls == ["radar"] * len(seen)


def test_a_chase_closes_the_contact_and_returns_to_station_without_a_call():
    drill = Drill().place(track="F2 F3").run(24)
    assert drill.boat.at == "F2"
    drill.intent = "let go"
    assert (drill.attack().run(24).boat.at, drill.calls) == ("E2", [])


def test_a_chase_keeps_the_waypoints_that_lie_ahead():
    drill = Drill().place(track="E1 F1").order("course H3 K1").run(24)
    assert drill.boat.at == "E1"
    assert {"H3", "K1"} <= set(drill.boat.course)


def test_an_order_to_ignore_the_radar_ends_a_chase():
    assert Drill().place(track="F2 F3").run(6).order("radar ignore").run(24).boat.at == "E2"


@pytest.mark.parametrize(("age", "at"), [(1, "H2"), (6, "G2")])
def test_a_hint_is_sometimes_stale(age, at):
    drill = Drill().place(track="G2 H2 I2", hours_a_hex=40).run(48).load(hint=1, hint_age=age).run(9)
    assert [each.at for each in drill.told(e.Hinted)] == [at]


def test_a_report_on_warships_earns_most_and_reporting_first_doubles_it():
    def credit(kind, report):
        return Drill().place(kind=kind).order(f"report {report}").attack().sortie.credit

    assert credit(0, "after") < credit(1, "after") < credit(2, "after") == credit(2, "first") / 2


@pytest.mark.parametrize(
    ("task", "hours", "score"),
    [("hunt", 240, 10), ("reconnaissance", 42, 15), ("spy", 6, 20), ("supply", 30, 25)],
)
def test_tasks(task, hours, score):
    drill = Drill(task=task).run(hours - 3)
    assert points(drill.sortie, drill.state.scenario).task == 0
    assert (points(drill.run().sortie, drill.state.scenario).task, drill.calls) == (score, ["task"])
    assert drill.boat.torpedoes == (12 if task == "supply" else 24)


def test_nothing_is_landed_from_under_water():
    assert Drill(task="spy").order("depth submerged").run(24).sortie.watches_on_task == 0


@pytest.mark.parametrize("order", ["course K2", "stay", "chase"])
def test_turning_home_is_for_good(order):
    with pytest.raises(Illegal, match="for good"):
        Drill().order("home").run().order(order)


@pytest.mark.parametrize(
    "order", ["course L3", "course Z99", "speed warp", "wait 0", "check day 8", "chase", ";"]
)
def test_bad_orders_are_refused(order):
    with pytest.raises(Refusal):
        Drill().order(order)


def test_the_captain_is_called_when_asked():
    drill = Drill().order("wait 2")
    assert (list(drill.run(45).calls), drill.run().calls) == ([], ["time"])


def test_she_turns_home_when_her_stores_are_out():
    drill = Drill(type="s-boat").run(28 * 24 - 3)
    assert not drill.boat.returning
    assert drill.run().told(e.TurnedHome) == [e.TurnedHome("stores")]


@pytest.mark.parametrize(("damaged", "days"), [(False, 21), (True, 60)])
def test_a_refit_mends_everything_and_takes_longer_after_damage(damaged, days):
    drill = Drill(patrols=2).breaks("radar", 9).set(damaged=damaged, torpedoes=0).order("home").run(96)
    came_in = drill.boat.now.date()
    boat = drill.step("sail").step().boat
    assert boat.now.date() == came_in + timedelta(days=days)
    assert (boat.fuel, boat.salvo, boat.damaged, boat.faults.broken, boat.radar) == (
        100,
        4,
        False,
        (),
        "working",
    )


def refitted(choice):
    drill = Drill(patrols=3, radar=False, sails=date(1942, 1, 1)).order("home").run(96).step(choice)
    return drill if drill.state.over else drill.step().order("stay")


def test_each_refit_does_what_it_says():
    assert [refitted(each).boat.radar for each in ("sail", "radar")] == ["out", "working"]
    assert refitted("tanks").run(24).boat.fuel == pytest.approx(99)
    assert refitted("drill").place(track="A2 A3").attack().rolled("firing-range")[0].total == 5
    assert refitted("retire").state.over


def test_a_refit_is_kept_and_not_offered_again():
    drill = refitted("radar").order("home").run().step("sail")
    assert drill.asked[-1].choices == ("sail", "tanks", "drill", "retire")


def test_a_career_ends_with_the_loss_of_the_boat():
    drill = Drill(patrols=2).place("escort").attack(detection=1, withdrawal=1)
    assert (drill.state.over, len(drill.state.record)) == (True, 1)


def test_an_order_to_stay_ends_a_chase_before_she_has_left_her_station():
    drill = Drill().order("radar ask").place(track="F2 G2").run().order("chase").run()
    assert drill.order("stay").run(18).boat.at == "E2"


def with_house(drill, **changes):
    scenario = drill.state.scenario
    drill.state = evolve(drill.state, scenario=evolve(scenario, house=evolve(scenario.house, **changes)))
    return drill


@pytest.mark.parametrize("dawn", range(3, 10))
def test_the_radio_is_heard_once_a_day_whenever_dawn_is(dawn):
    drill = with_house(Drill(), sea=evolve(house_numbers().sea, dawn=dawn))
    assert len(drill.run(48).rolled("hint")) == 2


def test_a_hunt_of_less_than_whole_days_is_told_in_hours():
    drill = with_house(Drill(), tasks=tuple(evolve(task, watches=12) for task in house_numbers().tasks)).run()
    assert names.task(drill.sortie, drill.state.scenario) == ("Spend 36 hours in Narrows.", "3 of 36 hours")
