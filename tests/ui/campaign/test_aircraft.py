"""Air orders on the chart, and twin games whose frames and exports must match."""

from zlib import crc32

import pytest

from shipwreck.cli import main
from shipwreck.play.match import Match
from shipwreck.ui.campaign.battle.strike import StrikeScreen
from shipwreck.ui.campaign.desks.air_orders import OrderingAircraft
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.searching import Searching
from tests.support.air import AIR_TWINS, air_twins, at_dawn, struck, visit
from tests.support.campaign import play_on, play_turn
from tests.support.window import SMALL, Window


def ordering(game, path):
    window = Window().sit(visit(game, "blue"), path).press("Enter", "Enter")
    assert window.scene is OrderingAircraft
    return window


def test_a_click_sends_a_squadron_and_shows_its_chance(tmp_path):
    window = ordering(at_dawn(tmp_path, more=""), tmp_path / "game.json")
    window.click_spaces("E8").click("Squadron Shield").click_spaces("E8").wait()
    assert window.app.scene.draft.text == "Hammer: strike E8, carriers; Shield: escort Hammer"
    assert "20% to find" in window.text


def test_one_key_repeats_the_last_orders(tmp_path):
    game = play_on(struck(at_dawn(tmp_path), "Anvil: strike J5"))
    window = ordering(play_turn(game), tmp_path / "game.json").press("F5")
    assert window.app.scene.draft.text == "Anvil: strike J5, carriers"


def frames_after_reds_visit(game, orders, path):
    """Everything from the moment that Red seals its plot until Blue is at its next search."""
    seen = []
    window = Window(SMALL, animation="fast")
    window.sit(visit(visit(game, "blue"), "red", air=orders, plot=None), path).press("Enter")
    assert window.scene is Plotting
    window.on_frame = lambda _: seen.append((window.scene, crc32(window.surface.get_buffer())))
    window.app.sound = seen.append
    for _ in range(20):
        if window.scene is not Searching:
            window.press("Enter")
    return [each for each in seen if each[0] is not Plotting]


@pytest.mark.parametrize("secret", AIR_TWINS)
def test_the_secret_changes_no_frame(tmp_path, secret):
    games, orders = air_twins(tmp_path, secret, "auto")
    one, other = (frames_after_reds_visit(games[n], orders[n], tmp_path / f"{n}.json") for n in (0, 1))
    assert one == other
    assert (StrikeScreen in {frame[0] for frame in one}) == (secret != "a strike on empty sea")
    assert one[-1][0] is Searching


@pytest.mark.parametrize("secret", AIR_TWINS)
def test_the_secret_changes_no_export(tmp_path, secret):
    exports = []
    for number, (game, orders) in enumerate(zip(*air_twins(tmp_path, secret, "auto"), strict=True)):
        (folder := tmp_path / str(number)).mkdir()
        Match.at(folder / "game.json", play_on(struck(game, orders))).save()
        outs = [folder / f"out.{kind}" for kind in ("csv", "html", "pdf", "png")]
        assert [main(["report", str(folder / "game.json"), "--as", "blue", str(out)]) for out in outs] == [
            0
        ] * 4
        exports.append([out.read_bytes() for out in outs])
    assert exports[0] == exports[1]
