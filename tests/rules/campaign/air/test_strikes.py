"""Squadrons, their orders and their strikes, in the air drill."""

import pytest

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign.air.gauntlet import hit_chances
from shipwreck.rules.campaign.air.geometry import bearing, flying_distance
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.campaign.events import Diverted, FoundNothing, Searched, StrikeBegan
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.errors import Refusal
from tests.support.air import BLUE_CARRIER, at_dawn, struck, visit
from tests.support.campaign import asked, board, events, new_game, play_on, play_turn, play_until, ships


def squadrons(game, side="red"):
    return {each.name: each for each in game.view(side).fleet.squadrons}


def air_orders(game, search="none"):
    game.answer("red", search)
    return game.view("red").question


def test_a_game_with_no_squadrons_asks_nothing_about_them():
    game = play_turn(new_game())
    game.answer("blue", "none")
    assert game.view("blue").question.kind == "plot"


def test_only_the_side_with_squadrons_gives_air_orders_and_none_on_the_first_turn(tmp_path):
    game = at_dawn(tmp_path, more="")
    game.answer("blue", "none")
    game.answer("red", "none")
    assert [(question.seat, question.kind) for question in game.asking()] == [
        ("blue", "plot"),
        ("red", "air"),
    ]


@pytest.mark.parametrize(
    ("end", "spaces", "way"),
    [
        ("E1", 4, "north"),
        ("H8", 4, "south-east"),
        ("A6", 4, "west"),
        ("A5", 4, "west"),
        ("J1", 6, "north-east"),
    ],
)
def test_aircraft_fly_straight(end, spaces, way):
    assert flying_distance(board(), "E5", end) == spaces
    assert bearing(board(), "E5", end).replace("-", "") == way.replace("-", "")


def test_a_scout_flies_one_more_patrol(tmp_path):
    games = [at_dawn(tmp_path, seed=seed) for seed in range(8)]
    for game in games:
        game.answer("red", "B2; Eye: E8")
    assert {(each.at, each.found) for game in games for each in events(game, Searched)} == {
        ("B2", False),
        ("E8", True),
    }


@pytest.mark.parametrize(
    ("search", "orders", "cause"),
    [
        ("none", "Hammer: strike J10", "7 spaces from Berkut"),
        ("none", "Shield: strike E8", "Only a strike squadron"),
        ("none", "Shield: escort Hammer", "not striking"),
        ("none", "Anvil: strike C1; Shield: escort Anvil; Shield: cover Deck", "two orders"),
        ("none", "Anvil: strike J9; Shield: escort Anvil", "Shield cannot reach J9"),
        ("none", "Hamer: strike E8", "Hammer"),
        ("none", "Hammer: strike E8 E7", "one space"),
        ("Hammer: E7", "Hammer: strike E8", "has searched"),
    ],
)
def test_a_bad_order_names_its_cause(tmp_path, search, orders, cause):
    with pytest.raises(Refusal, match=cause):
        air_orders(at_dawn(tmp_path), search).read(orders)


def test_the_chance_of_finding_follows_what_is_known(tmp_path):
    game = at_dawn(tmp_path, more="")
    question = air_orders(game, "E8; Eye: E8")
    assert [float(question.chance(at)) for at in ("E8", "E7")] == [0.9, 0.2]
    play_until(visit(visit(game, "red"), "blue"), "search")
    question = air_orders(game)
    assert [float(question.chance(at)) for at in ("E8", "E7", "E6")] == [0.5, 0.5, 0.2]


def test_a_strike_that_finds_its_target_is_a_public_battle_with_a_direction(tmp_path):
    game = struck(at_dawn(tmp_path, BLUE_CARRIER), "Hammer: strike E8; Shield: escort Hammer")
    (strike,) = events(game, StrikeBegan, "public")
    assert (asked(game), strike.raid.bearing, strike.raid.flights) == (
        {"battle"},
        Heading.NORTH,
        Flights(4, 3, 2),
    )


def test_fighters_that_stand_down_give_no_cover(tmp_path):
    game = struck(at_dawn(tmp_path, BLUE_CARRIER), blue="Buckler: stand down")
    assert game.view("public").sheet.raid.flights == Flights(4)


def test_a_strike_on_empty_sea_is_told_to_its_side_alone(tmp_path):
    game = struck(at_dawn(tmp_path), "Hammer: strike E7")
    assert asked(game) == {"initiative"}
    assert [len(events(game, FoundNothing, seat)) for seat in ("red", "blue", "public")] == [1, 0, 0]


def test_lost_flights_stay_lost_and_a_strike_is_followed_by_a_turn_of_rearming(tmp_path):
    game = play_on(struck(at_dawn(tmp_path)), "Kestrel: light; aircraft: strike 3")
    assert (squadrons(game)["Hammer"].strength, ships(game)["Kestrel"].damage) == (1, Damage.LIGHT)
    with pytest.raises(Refusal, match="Hammer is rearming"):
        air_orders(game).read("Hammer: strike E8")


def test_only_night_squadrons_fly_at_night(tmp_path):
    question = air_orders(play_turn(play_turn(at_dawn(tmp_path))))
    assert [name for name in question.decks if question.strike_spaces(name)] == ["Anvil"]


@pytest.mark.parametrize(("damage", "flights"), [("light", 2), ("heavy", 0)])
def test_a_damaged_carrier_launches_half_or_nothing(tmp_path, damage, flights):
    game = struck(at_dawn(tmp_path, BLUE_CARRIER), "none", "Lance: strike E5")
    assert air_orders(play_on(game, f"Berkut: {damage}")).decks["Hammer"].flights == flights


def test_both_strikes_are_launched_before_either_lands_and_aircraft_find_another_deck(tmp_path):
    game = play_on(struck(at_dawn(tmp_path, BLUE_CARRIER), blue="Lance: strike E5"), "Berkut: sunk")
    assert game.view("public").sheet.raid.flights.strike == 4
    play_on(game, "no losses")
    assert {each.squadron: each.base for each in events(game, Diverted, "red")} == {
        "Hammer": None,
        "Shield": None,
        "Eye": "Cape Field",
    }
    assert air_orders(game).kind == "air"


def test_a_deck_with_aircraft_rearming_is_seen_once_it_is_attacked(tmp_path):
    game = play_on(struck(at_dawn(tmp_path, BLUE_CARRIER), "Hammer: strike E1"))
    assert struck(game, "none", "Lance: strike E5").view("public").sheet.raid.rearming == ("Berkut",)


def test_a_ship_that_a_strike_slows_has_her_plot_cut(tmp_path):
    game = visit(visit(at_dawn(tmp_path), "blue", plot="Alpha: F8 G8 H8"), "red", air="Hammer: strike E8")
    assert play_on(game, "Kestrel: heavy").view("blue").fleet.group("Alpha").at == "F8"


def test_a_built_in_strike_needs_no_private_visit(tmp_path):
    game = struck(at_dawn(tmp_path, ('"table"', '"auto"')))
    assert events(game, StrikeBegan, "public")
    assert asked(game) <= {"aftermath", "initiative"}


def test_a_whole_visit_can_be_one_message(tmp_path):
    match = CampaignMatch.in_memory(at_dawn(tmp_path))
    match.answer("red", "search E8; Eye: C3; Hammer: strike E8; Deck: E4")
    match.answer("blue", "search none; carry on")
    assert match.view("public").sheet.raid.flights == Flights(4)


def test_the_odds_of_an_unopposed_strike(tmp_path):
    chances = hit_chances(at_dawn(tmp_path).state.setting.house.air, Flights(2), 0)
    assert {hits: float(chance) for hits, chance in chances.items()} == {0: 0.04, 1: 0.32, 2: 0.64}
