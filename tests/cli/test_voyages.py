import csv
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from shipwreck.cli.voyage import commands
from shipwreck.files import scenarios
from shipwreck.files.shipped import ASSETS
from shipwreck.files.tiled import load_zone_map
from shipwreck.rules.voyage.events import Ending, Struck
from tests.support.voyage import SAFE, sail

SAMPLE = Path(__file__).parents[2] / "docs" / "fleets.csv"
_load_once = cache(load_zone_map)


@pytest.fixture(autouse=True)
def _map_read_once(monkeypatch):
    for module in (commands, scenarios):
        monkeypatch.setattr(module, "load_zone_map", _load_once)


def batch(cli, text, flags="--seed 1"):
    Path("fleets.csv").write_text(text, encoding="utf-8")
    return cli.json(f"batch fleets.csv out.csv {flags}")["fleets"]


def test_the_published_example():
    antioch = scenarios.load_scenario(scenarios.find_scenario("antioch")).scenario
    end, told = sail("", *[SAFE] * 4, 1, 2, 1, *[SAFE] * 3, base=antioch)
    [struck] = [event for event in told if isinstance(event, Struck)]
    assert (struck.zone, struck.mishap, struck.percent) == ("Strait of Gibraltar", "reef", 0)
    assert (end.ending, end.at, len(end.track), end.lost.size) == (Ending.ARRIVED, "Antioch", 8, 0)


@pytest.mark.parametrize(
    ("dice", "outcome", "fleet"),
    [
        ("1,2,1", "reef", {"XT": 10, "XW": 2}),
        ("2", "none", {"XT": 10, "XW": 2}),
        ("1,1,5,6,3", "storm", {"XT": 0, "XW": 1}),
        ("1,3,5", "wind", {"XT": 10, "XW": 2}),
        ("1,3,6,4,3", "wind", {"XT": 8, "XW": 2}),
    ],
)
def test_a_sea_zone_is_rolled_by_itself(cli, dice, outcome, fleet):
    rolled = cli.json(f"roll sea-zone --nav 2 --fleet XT=10,XW=2 --ap 3 --dice {dice}")
    assert (rolled["outcome"], rolled["fleet"]) == (outcome, fleet)


def test_the_odds_of_the_three_tables(cli):
    mishaps = ("storm", "reef", "wind", "omens", "mutiny", "collision")
    assert cli.json("odds sea-zone")["odds"] == {"none": "5/6"} | dict.fromkeys(mishaps, "1/36")
    assert sum(int(loss) * Fraction(p) for loss, p in cli.json("odds storm --nav 2")["odds"].items()) == 50
    assert cli.json("odds storm")["odds"]["100"] == "1/6"
    assert cli.json("odds reef --nav 4")["odds"] == {"0": "2/3", "10": "1/6", "20": "1/6"}


def test_a_voyage_is_played_from_its_save_and_repeats_with_its_seed(cli):
    printed = []
    for save in ("one.json", "two.json"):
        cli.text(f"new miklagard {save} --seed 2 --option loyalty=ask --option rounding=down")
        printed.append(cli.answer("player", "via Cadiz; fleet XT=3, HW=2", save) + cli.first_choices(save))
    assert printed[0] == printed[1]
    assert "Puts in at Cadiz" in printed[0]
    shown = cli.json("show one.json")
    assert (shown["game"], shown["over"], shown["track"][0]) == ("voyage", True, "German Bight")


def test_whether_the_call_at_cadiz_pays_depends_on_ap(cli):
    plans = "sail 'via Cadiz' 'ap 4' 'ap 4; via Cadiz'"
    direct, calling, slow, slow_calling = cli.json(f"forecast miklagard {plans}")["forecasts"]
    assert Fraction(calling["arrives"]) > Fraction(direct["arrives"])
    assert calling["turns"] > direct["turns"]
    assert Fraction(slow_calling["arrives"]) < Fraction(slow["arrives"])


@pytest.mark.parametrize(("bot", "stays"), [("careful", False), ("random", True)])
def test_both_bots_finish_their_voyages(cli, bot, stays):
    outcomes = cli.json(f"simulate miklagard --games 30 --seed 1 --jobs 1 --bot player={bot}")["outcomes"]
    assert sum(outcomes.values()) == 30
    assert bool(outcomes["stayed"]) == stays


def test_a_scenario_names_its_bad_route(cli):
    Path("mine.toml").write_bytes((ASSETS / "scenarios" / "antioch.toml").read_bytes())
    cli.edit("mine.toml", 'to = "Antioch"', 'to = "Antiok"')
    assert "routes[1]: 'Antiok' is not a port. Did you mean 'Antioch'?" in cli.refused("new mine.toml g.json")


def test_a_seed_repeats_a_batch_and_one_row_does_not_move_the_dice_of_another(cli):
    header, _, *others = SAMPLE.read_text(encoding="utf-8").splitlines(keepends=True)
    fleets = batch(cli, SAMPLE.read_text(encoding="utf-8"))
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file)) == [{key: str(cell) for key, cell in row.items()} for row in fleets]
    assert batch(cli, "".join([header, *others])) == fleets[1:]
    assert batch(cli, "".join([header, *others]), "--seed 2")[0]["account"] != fleets[1]["account"]
    assert "Turn 1, North Sea: rolled" in cli.text(f"batch '{SAMPLE}' out.csv")


def test_a_fleet_and_a_route_may_each_be_one_cell_and_a_formula_stays_text(cli):
    by_columns = batch(cli, "name,xt,hw,nav,from,via,to\n=A1,3,1,2,London,Rouen,Lisbon")
    by_cells = batch(cli, "Name;Fleet;Nav;Route\n=A1;3 XT, 1 HW;2;london > rouen > LISBON")
    assert by_cells == by_columns
    assert Path("out.csv").read_text(encoding="utf-8").splitlines()[1].startswith('"\'=A1";')


def test_every_bad_row_is_named_and_the_old_results_are_kept(cli):
    Path("out.csv").write_text("last week", encoding="utf-8")
    Path("fleets.csv").write_text(
        "name,fleet,nav,from,via,to\n"
        "Good,XT=1,2,London,,Rouen\n"
        "Astray,XT=1,two,London,Bay of Biscuit,Lisbon\n\n"
        "Slipped,XT=1,XW=2,2,London,,Rouen\n"
        ",XT=0,,London,,\n",
        encoding="utf-8",
    )
    problems = cli.refused("batch fleets.csv out.csv").splitlines()
    causes = [
        "row 3 (Astray): Nav must be a whole number",
        "row 3 (Astray): 'Bay of Biscuit' is not a zone or a port. Did you mean 'Bay of Biscay'?",
        "row 5 (Slipped): 'Rouen' is beyond the last column",
        "row 6: The fleet has no name",
        "row 6: Nav is empty",
        "row 6: A fleet needs at least one unit",
        "row 6: There is no port to sail to",
    ]
    assert [cause in problem for cause, problem in zip(causes, problems, strict=True)] == [True] * 7


def test_results_never_replace_the_fleets(cli):
    Path("fleets.csv").write_bytes(SAMPLE.read_bytes())
    assert "would replace the fleets" in cli.refused("batch fleets.csv ./fleets.csv")
    assert "could not be written" in cli.refused("batch fleets.csv nowhere/out.csv")
