from collections import Counter

import pytest

from shipwreck.rules.campaign.events import SubmarineFound
from shipwreck.rules.campaign.procedures import PROCEDURES
from shipwreck.rules.errors import Illegal, Unreadable
from tests.support.campaign import asked, events, faces, new_game, play_on, play_turn, play_until


def battle(blue="Kestrel", red="Kirov", red_plot="hold", **details):
    return play_turn(new_game({"Alpha E6": blue}, {"Grom E5": red}, **details), "Alpha: E5", red_plot, "blue")


def at_the_table(game):
    game.answer("public", "table")
    return play_until(game, "battle")


def helicopters(game):
    return game.view("public").sheet.of("blue")[0].helicopters


def headings(game):
    return [force.heading for force in game.view("public").sheet.forces]


def test_the_battle_is_put_to_the_public_with_its_space_and_waters():
    game = play_turn(new_game({"Alpha B6": "Kestrel"}, {"Grom B5": "Kirov"}), "Alpha: B5")
    assert [(q.seat, q.kind, q.details) for q in game.asking()] == [("public", "battle", {"at": "B5"})]
    assert game.view("public").sheet.shallow
    assert not battle().view("public").sheet.shallow


def test_a_group_caught_before_it_moves_is_on_the_heading_of_its_plot():
    assert headings(battle(red_plot="Grom: F5")) == ["north", "east"]


def test_a_holding_group_keeps_its_last_heading():
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom F5": "Kirov"}), red="Grom: E5")
    assert headings(play_turn(game, "Alpha: E5")) == ["north", "west"]


def test_players_may_overrule_the_starting_range():
    game = battle()
    assert len(faces(game, "range-surface", "public")) == 1
    assert play_on(game, "range 33").view("public").sheet.miles == 33
    with pytest.raises(Illegal, match="only before"):
        play_on(at_the_table(game), "next", "range 10")


@pytest.mark.parametrize(
    ("start", "route", "modifier"),
    [("E5", "hold", -2), ("E4", "E5", -1), ("E3", "E4 E5", 0), ("E2", "E3 E4 E5", 0)],
)
@pytest.mark.parametrize("company", ["", ", Kirov"])
def test_a_submarines_mode_helps_to_hide_it(start, route, modifier, company):
    game = new_game({"Alpha E6": "Kestrel"}, {f"Wolf {start}": "Akula submarine" + company})
    play_turn(game, "Alpha: E5", f"Wolf: {route}")
    assert [boat.modifier for boat in game.view("red").sheet.of("red")[0].hiding] == [modifier]
    assert "Akula" not in repr([game.view(seat).sheet for seat in ("blue", "public")])


def test_each_boat_is_hidden_until_it_is_found():
    game = play_on(battle(red="Akula submarine, Kilo submarine"), "found akula")
    assert list(game.view("blue").sheet.ships) == [("blue", "Kestrel"), ("red", "Akula")]
    assert [boat.ship.name for boat in game.view("red").sheet.of("red")[0].hiding] == ["Kilo"]
    assert [found.ship for found in events(game, SubmarineFound, "public")] == ["Akula"]
    with pytest.raises(Unreadable, match="Akula is on the shared sheet already"):
        game.answer("public", "found Akula")


def test_both_sides_are_always_briefed():
    game = battle()
    game.answer("public", "table")
    assert [(q.seat, q.kind) for q in game.asking()] == [("blue", "briefing"), ("red", "briefing")]


@pytest.mark.parametrize("count", range(8))
def test_helicopters_are_shared_evenly_between_the_three_states(count):
    mixes = set()
    for seed in range(12):
        game = battle(f"Kestrel helicopters={count // 2}, Tern helicopters={count - count // 2}", seed=seed)
        states = Counter(each.state for each in helicopters(game))
        mix = tuple(states[state] for state in ("airborne", "ready", "refuelling"))
        assert sorted(mix) == [count // 3] * (3 - count % 3) + [count // 3 + 1] * (count % 3)
        assert all(each.clock is None for each in helicopters(game))
        mixes.add(mix)
    assert len(mixes) == (3 if count % 3 else 1)


def test_only_surviving_helicopters_count():
    game = play_on(battle("Kestrel helicopters=5"), "Kestrel: helicopters 2")
    assert len(helicopters(play_turn(game))) == 3


def test_helicopter_clocks_run_for_five_turns_and_a_d10():
    game = battle("Kestrel helicopters=3", helicopter_clocks=True)
    fuel, refuelling = faces(game, "helicopter-clock", "public")
    clocks = {each.state: each.clock for each in helicopters(game)}
    assert clocks == {"airborne": 5 + fuel, "ready": None, "refuelling": 5 + refuelling}


def test_airborne_helicopters_beyond_two_may_stay_at_ready():
    game = battle("Kestrel helicopters=9")
    game.answer("public", "table")
    with pytest.raises(Illegal, match="may keep 1"):
        game.answer("blue", "Alpha: keep 2 ready")
    game.answer("blue", "Alpha: keep 1 ready")
    states = Counter(each.state for each in helicopters(play_until(game, "battle")))
    assert states == {"airborne": 2, "ready": 4, "refuelling": 3}


@pytest.mark.parametrize("last", range(11, 21))
def test_break_off_gets_one_easier_each_turn_from_the_eleventh(last):
    game = play_on(at_the_table(battle()), *["next"] * 10)
    assert faces(game, "break-off") == []
    for turn in range(11, last + 1):
        assert not game.view("public").sheet.broken_off
        game.step.dice["break-off/public///1"] = (turn - 10 if turn == last else turn - 9,)
        game.answer("public", "next")
    sheet = game.view("public").sheet
    assert (sheet.turn, sheet.broken_off) == (last, True)
    with pytest.raises(Illegal, match="broken off"):
        game.answer("public", "next")
    assert asked(play_on(game, "no losses")) == {"search"}


def test_a_battle_turn_can_be_taken_back_and_is_then_asked_as_a_new_question():
    game = at_the_table(battle())
    first, sheet = game.places()["public"], game.view("public").sheet
    assert play_on(game, "next", "next", "back").view("public").sheet.turn == 2
    assert play_on(game, "Back").view("public").sheet == sheet
    assert game.places()["public"] != first
    assert play_on(game, *["next"] * 10, "back").view("public").sheet.turn == 10


def test_there_is_no_going_back_before_the_first_battle_turn():
    game = battle()
    with pytest.raises(Illegal, match="only after it has ended"):
        game.answer("public", "back")
    with pytest.raises(Illegal, match="only after it has ended"):
        at_the_table(game).answer("public", "back")


@pytest.mark.parametrize("face", [1, 10])
def test_a_break_off_roll_cannot_be_taken_back(face):
    game = play_on(at_the_table(battle()), *["next"] * 10)
    game.step.dice["break-off/public///1"] = (face,)
    with pytest.raises(Illegal, match="before any break-off roll"):
        play_on(game, "next", "back")
    assert faces(game, "break-off") != []


def test_break_off_has_the_known_odds():
    odds = PROCEDURES[0].odds({})
    assert list(odds) == [str(turn) for turn in range(11, 21)]
    assert [str(odds[turn]) for turn in ("11", "12", "13")] == ["1/10", "9/50", "27/125"]
    assert sum(odds.values()) == 1
