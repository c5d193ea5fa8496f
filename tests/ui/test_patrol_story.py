import pytest
from attrs import evolve

from shipwreck.files.home import home, saved_games
from shipwreck.files.patrol.captains import past_captains
from shipwreck.play.match import Match
from shipwreck.rules.game import Game
from shipwreck.ui.patrol.bridge import Bridge
from shipwreck.ui.patrol.story.scene_screen import SceneScreen
from tests.support.story import in_port, in_scene
from tests.support.window import SMALL, Window


@pytest.mark.parametrize(("id", "key"), [("landing", "2"), ("sampan", "1")])
def test_a_scenes_outcome_waits_to_be_read(id, key, tmp_path):
    game = in_scene(id)
    window = Window(SMALL).sit(game, tmp_path / "game.json").press("Enter")
    assert game.asking()[0].kind == "scene"
    window.press(key)
    assert window.scene is SceneScreen
    assert game.view("player").sortie.episodes[0].text in window.text
    assert window.press("Enter").scene is Bridge


def test_the_report_does_not_show_the_truth_early(tmp_path):
    game = in_port()

    def twin(tons):
        state = evolve(game.state, truth=(tons,) * len(game.state.truth))
        return Window(SMALL).sit(
            Game(game.rules, state, game.seed, past=game.past), tmp_path / f"{tons}.json"
        )

    one, other = twin(0), twin(4321)
    for leaf in ("Show: The story", "Show: The record"):
        assert one.click(leaf).pixels == other.click(leaf).pixels
    assert (
        "did not sink" in one.click("Retire, and end the career", "End the career").wait().click("Truth").text
    )


def test_a_named_captain_joins_the_roll_once_and_a_damaged_line_harms_no_other():
    window = Window(SMALL).click("New game", "Empire waters", "Name of the captain").type("Ada <b>Quill")
    window.click("Begin the game", "Go home").press("Enter")
    (home() / "captains" / "cut.json").write_text('{"name": ', "utf-8")
    Match.open(saved_games()[0]).enrol()
    assert [(each.name, each.fate) for each in past_captains()] == [("Ada <b>Quill", "came home")]
    assert "Ada <b>Quill" in window.click("Show: The roll").text
