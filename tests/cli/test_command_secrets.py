"""Twin saves, which differ only in Red's secrets, must answer every command alike."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from shipwreck.cli import main
from shipwreck.play.match import Match
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import NothingFound
from tests.cli.test_terminal import WIPE, typing
from tests.support.campaign import events, new_game, play_on, play_turn, play_until
from tests.support.twins import CORRECTIONS, PROBES

BLUE = {"Alpha E6": "Kestrel"}
REDS = (
    ({"Grom E5": "Kirov, Akula submarine", "Wolf A2": "Kilo kilo"}, "cargo boomer", 1),
    ({"Grom E5": "Kirov", "Volk J2": "Oscar oscar"}, "patrol", 7),
)
GUESSES = ("found Akula, Nobody", "found Kilo", "Akula: sams 1", "Akula: sunk; Nobody: sunk", "retreat Wolf")
STAGES = {
    "orders": lambda game: game,
    "initiative": lambda game: play_until(game, "initiative"),
    "tabletop": lambda game: play_on(play_turn(game, "Alpha: E5"), "table"),
    "built-in": lambda game: play_until(play_on_auto(play_turn(game, "Alpha: E5")), "tactics"),
}


def play_on_auto(game):
    game.answer("public", "auto")
    return game


def twin(number, stage):
    red, missions, missiles = REDS[number]
    game = play_turn(new_game(BLUE, red, missions={"red": missions}, battles="ask"))
    correct(game, f"ship Kirov: missiles {missiles}")
    return STAGES[stage](game)


def refused_commands():
    """With every group and ship that either twin's Red has, missions' included."""
    games = [twin(number, "orders") for number in (0, 1)]
    groups = [group for game in games for group in game.view("red").groups]
    texts = [*CORRECTIONS, "score red: 0", "reopen", *(f"move {group.name}: A5" for group in groups)]
    texts += [f"ship {group.ships[-1].name}: asw 1000" for group in groups]
    yield from (f"correct game.json '{text}'" for text in texts)
    yield from (f"correct game.json --as {seat} 'move Wolf: E4'" for seat in ("blue", "public", "green"))
    yield from (f"answer game.json --as public '{text}'" for text in (*PROBES[1:4], *GUESSES))
    yield from (f"answer game.json --as blue '{text}'" for text in ("Wolf: E5", "target Akula"))
    yield "answer game.json --as public --id public-99 'found Akula'"
    yield "answer game.json --as umpire 'found Akula'"
    yield from ("show game.json --as Wolf", "show game.json --png game.json", "new first-contact game.json")
    yield from ("report game.json out.doc", "report game.json --as Wolf out.csv", "map game.json")
    yield from ("simulate game.json --games 1", "forecast game.json", "batch game.json out.csv")


@pytest.mark.parametrize("stage", STAGES)
def test_no_refusal_and_nothing_shown_afterwards_depends_on_a_secret(cli, stage, monkeypatch, tmp_path):
    commands, heard = list(dict.fromkeys(refused_commands())), []
    shows = (
        "show game.json",
        "show game.json --as blue",
        "show game.json --as blue --json",
        "check game.json",
    )
    for number in (0, 1):
        (folder := tmp_path / str(number)).mkdir()
        monkeypatch.chdir(folder)
        Match.at(Path("game.json"), twin(number, stage)).create()
        refusals = {line: cli.run(line) for line in commands}
        assert {ran.status for ran in refusals.values()} == {2}
        heard.append(refusals | {line: cli.text(line) for line in shows})
    assert heard[0] == heard[1]


def test_the_exports_keep_the_ammunition_left(cli):
    for number in (0, 1):
        Match.at(Path(f"{number}.json"), twin(number, "tabletop")).create()
        cli.text(f"report {number}.json --as blue {number}.pdf")
    one, other = ([page.extract_text() for page in PdfReader(f"{number}.pdf").pages] for number in (0, 1))
    assert one == other
    assert "Missiles fired" in "".join(one)


def test_the_json_gives_a_side_only_its_own_ammunition(cli):
    Match.at(Path("game.json"), twin(1, "tabletop")).create()
    for seat, known in {"public": [], "blue": ["blue"], "red": ["red"], "umpire": ["blue", "red"]}.items():
        forces = cli.json(f"show game.json --as {seat}")["battle"]["forces"]
        assert [force["side"] for force in forces if force["ships"][0]["ammunition"]] == known


def test_a_name_that_finds_nothing_is_logged_for_both_sides(cli):
    Match.at(Path("game.json"), twin(0, "tabletop")).create()
    for text in ("found Alfa", "Viktor: sunk"):
        assert "The log tells both sides" in cli.run(f"answer game.json --as public '{text}'").err
    for side in ("blue", "red"):
        assert [tried.names for tried in events(Match.open(Path("game.json")).game, NothingFound, side)] == [
            ("Alfa",),
            ("Viktor",),
        ]
        assert "named 'Alfa'" in cli.text(f"show game.json --as {side}")
    assert "Submarine found: Akula" in cli.answer("public", "found Akula")


def played(number, lines, monkeypatch, capsys, pins=()):
    Path("game.json").unlink(missing_ok=True)
    Match.at(Path("game.json"), twin(number, "tabletop"), {"red": "1234"}).create()
    typing(monkeypatch, iter(lines))
    pins = iter(pins)
    monkeypatch.setattr("shipwreck.cli.terminal.getpass", lambda prompt: next(pins))
    assert main(["play", "game.json", "--text"]) == 0
    return capsys.readouterr().out, ("red", "Akula") in Match.open(Path("game.json")).view(
        "public"
    ).sheet.ships


def test_in_the_terminal_a_guess_shows_nothing(cli, monkeypatch, capsys):
    lines = ["found Akula", "Akula: sunk", "look blue", "blue", "found Akula", "found red Akula", "", "quit"]
    there, absent = (played(number, lines, monkeypatch, capsys) for number in (0, 1))
    assert there == absent
    assert "from a private look: 'look blue' or 'look red'" in there[0]


def test_in_the_terminal_her_owner_gives_the_pin_and_shows_her(cli, monkeypatch, capsys):
    out, shown = played(0, ["look red", "red", "found akula", "quit"], monkeypatch, capsys, ["1111", "1234"])
    private, public = out.split(WIPE)
    assert shown
    assert private.index("That is not the PIN") < private.index("Hidden: Akula")
    assert "Submarine found: Akula" in public
    assert "Kilo" not in public
