"""How movement works, from the main menu."""

from shipwreck.files.home import saved_games
from shipwreck.ui.menus.main import MainMenu
from tests.support.window import Window


def test_a_scene_is_changed_with_the_mouse_and_run_again():
    window = Window().click("How movement works", "Scene 3", "Run the turn")
    assert "Battle at C3." in window.text
    window.click("Change the plots").drag("C4", "D4", "D3").click_spaces("D2", "C3")
    assert "D3 → C3" in window.text
    assert "Battle at C3." in window.click("Run the turn").text
    window.click("Change the plots", "First: Red", "Run the turn")
    assert "Every group has finished its plot." in window.text
    assert "C4 → C3" in window.click("Change the plots", "Put it all back").text


def test_a_drag_across_land_does_not_cut_the_plot():
    window = Window().click("How movement works").drag("C6", "A4", "A3", "B4")
    assert "B4 → B3 → B2 → B1" in window.text


def test_a_scene_is_changed_by_keys_alone():
    window = Window().press("H", "5").tab_to("Start it at…").press("Space")
    window.app.scene.chart.cursor = "C5"
    window.tab_to("chart").press("Up", "Space", "Backspace")
    assert "C4 → C3" in window.text
    assert "Submarine, stalking" in window.text


def test_enter_alone_goes_through_every_scene_and_saves_nothing():
    window = Window().press("H", *["Enter"] * 13)
    assert all(words in window.text for words in ("In phases", "In impulses", "Battle at C5."))
    assert window.press("Enter").scene is MainMenu
    assert not saved_games()
