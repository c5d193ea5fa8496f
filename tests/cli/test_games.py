import io
import subprocess
import sys
from pathlib import Path

import pytest

from shipwreck.cli import main
from shipwreck.play.match import Match

CHARGE = "split Bravo: Osprey; Alpha: E7 E6 E5, engage; Bravo: hold, avoid"


def places(view):
    return [(group["name"], group["side"], group["at"]) for group in view["groups"]]


def test_every_listed_scenario_starts(cli):
    listed = cli.json("list")
    assert {"id": "norwegian-sea", "game": "campaign", "name": "The Norwegian Sea"} in listed
    for each in listed:
        assert each["id"] in cli.text("list")
        assert each["name"] in cli.text(f"new {each['id']} {each['id']}.json")
        assert cli.json(f"show {each['id']}.json --as umpire")["asking"]


def test_show_has_the_fixed_keys(drill):
    view = drill.json("show game.json --as blue")
    assert (view["game"], view["seat"], view["over"], view["turn"]) == ("campaign", "blue", False, 1)
    assert view["asking"] == [
        {"id": "blue-1", "seat": "blue", "kind": "plot", "prompt": "Plot your groups.", "choices": ["hold"]}
    ]
    assert places(view) == [("Alpha", "blue", "E8")]
    assert view["score"] == {"blue": 0, "red": 0}
    assert "Kestrel" in " ".join(view["log"])


def test_each_seat_sees_its_own(drill):
    public, umpire = drill.json("show game.json"), drill.json("show game.json --as UMPIRE")
    assert (public["seat"], public["groups"], public["asking"]) == ("public", [], [])
    assert places(umpire) == [("Alpha", "blue", "E8"), ("Wolf", "red", "E5")]
    assert [question["seat"] for question in umpire["asking"]] == ["blue", "red"]
    for_blue = drill.text("show game.json --as blue") + drill.answer("blue", "hold")
    assert not any(secret in for_blue for secret in ("Wolf", "Akula", "Head hunter"))


def test_first_choices_finish_the_drill(drill):
    drill.first_choices()
    view = drill.json("show game.json")
    assert (view["over"], view["turn"], view["asking"]) == (True, 6, [])
    assert "game is over" in drill.refused("answer game.json --as blue hold")


def test_a_typed_battle_result_counts(drill):
    drill.answer("blue", CHARGE)
    drill.first_choices(until="battle")
    (question,) = drill.json("show game.json")["asking"]
    assert (question["seat"], question["at"]) == ("public", "E5")
    drill.answer("public", "Kestrel: sunk")
    assert places(drill.json("show game.json --as blue")) == [("Bravo", "blue", "E8")]
    drill.first_choices()
    score = drill.json("show game.json")["score"]
    assert score["red"] > score["blue"]


def test_the_same_seed_and_answers_print_the_same(cli):
    def played(save, seed):
        cli.text(f"new sonar-drill.toml {save} --seed {seed}")
        return cli.answer("blue", CHARGE, save) + cli.first_choices(save, until="search")

    assert played("one.json", 7) == played("two.json", 7) != played("three.json", 8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_orders_come_from_a_file_in_any_usual_encoding(cli, encoding):
    cli.edit("sonar-drill.toml", "Alpha", "Tromsø")
    cli.text("new sonar-drill.toml game.json")
    Path("orders.txt").write_bytes("\r\nTROMSØ : e7  e6 , Avoid\r\n".encode(encoding))
    named = " --encoding cp1252" * (encoding == "cp1252")
    (group,) = cli.json(f"answer game.json --as blue --file orders.txt{named}")["groups"]
    assert (group["route"], group["order"]) == (["E7", "E6"], "avoid")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("turns = 6", 'Turns = "6"'),
        ("missions = []", 'missions = "0"'),
        (" = ", "\N{NO-BREAK SPACE}= "),
        ("head-hunter", "Head Hunter"),
    ],
)
def test_a_scenario_may_be_typed_loosely(drill, old, new):
    drill.edit("sonar-drill.toml", old, new)
    drill.text("new sonar-drill.toml loose.json --seed 1")
    assert drill.json("show loose.json --as umpire") == drill.json("show game.json --as umpire")


def test_an_answer_needs_no_quotes(drill):
    assert drill.json("answer game.json --as blue Alpha: E7 E6")["groups"][0]["route"] == ["E7", "E6"]


def test_an_option_changes_the_game(cli):
    cli.text("new sonar-drill.toml game.json --option Diagonals=yes --option replot-die=6")
    assert cli.json("answer game.json --as blue Alpha: D7")["groups"][0]["route"] == ["D7"]


def test_output_is_utf_8_whatever_the_system_prefers(drill, monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", screen)
    assert main(["answer", "game.json", "--as", "blue", "Alpha: E7"]) == 0
    screen.flush()
    assert "E8 → E7".encode() in screen.buffer.getvalue()


def test_python_dash_m_is_the_same_command(cli):
    ran = subprocess.run([sys.executable, "-m", "shipwreck", "list"], capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stdout, ran.stderr) == cli.run("list")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("game = ", "not valid TOML"), ('name = "Ours"', "'game' is missing"), ('game = "cruse"', "'cruise'?")],
)
@pytest.mark.parametrize("flags", ["", "--json"])
def test_an_own_scenario_that_cannot_be_listed_is_named_with_the_cause(cli, home, text, cause, flags):
    usual = cli.text(f"list {flags}")
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "ours.toml").write_text(text, encoding="utf-8")
    ran = cli.run(f"list {flags}")
    assert (ran.status, ran.out) == (0, usual)
    assert ran.err.startswith(f"Warning: {home / 'scenarios' / 'ours.toml'}: ")
    assert cause in ran.err


def test_a_game_that_was_stopped_before_the_computer_replied_goes_on(cli):
    cli.text("new first-contact game.json --bot red=random --seed 1")
    saved = Match.open(Path("game.json"))
    while asking := saved.game.asking("blue"):
        saved.answer("blue", asking[0].choices[0])
    assert "the computer has yet to move" in cli.run("show game.json --as blue").err
    ran = cli.run("answer game.json --as blue hold")
    assert (ran.status, ran.out) == (2, "")
    assert "Your answer was not used" in ran.err
    assert cli.json("show game.json --as blue")["asking"]


def test_a_side_and_its_lanes_may_be_spelt_with_a_sharp_s(cli):
    cli.edit("open-sea.tmx", 'value="red"', 'value="weiß"')
    cli.edit("sonar-drill.toml", "sides.red", 'sides."weiß"')
    assert "weiss" in cli.text("new sonar-drill.toml game.json")
