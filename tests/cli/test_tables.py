import json
from fractions import Fraction

import pytest

from shipwreck.files.campaign.house_rules import house_numbers


def test_break_off_odds(cli):
    odds = cli.json("odds break-off")["odds"]
    assert list(odds) == [str(turn) for turn in range(11, 21)]
    assert (odds["11"], odds["12"]) == ("1/10", "9/50")
    assert sum(map(Fraction, odds.values())) == 1


@pytest.mark.parametrize("spaces", [1, 2, 3])
def test_air_search_odds(cli, spaces):
    odds = cli.json(f"odds air-search --spaces {spaces}")["odds"]
    assert list(odds) == [str(count) for count in range(spaces + 1)]
    assert sum(map(Fraction, odds.values())) == 1
    assert all(chance in cli.text(f"odds air-search --spaces {spaces}") for chance in odds.values())


@pytest.mark.parametrize(
    ("table", "dice", "outcome"),
    [("break-off", [1], "11"), ("break-off", [10, 10, 3], "13"), ("air-search --spaces 3", [1, 10, 1], "2")],
)
def test_given_dice_are_used_in_order(cli, table, dice, outcome):
    line = f"roll {table} --dice {','.join(map(str, dice))}"
    rolled = cli.json(line)
    assert rolled["outcome"] == outcome
    assert [face for roll in rolled["rolls"] for face in roll["faces"]] == dice
    assert cli.text(line).endswith(f": {outcome}\n")


def test_when_the_dice_run_out_the_rest_are_rolled(cli):
    rolled = cli.json("roll break-off --dice 10 --seed 3")
    assert len(rolled["rolls"]) == int(rolled["outcome"]) - 10 > 1
    assert rolled == cli.json("roll break-off --dice 10 --seed 3")


def test_dice_left_over_are_a_warning(cli):
    ran = cli.run("roll break-off --dice 1,4,5 --json")
    assert (ran.status, json.loads(ran.out)["outcome"]) == (0, "11")
    assert "4, 5" in ran.err


def test_a_crippled_ship_rolls_until_her_fate_is_settled(cli):
    house = house_numbers().crippled
    saved = Fraction(house.under_way, 10 - (house.again - house.under_way))
    assert cli.json("odds crippled-ship")["odds"] == {"under-way": str(saved), "sinks": str(1 - saved)}
    assert cli.json(f"roll crippled-ship --dice {house.again},{house.again},10")["outcome"] == "sinks"


def test_flags_and_choices_reach_the_dice(cli):
    assert cli.json("odds re-plot")["odds"]["change"] == "1/2"
    assert cli.json("odds re-plot --die d6")["odds"]["change"] == "5/6"
    assert cli.json("roll starting-range --night --dice 5")["rolls"][0]["total"] == 4
    assert cli.json("roll starting-range --submarine")["rolls"][0]["table"] == "range-submarine"


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("breakdown-simple --s-boat --fuel 50% --torpedoes 50 --earlier 1 --dice 2,2", "return"),
        ("breakdown-simple --fuel 50 --dice 4,4", "scare"),
        ("breakdown-detailed --date 1943-07-01 --broken radar --broken engines --dice 6,4,6", "radar-9"),
        ("breakdown-detailed --no-radar --broken radar,engines --dice 6,2,1", "engines-4"),
        ("sub-attack --night --air --report-first --escorts 4 --dice 2,2,5,4", "during-sunk"),
        ("air-attack --dice 5,3", "dives"),
    ],
)
def test_the_patrol_tables_take_their_flags(cli, line, outcome):
    assert cli.json(f"roll {line}")["outcome"] == outcome


@pytest.mark.parametrize(
    ("line", "outcome", "last"),
    [
        ("sub-attack --dice 1,1,5,3", "undetected", {"target": "a cruiser"}),
        ("sub-attack --dice 1,1,1,4,3", "before-damaged", {"boat-damage": "cannot fire"}),
        ("sub-attack --dice 1,1,3,6,1,5", "during-sunk", {"target": "an escort", "withdrawal": "lost"}),
        ("sub-attack --damaged --dice 1,1,1,4,5", "before-sunk", {"withdrawal": "lost"}),
        ("air-attack --dice 1,5,4", "damaged", {"boat-damage": "two torpedoes a salvo"}),
        ("target --dice 5", "largest", {"target": "the largest ship"}),
        ("boat-damage --dice 3", "cannot-fire", {"boat-damage": "cannot fire"}),
        ("withdrawal --dice 6", "withdraws", {"withdrawal": "survives, and withdraws"}),
    ],
)
def test_the_attack_chart_is_rolled_to_its_end(cli, line, outcome, last):
    rolled = cli.json(f"roll {line}")
    assert rolled["outcome"] == outcome
    assert {each["table"]: each["result"] for each in rolled["rolls"][-len(last) :]} == last


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("odds breakdown-simple --fuel 130%", "--fuel: Fuel left must be from 0% to 100%, not 130%."),
        ("roll sub-attack --dice 7", "rolls a d6, which has no 7."),
        ("odds breakdown-detailed --date July", "not a date"),
        ("odds breakdown-detailed --broken engine", "Did you mean 'engines'?"),
    ],
)
def test_a_value_out_of_range_is_refused_with_the_reason(cli, line, reason):
    ran = cli.run(line)
    assert ran.status == 2
    assert reason in ran.err
