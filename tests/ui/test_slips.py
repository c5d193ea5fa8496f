"""A repeated press, or a button that changed under the hand, does nothing that cannot be undone."""

import pytest

from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.catalogue import start
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.dialogs.dice import DiceDialog
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import groups, new_game, play_turn
from tests.support.patrol import shipped
from tests.support.window import SMALL, Window

SEAL = "Seal orders and hand over"


def progress(game):
    return game.places()


def come_to_rest(window):
    """Stops at the very frame in which the screen does."""
    while window.app.scene.moving:
        window.frame(seconds=0.1)


@pytest.mark.parametrize("key", ["Ctrl+Enter", "Enter", "Space"])
def test_the_key_that_seals_never_lifts_the_next_curtain(key, path):
    window = Window(SMALL).sit(new_game(), path).press("L", "Up")
    if key != "Ctrl+Enter":
        window.tab_to(SEAL)
    for seconds in (1, 0.8, 3, 600):
        window.frame(seconds=seconds)
        window.tap(key)
        assert (window.scene, "USSR only" in window.text) == (Curtain, True)
    assert window.press("L").scene is Plotting


@pytest.mark.parametrize("size", [SMALL, (640, 480), (1000, 360)])
@pytest.mark.parametrize("button", [SEAL, "Seal orders"])
def test_no_button_that_seals_lies_where_the_curtain_lifts(button, size, path):
    window = Window(size).sit(new_game(), path).press("L", "Up" if button == SEAL else "Ctrl+Enter")
    sealed_at = window.controls[button].visible
    assert not window.click(button).controls["Lift the curtain"].visible.colliderect(sealed_at)


def test_enter_after_a_typed_route_never_seals(path):
    window = Window(SMALL).sit(game := new_game(), path).press("L").type("J8")
    for seconds in (0, 0.1, 0.8, 600):
        window.frame(seconds=seconds)
        window.tap("Enter")
    assert (window.scene, bool(game.asking("blue"))) == (Plotting, True)
    assert "press Ctrl+Enter" in window.text
    window.tap("Ctrl+Enter")
    assert groups(game)["Alpha"].route == ("J8",)


def test_a_press_meant_for_the_replay_does_not_give_up_the_air_patrol(path):
    game = play_turn(new_game({"Alpha E8": "Kestrel"}), "Alpha: E7 E6")
    window = Window(SMALL, animation="fast").sit(game, path)
    window.wait().tap("L")
    assert window.scene is Recap
    go_on = window.controls["Skip the replay"].visible.center
    come_to_rest(window)
    window.frame(seconds=0.5)
    window.click_at(go_on)
    assert "only just changed" in window.text
    window.wait().tap("Enter")
    assert (window.scene, type(game.asking("blue")[0])) == (Searching, Search)
    window.click_at(go_on)
    assert window.scene is Plotting


def test_a_double_press_does_not_pass_a_question_that_it_raised(path):
    window = Window(SMALL).sit(game := new_game(), path).press("L")
    for _ in range(3):
        window.tap("Ctrl+Enter")
        window.frame(seconds=0.8)
    assert (window.scene, bool(game.asking("blue"))) == (Message, True)
    assert "double press" in window.text
    assert window.press("Ctrl+Enter").scene is Curtain


@pytest.mark.parametrize(("name", "key"), [("sugar-boat", "Enter"), ("antioch", "Enter"), ("rodgers", "1")])
def test_hammering_a_key_gives_one_answer_at_most(name, key, path):
    window = Window(SMALL).sit(game := start(shipped(name), 1), path)
    answers = []
    window.match.listeners.append(lambda: answers.append(progress(game)))
    window.wait()
    for _ in range(8):
        window.tap(key)
        window.frame(seconds=0.8)
    assert len(answers) == 1


def test_a_double_press_does_not_give_away_the_next_real_die(path):
    game = start(shipped("antioch"), 1)
    game.use_real_dice(True)
    window = Window(SMALL).sit(game, path).press("Enter").type("1")
    window.tap("Enter")
    before = progress(game)
    window.frame(seconds=0.5)
    window.tap("Enter")
    assert (window.scene, progress(game)) == (DiceDialog, before)
