"""Corrections, the curtain and other programs, met in the middle of something else."""

import pytest
from attrs import evolve

from shipwreck.bots.seats import with_computers
from shipwreck.files.saves import SavedGame, Unsaved
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import BattleEnded, Corrected
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.catalogue import start
from shipwreck.ui.encore import Programme
from shipwreck.ui.menus.main import sit_down
from tests.support.campaign import (
    SIDES,
    events,
    groups,
    new_game,
    play_turn,
    play_until,
    plot,
    scenario,
    ships,
)
from tests.support.window import Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}
SMALL = (640, 360)
"""The layout is the same at any size, and this one is quick to draw."""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def battle(game):
    return play_until(plot(game, "Alpha: E6 E5", "Grom: E5"), "battle")


def on_the_table():
    game = battle(new_game(BLUE, RED))
    game.answer("public", "table")
    return play_until(game, "battle")


def reopened(path):
    window = Window(SMALL)
    sit_down(window.app, SavedGame.open(path))
    return window


@pytest.mark.parametrize(
    ("name", "tick", "retreats"),
    [("Red", "Retreat red", (("red",), ())), ("Red Zub", "Zub retreats", ((), (("red", "Zub"),)))],
)
def test_the_tick_decides_who_retreats_whatever_a_side_is_called(path, name, tick, retreats):
    drill = scenario(BLUE, RED | {"Zub E4": "Kara"})
    drill = evolve(drill, setting=evolve(drill.setting, sides=(evolve(SIDES[0], name=name), SIDES[1])))
    game = play_until(plot(start(drill, 1), "Alpha: E6 E5 E4"), "battle")
    Window(SMALL).sit(game, path).press("Enter", "R").click(tick).press("Enter", "Enter")
    result = events(game, BattleEnded)[0].result
    assert (result.retreating_sides, result.retreating_groups) == retreats


@pytest.mark.parametrize("closed", [False, True])
def test_marks_give_way_to_a_correction_and_the_rest_are_kept(path, closed):
    window = Window(SMALL).sit(on_the_table(), path).press("Enter", "R")
    window.click("Kirov: Sunk", "Kestrel: Light", "Kestrel: More", "Lost radar", *["Missiles spent +"] * 2)
    window.press("B", "1", "Enter").click("Menu", "Umpire's correction", "Correction: Change a ship")
    window.click("Damage: Heavy", "missiles").type("1").press("Ctrl+Enter")
    window = reopened(path) if closed else window
    assert "-1 missile" not in window.press("Enter").text
    assert "1 of 1" in window.press("R").click("Kestrel: More").text
    window.press("Enter", "Enter")
    left = ships(SavedGame.open(path).game)
    assert "Kirov" not in left
    kestrel = left["Kestrel"]
    assert (kestrel.damage, kestrel.ammunition.missiles, kestrel.knocked_out) == (Damage.HEAVY, 0, ("radar",))


def test_one_battles_marks_stay_out_of_the_next(path):
    game = new_game({"Alpha E7": "Kestrel", "Beta H7": "Osprey"}, {"Grom E4": "Kirov", "Zub H4": "Slava"})
    play_until(plot(game, "Alpha: E6 E5; Beta: H6 H5", "Grom: E5; Zub: H5"), "battle").use_real_dice(True)
    window = Window(SMALL).sit(game, path).press("Enter", "R").click("Kirov: Sunk").press("Enter", "Enter")
    window.press("F2").click("Menu", "Stop using real dice")
    for _ in range(12):
        if "Enter a result straight away" not in window.controls:
            window.press("Enter")
    assert "No losses" in window.press("R", "Enter").text


def test_adjusting_the_score_keeps_the_plot_in_hand(path):
    game = play_until(play_turn(new_game(BLUE, RED)), "plot")
    window = Window(SMALL).sit(game, path).press("Enter").click_spaces("G7")
    window.click("Menu", "Umpire's correction", "Correction: Adjust the score", "Points")
    assert "correct" in window.type("+1").press("Enter").text
    window.press("Enter")
    assert groups(game, "blue")["Alpha"].route == ("F7", "G7")


def test_the_curtain_at_a_replot_die_keeps_the_step_and_shows_no_secret(path):
    game = plot(new_game(BLUE, RED), "Alpha: F7 G7 H7")
    game.use_real_dice(True)
    window = Window(SMALL).sit(game, path).press("Enter", "1", "Enter").click_spaces("G8").press("Enter")
    seen = []
    window.on_frame = lambda window: seen.append(window.text + type(window.app.scenes[0]).__name__)
    window.press("F2", "Enter", "F2", "Enter").type("1").press("Enter")
    assert (window.scene, groups(game)["Alpha"].route) == ("PublicScreen", ("G8",))
    assert not [text for text in seen if "G8" in text or "Alpha" in text or "Replotting" in text]


def answer_elsewhere(path):
    other = SavedGame.open(path)
    question = other.game.asking()[0]
    other.answer(question.seat, question.choices[0])


def test_switching_dice_does_not_hide_another_programs_answer(path):
    window = Window(SMALL).sit(start(load_scenario(find_scenario("rodgers")).scenario, 1), path)
    answer_elsewhere(path)
    assert "The game has moved on" in window.click("Menu", "Use real dice").text


def test_a_correction_is_not_made_to_a_game_that_has_moved_on(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path).press("Enter")
    window.click("Menu", "Umpire's correction", "Correction: Adjust the score", "Points").type("+1")
    answer_elsewhere(path)
    assert "The game has moved on" in window.press("Enter").text
    assert not events(window.saved.game, Corrected)


def test_resetting_a_pin_does_not_hide_another_programs_answer(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path, {"blue": "1"})
    answer_elsewhere(path)
    assert "The game has moved on" in window.click("Reset the PIN").type("2").press("Enter").text
    assert window.saved.pin_fits("blue", "2")


def test_a_long_pin_lifts_the_curtain(path):
    window = Window(SMALL).sit(new_game(BLUE, RED), path, {"blue": "1"}).click("Reset the PIN")
    assert window.type("a" * 33).press("Enter").type("a" * 33).press("Enter").scene == "Plotting"


def test_a_letter_of_no_width_can_be_typed():
    window = Window(SMALL).press("N").click("Name blue").type("\ufe0f")
    assert "\ufe0f" in window.text


@pytest.mark.parametrize("way", [["Menu"], ["Pause"], ["Menu", "Leave for the main menu"]], ids=str)
def test_a_demonstration_counts_down_only_over_its_final_score(way):
    shown = Unsaved(start(with_computers(scenario(turns=1), {"blue": "random", "red": "random"}), 1))
    window = Window(SMALL, animation="fast")
    sit_down(window.app, shown)
    programme = Programme(window.app, shown, iter([]))
    while not shown.game.over:
        window.frame(seconds=0.1)
    for id in way:
        window.frame(seconds=0.01)
        window.click_at(window.controls[id].visible.center)
    if way == ["Menu"]:
        assert "A demonstration is not saved" in window.text
    window.wait()
    programme.follow()
    assert window.scene != "Encore"


def test_a_range_that_the_players_set_is_not_said_to_be_the_tables(path):
    window = Window(SMALL).sit(on_the_table(), path).press("Enter").click("Set the range")
    assert "The range is 7 miles" in window.type("7").press("Enter").click("Set the range").text


def test_a_corrected_score_is_not_a_sinking(path):
    game = new_game(turns=1)
    correct(game, "score blue: +3")
    text = Window(SMALL).sit(play_until(game), path).press("Enter").text
    assert ("+3 Corrections" in text, "+3 Sinkings" in text) == (True, False)


def with_house_rule(tmp_path, name, rule):
    (file := tmp_path / "house.toml").write_text(f"{find_scenario(name).read_text()}\n[house]\n{rule}\n")
    return load_scenario(file).scenario


def test_the_worth_of_a_first_report_is_the_houses(tmp_path, path):
    game = start(with_house_rule(tmp_path, "sugar-boat", "score.report_first = 5"), 0)
    assert "scores 5 times as much" in Window(SMALL).sit(play_until(game, "contact"), path).wait().text


def test_a_loyalty_die_of_any_size_is_drawn(tmp_path, path):
    game = start(with_house_rule(tmp_path, "antioch", "loyalty_die = 100"), 0)
    seen = []
    window = Window(SMALL, on_frame=lambda window: seen.append(window.text)).sit(game, path)
    for _ in range(30):
        if window.scene != "VoyageReport":
            window.press("Enter")
    assert window.scene == "VoyageReport"
    assert any("Loyalty check" in text for text in seen)
    dice = window.press("Esc").click("Replay the game so far", "Page: Dice").text
    assert "50.5 16.0 mean 2 Loyalty check" in dice
