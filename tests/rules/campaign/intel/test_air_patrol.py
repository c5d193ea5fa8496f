from fractions import Fraction

import pytest

from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.procedures import PROCEDURES
from shipwreck.rules.errors import Refusal
from tests.support.campaign import asked, events, faces, new_game, play_turn

RED = {"Grom E5": "Kirov, Akula submarine, Anadyr cargo", "Wolf E4": "Kilo submarine"}


def between_turns():
    return play_turn(new_game(red=RED))


def search(game, spaces, table, face):
    for space in spaces.split():
        game.step.dice[f"{table}/blue/blue/{space}/1"] = (face,)
    game.answer("blue", spaces)
    return {report.at: (report.found, report.ships) for report in events(game, Searched, "blue")}


def test_patrols_fly_between_turns_only():
    game = new_game(turns=2)
    assert asked(game) == {"plot"}
    assert (asked(play_turn(game)), game.view("blue").turn) == ({"search"}, 2)
    assert play_turn(game).over


@pytest.mark.parametrize("face", range(1, 11))
@pytest.mark.parametrize(
    ("spaces", "table", "upto"),
    [
        ("E5", "search-one", 8),
        ("E5 E6", "search-first", 4),
        ("E5 E6 E7", "search-first", 4),
        ("E6 E5", "search-other", 2),
        ("E7 E6 E5", "search-other", 2),
    ],
)
def test_a_search_succeeds_on_its_own_die_and_a_one_names_the_surface_ships(spaces, table, upto, face):
    names = ("Anadyr", "Kirov") if face == 1 else ()
    assert search(between_turns(), spaces, table, face).get("E5") == ((True, names) if face <= upto else None)


@pytest.mark.parametrize("space", ["E4", "H8", "J9"])
def test_submarines_and_friends_look_like_empty_sea(space):
    assert search(between_turns(), space, "search-one", 1) == {space: (False, ())}


def test_a_search_sees_where_the_last_turn_ended_and_the_enemy_is_not_told():
    game = between_turns()
    game.answer("red", "none")
    game.answer("red", "Grom: F5 G5")
    assert search(game, "E5", "search-one", 2) == {"E5": (True, ())}
    assert events(game, Searched, "red") == faces(game, "search-one", "red") == []


@pytest.mark.parametrize(
    ("spaces", "why"),
    [
        ("E5 E7", "connect"),
        ("E5 F6", "connect"),
        ("E5 E6 E7 E8", "at most"),
        ("E5 E5", "twice"),
        ("A5", "land"),
    ],
)
def test_a_patrol_covers_up_to_three_connected_sea_spaces(spaces, why):
    with pytest.raises(Refusal, match=why):
        between_turns().answer("blue", spaces)


def test_a_wide_patrol_searches_something_77_times_in_125():
    assert 1 - PROCEDURES[1].odds({"spaces": 3})["0"] == Fraction(77, 125)
