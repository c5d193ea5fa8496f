"""Situations with a plain right answer, and a small ladder."""

import pytest
from attrs import evolve

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.play.simulation import play_out, wilson_interval
from shipwreck.rules.campaign.battle.combat.questions import Aftermath
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.forces import Order
from shipwreck.rules.campaign.game import start
from tests.support.campaign import events, new_game, play_turn, play_until, plot, ship

SQUADRON = "Yorktown ticonderoga, Caron spruance, Scott kidd"


def decide(game, level="admiral"):
    return make_bot(game, "blue", level).decide(game.view("blue"))


def planned(game, level="admiral"):
    """Blue's fleet as the bot's next plot leaves it."""
    return play_until(game, "plot").view("blue").question.read(decide(game, level).text)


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
