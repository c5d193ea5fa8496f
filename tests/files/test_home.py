import json
import os

import pytest

from shipwreck.files.home import new_save_path, saved_games
from shipwreck.files.settings import Settings, load_settings, save_settings
from shipwreck.files.writing import WriteFailed


def store(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")


def test_settings_are_remembered():
    assert load_settings() == Settings()
    save_settings(chosen := Settings(scale="150", animation="none", sound=False, full_screen=True))
    assert load_settings() == chosen


@pytest.mark.parametrize("text", ["", '{"sound": fal', "[1]", "\0", pytest.param("[" * 100_000, id="deep")])
def test_unreadable_settings_give_the_defaults(home, text):
    store(home, text)
    assert load_settings() == Settings()


def test_one_bad_setting_spoils_no_other_and_unknown_ones_are_kept(home):
    store(home, '{"scale": "huge", "sound": false, "from_the_future": 1}')
    assert load_settings() == Settings(sound=False)
    save_settings(Settings())
    assert json.loads((home / "settings.json").read_text(encoding="utf-8"))["from_the_future"] == 1


def test_a_home_that_cannot_be_made_fails_only_when_written_to(home):
    home.write_text("a file in the way", encoding="utf-8")
    assert (load_settings(), saved_games()) == (Settings(), [])
    with pytest.raises(WriteFailed):
        save_settings(Settings())


def test_new_saves_get_safe_free_names_and_the_newest_is_listed_first(home):
    for age, title in enumerate(["../The Sea?", "the sea", "???"]):
        path = new_save_path(title)
        path.touch()
        os.utime(path, (age, age))
    assert saved_games() == [
        home / "saves" / name for name in ("game.json", "the-sea-2.json", "the-sea.json")
    ]


def test_a_new_game_leaves_alone_the_backup_of_one_that_was_deleted():
    new_save_path("Gap").with_name("gap.json.bak").touch()
    assert new_save_path("Gap").name == "gap-2.json"


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there")
def test_a_broken_link_hides_no_saved_game():
    (good := new_save_path("Good")).write_text("{}")
    new_save_path("Link").symlink_to("nowhere.json")
    assert saved_games() == [good]
