import re
from fractions import Fraction

import pytest
from attrs import evolve

from shipwreck.files.scenarios import with_options
from shipwreck.rules.cruise.book import table_of
from shipwreck.rules.cruise.events import Advised, Counsel
from shipwreck.rules.cruise.squadron import QUALITIES, Status
from tests.support.cruise import Cabin, rodgers

# Number: seatime, the face that gives an encounter, and the exits. 28, 37 and 38 have house seatime.
TABLE = {
    1: (0, 0, {2, 3}), 2: (1, 0, {5, 6}), 3: (0, 0, {2, 3}), 4: (0, 0, set()), 5: (1, 1, {5, 6}),
    6: (1, 1, set()), 7: (0, 0, {6, 8}), 8: (1, 0, {6, 8}), 9: (0, 0, set()), 10: (0, 0, {14, 16, 45}),
    11: (0, 0, {13, 14, 16, 45}), 12: (0, 0, set()), 13: (1, 6, {30, 31}), 14: (0, 0, set()),
    15: (0, 0, {48}), 16: (1, 1, {16}), 17: (1, 1, {16, 19, 22, 26}), 18: (1, 0, set()),
    19: (0, 1, {23, 24, 28}), 20: (1, 1, {17, 18, 23}), 21: (0, 1, {28, 30}),
    22: (1, 0, {17, 30, 31, 37, 38}), 23: (0, 0, set()), 24: (1, 1, {25, 28}), 25: (1, 1, {23, 28, 29, 32}),
    26: (1, 0, {17, 23, 33, 34, 47}), 27: (0, 0, set()), 28: (1, 0, {47}), 29: (1, 0, {21, 28, 30}),
    30: (1, 0, {42}), 31: (1, 0, {44, 45}), 32: (1, 0, {25, 36, 47}), 33: (0, 1, {17}), 34: (0, 0, {17}),
    35: (0, 0, set()), 36: (0, 1, {25}), 37: (1, 0, {22, 38, 47}), 38: (1, 0, {22, 44, 47}),
    39: (0, 0, set()), 40: (0, 0, {19, 20, 21}), 41: (0, 1, {16, 30, 42, 46}), 42: (1, 1, {43}),
    43: (1, 0, {46, 48}), 44: (1, 0, {38, 45, 49}), 45: (1, 0, {44, 46, 49}), 46: (1, 0, {43, 45, 48}),
    47: (0, 0, set()), 48: (0, 1, set()), 49: (1, 0, {15, 50}), 50: (1, 0, {15, 44, 49}),
}  # fmt: skip
# What each total from 1 leads to or does.
ROLLS = {
    3: [4, 4, 4, 4, "late-ships", "late-ships"],
    5: [4, 4, *["late-ships"] * 4],
    6: [7, 9, 9, 11, 11, 11, 41, 41],
    8: [9, 9, "encounter", "encounter", "late-ships", 4],
    12: ["", "", "", "", "alarm", "alarm"],
    13: ["", "", "", "", "", 18, 18],
    30: ["", "", "", "", "", "damage"],
    34: [35, 35, 35, 27, 27, 27],
}
# The answers, the paragraphs' dice, and the ending.
STORIES = [
    ("3", [4], "Kept back to defend New York"),
    ("2, 5, 6, 16, 42, 43, boston", [3, 6], "Home"),
    ("2, 6, 8, result won; convoy complete success", [1, 2, 1], "The convoy captured"),
    ("2, 6, result parted; convoy partial failure, man them, 14, norfolk", [2], "Back at base"),
    ("2, 6, 45, 44, 49, 50, 15, 48", [4], "Home"),
    ("2, 6, 13, 31, 45, 46, savannah", [4, 1], "Home"),
    ("2, 6, 13, 20, 23", [4, 6], "Detained until Napoleon decides"),
    ("2, 6, 13, 20, 17, 26, 33, 17, 26, 34, break off, 17, 26, 34", [4, 6, 4, 3], "Impounded"),
    (
        "2, 6, 13, 20, 17, 22, 37, 38, 47, Sail on, and end the cruise there",
        [4, 6, 4, 4],
        "Gone to distant waters",
    ),
    ("2, 6, 13, 19, 24, 25, 29, 21, 28, 21, 30, 42, 43, new york", [4, 6, 1, 1], "Home"),
    ("2, 6, 13, 19, 24, 25, 32, burn them, 36, Stay, and refit further", [4, 6, 3, 6], "Blockaded overseas"),
    ("2, 6, 45, " + ", ".join(["44, 45"] * 13) + ", 44", [4], "The season is over"),
    (
        "2, 6, result beaten; convoy failure; " + "; ".join(f"{ship.name}: lost" for ship in rodgers().ships),
        [2],
        "The squadron is lost",
    ),
]  # fmt: skip


def risks(cabin, choice):
    question = cabin.question
    return {risk.what: (risk.chance, risk.ends) for risk in question.risks(question.read(choice))}


def late(cabin):
    return {ship.name for ship in cabin.standing.ships if ship.status is Status.LATE}


def test_every_paragraph_has_its_seatime_encounter_and_exits():
    assert {
        number: (each.seatime, each.encounter_on, {exit.to for exit in each.exits} - {None})
        for number, each in rodgers().book.items()
    } == TABLE


@pytest.mark.parametrize("number", ROLLS)
def test_a_paragraphs_roll(number):
    roll = rodgers().book[number].roll
    rows = [roll.rows[table_of(roll).band(total).result] for total in range(1, len(ROLLS[number]) + 1)]
    assert [row.to or "".join(effect.do for effect in row.effects) for row in rows] == ROLLS[number]


def test_only_those_and_the_four_unwritten_places_have_rolls():
    assert {each.number for each in rodgers().paragraphs if each.roll} == {*ROLLS, 28, 32, 37, 38}


def test_play_reaches_every_paragraph_and_every_ending():
    cabins = [Cabin().say(*re.split(", (?!and )", answers), paragraph=dice) for answers, dice, _ in STORIES]
    assert [cabin.view.ending.title for cabin in cabins] == [ending for *_, ending in STORIES]
    assert {number for cabin in cabins for number in cabin.read} == set(range(1, 51))
    assert {cabin.read[-1] for cabin in cabins} >= {4, 12, 14, 23, 35, 39, 47, 48}


def test_entering_goes_seatime_scurvy_encounter_roll_and_choice():
    cabin = Cabin(5, {"seatime": 10}, paragraph=[3])
    assert cabin.rolls == ["scurvy", "encounter", "paragraph"]
    assert (cabin.standing.seatime, cabin.question.kind) == (11, "exit")


@pytest.mark.parametrize(
    ("face", "expected"),
    [
        (3, set()),
        (4, {"Constitution", "Essex"}),
        (5, {"Constitution", "Essex"}),
        (6, {"United States", "Congress", "Constitution", "Essex", "Hornet", "Argus"}),
    ],
)
def test_readiness(face, expected):
    assert late(Cabin(readiness=[face] * 6)) == expected


def test_only_late_ships_roll_again_and_at_the_same_odds():
    cabin = Cabin(readiness=[4] * 6).say("3", paragraph=[5], readiness=[4, 3])
    assert (late(cabin), cabin.rolls.count("readiness")) == ({"Constitution"}, 8)
    assert (cabin.standing.seatime, cabin.standing.calendar) == (0, 1)


def test_sailing_south_is_a_wait_and_may_meet_constitution_alone():
    cabin = Cabin(readiness=[4] * 6).say("2", "6", "6", paragraph=[1, 3])
    assert (late(cabin), cabin.read) == ({"Essex"}, [1, 2, 6, 7, 6, 11])


def test_each_visit_to_3_5_or_8_adds_one_to_the_news():
    assert Cabin().say("3", "2", "5", "6", paragraph=[5, 3, 5]).read[-1] == 41
    assert Cabin().say("3", "2", "5", "6", paragraph=[5, 3, 4]).read[-1] == 11
    assert Cabin(8, paragraph=[3]).say("6", paragraph=[6]).read == [8, 6, 41]


def test_pursuit_adds_one_for_each_round_completed():
    cabin = Cabin(13, paragraph=[5]).say("press on", paragraph=[5, 4]).say("press on", paragraph=[1, 4])
    assert cabin.read == [13, 13, 13, 18, 40]
    assert Cabin(13, paragraph=[1]).say("press on", paragraph=[6]).read == [13, 9]


def test_pursuit_has_its_encounter_on_a_six():
    assert Cabin(13, encounter=[6]).question.kind == "chase"
    assert Cabin(13, encounter=[1], paragraph=[1]).question.kind == "exit"


@pytest.mark.parametrize(
    ("place", "exits"), [(11, {14, 45}), (17, {19, 22, 26}), (41, {30, 42, 46}), (10, {14, 45})]
)
def test_a_patrol_borrows_the_exits_of_its_place(place, exits):
    assert sorted(map(int, Cabin(place).say("16", "16").question.choices)) == sorted({16, *exits})


def test_scurvy_comes_on_a_six_above_ten_and_weariness_at_every_tenth_point():
    cabin = Cabin(45, {"seatime": 8})
    assert cabin.ship("President").quality == 3
    assert (cabin.say("44").ship("President").quality, cabin.rolls) == (2, [])
    assert (cabin.say("45", scurvy=[5]).ship("President").quality, cabin.standing.scurvy) == (2, 0)
    assert (cabin.say("44", scurvy=[6]).ship("President").quality, cabin.standing.scurvy) == (1, 1)


def test_the_calendar_ends_the_cruise_at_thirty_with_a_penalty_unless_home():
    cabin = Cabin(45, {"calendar": 28})
    assert not cabin.view.over
    assert (cabin.say("44").view.over, cabin.view.points.total < 0) == (True, True)
    assert Cabin(46, {"calendar": 28}).say("norfolk").view.ending.home


def test_a_rough_crossing_damages_one_ship_and_does_not_sink_her():
    cabin = Cabin(30, paragraph=[6], unlucky=[7])
    assert [(ship.name, ship.status) for ship in cabin.standing.ships if ship.damage] == [
        ("Argus", Status.READY)
    ]


def test_the_captains_advise_from_the_squadrons_state():
    assert Cabin(18).told(Advised) == [Advised(Counsel.PRESS_ON)]
    assert Cabin(18, {"seatime": 9}).told(Advised) == [Advised(Counsel.GO_HOME)]


def test_a_raid_raises_alarm_and_leads_back_to_the_same_waters():
    cabin = Cabin(21).say("28", paragraph=[4])
    assert set(cabin.question.choices) == {"21", "47"}
    assert (cabin.view.points.alarm > 0, cabin.ship("President").quality) == (True, 2)


@pytest.mark.parametrize("port", [33, 36])
def test_a_port_resupplies_but_the_calendar_runs_on(port):
    worn = tuple(ship.worn(2) for ship in rodgers().ships)
    cabin = Cabin(port, {"seatime": 12, "calendar": 12, "ships": worn})
    assert (cabin.standing.seatime, cabin.standing.calendar, cabin.ship("President").quality) == (0, 13, 2)
    assert Cabin(port).standing.ships == rodgers().ships


def test_a_friendly_port_refits_and_a_long_stay_ends_in_blockade_on_a_six():
    cabin = Cabin(36, {"ships": tuple(ship.hit() for ship in rodgers().ships)})
    assert not any(ship.damage for ship in cabin.standing.ships)
    assert cabin.say(*["Stay, and refit further"] * 2, paragraph=[5, 6]).read == [36, 36, 39]


def test_what_the_british_do_depends_on_the_port_and_their_strength():
    neutral = Cabin(33, encounter=[1], blockaders=[6])
    assert (neutral.read, neutral.question.choices, neutral.standing.hunted) == ([33, 27], ("17",), True)
    assert Cabin(36, encounter=[1], blockaders=[1]).question.choices == ("25",)
    assert Cabin(36, encounter=[1], blockaders=[6]).read == [36, 27, 39]
    assert Cabin(34, paragraph=[4]).say("result beaten").read == [34, 27, 35]
    assert Cabin(34, paragraph=[4]).say("result won").question.choices == ("17",)


def test_each_choice_shows_its_exact_odds():
    assert risks(Cabin(), "3")["orders keep you home"] == (Fraction(2, 3), True)
    assert risks(Cabin(2), "5")["orders keep you home"] == (Fraction(1, 3), True)
    assert risks(Cabin(2), "6")["an encounter"] == (Fraction(1, 6), False)
    assert risks(Cabin(7), "6")["long gone"] == (Fraction(1, 6), False)
    assert risks(Cabin(45, {"seatime": 9}), "44") == {"scurvy": (Fraction(1, 6), False)}
    assert risks(Cabin(45, {"calendar": 28}), "44") == {"the season is over": (1, True)}


@pytest.mark.parametrize(("face", "alarm"), [(4, 0), (5, 5)])
def test_the_convoys_capture_may_bring_a_financial_crisis(face, alarm):
    assert Cabin(12, paragraph=[face]).standing.haul.alarm == alarm


@pytest.mark.parametrize(
    ("port", "zone"),
    [("New York", "Off New York"), ("Boston", "Northern Coast"), ("Norfolk", "Southern Coast")],
)
def test_the_squadron_returns_to_the_port_of_its_choice_and_its_crews_are_broken_up(port, zone):
    cabin = Cabin(14)
    seasoned = sum(ship.quality >= QUALITIES.index("good") for ship in cabin.standing.ships)
    assert cabin.standing.haul.seasoned_crews == 0 < seasoned
    assert cabin.say(port).view.points.ships_home == 7 * 3 + seasoned
    assert cabin.standing.track[-1] == zone


@pytest.mark.parametrize(("worsening", "cases"), [(False, 2), (True, 3)])
def test_scurvy_grows_worse_only_by_choice(worsening, cases):
    cabin = Cabin(11, {"seatime": 11, "scurvy": 2})
    cabin.state = evolve(cabin.state, scenario=with_options(rodgers(), {"worsening_scurvy": worsening}))
    assert cabin.say("45", scurvy=[4]).standing.scurvy == cases
