"""House rules, mistakes and limits in scenario files."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from attrs import evolve

from shipwreck.cli import main
from shipwreck.files.campaign.house_rules import house_numbers
from shipwreck.files.campaign.navies import ship_classes
from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.play.simulation import play_out
from shipwreck.rules.board import Grid
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile

GOOD = Path(__file__).parent.parent / "data" / "fuzz"
PLAIN = (GOOD / "campaign.toml").read_text(encoding="utf-8").partition("[classes")[0]


@pytest.fixture
def load(tmp_path):
    """Loads a game's good file with some words replaced, or a plain campaign with more at its end."""
    shutil.copytree(GOOD, tmp_path, dirs_exist_ok=True)

    def load(*changes, game="campaign", more=""):
        text = PLAIN if game == "campaign" else (GOOD / f"{game}.toml").read_text(encoding="utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new, 1)
        (path := tmp_path / "mine.toml").write_text(f"{text}\n{more}", encoding="utf-8")
        return load_scenario(path).scenario

    return load


def problems(load, *changes, **details):
    with pytest.raises(BadFile) as caught:
        load(*changes, **details)
    lines = str(caught.value).splitlines()
    assert all("mine.toml: " in line for line in lines)
    return [line.partition("mine.toml: ")[2] for line in lines]


def test_house_numbers_change_key_by_key(load):
    usual = house_numbers()
    house = load(more="[House]\nspeeds.heavy = 2\nbattle.guns.Hit-On = 6").setting.house
    battle = evolve(usual.battle, guns=evolve(usual.battle.guns, hit_on=6))
    assert house == evolve(usual, speeds=evolve(usual.speeds, heavy=2), battle=battle)
    assert load().setting.house == usual
    assert load(game="voyage", more="[house]\ncapacity.xt = 5").house.capacity.xt == 5


def test_classes_are_changed_and_added(load):
    more = '[classes]\ncargo.guns = 1\nleander = { like = "perry", ammunition.sams = 3 }'
    scenario, perry = load(('"spruance"', '"Leander"'), more=more), ship_classes()["perry"]
    leander = scenario.forces[0].groups[0].ships[0].ship_class
    assert leander == evolve(perry, name="leander", ammunition=evolve(perry.ammunition, sams=3))
    assert scenario.setting.sides[0].cards[0].brings[0].ship_class.guns == 1


def test_admirals_play_to_the_end_under_house_rules():
    scenario = with_options(load_scenario(GOOD / "campaign.toml").scenario, {"battles": "auto"})
    play_out(game := start(scenario, 1), {"blue": "admiral", "red": "admiral"})
    assert game.over


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("house.speeds.lihgt = 1", "Did you mean 'light'?"),
        ("house.speeds.light = 4", "from 0 to 3, not 4"),
        ("house.crippled.again = 10", "from 1 to 9"),
        ("house.crippled.under_way = 8", "should be above 'under_way'"),
        ("house.mission_groups = []", "unknown key"),
        ("house.starting_range.surface = []", "from 2 to 20 entries"),
        ("house.battle.range.bands = [5, 4, 25, 50, 80]", "each higher"),
        ("house.battle.radar.by_band = [1]", "each of the 5 range bands"),
        ("house.battle.guns.hit_on = 0", "from 1 to 10"),
        ('house.battle.damage.systems = ["guns", "radr"]', "Did you mean 'radar'?"),
        ('classes.new.like = "pery"', "Did you mean 'perry'?"),
        ("classes.pery.guns = 1", "Did you mean 'perry'?"),
        ('classes.perry.picture = "../star"', "there is no picture"),
        ('classes.cargo.kind = "submarine"', "keeps its kind"),
        ("classes.kilo.helicopters = 1", "a submarine can carry none"),
        ("classes.perry.ammunition.sams = -1", "from 0 to 999"),
    ],
)
def test_a_house_rule_that_cannot_be_played_is_refused(load, line, cause):
    (problem,) = problems(load, ("turns", f"{line}\nturns"))
    assert cause in problem


def test_a_patrol_and_a_cruise_play_under_their_own_house_numbers(load):
    patrol = load(game="patrol", more="[house]\nscore.home = 50\nenemy.flies_on = 1")
    cruise = load(game="cruise", more="[house]\ncalendar = 2\ngunnery.hit_on = 4")
    assert (patrol.house.score.home, patrol.house.enemy.flies_on, patrol.house.enemy.missions) == (50, 1, 2)
    assert (cruise.house.calendar, cruise.house.gunnery.hit_on, cruise.house.gunnery.rounds) == (2, 4, 8)
    for scenario in (patrol, cruise):
        play_out(game := start(scenario, 1), {"player": "random"})
        assert game.over


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [
        ("patrol", "sea.miles_a_hex = 0", "from 50 to 500"),
        ("patrol", "enemy.hint_hours = [1, 2]", "needs 6 entries, not 2"),
        ("patrol", "tasks = []", "one entry for each of hunt"),
        ("patrol", "torpedoes.ranges = []", "from 2 to 20 entries"),
        ("cruise", "strangers.in_port = []", "from 1 to 20 entries"),
        ("cruise", 'strangers.fleet = ["frigat"]', "Did you mean 'frigate'?"),
        ("cruise", "gunnery.quality = [100]", "needs 5 entries"),
    ],
)
def test_a_solo_game_refuses_house_numbers_that_cannot_be_played(load, game, line, cause):
    (problem,) = problems(load, game=game, more=f"[house]\n{line}")
    assert cause in problem


def test_every_problem_is_listed_at_once_and_only_once(load):
    changes = ("turns", "trns"), ('"spruance"', '"spruence"'), ("the-narrows", "the-narows")
    found = problems(load, *changes, ('"south"', '"sooth"'), ('class = "kara"', 'clas = "kara"'))
    meant = [problem.rpartition("Did you mean ")[2] for problem in found]
    assert sorted(meant) == ["'class'?", "'south'?", "'spruance'?", "'the-narrows'?", "'turns'?"]


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [("patrol", '"Haven"', '"Havn"'), ("voyage", '"Far"', '"Farr"'), ("cruise", '"brig"', '"brigg"')],
)
def test_a_mistyped_key_hides_no_other_problem(load, game, old, new):
    first, second = problems(load, ("map =", 'abuot = ""\nmap ='), (old, new), game=game)
    assert "Did you mean 'about'?" in first
    assert "Did you mean" in second


@pytest.mark.parametrize(
    "day",
    ['"1943-07-26"', "26/07/1943", '"7/26/1943"', "26 July 1943", '"Jul 26th, 1943"', "1943-07-26T00:00:00"],
)
def test_other_spellings_give_the_same_date(load, day):
    assert load(("1943-07-06", day), game="patrol") == load(
        ("1943-07-06", str(date(1943, 7, 26))), game="patrol"
    )


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("06/07/1943", "1943-06-07 or 1943-07-06"),
        ('"26.7.43"', "whole year"),
        ('"1943-09-60000000000"', "should be a date"),
    ],
)
def test_an_ambiguous_date_is_not_guessed(load, day, cause):
    (problem,) = problems(load, ("1943-07-06", day), game="patrol")
    assert cause in problem


_PAST_LIMITS = {
    "limit of 1 MB": ("turns", "#" * 2**20 + "\nturns"),
    "nested too deep": ("turns = 2", "turns = " + "[" * 5000),
    "nested more than 64 deep": ("turns", "a." * 5000 + "turns"),
    "limit of 100 characters": ("Osprey", "O" * 101),
    "limit of 20,000 characters": ("Close the range", "C" * 20_001),
    "limit of 999,999,999": ("turns = 2", "turns = 0x" + "f" * 5000),
    "1 to 500 ships": (
        "ships = [",
        "ships = [" + "".join(f'{{name="S{n}",class="knox"}},' for n in range(499)),
    ),
    "limit of 5,000 entries": ('["cargo"]', "[" + "1," * 5001 + "]"),
    "limit is 500 classes": ("turns", "".join(f"classes.c{n} = {{}}\n" for n in range(501)) + "turns"),
    "stopped at 100 problems": ("turns", "".join(f"k{n} = 1\n" for n in range(200)) + "turns"),
}


@pytest.mark.parametrize("cause", _PAST_LIMITS)
def test_past_a_limit_the_cause_is_named(load, cause):
    assert cause in problems(load, _PAST_LIMITS[cause])[-1]


def test_a_save_that_contradicts_itself_is_named_as_the_cause(tmp_path, capsys):
    save = tmp_path / "game.json"
    assert main(["new", str(GOOD / "cruise.toml"), str(save)]) == 0
    save.write_text(save.read_text(encoding="utf-8").replace('"number":2,', '"number":22,'), encoding="utf-8")
    assert main(["answer", str(save), "--as", "player", "Go south"]) == 2
    assert "game.json: this file is damaged" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("id", "grid", "rows"), [("ionian-sea", Grid.HEX, 10), ("iceland-gap", Grid.SQUARE, 20)]
)
def test_the_other_boards_join_every_lane_to_every_beach(id, grid, rows):
    loaded = load_scenario(find_scenario(id))
    setting = loaded.scenario.setting
    assert (setting.board.layout.grid, setting.board.layout.rows, loaded.warnings) == (grid, rows, ())
    for side in setting.seats:
        for lane in setting.lanes(side):
            reach = setting.board.distances([lane])
            assert min(reach.get(beach, 999) for beach in setting.beaches(side)) < 2 * setting.turns


def test_a_map_with_too_many_elements_is_refused(load, tmp_path):
    (tmp_path / "crowded.tmx").write_text(f"<map>{'<a/>' * 500_001}</map>", encoding="utf-8")
    (problem,) = problems(load, ("the-narrows", "crowded"))
    assert "more than 500,000 elements" in problem


def test_a_save_past_its_limit_is_refused(tmp_path, capsys):
    with (save := tmp_path / "game.json").open("wb") as file:
        file.truncate(201 * 2**20)
    assert main(["check", str(save)]) == 2
    assert "limit of 200 MB" in capsys.readouterr().err


def test_a_save_whose_boat_can_never_arrive_does_not_hang(tmp_path, capsys):
    save = tmp_path / "game.json"
    assert main(["new", str(GOOD / "patrol.toml"), str(save)]) == 0
    save.write_text(
        save.read_text(encoding="utf-8").replace('"miles_a_hex":150', '"miles_a_hex":999999999'),
        encoding="utf-8",
    )
    assert main(["check", str(save)]) == 2
    assert "game.json: this file is damaged" in capsys.readouterr().err
