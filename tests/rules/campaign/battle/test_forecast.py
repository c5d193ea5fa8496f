from fractions import Fraction
from random import Random

import pytest
from attrs import evolve

from shipwreck.play.campaign.battle_drafts import TacticsDraft
from shipwreck.reports.campaign.show import view_text
from shipwreck.rules.campaign.battle.combat.aiming import Aim
from shipwreck.rules.campaign.battle.combat.events import Salvo
from shipwreck.rules.campaign.battle.combat.expectation import Targets
from shipwreck.rules.campaign.battle.combat.fire import Exchange
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.ships import System
from tests.rules.campaign.battle.test_built_in_battles import battle, fight
from tests.support.campaign import events


def draft(game, side="blue", seat="public", **changes):
    view = game.view(seat)
    return TacticsDraft(view.setting, view.sheet, side, changes)


def test_known_answer_for_four_missiles_at_an_undefended_ship():
    forecast = draft(battle("Caron spruance", "Algol cargo", 50)).forecast()
    missiles = forecast.reaches[0]
    assert (missiles.weapon, missiles.miles, missiles.shots) == (System.MISSILES, 50, (4, 4, 4, 4, 0))
    assert 0 < forecast.fix < 1
    assert forecast.prospects[Fire.FULL][0].hits == pytest.approx(forecast.fix * 4 * 0.7)
    assert forecast.prospects[Fire.HALF][0].hits == pytest.approx(forecast.fix * 2 * 0.7)
    assert forecast.prospects[Fire.NONE] == ()


def test_thousands_of_shots_at_one_ship_are_reckoned():
    view = battle("Caron spruance", "Algol cargo", 50).view("public")
    (ship,) = view.sheet.of("red")[0].ships
    salvo = {Aim(System.MISSILES, "Algol", 0, False): {"Caron": 5000}}
    effect = Targets({"Algol": ship}, (), view.setting.house.battle).effects(salvo)["Algol"]
    assert (effect.hits, effect.levels[-1]) == pytest.approx((5000 * 0.7, 1))


def test_the_next_range_is_told_for_each_course():
    ranges = draft(battle("Caron spruance", "Rezvy krivak", 80)).forecast(Tactics(Course.CLOSE)).ranges
    half = Fraction(1, 2)
    assert ranges == {"close": {25: 1}, "hold": {50: 1}, "withdraw": {None: half, 80: half}}


class Dice:
    def __init__(self):
        self.random, self.hits = Random(1), 0

    def roll(self, table, audience, modifiers=(), **_):
        faces = tuple(self.random.randint(1, table.sides) for _ in range(table.dice))
        result = table.band(table.total(faces) + sum(each.value for each in modifiers)).result
        self.hits += result if table.id == "hits" else 0
        return result

    def tell(self, *_):
        pass


@pytest.mark.parametrize(("miles", "screened"), [(25, ()), (12, ()), (25, ("Slava",))])
def test_the_forecast_is_what_the_playing_code_does_on_average(miles, screened):
    game = battle("Caron spruance, Scott kidd, Stark perry", "Slava slava, Kirov kirov", miles)
    view, dice, trials = game.view("public"), Dice(), 1000
    sheet = evolve(view.sheet, fixes=("blue",))
    orders = {"blue": Tactics(targets=("Slava",)), "red": Tactics(screened=screened)}
    mine = TacticsDraft(view.setting, sheet, "blue", {"targets": ("Slava",)})
    (prospect,) = mine.forecast(orders["red"]).prospects[Fire.FULL]
    sunk = 0
    for _ in range(trials):
        exchange = Exchange(sheet, (), orders, view.setting.house.battle, dice)
        exchange.fire("blue", "red")
        sunk += any(
            entry.sunk for entry in exchange.casualties.tally.values() if entry.key == ("red", "Slava")
        )
    assert dice.hits / trials == pytest.approx(prospect.hits, abs=0.12)
    assert sunk / trials == pytest.approx(prospect.sinks, abs=0.03)


CLASSES = ["kirov", "slava", "kara", "sovremenny", "udaloy", "krivak", "spruance", "perry", "cargo"]


@pytest.mark.parametrize("seed", range(20))
def test_every_suggested_target_is_fired_at_and_none_is_named_out_of_reach(seed):
    random = Random(seed)
    blue, red = (
        ", ".join(f"{name}{n} {random.choice(CLASSES)}" for n in range(random.randint(1, 5))) for name in "BR"
    )
    game = battle(f"Lead udaloy, {blue}", red, random.choice([5, 12, 25, 50, 80]), seed=seed)
    mine = draft(game)
    prospects = mine.forecast().prospects[Fire.FULL]
    assert {each.target for each in prospects if each.hits > 0} == set(mine.tactics.targets)
    fired = {salvo.target for salvo in events(fight(game, mine.text), Salvo)}
    assert fired <= set(mine.tactics.targets)


def test_a_dangerous_ship_is_suggested_before_a_harmless_one():
    game = battle("Caron spruance, Scott kidd", "Rezvy krivak, Otchayanny sovremenny", 50)
    assert draft(game).tactics.targets[0] == "Otchayanny"


def test_only_its_owner_has_a_hidden_submarine_counted():
    alone, escorted = (
        battle("Caron spruance", red, 12) for red in ("Rezvy krivak", "Rezvy krivak, Akula kilo")
    )
    for seat in ("public", "blue"):
        assert "USSR, this battle turn" in view_text(alone.view(seat))
        assert view_text(alone.view(seat)) == view_text(escorted.view(seat))
    own = view_text(escorted.view("red"))
    assert "Counts your own ammunition, and hidden Akula." in own
    assert "Torpedoes to 12 miles" in own
