import gc
import re
import threading
import weakref
from zlib import crc32

import pytest

from shipwreck.bots.campaign.admiral import Admiral
from shipwreck.bots.seats import with_computers
from shipwreck.files.home import saved_games
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.play.match import Match
from shipwreck.rules.campaign.battle.combat.events import TacticsGiven
from shipwreck.rules.campaign.events import BattleEnded
from shipwreck.rules.campaign.game import start
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.demo_loop import DemoLoop
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.game.catalogue import show_match
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import events, new_game, plot, scenario
from tests.support.staging import until
from tests.support.window import Window


def at_contact(path, blue, red, **window):
    game = plot(new_game({"Alpha E6": blue}, {"Grom E5": red}, battles="ask"), "Alpha: E5")
    return Window(**window).sit(game, path).press("Enter")


def test_two_players_give_their_orders_and_one_key_fights_the_rest(tmp_path):
    window = at_contact(
        tmp_path / "game.json", "Caron spruance, Algol cargo", "Slava slava, Rezvy krivak light"
    )
    window.press("B", *["Enter"] * 4)
    assert window.scene is BattleScreen
    window.click("blue: Withdraw", "blue: Half salvos", "Ship red Slava", "red: None", "Fight this turn")
    blue, red = (given.tactics for given in events(window.match.game, TacticsGiven))
    assert blue.text == "withdraw; fire half; target Slava; screen Algol"
    assert red.fire == "none"
    assert "The firing is over" in window.press("A").text
    assert "Algol (USN, Cargo ship) was sunk" in window.press("Enter").text.partition("The battle is over")[2]
    assert window.press("Enter").scene is PublicScreen
    assert events(window.match.game, BattleEnded)


def test_a_submarine_that_is_never_found_changes_no_frame_of_the_battle(tmp_path):
    def frames(red, name):
        window = at_contact(tmp_path / name, "Algol cargo", red, animation="fast")
        window.press("B", "Enter", "Enter", "Enter")
        if "Grom: Lie low" in window.controls:
            window.click("Grom: Lie low").click_at((0, 0))
        seen = []
        window.on_frame = lambda window: seen.append((window.scene, crc32(window.surface.get_buffer())))
        window.press("Enter", "Enter", "A")
        until(window, lambda: "Resume movement" in window.controls)
        return seen

    one = frames("Rezvy krivak", "one.json")
    assert len(set(one)) > 20
    assert one == frames("Rezvy krivak, Akula kilo", "other.json")


def test_a_game_against_the_admiral_has_no_curtain_and_ends_with_its_thoughts():
    scenes = set()
    window = Window(on_frame=lambda window: scenes.add(window.scene))
    window.click("New game", "Player red: Admiral", "Begin the game").press("Enter")
    assert "Where the enemy may be" in window.text
    for _ in range(300):
        if window.scene is FinalScore:
            break
        window.press(
            *{Plotting: ["Up", "Up", "Enter"], BattleScreen: ["A", "Enter"]}.get(window.scene, ["Enter"])
        )
    assert Curtain not in scenes
    assert "Grom" in window.click("What USSR was thinking").text


def test_the_window_stays_live_while_the_admiral_thinks(tmp_path, monkeypatch):
    go_on, decide = threading.Event(), Admiral.decide
    monkeypatch.setattr(Admiral, "decide", lambda bot, view: go_on.wait(30) and decide(bot, view))
    game = start(with_computers(scenario(), {"red": "admiral"}), 1)
    window = Window().sit(game, tmp_path / "game.json").press("Up", "Up", "Up")
    window.tap("Ctrl+Enter")
    assert all(window.frame(seconds=0.1) for _ in range(3))
    assert window.scene is BusyNotice
    go_on.set()
    assert window.wait().scene is PublicScreen


def test_a_battle_against_the_computer_waits_with_its_outcome_and_then_play_goes_on(tmp_path):
    fleets = scenario({"Alpha E6": "Caron spruance"}, {"Grom E5": "Algol cargo crippled"}, battles="auto")
    window = Window().sit(start(with_computers(fleets, {"red": "scripted"}), 1), tmp_path / "game.json")
    window.press("Up", "Enter")
    until(window, lambda: "Resume movement" in window.controls)
    assert "Algol (USSR, Cargo ship)" in window.text.partition("The battle is over")[2]
    assert window.press("Enter").scene is Searching


def test_the_demonstration_plays_itself_to_the_end_and_saves_nothing():
    teaching = load_scenario(find_scenario("first-contact")).scenario
    window = Window()
    show_match(
        window.app, Match.in_memory(start(with_computers(teaching, {"blue": "admiral", "red": "admiral"}), 1))
    )
    assert window.wait().scene is FinalScore
    assert saved_games() == []


def at_the_end_of_a_demonstration():
    short = with_computers(scenario(turns=1), {"blue": "admiral", "red": "admiral"})
    window, (first, second) = Window(), (Match.in_memory(start(short, seed)) for seed in (1, 2))
    show_match(window.app, first)
    programme = DemoLoop(window.app, first, iter([second]))
    window.wait()
    programme.follow()
    return window, first, second


@pytest.mark.parametrize("stay", [False, True])
def test_a_demonstration_goes_on_to_another_game_unless_stopped(stay):
    window, _, second = at_the_end_of_a_demonstration()
    window.frame()
    assert "Another game in 10" in window.text
    if stay:
        window.tap("Space")
    assert (window.wait().scene, second.game.over) == (FinalScore, not stay)


def test_a_demonstration_lets_go_of_each_finished_game():
    window, first, second = at_the_end_of_a_demonstration()
    finished = weakref.ref(first)
    del first
    window.wait()
    gc.collect()
    assert second.game.over
    assert finished() is None


def test_your_hidden_submarine_stays_in_sight_while_the_dice_fall_against_the_computer(tmp_path):
    fleets = scenario({"Wolf E6": "Trepang sturgeon"}, {"Grom E5": "Algol cargo"}, battles="auto")
    game = plot(start(with_computers(fleets, {"red": "scripted"}), 1), "Wolf: E5")
    window = Window(animation="fast").sit(game, tmp_path / "game.json")
    until(window, lambda: "Fight this turn" in window.controls)
    seen = []
    window.on_frame = lambda window: window.scene is BattleScreen and seen.append(window.text)
    window.press("Enter").wait()
    firing = [text for text in seen if "Skip" in text and "An unseen submarine fires" in text]
    assert firing
    assert all("hidden Trepang" in text and "Nothing in sight" not in text for text in firing)


def test_the_outcome_names_the_ships_that_are_damaged(tmp_path):
    window = at_contact(tmp_path / "game.json", "Caron spruance, Stark perry", "Slava slava, Rezvy krivak")
    window.press("B", *["Enter"] * 4, "A")
    until(window, lambda: "Resume movement" in window.controls)
    (ended,) = events(window.match.game, BattleEnded)
    hurt = [ship for ship in ended.result.ships if ship.damage and not ship.sunk]
    assert hurt
    outcome = window.text.partition("The battle is over")[2].partition("SIGNALS")[0]
    for ship in hurt:
        assert re.search(rf"{ship.name} \(\w+\): {ship.damage}", outcome)
