"""Situations with a plain right answer, and a small ladder."""

import pytest
from attrs import evolve

from shipwreck.bots.campaign.enemy_missions import weigh_missions
from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.play.simulation import play_out, wilson_interval
from shipwreck.rules.campaign.battle.combat.questions import Aftermath
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import Considered, Searched
from shipwreck.rules.campaign.forces import Order
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.enemy_estimate import estimate_enemy
from tests.support.air import BLUE_CARRIER, at_dawn, struck
from tests.support.campaign import events, new_game, play_on, play_turn, play_until, plot, ship

SQUADRON = "Yorktown ticonderoga, Caron spruance, Scott kidd"


def decide(game, level="admiral"):
    return make_bot(game, "blue", level).decide(game.view("blue"))


def planned(game, level="admiral"):
    """Blue's fleet as the bot's next plot leaves it."""
    return play_until(game, "plot").view("blue").question.read(decide(game, level).text)


def test_an_enemy_that_never_comes_is_sought_near_its_own_lanes():
    game = new_game({"Alpha F9": SQUADRON}, {"Grom E1": "Kirov kirov"}, turns=12)
    for _ in range(8):
        game = play_turn(game)
    decision = decide(play_until(game, "plot"))
    assert game.view("blue").setting.from_home("red", decision.thoughts.beliefs[0][0]) <= 3


@pytest.mark.parametrize("level", ["scripted", "admiral"])
def test_a_badly_damaged_ship_is_sent_home_alone(level):
    fleet = planned(new_game({"Alpha F6": f"{SQUADRON}, Stark perry heavy"}), level)
    limping = fleet.group_of("Stark")
    assert ([s.name for s in limping.ships], limping.route, limping.order) == (
        ["Stark"],
        ("F7",),
        Order.AVOID,
    )


@pytest.mark.parametrize("level", ["scripted", "admiral"])
def test_a_convoy_is_escorted_to_the_enemy_coast(level):
    game = new_game({"Alpha": SQUADRON}, turns=8, missions={"blue": "cargo"}, battles="auto")
    game.answer("blue", decide(game, level).text)
    fleet = planned(game, level)
    assert fleet.group_of("Algol") is fleet.group_of("Yorktown")
    play_out(game, {"blue": level, "red": "random"})
    assert sum(award.deed == "delivered" for award in game.view("blue").awards if award.side == "blue") == 3


def test_a_boomer_cruises_and_avoids_contact():
    boomer = planned(new_game(turns=12, missions={"blue": "boomer"})).group_of("Michigan")
    assert (len(boomer.route), boomer.order) == (2, Order.AVOID)


def found_at_e4(blue):
    game = play_turn(new_game(blue, {"Grom E4": "Kirov"}, turns=6))
    game.answer("blue", "E4")
    assert events(game, Searched, "blue")[0].found
    return game


def test_it_attacks_what_its_air_patrol_finds_and_says_so():
    game = found_at_e4({"Alpha E6": SQUADRON})
    thoughts = decide(game).thoughts
    assert "E4" in planned(game).group("Alpha").route
    assert max(thoughts.beliefs, key=lambda belief: belief[1]) == ("E4", 1.0)
    assert [intent.startswith("Alpha hunts") for intent in thoughts.intents] == [True]


def test_it_replots_a_last_step_that_would_miss_a_lane():
    game = new_game({"Alpha E4": SQUADRON}, {"Volk J9": "Akula submarine"}, missions={"blue": "patrol"})
    plot(game, blue="Alpha: E3 E2 D2")
    assert decide(game).text == "Alpha"


def test_it_keeps_a_good_last_step():
    game = new_game({"Alpha E4": SQUADRON}, {"Volk J9": "Akula submarine"}, missions={"blue": "patrol"})
    plot(game, blue="Alpha: E3 E2 E1")
    assert decide(game).text == "no"


def test_it_scuttles_a_crippled_warship_but_not_a_transport():
    game = new_game()
    question = Aftermath("blue", tuple(map(ship, ["Caron", "Stark crippled", "Algol cargo crippled"])))
    view = evolve(game.view("blue"), asking=(question,))
    salvage = question.read(make_bot(game, "blue", "admiral").decide(view).text)
    assert (salvage.detached, salvage.scuttled) == (("Stark", "Algol"), ("Stark",))


def test_it_withdraws_from_a_hopeless_battle():
    red = {"Grom E5": "Kirov kirov, Slava slava, Kerch kara"}
    game = plot(new_game({"Alpha E6": "Stark perry"}, red, battles="auto"), blue="Alpha: E5")
    assert decide(play_until(game, "tactics")).text.startswith("withdraw")


@pytest.mark.parametrize(("opponent", "games", "least"), [("random", 4, 3), ("scripted", 12, 7)])
def test_a_small_ladder(opponent, games, least):
    scenario, wins = open_scenario("norwegian-sea", ("battles=auto",)), 0
    for seed in range(games):
        side = scenario.setting.seats[seed % 2]
        names = {side: "admiral", scenario.setting.enemy(side): opponent}
        wins += play_out(start(scenario, seed), names).outcome == side
    assert wins >= least


def test_wilson_intervals():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_hunter_does_not_idle():
    game, held = new_game({"Alpha E6": SQUADRON}, turns=12), ""
    while not game.over:
        held += "." if planned(game).group("Alpha").route else "x"
        play_turn(game, decide(game).text)
        while game.view("public").sheet:
            play_on(game, "no losses")
    assert "xxxx" not in held


def test_a_convoy_that_is_sure_to_be_met_is_worth_a_feint_or_a_screen():
    scenario = open_scenario("malta-convoy", ("battles=auto",))
    game, bots = start(scenario, 0), {"blue": "admiral", "red": "random"}
    play_out(game, bots)
    said = " ".join(intent for each in events(game, Considered) for intent in each.intents)
    assert "feint" in said or "screens" in said


def test_a_ship_that_comes_with_a_mission_gives_it_away():
    game = new_game({"Alpha E6": SQUADRON}, {"Grom E5": "Anadyr cargo"}, missions={"blue": 2})
    view = play_until(game, "plot").view("blue")
    before = {card.id: chance for card, chance in weigh_missions(view, estimate_enemy(view)).items()}
    view = plot(game, "Alpha: E5").view("blue")
    after = {card.id: chance for card, chance in weigh_missions(view, estimate_enemy(view)).items()}
    assert (before["cargo"], after["cargo"]) == (pytest.approx(2 / 7), 1)
    assert after["amphibious"] < after["patrol"] < before["patrol"]


@pytest.mark.parametrize("level", ["scripted", "admiral"])
def test_it_strikes_what_its_search_has_found(tmp_path, level):
    game = at_dawn(tmp_path, BLUE_CARRIER)
    game.answer("blue", "E5")
    assert "Lance: strike E5" in decide(game, level).text


def test_it_follows_a_bearing_back(tmp_path):
    game = play_on(struck(at_dawn(tmp_path, BLUE_CARRIER, ('at = "E5"', 'at = "A8"'))), "no losses")
    (searched,) = game.view("blue").question.read(decide(game).text)[""]
    assert searched[0] in "ABCD"


def test_it_waits_alongside_a_supply_ship_when_its_missiles_are_spent():
    game = new_game({"Alpha E9": f"{SQUADRON}, Detroit sacramento"}, turns=6)
    for name in ("Yorktown", "Caron", "Scott"):
        correct(game, f"ship {name}: missiles 0", "blue")
    assert planned(game).group_of("Caron").route == ()
