from collections import Counter

import pytest

from shipwreck.rules.campaign.events import PhaseBegan
from shipwreck.rules.errors import Illegal
from tests.support.campaign import asked, board, groups, new_game, ships

MISSIONS = {"cargo", "amphibious", "boomer", "sub-hunt", "sub-screen", "patrol", "head-hunter"}


def setting_up(missions="", **details):
    blue = {"Alpha": "Kestrel, Osprey", "Fixed E5": "Tern"}
    return new_game(blue, missions={"blue": missions}, flagships={"blue": None}, **details)


def test_a_player_forms_groups_places_them_and_names_the_command_ship():
    game = setting_up()
    game.answer("blue", "Alpha: I10; split Bravo: Osprey; Bravo: F10; flagship: Osprey")
    places = {name: group.at for name, group in groups(game, "blue").items()}
    assert places == {"Alpha": "I10", "Fixed": "E5", "Bravo": "F10"}
    assert (game.view("blue").fleet.flagship, asked(game)) == ("Osprey", {"plot"})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Alpha: F9", "own lanes"),
        ("Alpha: E1", "own lanes"),
        ("Fixed: F10", "scenario places"),
        ("merge Fixed: Osprey", "own lanes"),
        ("Screen: F5", "within 4"),
        ("merge Screen: Osprey; Screen: F6", "own lanes"),
        ("flagship: Algol", "under escort"),
    ],
)
def test_a_deployment_that_breaks_a_rule_is_refused(text, why):
    with pytest.raises(Illegal, match=why):
        setting_up("sub-screen cargo").answer("blue", text)


def test_the_screen_may_go_four_spaces_forward_or_join_a_group():
    game = setting_up("sub-screen")
    game.answer("blue", "merge Fixed: Gato; Screen: F6")
    assert groups(game)["Screen"].at == "F6"
    assert [ship.name for ship in groups(game)["Fixed"].ships] == ["Tern", "Gato"]


def test_the_screens_reach_is_measured_by_sea():
    with pytest.raises(Illegal, match="within 4"):
        setting_up("sub-screen", chart=board(land="F8")).answer("blue", "Screen: F6")


@pytest.mark.parametrize(
    ("mission", "blue", "red"),
    [
        ("cargo", {"cargo": 3}, {"cargo": 3}),
        ("amphibious", {"amphibious": 1}, {"amphibious": 3}),
        ("boomer", {"boomer": 1}, {"boomer": 1}),
        ("sub-screen", {"submarine": 2}, {"submarine": 3}),
        ("sub-hunt patrol head-hunter", {}, {}),
    ],
)
def test_a_mission_brings_its_own_ships(mission, blue, red):
    game = new_game(missions={"blue": mission, "red": mission})
    for side, brought in (("blue", blue), ("red", red)):
        assert Counter(ship.kind for ship in ships(game, side).values()) == {"combatant": 1} | brought


def test_each_side_draws_in_secret_from_its_own_full_deck():
    hands = []
    for seed in range(30):
        game = new_game(missions={"blue": 2, "red": 2}, seed=seed)
        hands.append([{each.id for each in game.view(side).fleet.missions} for side in ("blue", "red")])
        assert [len(hand) for hand in hands[-1]] == [2, 2]
        assert [type(entry.event) for entry in game.view("public").log] == [PhaseBegan]
    assert [set().union(*drawn) for drawn in zip(*hands, strict=True)] == [MISSIONS, MISSIONS]
    assert any(blue & red for blue, red in hands)
    assert any(blue != red for blue, red in hands)
