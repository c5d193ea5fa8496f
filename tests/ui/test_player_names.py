"""Players' names that are long, or hold unusual letters."""

from shipwreck.files.home import saved_games
from shipwreck.play.match import Match
from shipwreck.reports.campaign.narration import log_lines
from tests.support.campaign import play_until
from tests.support.window import SMALL, Window


def test_a_long_name_leaves_room_for_what_is_said_about_it():
    window = Window().click("New game", "Name blue").type("Адмирал Флота Советского Союза Горшков")
    window.click("Name red").type("Rear Admiral Sir John Forster Woodward").click("Begin the game")
    assert "… only" in window.text
    assert "please look away" in window.text
    assert window.press("Esc").text.lower().count("look") == 2
    assert "… only" in window.press("Enter", "Enter").text


def test_a_letter_of_no_width_can_be_typed():
    window = Window(SMALL).press("N").click("Name blue").type("\ufe0f")
    assert "\ufe0f" in window.text


def test_the_window_calls_a_player_by_name_and_the_log_keeps_to_the_navy():
    window = Window(SMALL).click("New game", "The Norwegian Sea", "Name blue").type("Ann")
    assert "Ann only" in window.click("Name red").type("Boris").click("Begin the game").text
    game = Match.open(saved_games()[0]).game
    play_until(game, "replot")
    log = " ".join(sentence for _, sentence in log_lines(game.view("umpire")))
    assert {"USN", "USSR"} <= set(log.split())
    assert not {"Ann", "Boris"} & set(log.split())
