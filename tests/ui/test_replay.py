from zlib import crc32

import pytest

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.play.simulation import play_out
from shipwreck.reports.campaign.near_misses import near_misses
from shipwreck.reports.luck import luck
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import Rolled
from shipwreck.rules.game import Game
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import events, faces, new_game, play_turn, play_until
from tests.support.window import Window


def misses(red, blue_plot, red_plot):
    game = play_until(play_turn(new_game({"Alpha E8": "Kestrel"}, red, turns=1), blue_plot, red_plot))
    view = game.view("public")
    return [(miss.at, miss.text) for miss in near_misses(view.log, view.setting)]


def test_a_space_crossed_a_phase_apart_is_a_near_miss_and_two_apart_is_not():
    late = misses({"Grom C7": "Kirov"}, "Alpha: E7 E6 E5", "Grom: D7 E7")
    assert late == [("E7", "Near miss: Grom entered E7 just after Alpha had left it.")]
    assert misses({"Grom D7": "Kirov"}, "Alpha: E7 E6 E5", "Grom: E7") == []


def test_a_submarine_that_watched_and_stayed_silent_is_a_near_miss():
    silent = misses({"Wolf E7": "Akula submarine"}, "Alpha: E7 E6", "Wolf: hold, avoid")
    assert silent == [("E7", "Near miss: Wolf watched a surface group at E7, and stayed silent.")]


def test_each_sides_rolls_stand_beside_their_expectation():
    game = play_until(new_game(turns=6))
    mine = [roll.faces[0] for roll in events(game, Rolled) if roll.by == "blue"]
    (line,) = luck(game.view("public").log, "blue").lines
    assert (line.title, line.dice, line.expected) == ("Initiative", len(faces(game, "initiative")) / 2, 5.5)
    assert line.rolled == sum(mine) / len(mine)


def replay(game, path):
    window = Window().sit(game, path)
    if window.scene is Curtain:
        window.press("Enter")
    return window.press("Esc").click("Replay the game so far")


def test_the_reveal_plays_steps_and_scrubs_without_running_the_rules(tmp_path, monkeypatch):
    game = new_game({"Alpha E8": "Kestrel"}, {"Wolf E7": "Akula submarine"}, missions={"red": "sub-hunt"})
    window = replay(play_until(play_turn(game, "Alpha: E7 E6", "Wolf: hold, avoid")), tmp_path / "game.json")
    monkeypatch.delattr(Game, "_play_on")
    assert all(title in window.text for title in ("What USN saw", "The truth", "What USSR saw"))
    said = [window.press("Right").text for _ in range(20)]
    assert any("Wolf watched a surface group at E7" in text for text in said)
    assert window.press("Left").text == said[-2]
    assert window.press("Home", "PgDn").text.startswith("The reveal Back Turn 2")
    bar = window.controls["Timeline"].visible
    window.click_at((bar.right - 2, bar.centery))
    assert "The game is over" in window.text
    assert "The game is over" in window.press("Home", "Space").text
    assert "Sub hunt" in window.click("Page: Score").text
    assert "Initiative" in window.click("Page: Dice").text


def test_during_a_game_a_seat_replays_only_what_it_saw(tmp_path):
    def frames(red, red_plot, name):
        game = play_turn(new_game({"Alpha E8": "Kestrel"}, red), "Alpha: E7 E6", red_plot)
        window, seen = replay(game, tmp_path / name), []
        window.on_frame = lambda each: seen.append(crc32(each.surface.get_buffer()))
        window.press(*["Right"] * 20).click("Page: Score", "Page: Dice")
        return seen

    one = frames({"Grom A2": "Kirov"}, "hold", "one.json")
    assert len(set(one)) > 10
    assert one == frames(
        {"Wolf E7": "Akula submarine", "Grom B2": "Kirov"}, "Wolf: avoid; Grom: B3", "other.json"
    )


@pytest.mark.parametrize("name", ["sugar-boat", "antioch", "rodgers"])
def test_each_solo_game_replays_to_its_end(name, tmp_path):
    game = start(load_scenario(find_scenario(name)).scenario, 2)
    play_out(game, {"player": "random"})
    window = replay(game, tmp_path / "game.json")
    first = window.pixels
    assert window.press("PgDn", "PgDn", "Right", "End").pixels != first
    assert window.app.scene.now == len(window.app.scene.moments) - 1
    assert "Expected" in window.click("Page: Dice").text
