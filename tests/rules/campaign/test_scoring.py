import pytest

from shipwreck.rules.campaign.events import GameEnded
from tests.support.campaign import events, groups, new_game, play_on, play_turn, play_until, ships

ESCORTED = {"cargo": "Convoy", "amphibious": "Landing", "boomer": "Boomer"}
ENEMY = {"blue": "red", "red": "blue"}


def score(game, seat="umpire"):
    return tuple(game.view(seat).score.values())


def turn_for(game, side, text):
    return play_turn(game, **{side: text})


def escort(side, mission, enemy=None):
    """The mission's ships, brought up column B until they are one step short of the enemy's lane."""
    game = new_game(turns=9, missions={side: mission}, **{ENEMY[side]: enemy or {"Far J5": "Gull"}})
    group, rows = ESCORTED[mission], list(range(10, 1, -1) if side == "blue" else range(1, 10))
    game.answer(side, f"{group}: B{rows[0]}")
    for step in range(1, 9, 2):
        turn_for(game, side, f"{group}: B{rows[step]} B{rows[step + 1]}")
    return game


def fight(red, result, **details):
    return play_on(
        play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": red}, **details), "Alpha: E5"), result
    )


@pytest.mark.parametrize(
    ("kind", "points"), [("combatant", 3), ("submarine", 3), ("boomer", 3), ("cargo", 0), ("amphibious", 0)]
)
def test_only_combatants_score_when_sunk_but_any_ship_costs_when_scuttled(kind, points):
    assert score(fight(f"Kirov, Prey {kind}", "Prey: sunk"), "public") == (points, 0)
    assert score(fight(f"Kirov, Prey {kind}", "Prey: crippled, scuttle"), "public") == (0, -1)


@pytest.mark.parametrize(
    ("side", "mission", "route", "points"),
    [
        ("blue", "cargo", "C2 C1", 9),
        ("red", "cargo", "C9 C10", 9),
        ("blue", "amphibious", "C2 C1", 10),
        ("red", "amphibious", "C9 C10", 6 + 2 + 2),
        ("blue", "boomer", "B1", 10),
        ("red", "boomer", "B10", 10),
    ],
)
def test_escorted_ships_score_once_in_secret_and_leave(side, mission, route, points):
    game = turn_for(escort(side, mission), side, f"{ESCORTED[mission]}: {route}")
    assert ESCORTED[mission] not in groups(game)
    assert play_turn(game).view(side).score[side] == points
    assert score(game, ENEMY[side]) == score(game, "public") == (0, 0)
    assert play_until(game).view(ENEMY[side]).score[side] == points


@pytest.mark.parametrize(
    ("mission", "route"),
    [("cargo", "B1"), ("amphibious", "B1"), ("cargo", "A2 A3"), ("boomer", "B1 C1"), ("boomer", "hold")],
)
def test_escorted_ships_score_nothing_for_ending_elsewhere(mission, route):
    assert score(play_turn(escort("blue", mission), f"{ESCORTED[mission]}: {route}")) == (0, 0)


def test_a_damaged_boomer_does_not_score():
    game = play_turn(escort("blue", "boomer", {"Grom B1": "Kirov"}), "Boomer: B1")
    assert score(play_on(game, "Michigan: light; Kirov: sunk")) == (3, 0)


def test_damaged_cargo_still_scores():
    game = play_turn(escort("blue", "cargo", {"Grom C1": "Kirov"}), "Convoy: C2 C1")
    assert score(play_on(game, "Algol: heavy; Capella: sunk; Kirov: sunk")) == (3 + 3 + 3 - 1, 0)


@pytest.mark.parametrize(
    ("side", "mission", "ship", "penalty"),
    [
        ("blue", "cargo", "Algol", -1),
        ("red", "cargo", "Onega", -1),
        ("blue", "amphibious", "Saipan", -4),
        ("red", "amphibious", "Ivan Rogov", -2),
        ("red", "amphibious", "Orsk", -1),
        ("blue", "boomer", "Michigan", -4),
        ("red", "boomer", "TK-208", -4),
    ],
)
@pytest.mark.parametrize("end", ["sunk", "crippled, founders", "crippled, scuttle"])
def test_a_missions_penalty_falls_on_the_owner_scuttled_or_not(side, mission, ship, penalty, end):
    lane, outside = ("B10", "B9") if side == "blue" else ("B1", "B2")
    game = new_game(missions={side: mission}, **{ENEMY[side]: {f"Raider {outside}": "Gull"}})
    game.answer(side, f"{ESCORTED[mission]}: {lane}")
    play_on(turn_for(game, ENEMY[side], f"Raider: {lane}"), f"{ship}: {end}")
    scuttled = "scuttle" in end
    public = {side: -scuttled, ENEMY[side]: 3 * (mission == "boomer" and not scuttled)}
    assert game.view(ENEMY[side]).score == public
    assert game.view(side).score == public | {side: penalty - scuttled}


@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize(
    ("mission", "result", "public", "known", "true"),
    [
        ("sub-hunt", "Boat: sunk; Boomer: sunk", 6, 12, 12),
        ("sub-hunt", "Flag: sunk", 3, 3, 3),
        ("sub-hunt", "Boat: crippled, scuttle", 0, 0, 0),
        ("head-hunter", "Flag: sunk", 3, 3, 9),
        ("head-hunter", "Flag: crippled, founders", 3, 3, 9),
        ("head-hunter", "Flag: crippled, scuttle", 0, 0, 0),
        ("head-hunter", "Boat: sunk", 3, 3, 3),
    ],
)
def test_a_hunters_bonus_adds_to_the_sinking(side, mission, result, public, known, true):
    forces = {side: {"Hunter E5": "Gull"}, ENEMY[side]: {"Prey E5": "Flag, Boat submarine, Boomer boomer"}}
    game = play_on(play_turn(new_game(missions={side: mission}, **forces)), result)
    assert [game.view(seat).score[side] for seat in (ENEMY[side], side, "umpire")] == [public, known, true]


@pytest.mark.parametrize(("side", "row", "middle"), [("blue", 1, "E"), ("red", 10, "F")])
def test_a_patrol_scores_once_for_each_enemy_lane(side, row, middle):
    mine = {f"One I{row}": "Kestrel", f"Two I{row}": "Osprey", f"Three H{row}": "Tern"}
    game = play_turn(new_game(missions={side: "patrol"}, **{side: mine}))
    assert game.view(side).score[side] == 3
    route = f"G{row} F{row}" + " E1" * (middle == "E")
    assert turn_for(game, side, f"Three: {route}").view(side).score[side] == 6


@pytest.mark.parametrize(
    ("blue", "mission"),
    [
        ({"Alpha E1": "Dallas submarine"}, "patrol"),
        ({"Alpha E1": "Algol cargo"}, "patrol"),
        ({"Alpha F10": "Kestrel"}, "patrol"),
        ({"Alpha E1": "Kestrel"}, ""),
    ],
)
def test_a_patrol_needs_the_mission_a_warship_and_an_enemy_lane(blue, mission):
    assert score(play_turn(new_game(blue, missions={"blue": mission}))) == (0, 0)


@pytest.mark.parametrize(
    ("guard", "order", "points"),
    [
        ("Kirov", "avoid", 0),
        ("Anadyr cargo", "avoid", 3),
        ("Akula submarine", "avoid", 3),
        ("Akula submarine", "engage", 0),
    ],
)
def test_warships_and_submarines_that_fought_there_oppose(guard, order, points):
    game = new_game({"Alpha E2": "Kestrel"}, {"Guard E1": guard}, missions={"blue": "patrol"})
    play_until(play_turn(game, "Alpha: E1, avoid", f"Guard: {order}"), "search")
    assert score(game) == (points, 0)


def test_a_submarine_opposes_only_in_the_turn_in_which_it_fought():
    game = new_game({"Alpha E2": "Kestrel"}, {"Guard E1": "Akula submarine"}, missions={"blue": "patrol"})
    play_on(play_turn(game, "Alpha: E1"), "no losses")
    assert score(play_turn(game)) == (3, 0)


@pytest.mark.parametrize(
    ("result", "winner"), [("Kirov: sunk", "blue"), ("Kestrel: sunk", "red"), ("no losses", None)]
)
def test_the_higher_score_wins_at_the_last_turn(result, winner):
    game = fight("Kirov", result, turns=2)
    assert not game.over
    assert events(play_until(game), GameEnded, "public") == [GameEnded(winner)]


def test_secret_points_decide_the_game():
    game = fight("Kirov", "Kirov: sunk; Kestrel: sunk", turns=1, missions={"red": "head-hunter"})
    assert (ships(game), score(game, "public")) == ({}, (3, 9))
    assert events(game, GameEnded) == [GameEnded("red")]


@pytest.mark.parametrize("hidden", ["", ", Akula submarine"])
def test_a_submarine_that_lay_hidden_in_a_battle_does_not_oppose(hidden):
    game = new_game({"Alpha E2": "Kestrel"}, {"Guard E1": f"Kirov{hidden}"}, missions={"blue": "patrol"})
    assert score(play_on(play_turn(game, "Alpha: E1"), "Kirov: sunk")) == (6, 0)


def test_a_submarine_that_was_found_beside_a_ship_opposes():
    guard = {"Guard E1": "Kirov, Akula submarine"}
    game = play_turn(new_game({"Alpha E2": "Kestrel"}, guard, missions={"blue": "patrol"}), "Alpha: E1")
    assert score(play_on(game, "Kirov: sunk; Akula: light")) == (3, 0)
