"""The curtain with a long PIN, and in the middle of a roll."""

from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.replotting import Replotting
from shipwreck.ui.campaign.public import PublicScreen
from tests.support.campaign import (
    groups,
    new_game,
    plot,
)
from tests.support.window import SMALL, Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}


def test_a_long_pin_lifts_the_curtain(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path, {"blue": "1"}).click("Reset the PIN")
    assert window.type("a" * 33).press("Enter").type("a" * 33).press("Enter").scene is Plotting


def test_the_curtain_at_a_replot_die_keeps_the_step_and_shows_no_secret(path):
    game = plot(new_game(BLUE, RED), "Alpha: F7 G7 H7")
    game.use_real_dice(True)
    window = Window(SMALL).sit(game, path).press("Enter", "1", "Enter").click_spaces("G8").press("Enter")
    seen = []
    window.on_frame = lambda window: seen.append((window.scenes[0], window.text))
    window.press("F2", "Enter", "F2", "Enter").type("1").press("Enter")
    assert (window.scene, groups(game)["Alpha"].route) == (PublicScreen, ("G8",))
    assert not [text for scene, text in seen if "G8" in text or "Alpha" in text or scene is Replotting]
