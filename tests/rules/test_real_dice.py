"""Real dice in every game, and in its save."""

import pytest

from shipwreck.bots.seats import with_computers
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import start
from shipwreck.rules.dice import Mark, handful
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.events import Rolled
from shipwreck.rules.real_dice import RealDice
from tests.support.campaign import asked, events, new_game, play_turn, play_until, scenario
from tests.support.twins import Twins


def question(dice, sides):
    return RealDice("public", handful("shots", "Shots", dice, sides, 3, "fire", Mark.HOUSE))


def with_real_dice(game):
    game.use_real_dice(True)
    return game


def test_faces_are_read_and_a_nought_is_ten():
    assert question(3, 10).read(" 0, 10  7") == (10, 10, 7)
    assert question(2, 6).read("Roll") is None


@pytest.mark.parametrize("text", ["", "3", "3 4 5", "3 7", "0 1", "-1 2", "a b", "2.5 1", "² 1"])
def test_the_wrong_number_of_faces_or_one_that_the_die_lacks_is_refused(text):
    with pytest.raises(Unreadable, match="d6"):
        question(2, 6).read(text)


@pytest.mark.parametrize("name", ["first-contact", "rodgers"])
def test_letting_the_program_roll_gives_the_same_game(name):
    opened = load_scenario(find_scenario(name)).scenario
    plain, real, thrown = start(opened, 3), start(opened, 3, real_dice=True), 0
    for _ in range(12):
        while "dice" in asked(real):
            real.answer(real.rules.usual_seat, "roll")
            thrown += 1
        for game in (plain, real):
            for each in game.asking()[:1]:
                game.answer(each.seat, each.choices[0])
    real.use_real_dice(False)
    assert thrown
    assert real.view("umpire").log == plain.view("umpire").log


def test_typed_faces_survive_a_reload_and_switching_off_and_are_logged_as_typed(tmp_path):
    saved = Match.at(tmp_path / "game.json", play_until(with_real_dice(new_game()), "dice"))
    saved.answer("public", "1")
    saved = Match.open(saved.path)
    assert asked(saved.game) == {"dice"}
    saved.use_real_dice(False)
    saved.answer(saved.game.asking()[0].seat, "first")
    game = Match.open(saved.path).game
    first, second, *_ = events(game, Rolled, "public")
    assert (first.faces, first.typed, second.typed) == ((1,), True, False)
    assert "(USN): typed in 1." in reporter("campaign").text(game.view("public"), None)


def test_an_air_patrol_is_thrown_by_its_side_and_nobody_else_can_tell():
    twins = Twins(*(with_real_dice(play_turn(new_game())) for _ in range(2)))
    twins.answer("red", ("J9", "none"))
    flown = twins.games[0]
    assert flown.asking("red")[0].kind == "dice"
    flown.answer("red", "1")
    twins.check()
    assert events(flown, Rolled, "red")[-1].typed


def test_a_computer_throws_no_private_dice():
    game = with_real_dice(play_turn(start(with_computers(scenario(), {"red": "admiral"}), 1)))
    game.answer("red", "J9")
    assert game.asking("red")[0].kind == "plot"


def test_nobody_is_called_to_roll_for_repairs():
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}), "Alpha: E5")
    with_real_dice(game).answer("public", "Kirov: heavy, lost radar")
    assert asked(play_until(game, "dice", "search")) == {"search"}
    assert "Kirov, radar" in [roll.subject for roll in events(game, Rolled, "red")]
