import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from shipwreck.files.saves import save_file
from shipwreck.files.scenarios import load_scenario
from shipwreck.files.writing import backup_of
from shipwreck.play.errors import Overtaken
from shipwreck.play.match import Match
from shipwreck.rules.campaign.game import start
from shipwreck.rules.events import AskedAgain, PinReset

DATA = Path(__file__).parent.parent / "data"
CHARGE = "split Bravo: Osprey; Alpha: E7 E6 E5"


def begin(path, seed=1, pins=None, folder=DATA):
    saved = Match.at(path, start(load_scenario(folder / "sonar-drill.toml").scenario, seed), pins)
    saved.create()
    return saved


@pytest.fixture
def saved(tmp_path):
    return begin(tmp_path / "game.json")


def views(saved):
    return [saved.game.view(seat) for seat in saved.game.seats]


def reopened(saved):
    return Match.open(saved.path)


def asked(saved):
    return [(question.seat, question.kind) for question in saved.game.asking()]


def events(saved, seat):
    return [entry.event for entry in saved.game.view(seat).log]


def play_to(saved, kind):
    while (question := saved.game.asking()[0]).kind != kind:
        saved.answer(question.seat, question.choices[0])


def test_a_game_resumes_in_mid_phase_after_its_files_are_gone(tmp_path):
    folder = tmp_path / "scenario"
    shutil.copytree(DATA, folder, ignore=shutil.ignore_patterns("maps"))
    saved = begin(tmp_path / "game.json", folder=folder)
    saved.answer("blue", CHARGE)
    shutil.rmtree(folder)
    resumed = Match.open(saved.path.rename(tmp_path / "moved.json"))
    assert asked(resumed) == [("red", "plot")]
    assert views(resumed) == views(saved)


def test_a_game_resumes_at_every_question_of_a_battle_with_the_same_dice(saved):
    saved.answer("blue", CHARGE)
    play_to(saved, "battle")
    script = [("public", "range 25"), ("public", "table"), ("red", "Wolf: attack"), ("blue", "ready")]
    script += [("public", "next"), ("public", "next"), ("public", "Kestrel: heavy, lost radar; retreat blue")]
    for seat, text in script:
        resumed = reopened(saved)
        assert views(resumed) == views(saved)
        resumed.game.answer(seat, text)
        saved.answer(seat, text)
        assert views(resumed) == views(saved)
    assert saved.game.state.turn == 2


def test_the_previous_save_is_kept(saved):
    for seat in ("blue", "red"):
        before = saved.path.read_bytes()
        saved.answer(seat, "hold")
        assert backup_of(saved.path).read_bytes() == before != saved.path.read_bytes()


def test_a_stored_answer_that_no_longer_fits_is_asked_again(saved):
    saved.answer("blue", "Alpha: E7 E6")
    saved.path.write_bytes(saved.path.read_bytes().replace(b"Alpha: E7 E6", b"Alpha: E7 E6 E5"))
    resumed = reopened(saved)
    assert asked(resumed) == [("blue", "plot"), ("red", "plot")]
    assert AskedAgain("plot") in events(resumed, "blue")
    resumed.answer("blue", "hold")
    assert events(reopened(saved), "blue").count(AskedAgain("plot")) == 1
    assert AskedAgain("plot") not in events(reopened(saved), "red")


def test_two_programs_lose_no_answer(saved):
    other = reopened(saved)
    saved.answer("blue", "Alpha: E7")
    other.answer("red", "Wolf: E4")
    assert [group.route for group in reopened(saved).game.view("umpire").groups] == [("E7",), ("E4",)]


def test_two_processes_lose_no_answer(saved):
    # Each has read the save before either may write, so one of them must catch up.
    script = (
        "import pathlib, sys; from shipwreck.play.match import Match; "
        "saved = Match.open(pathlib.Path(sys.argv[1])); print(flush=True); saved.answer(*sys.argv[2:])"
    )
    with FileLock(saved.path.with_name(".game.json.lock")):
        players = [
            subprocess.Popen([sys.executable, "-c", script, saved.path, *answer], stdout=subprocess.PIPE)
            for answer in (("blue", "Alpha: E7"), ("red", "Wolf: E4"))
        ]
        for player in players:
            with player.stdout:
                player.stdout.readline()
        assert not reopened(saved).game.step.answers
    assert [player.wait(30) for player in players] == [0, 0]
    assert [group.route for group in reopened(saved).game.view("umpire").groups] == [("E7",), ("E4",)]


def test_an_answer_to_a_question_just_answered_elsewhere_is_refused(saved):
    other = reopened(saved)
    saved.answer("blue", "Alpha: E7")
    with pytest.raises(Overtaken, match="another program"):
        other.answer("blue", "Alpha: E9")
    assert views(other) == views(reopened(saved)) == views(saved)


def test_a_different_game_in_the_file_is_not_overwritten(saved):
    saved.path.unlink()
    other = begin(saved.path, seed=2)
    saved.answer("blue", "hold")
    assert saved.path.name == "game-2.json"
    assert (views(reopened(saved)), views(reopened(other))) == (views(saved), views(other))


def full_disk(_descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_write_loses_nothing(saved, monkeypatch):
    before = saved.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        saved.answer("blue", "Alpha: E7")
    assert "No space" in str(saved.save_error)
    assert (saved.unsaved, saved.path.read_bytes()) == (True, before)
    assert not list(saved.path.parent.glob("*.tmp"))
    saved.answer("red", "Wolf: E4")
    assert not saved.unsaved
    assert [group.route for group in reopened(saved).game.view("umpire").groups] == [("E7",), ("E4",)]


def test_play_goes_on_while_another_program_holds_the_lock(saved, monkeypatch):
    monkeypatch.setattr(save_file, "_LOCK_SECONDS", 0)
    with FileLock(saved.path.with_name(".game.json.lock")):
        saved.answer("blue", "hold")
    assert "holding" in str(saved.save_error)
    saved.save()
    assert asked(reopened(saved)) == [("red", "plot")]


def test_pins_are_kept_as_hashes(tmp_path):
    saved = reopened(begin(tmp_path / "game.json", pins={"blue": "90210741", "red": ""}))
    assert b"90210741" not in saved.path.read_bytes()
    assert (saved.has_pin("blue"), saved.has_pin("red")) == (True, False)
    assert (saved.pin_fits("blue", "90210741"), saved.pin_fits("blue", "")) == (True, False)
    assert saved.pin_fits("red", "anything")


def test_resetting_a_pin_tells_the_other_side(tmp_path):
    saved = begin(tmp_path / "game.json", pins={"blue": "1111"})
    saved.reset_pin("blue", "2222")
    saved = reopened(saved)
    assert (saved.pin_fits("blue", "1111"), saved.pin_fits("blue", "2222")) == (False, True)
    assert PinReset("blue") in events(saved, "red")
    saved.reset_pin("blue", "")
    assert not reopened(saved).has_pin("blue")


def test_a_different_game_with_the_same_seed_is_not_taken_for_this_one(saved):
    saved.answer("blue", "hold")
    saved.answer("red", "hold")
    saved.path.unlink()
    other = begin(saved.path)
    other.answer("blue", CHARGE)
    other.answer("red", "hold")
    saved.save()
    assert saved.path.name == "game-2.json"
    assert (views(reopened(saved)), views(reopened(other))) == (views(saved), views(other))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_private_save_stays_private_and_so_is_its_backup(saved):
    saved.path.chmod(0o600)
    saved.answer("blue", "hold")
    assert [path.stat().st_mode & 0o777 for path in (saved.path, backup_of(saved.path))] == [0o600] * 2
