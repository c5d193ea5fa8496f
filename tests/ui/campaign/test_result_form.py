"""Entering a tabletop result, and keeping its marks until it is committed."""

import pygame
import pytest
from attrs import evolve

from shipwreck.play.match import Match
from shipwreck.rules.campaign.events import BattleEnded
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.catalogue import start
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.campaign.battle.result_form import ResultForm
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.game.catalogue import show_match
from tests.support.campaign import (
    SIDES,
    events,
    new_game,
    play_turn,
    play_until,
    plot,
    scenario,
    ships,
)
from tests.support.window import SMALL, Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}


def battle(game):
    return play_until(plot(game, "Alpha: E6 E5", "Grom: E5"), "battle")


def on_the_table():
    game = battle(new_game(BLUE, RED))
    game.answer("public", "table")
    return play_until(game, "battle")


def reopened(path):
    window = Window(SMALL)
    show_match(window.app, Match.open(path))
    return window


def marked(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov, Slava"}), "Alpha: E5")
    game.answer("public", "table")
    window = Window().sit(play_until(game, "battle"), path).press("Enter", "R")
    return window.click("Kirov: Sunk", "Kestrel: Crippled", "Kestrel: More", "Lost radar", "Retreat red")


def test_the_result_form_is_walked_a_row_at_a_time_and_reviewed_from_anywhere(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel, Osprey"}, {"Grom E5": "Kirov"}), "Alpha: E5")
    window = Window().sit(game, path).press("Enter", "R", *["Tab"] * 3, *["Right"] * 4)
    assert window.app.scene.memory.focus == "Kestrel: Sunk"
    assert "Osprey (USN): sunk." in window.press("Down", "Space", "Ctrl+Enter").text


def test_the_form_says_how_to_mark_a_side_that_has_only_hidden_submarines(path):
    game = play_turn(new_game({"Shark E6": "Dallas submarine"}, {"Grom E5": "Kirov"}), red="Grom: E6")
    assert "If a submarine fired" in Window().sit(game, path).press("Enter", "R").text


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


def test_marks_show_on_the_shared_sheet_and_outlast_the_program(home):
    (home / "saves").mkdir(parents=True)
    window = marked(home / "saves" / "game.json")
    summary = window.press("Enter").text
    assert "Marked: sunk" in window.press("Esc", "B").text
    assert window.close()
    again = Window().click("Continue").press("Enter", "R", "Enter")
    assert again.text == summary
    again.press("Enter")
    assert not list(home.rglob("*.drafts"))


@pytest.mark.parametrize("damage", [b"\xff", b"", b"[]", b'{"public": ["Another battle", "Kirov: sunk"]}'])
def test_marks_that_are_damaged_or_of_another_battle_are_passed_over(home, damage):
    (home / "saves").mkdir(parents=True)
    marked(home / "saves" / "game.json")
    (home / "saves" / "game.json.drafts").write_bytes(damage)
    assert "No losses" in Window().click("Continue").press("Enter", "R", "Enter").text


def test_marks_that_cannot_be_written_are_not_lost_without_a_warning(path):
    path.with_name("game.json.drafts").mkdir()
    window = marked(path)
    assert not window.close()
    assert "Unfinished orders will be lost" in window.text
    assert window.close()


@pytest.mark.parametrize("closed", [False, True])
def test_marks_give_way_to_a_correction_and_the_rest_are_kept(path, closed):
    window = Window(SMALL).sit(on_the_table(), path).press("Enter", "R")
    window.click("Kirov: Sunk", "Kestrel: Light", "Kestrel: More", "Lost radar", *["Missiles spent +"] * 2)
    window.press("B", "1", "Enter").click("Menu", "Umpire's correction", "Correction: Change a ship")
    window.click("Damage: Heavy", "missiles").type("1").press("Ctrl+Enter")
    window = reopened(path) if closed else window
    assert "-1 missile" not in window.press("Enter").text
    assert "2 missiles spent" in window.press("R").text
    window.press("Enter", "Enter")
    left = ships(Match.open(path).game)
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


@pytest.mark.parametrize(("moved", "scene"), [(True, ResultForm), (False, Tabletop)])
def test_a_quick_click_counts_only_if_the_mouse_has_moved_to_make_it(path, moved, scene):
    window = marked(path).press("B").wait()
    target = window.controls["Enter the result"].visible.center
    start = (5, 5) if moved else target
    window.press("Esc").frame(pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0)))
    window.tap("Esc")
    window.frame(seconds=0.1)
    window.click_at(target)
    assert window.scene is scene


def test_a_battle_turn_ended_by_a_slip_is_undone(path):
    window = marked(path).press("B")
    first = window.text
    assert "Undo turn" not in window.controls
    assert window.press("Enter").app.scene.sheet.turn == 2
    assert window.press("Ctrl+Z").text == first


def test_a_range_that_the_players_set_is_not_said_to_be_the_tables(path):
    window = Window(SMALL).sit(on_the_table(), path).press("Enter").click("Set the range")
    assert "The range is 7 miles" in window.type("7").press("Enter").click("Set the range").text


def test_an_open_table_does_not_claim_to_keep_a_secret(path):
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, open_table=True), "Alpha: E5")
    window = Window().sit(game, path).press("Enter")
    assert (window.scene, "does not know" in window.text) == (PrivateSheet, False)
