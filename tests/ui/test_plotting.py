import pygame
import pytest

from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import groups, new_game, play_turn
from tests.support.window import Window


@pytest.fixture
def window(tmp_path):
    game = new_game({"Alpha E8": "Kestrel, Osprey light", "Wolf B5": "Dallas submarine"})
    return Window().sit(game, tmp_path / "game.json").press("Enter")


def sealed(window, name="Alpha"):
    window.click("Seal orders and hand over")
    return groups(window.match.game, "blue")[name]


@pytest.mark.parametrize(
    "plot",
    [
        lambda window: window.click_spaces("E7", "E6"),
        lambda window: window.click_spaces("E6"),
        lambda window: window.drag("E8", "E7", "D7", "E7", "E6"),
        lambda window: window.press("Up", "Left", "Backspace", "Up"),
        lambda window: window.type("e7 E6").press("Enter"),
    ],
    ids=["clicks", "one far click", "drag", "arrows", "typing"],
)
def test_every_way_of_plotting_gives_the_same_orders(window, plot):
    plot(window)
    assert sealed(window).route == ("E7", "E6")


def test_a_refusal_names_its_rule_and_opens_it(window):
    window.type("E7 E6 E5").press("Enter")
    assert "slowest ship, Osprey" in window.text
    assert window.click("Open the rule").scene is Rulebook
    assert "cannot sail to A5: it is land" in window.press("Esc").click("Group Wolf").click_spaces("A5").text


def test_undo_and_redo_cover_steps_orders_and_splits(window):
    window.click_spaces("E7").click("Avoid", "Split or merge", "Ship Osprey").press("Enter")
    assert "Bravo" in window.text
    assert "Bravo" not in window.press("Ctrl+Z").text
    alpha = sealed(window.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y"))
    assert (alpha.route, alpha.order, len(alpha.ships)) == (("E7",), "avoid", 2)


def test_leaving_a_damaged_ship_behind_frees_its_group(window):
    window.click("Split or merge", "Ship Osprey").press("Enter").click("Group Alpha").press("Up", "Up", "Up")
    assert sealed(window).route == ("E7", "E6", "E5")


def test_a_merge_rubs_out_a_route_that_has_become_too_long(window):
    window.type("split Bravo: Osprey; Alpha: E7 E6 E5").press("Enter").type("merge Alpha: Bravo").press(
        "Enter"
    )
    assert sealed(window).route == ()


def test_hiding_the_screen_keeps_the_draft(window):
    window.click_spaces("E7").click("Split or merge").tap("F2")
    assert window.scene is Curtain
    assert sealed(window.press("Enter")).route == ("E7",)


def test_a_zoomed_chart_still_picks_the_right_space(window):
    before = window.centre("E7").distance_to(window.centre("E8"))
    window.click_at(window.centre("E8"))
    window.frame(pygame.Event(pygame.MOUSEWHEEL, y=1))
    assert window.centre("E7").distance_to(window.centre("E8")) > before * 1.4
    assert sealed(window.click_spaces("E7")).route == ("E7",)


def test_an_air_patrol_shows_its_odds_and_cannot_be_undone_once_rolled(tmp_path):
    window = Window().sit(play_turn(new_game(red={"Grom E5": "Kirov"}), "hold"), tmp_path / "game.json")
    assert "80%" in window.press("Enter").text
    window.click_spaces("E5").press("Enter")
    assert "Undo" not in window.controls
    assert "a surface group at E5" in window.text


def test_a_returning_player_first_sees_the_last_turn_and_any_key_skips_it(tmp_path):
    game = play_turn(new_game({"Alpha E8": "Kestrel"}), "Alpha: E7 E6")
    window = Window(animation="normal").sit(game, tmp_path / "game.json")
    window.wait().tap("L")
    assert window.scene is Recap
    window.frame(seconds=0.5)
    window.tap("X")
    assert window.scene is Searching


def test_nothing_is_drawn_while_nothing_changes(window):
    drift = pygame.Event(pygame.MOUSEMOTION, pos=(600, 20), rel=(1, 0), buttons=(0, 0, 0))
    assert [window.frame(seconds=1), window.frame(drift)] == [False, False]
