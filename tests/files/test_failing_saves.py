"""A full disk, a read-only folder, a cut-off save and a second program, by each way of playing."""

import io
import sys
from pathlib import Path

import pytest

from shipwreck.cli import main
from shipwreck.files.home import new_save_path
from shipwreck.files.writing import backup_of
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from tests.support import disks
from tests.support.campaign import groups, new_game
from tests.support.window import Window
from tools.trials.games import shipped

each_disk = pytest.mark.parametrize("disk", [disks.full, disks.read_only])


@pytest.fixture
def path(tmp_path):
    (tmp_path / "saves").mkdir()
    Match.at(path := tmp_path / "saves" / "game.json", new_game()).create()
    return path


def route(path):
    return groups(Match.open(path).game, "blue")["Alpha"].route


def files(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir() if each.suffix != ".lock"}


def play_text(path, monkeypatch, lines):
    def read(prompt):
        print(prompt)
        return next(lines)

    monkeypatch.setattr("builtins.input", read)
    return main(["play", str(path), "--text"])


@each_disk
def test_an_answer_by_mail_that_cannot_be_written_changes_nothing(disk, path, capsys):
    before, command = files(path), ["answer", str(path), "--as", "blue", "Alpha: J8"]
    with disk(path.parent) as cause:
        assert main(command) == 2
    out, err = capsys.readouterr()
    assert (out, files(path)) == ("", before)
    assert f"could not be written ({cause})" in err
    assert (main(command), route(path)) == (0, ("J8",))


@each_disk
def test_the_terminal_keeps_an_answer_until_it_can_be_written(disk, path, monkeypatch, capsys):
    def lines():
        before = files(path)
        with disk(path.parent) as cause:
            yield from ("blue", "Alpha: J8", "")
        out, err = capsys.readouterr()
        assert (out.count("NOT SAVED"), err.count(cause), files(path)) == (2, 2, before)
        yield from ("", "red", "quit")

    assert (play_text(path, monkeypatch, lines()), route(path)) == (0, ("J8",))


def test_the_terminal_does_not_claim_to_have_saved_what_was_given_up(path, monkeypatch, capsys):
    with disks.full(path.parent):
        assert play_text(path, monkeypatch, iter(["blue", "Alpha: J8", "quit"])) == 2
    out, err = capsys.readouterr()
    assert ("is saved in" in out, "was not saved" in err, route(path)) == (False, True, ())


@each_disk
@pytest.mark.parametrize("name", ["first-contact", "sugar-boat", "antioch", "rodgers"])
def test_the_window_warns_and_then_saves_all_that_was_played(disk, name, tmp_path):
    path, game = tmp_path / "game.json", start(shipped(name), 1)
    window = Window((960, 540)).sit(game, path)
    before = path.read_bytes()
    with disk(tmp_path) as cause:
        for _ in range(10):
            if "NOT SAVED" in window.press("1" if name == "rodgers" else "Enter").text:
                break
    assert (cause in window.app.warning, path.read_bytes()) == (True, before)
    assert "NOT SAVED" not in window.press("Ctrl+S").text
    assert path.read_bytes() != before
    assert Match.open(path).game.view("umpire") == game.view("umpire")


def test_the_terminal_leaves_a_cut_off_save_alone_and_names_its_backup(path, monkeypatch, capsys):
    saved = Match.open(path)
    saved.answer("blue", "Alpha: J8")
    saved.answer("red", "hold")
    path.write_bytes(path.read_bytes()[:900])
    before = files(path)
    assert (play_text(path, monkeypatch, iter([])), files(path)) == (2, before)
    assert f"cut off or damaged. The save before it is kept as {backup_of(path)}" in capsys.readouterr().err
    assert route(backup_of(path)) == ("J8",)


def test_a_save_cut_off_during_play_loses_nothing(path, monkeypatch, capsys):
    def lines():
        path.write_bytes(path.read_bytes()[:900])
        yield from ("blue", "Alpha: J8", "red", "quit")

    assert play_text(path, monkeypatch, lines()) == 0
    assert f"now in {path.with_name('game-2.json')}" in capsys.readouterr().err
    assert route(path.with_name("game-2.json")) == ("J8",)


def test_the_terminal_does_not_answer_what_was_just_answered_by_mail(path, monkeypatch, capsys):
    def lines():
        assert main(["answer", str(path), "--as", "blue", "Alpha: I9"]) == 0
        yield from ("blue", "Alpha: J8", "red", "quit")

    assert (play_text(path, monkeypatch, lines()), route(path)) == (0, ("I9",))
    assert "answered in another program" in capsys.readouterr().out


def test_another_kind_of_game_with_the_same_seed_is_not_taken_for_this_one(path):
    saved = Match.open(path)
    path.unlink()
    Match.at(path, start(shipped("antioch"), saved.game.seed)).create()
    saved.answer("blue", "Alpha: J8")
    assert (route(saved.path), Match.open(path).game.rules.game) == (("J8",), "voyage")


def test_writes_that_are_cut_short_leave_one_draft_and_the_next_clears_it(path, monkeypatch):
    def die(_descriptor):
        raise KeyboardInterrupt

    for process in range(3):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
            patch.setattr("os.getpid", lambda process=process: process)
            patch.setattr("os.fsync", die)
            Match.open(path).answer("blue", "hold")
    assert set(files(path)) == {"game.json", ".game.json.tmp"}
    Match.open(path).answer("blue", "Alpha: J8")
    assert (set(files(path)), route(path)) == ({"game.json", "game.json.bak"}, ("J8",))


def test_a_file_that_windows_holds_open_for_a_moment_is_waited_for(path, monkeypatch):
    replace, refusals = Path.replace, iter([PermissionError(13, "Access is denied")] * 2)

    def held(draft, target):
        for refusal in refusals:
            raise refusal
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    Match.open(path).answer("blue", "Alpha: J8")
    assert route(path) == ("J8",)


@pytest.mark.parametrize(("title", "name"), [("CON", "con-game"), ("Com1!", "com1-game"), ("Conn", "conn")])
def test_no_save_takes_a_name_that_windows_forbids(title, name):
    assert new_save_path(title).name == f"{name}.json"


def test_a_save_is_named_in_letters_that_the_system_has(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "latin-1")
    assert new_save_path("Поход à 1942").name == "à-1942.json"


def test_the_terminal_outlives_letters_that_it_cannot_read(path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"blue\n\xff\xfe\nAlpha: J8\n"), "utf-8"))
    assert (main(["play", str(path), "--text"]), route(path)) == (0, ("J8",))


def test_the_terminal_blames_a_save_that_contradicts_itself(tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.json"
    assert main(["new", str(Path(__file__).parents[1] / "data" / "fuzz" / "cruise.toml"), str(path)]) == 0
    path.write_bytes(path.read_bytes().replace(b'"number":2,', b'"number":22,'))
    before = path.read_bytes()
    assert (play_text(path, monkeypatch, iter(["Go south"])), path.read_bytes()) == (2, before)
    assert "game.json: this file is damaged: parts of the game do not fit" in capsys.readouterr().err
