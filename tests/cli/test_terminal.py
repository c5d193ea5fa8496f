from itertools import cycle, islice

import pytest

from shipwreck.cli import main
from shipwreck.files.home import saved_games
from shipwreck.play.match import Match
from tests.support.campaign import groups, new_game

WIPE = "\x1b[H\x1b[2J\x1b[3J"


def typing(monkeypatch, lines):
    def read(prompt):
        print(prompt)
        try:
            return lines(prompt) if callable(lines) else next(lines)
        except StopIteration:
            raise EOFError from None

    monkeypatch.setattr("builtins.input", read)


def first_choices(prompt):
    if prompt.startswith("For "):
        return prompt.split()[1]
    return Match.open(saved_games()[0]).game.asking(prompt.removesuffix("> "))[0].choices[0]


@pytest.mark.parametrize("name", ["first-contact", "sugar-boat", "antioch", "rodgers"])
def test_every_game_can_be_played_to_its_end(name, monkeypatch, capsys):
    typing(monkeypatch, lambda prompt: "home" if name == "sugar-boat" else first_choices(prompt))
    assert main(["play", name, "--text", "--seed", "1"]) == 0
    assert Match.open(saved_games()[0]).game.over
    assert (WIPE in capsys.readouterr().out) == (name == "first-contact")


@pytest.mark.parametrize("name", ["first-contact", "antioch"])
def test_real_dice_are_typed_at_the_terminal(name, monkeypatch, capsys):
    faces = cycle("12345")

    def throwing(prompt):
        if (choice := first_choices(prompt)) != "roll":
            return choice
        question = Match.open(saved_games()[0]).game.asking(prompt.removesuffix("> "))[0]
        return " ".join(islice(faces, question.table.dice))

    typing(monkeypatch, throwing)
    assert main(["play", name, "--text", "--seed", "1", "--real-dice"]) == 0
    assert Match.open(saved_games()[0]).game.over
    assert "typed in" in capsys.readouterr().out


def test_no_screen_holds_the_secrets_of_both_sides(tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.json"
    Match.at(path, new_game()).create()
    typing(monkeypatch, iter(["blue", "Alpha: A1", "look", "Alpha: J8", "red", "Grom: A3", "quit"]))
    assert main(["play", str(path), "--text"]) == 0
    screens = capsys.readouterr().out.split(WIPE)
    assert [("Kestrel" in screen, "Kirov" in screen) for screen in screens[:2]] == [
        (True, False),
        (False, True),
    ]
    assert "not neighbours" in screens[0]
    assert screens[-1] == f"The game is saved in {path}.\n"
    assert groups(Match.open(path).game)["Alpha"].route == ("J8",)


def test_a_pin_is_asked_for_before_a_side_is_shown_anything(tmp_path, monkeypatch, capsys):
    path, pins = tmp_path / "game.json", iter(["1", "42"])
    Match.at(path, new_game(), {"blue": "42"}).create()
    monkeypatch.setattr("shipwreck.cli.terminal.getpass", lambda prompt: next(pins))
    typing(monkeypatch, iter(["blue"]))
    main(["play", str(path), "--text"])
    out = capsys.readouterr().out
    assert out.index("That is not the PIN") < out.index("Kestrel")


@pytest.mark.parametrize("again", ["", "Alpha: J8", "blue"])
def test_what_ends_one_visit_never_opens_the_next(again, tmp_path, monkeypatch, capsys):
    Match.at(path := tmp_path / "game.json", new_game()).create()
    typing(monkeypatch, iter(["blue", "Alpha: J8", again, again, "quit"]))
    assert main(["play", str(path), "--text"]) == 0
    out = capsys.readouterr().out
    assert (out.count("For red only"), "Kirov" in out) == (3, False)


def test_standing_answers_and_a_whole_visit_are_typed_at_the_terminal(tmp_path, monkeypatch):
    Match.at(path := tmp_path / "game.json", new_game()).create()
    standing = ["standing initiative first", "standing replot no"]
    first = ["blue", *standing, "Alpha: to J2", "red", *standing, "hold"]
    typing(monkeypatch, iter([*first, "search none; hold", "blue", "search A2; carry on", "quit"]))
    assert main(["play", str(path), "--text"]) == 0
    game = Match.open(path).game
    assert (game.state.turn, groups(game)["Alpha"].at) == (3, "J3")
