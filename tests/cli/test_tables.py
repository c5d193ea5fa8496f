import json
from fractions import Fraction

import pytest

from shipwreck.files.campaign.ships import house_numbers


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
