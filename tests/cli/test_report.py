"""`report` and `demo --gif`."""

from pathlib import Path

from PIL import Image


def test_a_report_is_for_the_seat_named(drill):
    ship = drill.json("show game.json --as blue")["groups"][0]["ships"][0]["name"]
    assert drill.text("report game.json --as blue blue.html") == "Wrote blue.html.\n"
    drill.text("report game.json public.html")
    assert ship in Path("blue.html").read_text(encoding="utf-8")
    assert ship not in Path("public.html").read_text(encoding="utf-8")


def test_bad_paths_are_refused(drill):
    assert "could not be written" in drill.refused("report game.json nowhere/log.csv")
    assert "must end in one of" in drill.refused("report game.json log.txt")
    assert "would replace the saved game" in drill.refused("report game.json game.json")
    assert "no seat 'green'" in drill.refused("report game.json --as green log.csv")
    assert "must end in .gif" in drill.refused("demo --gif demo.png")


def test_the_demo_as_a_gif(cli):
    assert cli.text("demo sonar-drill.toml --seed 1 --gif demo.gif") == "Wrote demo.gif.\n"
    with Image.open("demo.gif") as film:
        assert film.n_frames > 2
