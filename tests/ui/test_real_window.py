from functools import partial

from shipwreck.files.settings import Settings, save_settings
from shipwreck.play.match import Match
from tests.support.campaign import groups, new_game
from tests.support.window import Window
from tests.support.xvfb import needs_xvfb, real_window


@needs_xvfb
def test_a_short_game_with_a_battle_by_real_clicks_and_keys(tmp_path):
    def drill():
        return new_game({"Alpha E7": "Kestrel"}, {"Grom E5": "Kirov"}, turns=1)

    # The same game, played with no display, says where things will be on the screen.
    rehearsal = Window().sit(drill(), tmp_path / "rehearsal.json")
    lift = rehearsal.controls["Lift the curtain"].visible.center
    rehearsal.press("Enter")
    step, seal = rehearsal.centre("E6"), rehearsal.controls["Seal orders and hand over"].visible.center
    rehearsal.press("Up", "Enter", "Enter", "Down", "Enter", "Enter", "R")
    sunk = rehearsal.controls["Kirov: Sunk"].visible.center

    path = tmp_path / "game.json"
    Match.at(path, drill()).create()
    save_settings(Settings(animation="none"))

    def game():
        return Match.open(path).game

    with real_window("play", path) as desktop:
        enter = partial(desktop.do, "key", "Return")
        desktop.settle()
        desktop.click(lift)
        desktop.settle()
        desktop.click(step)
        desktop.click(seal)
        desktop.until(lambda: not game().asking("blue"))
        desktop.settle()
        desktop.do("key", "l")
        desktop.settle()
        desktop.do("type", "e6")
        desktop.do("key", "Return", "ctrl+Return")
        desktop.until(lambda: groups(game())["Grom"].route)
        desktop.settle()
        enter()
        desktop.until(lambda: game().asking("public"))
        desktop.settle()
        desktop.do("key", "r")
        desktop.settle()
        desktop.click(sunk)
        enter()
        desktop.settle()
        enter()
        desktop.until(lambda: not game().asking("public"))
        desktop.settle()
        enter()
        desktop.until(lambda: game().over)
    assert groups(game())["Alpha"].at == "E6"
    assert game().view("public").score == {"blue": 3, "red": 0}
