"""The built-in battle in 1942."""

from fractions import Fraction

import pytest
from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.reports.campaign.show import view_text
from shipwreck.rules.campaign.battle.combat.detection import fix_chance
from shipwreck.rules.campaign.battle.combat.events import Salvo
from shipwreck.rules.campaign.battle.combat.forecast import forecast
from shipwreck.rules.campaign.battle.combat.orders import Fire, Tactics
from shipwreck.rules.campaign.game import start
from shipwreck.rules.events import Rolled
from tests.support.campaign import events, play_until, plot, scenario, ships

HOUSE = load_scenario(find_scenario("malta-convoy")).scenario.setting.house


def battle(blue, red, seed=1):
    drill = scenario({"Alpha E6": blue}, {"Grom E5": red}, battles="auto")
    game = start(evolve(drill, setting=evolve(drill.setting, house=HOUSE)), seed)
    return play_until(plot(game, "Alpha: E5"), "tactics")


def prospects(game, side, **sheet):
    view = game.view(side)
    return forecast(view.setting, evolve(view.sheet, **sheet), side, Tactics())


def test_each_class_has_its_own_reach_and_ships_fire_torpedoes():
    game = battle("Nelson nelson", "Takao takao")
    reaches = {side: {r.weapon: r.miles for r in prospects(game, side).reaches} for side in ("blue", "red")}
    assert reaches == {"blue": {"guns": 20}, "red": {"guns": 15, "torpedoes": 10}}


@pytest.mark.parametrize(
    ("night", "miles", "chances"),
    [(False, 20, (5, 6)), (True, 10, (5, 6)), (True, 15, (2, 3)), (False, 10, (10, 10))],
)
def test_spotting_goes_by_range_and_light_with_the_better_of_radar_and_optics(night, miles, chances):
    sheet = evolve(battle("Nelson nelson", "Takao takao").view("public").sheet, night=night, miles=miles)
    found = [fix_chance(sheet, side, HOUSE.battle) for side in ("blue", "red")]
    assert found == [Fraction(tenths, 10) for tenths in chances]


def test_nothing_is_fired_at_an_enemy_that_cannot_be_spotted():
    game = battle("Ascari soldati gun_range=20", "Takao takao")
    assert not prospects(game, "blue", night=True, miles=20).prospects[Fire.FULL]
    assert prospects(game, "blue", night=True, miles=20, fixes=("blue",)).prospects[Fire.FULL]


def test_armour_stops_shells_and_not_torpedoes_and_shells_run_out():
    game = battle("Ashanti tribal, Jervis javelin, Kelvin javelin", "Littorio littorio guns=1")
    while game.view("public").sheet:
        question = game.asking()[0]
        game.answer(question.seat, "close" if question.kind == "tactics" else question.choices[0])
    rolls = [roll for roll in events(game, Rolled) if (roll.table.id, roll.subject) == ("damage", "Littorio")]
    assert {tuple((m.name, m.value) for m in roll.modifiers) for roll in rolls} == {
        (("size", -3), ("armour", -5)),
        (("weapon", 5), ("size", -3)),
    }
    fired = sum(s.shots for s in events(game, Salvo) if s.weapon == "guns" and s.side == "red")
    assert fired
    assert "Littorio" not in ships(game) or ships(game)["Littorio"].ammunition["shells"] == 56 - fired
    text = view_text(game.view("umpire")).casefold()
    assert not [word for word in ("missile", "helicopter", "helo", "radar fix") if word in text]
