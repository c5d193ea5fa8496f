"""Files as release 0.1.0 wrote them, which every later release must open. Never write them afresh."""

import json
import shutil
from pathlib import Path

import pytest

from shipwreck.cli import main
from shipwreck.files.saves import SavedGame
from shipwreck.files.settings import Settings, load_settings
from shipwreck.rules.events import AskedAgain
from shipwreck.ui.menus.main import MainMenu
from tests.support.window import Window
from tools.trials.games import play_to_the_end

KEPT = Path(__file__).parents[1] / "data" / "format-1"
# The seat that is shown, the open questions, and some of what it showed when it was saved.
SAVES = {
    "campaign": (
        "blue",
        ["red plot"],
        ["Turn 3 of 4", "USN 3, USSR -1", "Wolf at E1: speed 3, engage subs, plotted D1 C1"],
    ),
    "campaign-tabletop": (
        "public",
        ["public battle"],
        ["Battle at E3, turn 2", "Range 12 miles", "USN: nothing in sight", "1 airborne, 1 ready"],
    ),
    "campaign-built-in": (
        "blue",
        ["blue tactics", "red tactics"],
        ["Battle turn 2, at 12 miles", "light damage, sonar 1, 2 helos, 2 missiles, 14 SAMs"],
    ),
    "patrol": (
        "player",
        ["player contact"],
        ["S-49, day 16, 21 Jul 15:00: submerged at W24", "Fuel 72%, battery 52%, 8 torpedoes"],
    ),
    "career": (
        "player",
        ["player orders"],
        ["20 Apr 1942, S-49, Bismarck Sea: Safe home", "day 11, 23 Jul 00:00: surfaced at X26", "Fuel 84%"],
    ),
    "breakdown-log": ("player", ["player check"], ["Checks made: 4", "Broken before: torpedoes"]),
    "voyage": (
        "player",
        ["player loyalty"],
        [
            "At Portuguese Coast: 2 medium transports, 2 heavy transports, 4 light warships, "
            "28 medium warships and 3 heavy warships, with 1,798 troops",
            "20 of 25 AP left",
        ],
    ),
    "cruise": (
        "player",
        ["player dice"],
        ["calendar 24 of 30", "Score 38", "President: poor, 3 of 7 hits, 2 prize crews", "throw 4d6"],
    ),
}


def copy_of(name, folder):
    return Path(shutil.copy(KEPT / f"{name}.json", folder))


def test_every_kept_file_is_tried():
    assert {path.stem for path in KEPT.iterdir()} == {*SAVES, "settings"}


@pytest.mark.parametrize("name", SAVES)
def test_a_save_shows_what_it_did_and_plays_on_to_the_end(name, tmp_path, capsys):
    (seat, asked, phrases), path = SAVES[name], copy_of(name, tmp_path)
    assert main(["show", str(path), "--as", seat]) == 0
    shown = capsys.readouterr().out
    assert [phrase for phrase in phrases if phrase not in shown] == []

    saved, past = SavedGame.open(path), json.loads(path.read_bytes())["events"]
    assert [f"{question.seat} {question.kind}" for question in saved.game.asking()] == asked
    assert not any(isinstance(entry.event, AskedAgain) for entry in saved.game.past)
    if name == "breakdown-log":
        saved.answer(seat, "date 1942-02-02 00:00, fuel 70, torpedoes 50")
        saved.answer(seat, "close")
    else:
        saved.amend(lambda game: play_to_the_end(game, 1))
    assert SavedGame.open(path).game.over
    assert json.loads(path.read_bytes())["events"][: len(past)] == past


@pytest.mark.parametrize("name", SAVES)
def test_a_save_is_continued_in_the_window(name, home):
    (home / "saves").mkdir(parents=True)
    copy_of(name, home / "saves")
    window = Window((960, 540)).click("Continue")
    assert MainMenu not in window.scenes


def test_a_pin_still_fits_and_a_tabletop_result_can_still_be_reopened(tmp_path):
    saved = SavedGame.open(path := copy_of("campaign", tmp_path))
    assert (saved.pin_fits("blue", "1812"), saved.pin_fits("blue", "1813")) == (True, False)
    assert main(["correct", str(path), "reopen"]) == 0
    assert [question.kind for question in SavedGame.open(path).game.asking()] == ["battle"]


def test_the_dice_to_come_are_the_same(tmp_path, capsys):
    assert main(["answer", str(copy_of("cruise", tmp_path)), "--as", "player", "roll"]) == 0
    assert "Our fire: rolled 2 5 4 4" in capsys.readouterr().out


def test_settings_are_read(home):
    home.mkdir()
    copy_of("settings", home)
    assert load_settings() == Settings(
        scale="150", animation="fast", shading=False, sound=False, full_screen=True
    )
