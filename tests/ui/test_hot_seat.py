"""Whole games through the event loop, by clicks and keys alone."""

import pytest

from shipwreck.files.home import saved_games
from shipwreck.play.match import Match
from shipwreck.rules.campaign.ships import Damage, System
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import groups, new_game, play_turn, ships
from tests.support.window import Window

MEETING = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov", "Wolf E6": "Akula submarine"}


def play_out(window):
    """Take the main button until the end, but finish any battle at once."""
    for _ in range(400):
        if window.scene is FinalScore:
            return
        window.press("R" if "Enter a result straight away" in window.controls else "Enter")
    raise AssertionError(f"Stuck on {window.scene}")


def test_two_players_go_from_the_menu_through_a_battle_to_the_final_score():
    window = Window().click("New game", "The Norwegian Sea", "Name blue").type("Ann")
    window.click("PIN red").type("77").click("Begin the game")
    assert "Ann only" in window.text
    window.press("Enter").type("f10").press("Enter", "Enter")
    window.click_spaces("F9", "F8", "F7").press("Enter")
    window.type("77").press("Enter").type("e1").press("Enter", "Enter")
    window.type("f1 f2 f3").press("Enter", "Enter")
    assert "has won" in window.text
    window.press("Enter").click("Both sides pass")

    window.press("Enter", "Enter").press("Up", "Up", "Enter")
    window.type("77").press("Enter", "Enter").drag("F3", "F4", "F5").press("Enter", "Enter")
    assert "Contact at F5" in window.text
    window.click("Fight it on the tabletop").press("Enter", "Enter").type("77").press("Enter", "Enter")
    assert window.scene is Tabletop
    window.press(*["Enter"] * 11)
    assert "Break-off, turn 11" in window.text
    window.click("Enter the result", "Kirov: Sunk", "Retreat red", "Review the result")
    assert "Kirov (USSR): sunk." in window.text
    window.press("Enter")

    for _ in range(400):
        if window.scene is FinalScore:
            break
        window.type("77" if "PIN" in window.controls else "")
        window.press("R" if "Enter a result straight away" in window.controls else "Enter")
    view = Match.open(saved_games()[0]).game.view("public")
    assert view.over
    assert view.score["blue"] >= 3
    assert "Ann wins" in window.text
    assert "Sinking Kirov" in window.text


def test_the_teaching_scenario_has_a_lesson_on_each_first_screen():
    window = Window().click("New game", "Begin the game").press("Enter")
    assert "Only you can see this screen" in window.text
    assert "Nothing moves yet" in window.press("Enter").text
    play_out(window)
    assert "A draw" in window.text


def count_curtains(window, until):
    visits = 0
    while not until():
        visits += window.wait().scene is Curtain
        window.press("R" if window.scene is Tabletop else "Enter")
    return visits


def test_a_quiet_turn_takes_one_private_visit_a_side(tmp_path):
    game = play_turn(new_game())
    window = Window().sit(game, tmp_path / "game.json")
    assert count_curtains(window, lambda: game.state.turn == 3) == 2


def test_a_battle_takes_one_more_visit_a_side(tmp_path):
    game = new_game({"Alpha E5": "Kestrel"}, {"Grom E5": "Kirov"}, turns=2)
    window = Window().sit(game, tmp_path / "game.json")
    assert count_curtains(window, lambda: game.state.turn == 2) == 4


@pytest.fixture
def battle(tmp_path):
    game = play_turn(new_game(*MEETING), "Alpha: E6", "Grom: E5 E6")
    return Window().sit(game, tmp_path / "game.json").press("Enter")


def test_the_form_records_every_kind_of_result_and_can_be_edited(battle):
    battle.press("R").click("Osprey: Crippled", "Osprey: Scuttle", "Kestrel: Light", "Kestrel: More")
    battle.click("Lost radar", "Missiles spent").type("5").click("Add a submarine", "USSR").press("Enter")
    if "Skip the replay" in battle.controls:
        battle.click("Skip the replay")
    battle.click("Akula has been found", "Show it to both sides", "Back to the table").press("R")
    battle.click("Akula: Sunk", "Review the result", "Edit", "Akula: Heavy").press("Enter", "Enter")
    game = battle.match.game
    kestrel = ships(game)["Kestrel"]
    assert (kestrel.damage, kestrel.knocked_out) == (Damage.LIGHT, (System.RADAR,))
    assert kestrel.ammunition.missiles == kestrel.ship_class.ammunition.missiles - 5
    assert ships(game)["Akula"].damage is Damage.HEAVY
    assert [ship.name for ship in groups(game)["Osprey"].ships] == ["Osprey"]
    play_out(battle)
    assert "Scuttling Osprey" in battle.text


def test_a_hidden_submarine_is_on_its_owners_sheet_alone(battle):
    battle.click("Fight it on the tabletop").press("Enter")
    assert (battle.scene, "Akula" in battle.text) == (PrivateSheet, False)
    assert "Stationary, −2 to be detected" in battle.press("Enter", "Enter").text
    assert "Akula" not in battle.press("Enter").text
    battle.press("2", "Enter").click("Akula has been found").press("Enter", "Enter")
    assert (battle.scene, "Akula" in battle.text) == (Tabletop, True)


def test_a_game_left_in_mid_battle_opens_behind_the_curtain_where_it_stopped(home):
    (home / "saves").mkdir(parents=True)
    game = play_turn(new_game(*MEETING), "Alpha: E6", "Grom: E5 E6")
    window = Window().sit(game, home / "saves" / "game.json").press(*["Enter"] * 9)
    before = window.pixels
    assert window.scene is Tabletop
    again = Window().click("Continue")
    assert again.scene is Curtain
    assert again.press("Enter").pixels == before


def test_a_re_plot_is_chosen_in_one_look_and_rolled_in_public(tmp_path):
    ends = set()
    for seed in range(4):
        game = new_game({"Alpha E8": "Kestrel"}, seed=seed)
        window = Window().sit(game, tmp_path / f"{seed}.json").press("Enter", "Up", "Up", "Up", "Enter")
        window.press("Enter", "Enter", "Enter", "Enter", "1", "Enter").click_spaces("D6").press("Enter")
        allowed = "may change the step." in window.text
        assert "Alpha" not in window.text
        window.click("Both sides pass")
        assert groups(game)["Alpha"].at == ("D6" if allowed else "E5")
        ends.add(allowed)
    assert ends == {True, False}


def test_an_open_table_has_no_curtain_and_can_be_paused_and_stepped(tmp_path):
    game = new_game({"Alpha E8": "Kestrel"}, {"Grom B2": "Kirov"}, open_table=True)
    window = Window(animation="normal").sit(game, tmp_path / "game.json")
    assert (window.scene, "Open table" in window.text) == (Plotting, True)
    window.press("Up", "Up", "Up", "Enter", "Down", "Enter").tap("Enter")
    window.frame(seconds=0.3)
    window.tap("Space")
    places = []
    for _ in range(4):
        counters = window.press("Right").app.scene.playback.shown.counters
        places.append(counters["blue", "Alpha"].at)
    assert list(dict.fromkeys(places))[-2:] == ["E7", "E6"]
    assert not window.frame(seconds=1)
    assert ("red", "Grom") in counters
