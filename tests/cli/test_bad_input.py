"""Bad input exits with 2, says why, prints no result and changes no file: `refused` checks all four."""

import re
import shutil
from pathlib import Path

import pytest

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
NASTY = "\x1b[2J\x07\x9b\u202e"
NASTY_IN_TOML = r"\u001b[2J\u0007\u009b\u202e"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("answer game.json --as blue 'Alpha: E7 E6 E5'", "game.json: .*speed is 2"),
        ("answer game.json --as blue 'Alpha: E6'", "not neighbours"),
        ("answer game.json --as blue 'Alpah: E7'", "Did you mean 'Alpha'"),
        ("answer game.json --as public hold", "Nothing is being asked"),
        ("answer game.json --as green hold", "game.json: .*no seat 'green'"),
        ("answer game.json --as blue", "TEXT or with --file"),
        ("answer game.json --as blue --file orders.txt", "orders.txt: .*no such file"),
        ("answer game.json --as blue --file sea.png", "sea.png: not a text file"),
        ("show game.json --as bleu", "game.json: .*Did you mean 'blue'"),
        ("show lost.json", "lost.json: .*no such file"),
        ("show sonar-drill.toml", "not a saved game"),
        ("show .", "cannot be read"),
        ("new sonar-drill.toml game.json", "game.json: exists already"),
        ("new sonar-drill.toml nowhere/new.json", "new.json: .*folder exists"),
        ("new norwegian new.json", "Did you mean 'norwegian-sea'"),
        pytest.param(f"new {'x' * 300} new.json", "xxx: ", id="long name"),
        ("new sonar-drill.toml new.json --option movement=fast", "movement: .*phased, simultaneous"),
        ("new sonar-drill.toml new.json --option movment=phased", "Did you mean 'movement'"),
        ("new sonar-drill.toml new.json --option diagonals", "'=' is missing"),
        ("new sonar-drill.toml new.json --seed lucky", "--seed"),
        ("map nowhere.tmx", "no such map"),
        ("roll break-off --dice 11", "has no 11"),
        ("roll break-off --dice one", "whole numbers"),
        ("odds air-search --spaces 4", "--spaces"),
        ("odds weather", "weather"),
        ("sail", "sail"),
    ],
)
def test_a_bad_command(drill, line, says):
    assert re.search(says, drill.refused(line))


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("sonar = 1", "sonnar = 1", r"sides.blue.groups\[1\].ships\[2\].sonnar: .*Did you mean 'sonar'"),
        ("open-sea.tmx", "closed-sea.tmx", "map: .*closed-sea.tmx: there is no such map"),
        ("turns = 6", "", "'turns' is missing"),
        ("turns = 6", "turns = 0", "turns: should be from 1"),
        ("turns = 6", "turns = true", "turns: should be a whole number"),
        ("turns = 6", "turns 6", "not valid TOML.*line 4"),
        ('"Sonar drill"', "“Sonar drill”", "straight quotes"),
        ('"E8"', '"Z99"', "at: Z99 is not on the chart"),
        ('kind = "submarine"', 'class = "kilos"', "Did you mean 'kilo'"),
        ('flagship = "Akula"', 'flagship = "Akla"', "Did you mean 'Akula'"),
        ('"Osprey"', '"kestrel"', "two ships are called"),
        ('home = "north"', 'home = "south"', "different 'home'"),
        ("sides.red", "sides.green", "no lane whose 'side' is 'green'"),
    ],
)
def test_a_bad_scenario(cli, old, new, says):
    cli.edit("sonar-drill.toml", old, new)
    assert re.search(f"sonar-drill.toml: .*{says}", cli.refused("new sonar-drill.toml game.json"))


def test_a_scenarios_mistakes_are_listed_together(cli):
    cli.edit("sonar-drill.toml", "sonar = 2", "sonar = 9")
    assert cli.refused("new sonar-drill.toml game.json").count("should be from 0 to 3") == 2


@pytest.mark.parametrize("line", ["show game.json", "answer game.json --as red hold"])
def test_a_cut_off_save_points_to_its_backup(drill, line):
    drill.answer("blue", "hold")
    Path("game.json").write_bytes(Path("game.json").read_bytes()[:900])
    assert re.search(r"game\.json: .*cut off.*game\.json\.bak", drill.refused(line))
    assert drill.json("show game.json.bak --as blue")["asking"]


@pytest.mark.parametrize("line", ["show game.json", "answer game.json --as red hold"])
def test_a_newer_save_names_both_versions(drill, line):
    drill.answer("blue", "hold")
    drill.edit("game.json", '{"version":2,', '{"version":99,')
    message = drill.refused(line)
    assert re.search("version 99.*version 2", message)
    assert ".bak" not in message


@pytest.mark.parametrize(
    ("old", "new"), [('"flagship","place"', '"hunted","place"'), ('"Sonar drill"', "null")]
)
def test_a_damaged_save_gives_away_nothing(drill, old, new):
    drill.edit("game.json", old, new)
    message = drill.refused("show game.json")
    assert "damaged" in message
    assert "hunt" not in message


@pytest.mark.parametrize(
    "line",
    [
        "answer game.json --as blue '{}: E7'",
        "show game.json --as '{}'",
        "show '{}'",
        "map '{}'",
        "new sonar-drill.toml new.json --option '{}=1'",
        "list '{}'",
        "list '--{}'",
    ],
)
def test_typed_control_characters_are_not_echoed(drill, line):
    assert not CONTROLS.search(drill.refused(line.format(NASTY)))


def test_control_characters_in_files_are_not_printed(cli):
    cli.edit("sonar-drill.toml", "Sonar drill", f"Sonar {NASTY_IN_TOML} drill")
    printed = cli.text("new sonar-drill.toml game.json")
    cli.edit("game.json", "Osprey", f"Osprey{NASTY_IN_TOML}")
    printed += cli.text("show game.json --as blue") + cli.text("show game.json --as blue --json")
    assert "drill" in printed
    assert "Osprey" in printed
    assert not CONTROLS.search(printed)


@pytest.mark.parametrize("line", ["show '{}'", "new antioch '{}'", "check '{}'", "map europe --png '{}'"])
def test_a_name_that_no_file_can_have_is_refused(cli, line):
    assert "Error: " in cli.refused(line.format("a\0b"))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("show game.json --png ./game.json", "would replace the saved game"),
        ("show game.json --png other", "not an earlier output"),
        ("show game.json --png .", "this is a folder"),
        ("show game.json --png ''", "this is a folder"),
        ("map open-sea.tmx --png open-sea.tmx", "would replace the map"),
        ("map open-sea.tmx --png game.json", "must end in .png"),
        ("map open-sea.tmx --png .", "this is a folder"),
        ("batch fleets.csv game.json", "must end in .csv"),
    ],
)
def test_no_output_replaces_its_source_or_a_saved_game(drill, line, says):
    shutil.copy("game.json", "other")
    shutil.copy(Path(__file__).parents[2] / "docs" / "fleets.csv", ".")
    assert says in drill.refused(line)
