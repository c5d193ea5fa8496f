"""Uses the regatta as a player would. It is run in a copy of the project that has the game added."""

import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from shipwreck.cli import main
from tests.support.window import Window


def run(line):
    with redirect_stdout(printed := StringIO()):
        assert main(line.split()) == 0, line
    return printed.getvalue()


def data(line):
    return json.loads(run(f"{line} --json"))


assert {"id": "round-the-rock", "game": "regatta", "name": "Round the rock"} in data("list")
run("new round-the-rock race.json --seed 1")
assert "0 of 5 miles" in run("show race.json")
assert "Wind: rolled" in run("answer race.json --as player sail")
assert data("answer race.json --as player retire")["over"]
assert "a sound saved regatta" in run("check race.json")
assert data("simulate round-the-rock --games 4 --jobs 1")["outcomes"] == {"finished": 4, "retired": 0}
assert data("odds wind") == {"odds": {"1": "1/2", "2": "1/2"}}
assert run("gun") == "Bang.\n"
marks = {"html": b"A race report", "csv": b"Wind: rolled", "pdf": b"%PDF", "gif": b"GIF8", "png": b"PNG"}
for suffix, mark in marks.items():
    run(f"report race.json race.{suffix}")
    assert mark in Path(f"race.{suffix}").read_bytes()

assert "a fresh breeze" in Window().click("Rulebook", "Regatta").text
assert "Miles made good" in Window().click("Tables", "Wind").text
window = Window().click("New game", "Round the rock")
assert "The buoy is 5 miles off." in window.text
assert "0 of 5 miles" in window.click("Begin the game").text
assert "0 of 5 miles" not in window.click("Sail").text
assert "Round the rock" in Window().click("Saved games").text
assert Window().click("Continue").text == window.text
print("The regatta plays.")
