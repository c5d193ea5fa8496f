"""The attack chart, aircraft and damage, as a patrol plays them."""

from datetime import date
from fractions import Fraction

import pytest

from shipwreck.rules.patrol import events as e
from tests.support.patrol import Drill

DAY, NIGHT = 9, 0
FACES = range(1, 7)
CONVOY = "tanker escort"


def meeting(ships=CONVOY, hour=NIGHT, **details):
    return Drill(hour, **details).place(ships)


def under_aircraft(depth="surfaced"):
    return meeting(hour=DAY, air=True).order(f"depth {depth}")


def blow(drill):
    return drill.told(e.RunEnded)[-1].run.blow


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(("hour", "most"), [(3, 2), (6, 3), (15, 3), (18, 2)])
def test_sighting(hour, most, face):
    drill = meeting(hour=hour).attack(sight_day=face, sight_night=face)
    assert bool(drill.told(e.ForceSighted)) == bool(drill.told(e.Reported)) == (face <= most)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(
    ("intent", "most", "reports"), [("report after", 3, 1), ("report first", 2, 1), ("no report", 3, 0)]
)
def test_position_and_the_report_that_goes_whatever_follows(intent, most, reports, face):
    drill = meeting()
    drill.intent = f"attack, {intent}"
    drill.attack(position=face, position_late=face)
    assert drill.boat.torpedoes == (20 if face <= most else 24)
    assert len(drill.told(e.Reported)) == reports


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(("air", "before", "during"), [(False, 2, 4), (True, 3, 5)])
def test_detection(air, before, during, face):
    drill = under_aircraft().attack(
        air_mission=1 if air else 6, detection=face, detection_air=face, counterattack=1
    )
    assert bool(drill.told(e.Fired)) == (face > before)
    assert bool(drill.rolled("counterattack")) == (face <= during)


@pytest.mark.parametrize(("face", "ship"), list(enumerate(["destroyer", "light-cruiser", "carrier"])))
@pytest.mark.parametrize("plus", [1, 2])
def test_target(face, plus, ship):
    drill = meeting("destroyer carrier light-cruiser").attack(target=2 * face + plus)
    assert drill.told(e.Fired)[0].target.id == ship


def test_an_absent_class_is_rolled_again():
    assert meeting().attack(target=[3, 4, 1]).told(e.Fired)[0].target.id == "escort"


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(("escorts", "bonus"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)])
def test_counterattack(escorts, bonus, face):
    drill = meeting("light-cruiser" + " escort" * escorts).attack(detection=1, counterattack=face)
    total = face + bonus
    assert blow(drill) == ("driven-off" if total <= 3 else "damaged" if total <= 5 else "sunk")


def test_an_escort_that_is_sunk_still_counts():
    drill = meeting("escort escort").attack(
        detection=3, target=1, torpedo_hits=1, torpedo_duds=1, counterattack=3
    )
    assert (len(drill.sortie.kills), blow(drill)) == (1, "damaged")


def test_an_unarmed_force_can_only_drive_the_boat_off():
    assert blow(meeting("tanker").attack(detection=1, counterattack=6)) == "driven-off"


@pytest.mark.parametrize(("detection", "runs"), [(1, 1), (6, 2)])
def test_a_boat_that_is_driven_off_attacks_no_more_that_watch(detection, runs):
    drill = meeting("tanker").place("coaster", id=98).attack(sight_night=[1, 1], detection=detection)
    assert len(drill.told(e.RunBegan)) == runs


@pytest.mark.parametrize(("report", "sent"), [("first", 1), ("after", 1), ("none", 0)])
def test_a_boat_ordered_not_to_attack_sights_reports_and_stops(report, sent):
    drill = meeting().order(f"attack never; report {report}").attack()
    assert (len(drill.told(e.ForceSighted)), len(drill.told(e.Reported))) == (1, sent)
    assert not drill.told(e.RunBegan)


@pytest.mark.parametrize(("report", "credit"), [("first", 2), ("after", 0)])
def test_a_sunk_boat_sends_nothing_more(report, credit):
    drill = meeting().order(f"attack always; report {report}")
    drill.attack(position_late=1, detection=1, counterattack=6, withdrawal=1)
    assert (drill.sortie.ending, drill.sortie.credit) == ("sunk", credit)


def test_a_force_is_reported_once_and_a_second_run_does_not_wait_for_the_radio():
    drill = meeting().order("report first").attack().attack()
    assert len(drill.told(e.Reported)) == len(drill.rolled("position-late")) == len(drill.told(e.Fired)) == 1
    assert "attack, report first" not in drill.asked[-1].choices


@pytest.mark.parametrize(("face", "result"), list(enumerate(["driven-off"] * 4 + ["damaged", "sunk"], 1)))
def test_an_aircraft_that_finds_the_boat_attacks_and_the_chart_does_not_run(face, result):
    drill = under_aircraft().attack(air_mission=1, air_finds=4, air_strike=face)
    assert drill.told(e.AircraftMet) == [e.AircraftMet(result)]
    assert (drill.boat.damaged, bool(drill.sortie.ending)) == (face == 5, face == 6)
    assert not drill.told(e.ForceSighted)


@pytest.mark.parametrize("face", FACES)
def test_an_aircraft_that_misses_is_seen_and_reported_or_else_the_chart_runs(face):
    drill = under_aircraft().attack(air_mission=1, air_finds=5, air_seen=face)
    assert bool(drill.rolled("detection-air")) == (face > 3)
    assert "aircraft" not in [each.what for each in drill.told(e.Reported)]
    assert drill.boat.submerged == (face <= 3)
    drill.run()
    assert ("aircraft" in [each.what for each in drill.told(e.Reported)]) == (face <= 3)


def test_a_submerged_boat_neither_sees_aircraft_nor_is_seen():
    drill = under_aircraft("submerged").attack(air_mission=1, air_finds=1, air_seen=1)
    assert not drill.told(e.AircraftMet)
    assert drill.rolled("detection-air")


@pytest.mark.parametrize("face", FACES)
def test_damage_leaves_no_tubes_or_two(face):
    drill = meeting().attack(detection=1, counterattack=4, boat_damage=face).attack().attack()
    assert drill.boat.torpedoes == (24 if face <= 3 else 20)
    assert "action" in drill.calls


@pytest.mark.parametrize("face", FACES)
def test_second_damage_is_a_sinking_which_a_six_survives(face):
    drill = meeting().attack(detection=1, counterattack=4)
    drill.attack(detection=1, counterattack=4, withdrawal=face)
    assert drill.state.over
    assert (drill.sortie.ending, drill.sortie.ending.returned) == (
        ("withdrew", True) if face == 6 else ("sunk", False)
    )


@pytest.mark.parametrize(
    ("boat", "sails", "face", "duds"),
    [
        ("fleet", date(1943, 6, 30), 3, 0),
        ("fleet", date(1943, 6, 30), 4, 4),
        ("fleet", date(1943, 7, 1), 5, 0),
        ("fleet", date(1943, 7, 1), 6, 4),
        ("s-boat", date(1942, 7, 1), 5, 0),
    ],
)
def test_early_torpedoes_are_often_duds(boat, sails, face, duds):
    drill = meeting("freighter", type=boat, sails=sails).attack(torpedo_hits=1, torpedo_duds=face)
    assert (drill.told(e.Fired)[0].duds, drill.sortie.tons) == (duds, 0 if duds else 4800)


@pytest.mark.parametrize(
    ("ship", "face", "inches", "hits"), [("tanker", 1, 16, 4), ("coaster", 1, 16, 3), ("tanker", 6, 28, 1)]
)
def test_hits_depend_on_range_and_target(ship, face, inches, hits):
    drill = meeting(ship).attack(firing_range=face, torpedo_hits=(1, 2, 3, 4), torpedo_duds=1)
    assert [(each.inches, each.hits) for each in drill.told(e.Fired)] == [(inches, hits)]


def test_hits_on_a_ship_add_up_over_attacks():
    drill, one_hit = meeting("tanker"), {"torpedo_hits": (1, 6, 6, 6), "torpedo_duds": 1}
    assert [drill.attack(**one_hit).sortie.tons for _ in range(2)] == [0, 10_000]


@pytest.mark.parametrize(
    ("ships", "damaged", "choice", "sky", "expected"),
    [
        (CONVOY, False, "attack, report after", "odds", "1/3 1/9 1/18"),
        (CONVOY, False, "attack, report first", "odds", "2/9 2/27 1/27"),
        (CONVOY, False, "attack, no report", "odds_with_aircraft", "1/4 5/36 5/72"),
        (CONVOY, True, "attack, report after", "odds", "1/3 0 1/6"),
        ("tanker escort escort", False, "attack, report after", "odds", "1/3 1/9 1/9"),
        ("tanker", False, "attack, report after", "odds", "1/3 0 0"),
        (CONVOY, False, "report only", "odds", "0 0 0"),
    ],
)
def test_the_odds_shown_at_a_contact(ships, damaged, choice, sky, expected):
    drill = meeting(ships, DAY, air=True).set(damaged=damaged).attack()
    shown = drill.asked[0].details[sky][choice]
    assert [Fraction(shown[key]) for key in ("fires", "damaged", "sunk")] == [
        Fraction(each) for each in expected.split()
    ]
