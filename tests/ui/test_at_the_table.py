"""Real dice and corrections through the event loop."""

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import Rolled
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.cruise.reading import Reading
from shipwreck.ui.dialogs.dice import BareTable, DiceDialog
from shipwreck.ui.replay.screen import ReplayScreen
from tests.support.campaign import asked, events, groups, new_game, play_on, play_turn, plot, ships
from tests.support.window import Window

BLUE, RED = {"Alpha E7": "Kestrel, Osprey"}, {"Grom E4": "Kirov, Slava"}


def typed(game):
    return [roll.faces for roll in events(game, Rolled) if roll.typed]


def test_public_dice_are_never_asked_for_over_a_private_desk(tmp_path):
    game = new_game(BLUE, RED)
    game.answer("blue", "hold")
    window = Window().sit(game, tmp_path / "game.json").click("Menu", "Use real dice")
    window.press("Enter").click_spaces("D4").press("Enter")
    assert window.scene is DiceDialog
    assert window.scenes[:-1] == [BareTable]
    assert "not a face" in window.type("12").press("Enter").text
    window.type("5").press("Enter", "F2", "Enter").type("2").press("Enter")
    assert "USN has won" in window.text
    assert typed(game) == [(5,), (2,)]


def test_an_air_patrol_is_thrown_behind_the_curtain(tmp_path):
    game = play_turn(new_game(BLUE, RED))
    game.use_real_dice(True)
    window = Window().sit(game, tmp_path / "game.json").press("Enter").click_spaces("E4").press("Enter")
    assert window.scene is DiceDialog
    assert "Air patrol found a surface group at E4" in window.type("1").press("Enter").text


def test_a_replot_waits_for_its_die_and_keeps_the_step_that_was_chosen(tmp_path):
    game = plot(new_game(BLUE, RED), "Alpha: F7 G7 H7")
    game.use_real_dice(True)
    window = Window().sit(game, tmp_path / "game.json").press("Enter", "1", "Enter")
    window.click_spaces("G8").press("Enter").type("1").press("Enter")
    assert (window.scene, groups(game)["Alpha"].route) == (PublicScreen, ("G8",))


def test_a_solo_game_that_opens_on_a_roll_asks_for_it_and_can_stop_asking(tmp_path):
    game = start(load_scenario(find_scenario("rodgers")).scenario, 1, real_dice=True)
    while asked(game) != {"dice"}:
        game.answer("player", game.asking()[0].choices[0])
    window = Window().sit(game, tmp_path / "game.json")
    assert window.press("Esc", "Esc").scene is DiceDialog
    assert window.click("Stop using real dice").scene is Reading
    assert not game.real_dice


def test_a_side_corrects_its_own_fleet_behind_its_curtain(tmp_path):
    game = play_turn(new_game(BLUE, RED))
    window = Window().sit(game, tmp_path / "game.json").click("Menu", "Umpire's correction")
    assert "Correction: Move a group" not in window.controls
    window.press("Esc", "Enter").click("Menu", "Umpire's correction", "Space").type("a5").press("Enter")
    assert "it is land" in window.text
    window.click("Space").type("h8").press("Enter")
    window.click("Menu", "Umpire's correction", "Correction: Change a ship", "Kestrel")
    assert "Kirov" not in window.text
    window.click("Osprey", "Damage: Light").press("Enter")
    assert (groups(game)["Alpha"].at, ships(game)["Osprey"].damage) == ("H8", Damage.LIGHT)
    assert window.app.scene.view.fleet == game.state.fleet("blue")


def test_a_result_is_reopened_from_the_menu(tmp_path):
    game = play_on(play_turn(new_game(BLUE, RED), "Alpha: E6 E5 E4"), "Kirov: sunk")
    window = Window().sit(game, tmp_path / "game.json").click("Menu", "Umpire's correction").press("Enter")
    assert "Contact at E4" in window.text
    assert "was reopened" in window.text
    assert window.click("Menu", "Replay the game so far").scene is ReplayScreen
