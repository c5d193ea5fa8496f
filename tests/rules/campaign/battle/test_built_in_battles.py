from collections import Counter
from fractions import Fraction

import pytest

from shipwreck.files.saves.format import Encoder, decode
from shipwreck.rules.campaign.battle.combat.events import Launched, RangeChanged, Salvo, SlippedAway, Struck
from shipwreck.rules.campaign.events import BattleEnded, ShipLost, SubmarineFound
from shipwreck.rules.dice import Mark, handful
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import Rolled
from tests.support.campaign import asked, events, groups, new_game, play_until, plot, ships
from tests.support.twins import Twins

SEEDS = range(30)


def contact(blue, red, seed=1, plots=("Alpha: E5", "hold"), at="E5", start="E6", **options):
    reds = red if isinstance(red, dict) else {f"Grom {at}": red}
    return plot(new_game({f"Alpha {start}": blue}, reds, seed=seed, battles="ask", **options), *plots)


def battle(blue, red, miles=25, briefs=("ready", "ready"), game=None, **details):
    game = game or contact(blue, red, **details)
    for seat, text in [
        ("public", f"range {miles}"),
        ("public", "auto"),
        *zip(("blue", "red"), briefs, strict=True),
    ]:
        game.answer(seat, text)
    return game


def fight(game, blue="hold", red="hold; fire none", turns=1):
    for _ in range(turns):
        if {question.kind for question in game.asking()} == {"tactics"}:
            game.answer("blue", blue)
            game.answer("red", red)
    return game


def rolls(game, table):
    return [roll for roll in events(game, Rolled) if roll.table.id == table]


def on_sheet(game, name):
    return next(ship for (_, each), ship in game.view("umpire").sheet.ships.items() if each == name)


def test_a_handful_of_dice_has_binomial_odds():
    table = handful("hits", "Hits", 3, 10, 5, "fire", Mark.HOUSE)
    assert table.chances() == {0: Fraction(1, 8), 1: Fraction(3, 8), 2: Fraction(3, 8), 3: Fraction(1, 8)}


@pytest.mark.parametrize(
    ("option", "kind", "offered"),
    [("ask", "battle", True), ("table", "battle", False), ("auto", "briefing", False)],
)
def test_the_option_says_where_a_contact_may_be_fought(option, kind, offered):
    game = plot(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, battles=option), "Alpha: E5")
    assert asked(game) == {kind}
    assert ("auto" in game.asking()[0].choices) is offered


@pytest.mark.parametrize(
    ("miles", "weapons"),
    [(5, {"missiles", "guns"}), (12, {"missiles", "guns"}), (50, {"missiles"}), (80, set())],
)
def test_weapons_fire_only_within_their_reach(miles, weapons):
    fired = set()
    for seed in range(5):
        game = fight(battle("Caron spruance", "Kirov kirov", miles, seed=seed), turns=2)
        fired |= {salvo.weapon for salvo in events(game, Salvo)}
    assert fired == weapons


def test_missiles_wait_for_a_radar_fix():
    outcomes = set()
    for seed in SEEDS:
        game = fight(battle("Barney adams", "Kirov kirov", 50, seed=seed))
        fixed = next(roll for roll in rolls(game, "radar-fix") if roll.by == "blue").band.result
        assert bool(events(game, Salvo)) == fixed
        outcomes.add(fixed)
    assert outcomes == {True, False}


@pytest.mark.parametrize(("fire", "left"), [("none", 8), ("half", 6), ("full", 4)])
def test_a_side_decides_how_much_to_fire_and_it_stays_spent(fire, left):
    game = fight(battle("Caron spruance", "Kirov kirov", 12), f"fire {fire}")
    fight(game, "withdraw; fire none", "withdraw; fire none", turns=3)
    assert ships(play_until(game, "search"))["Caron"].ammunition.missiles == left


def test_empty_magazines_fire_nothing():
    game = fight(battle("Caron spruance", "Kirov kirov, Slava slava", 12), turns=5)
    assert sum(salvo.shots for salvo in events(game, Salvo) if salvo.weapon == "missiles") == 8


def test_ships_share_themselves_among_the_named_targets():
    game = battle("Caron spruance, Scott kidd", "Kirov kirov, Slava slava, Rezvy krivak", 12)
    salvos = events(fight(game, "target slava, KIROV"), Salvo)
    assert {(s.shooters, s.target) for s in salvos} == {(("Caron",), "Slava"), (("Scott",), "Kirov")}


def test_area_defence_covers_friends_and_uses_sams_then_point_defence_takes_what_is_left():
    game = fight(battle("Caron spruance, Scott kidd", "Kirov kirov, Rezvy krivak", 12), "target Rezvy")
    (area,), (point,), hits = (
        rolls(game, "area-defence"),
        rolls(game, "point-defence"),
        rolls(game, "hits")[0],
    )
    kirov = on_sheet(game, "Kirov")
    assert len(area.faces) == kirov.ship_class.area_defence
    assert kirov.ammunition.sams == kirov.ship_class.ammunition.sams - len(area.faces)
    assert len(hits.faces) == 8 - area.total - point.total


def test_escorts_take_hits_for_the_ships_that_they_screen():
    def struck(orders):
        games = (battle("Caron spruance", "Onega cargo, Kerch kara", 12, seed=seed) for seed in SEEDS)
        return Counter(hit.ship for g in games for hit in events(fight(g, "target Onega", orders), Struck))

    open_, screened = struck("fire none"), struck("fire none; screen Onega")
    assert open_["Kerch"] == 0 < screened["Kerch"]
    assert screened["Onega"] < open_["Onega"] * 0.7


def test_class_matters():
    def losses(red):
        games = (play_until(battle("Scott kidd", red, seed=seed), "search") for seed in SEEDS)
        return Counter(lost.side for game in games for lost in events(game, ShipLost))

    cruiser, frigate = losses("Kirov kirov"), losses("Rezvy krivak")
    assert cruiser["blue"] > cruiser["red"]
    assert frigate["red"] > 5 * frigate["blue"]


@pytest.mark.parametrize(("damage", "missiles"), [("light", [4]), ("heavy", [2])])
def test_heavy_damage_halves_a_salvo(damage, missiles):
    game = battle(f"Caron spruance {damage}, Algol cargo", "Kirov kirov", 12)
    assert [s.shots for s in events(fight(game), Salvo) if s.weapon == "missiles"] == missiles


@pytest.mark.parametrize(
    ("red_plot", "start", "modifier"),
    [("hold", "E5", ("stationary", -2)), ("Wolf: E5", "E4", ("stalking", -1)), ("Wolf: E4 E5", "E3", None)],
)
def test_the_published_modifiers_hold_until_a_submarine_is_found(red_plot, start, modifier):
    game = battle("Caron spruance", {f"Wolf {start}": "Akula alfa"}, 12, plots=("Alpha: E5", red_plot))
    fight(game, "fire none", turns=10)
    searches = rolls(game, "sonar-search")
    for roll in searches:
        modes = [
            (m.name, m.value) for m in roll.modifiers if m.name in ("stationary", "stalking", "cruising")
        ]
        assert modes == ([modifier] if modifier else [])
    assert [roll.band.result for roll in searches] == [False] * (len(searches) - 1) + [True]
    assert not [roll for roll in events(game, Rolled, "red") if roll.table.id == "sonar-search"]


def test_shallows_hinder_sonar():
    game = battle("Caron spruance", "Akula alfa", 12, at="B5", start="B6", plots=("Alpha: B5", "hold"))
    assert ("shallows", -2) in [(m.name, m.value) for m in rolls(fight(game), "sonar-search")[0].modifiers]


def test_a_submarine_can_fire_unseen_and_its_torpedoes_are_spent_in_secret():
    game = fight(battle("Algol cargo", "Akula victor-iii", 12), "withdraw", "fire half", turns=2)
    play_until(game, "search")
    assert events(game, Salvo, "blue")[0].shooters == ()
    assert ships(game)["Akula"].ammunition.torpedoes < 14
    assert "Akula" not in repr(game.view("blue").log)


def test_nothing_fires_at_a_submarine_until_it_is_found_and_helicopters_reach_further():
    for seed in range(8):
        game = fight(battle("Stark perry sonar=3 helicopters=3", "Akula alfa", 25, seed=seed), turns=10)
        log = [
            entry.event for entry in game.view("blue").log if isinstance(entry.event, Salvo | SubmarineFound)
        ]
        assert not log or isinstance(log[0], SubmarineFound)
        assert events(game, Launched)
        assert all((salvo.weapon, salvo.shots) == ("asw", 2) for salvo in log[1:3])
    assert len(log) > 1


def test_with_clocks_helicopters_land_and_are_relieved():
    game = battle("Caron spruance helicopters=3", "Kirov kirov", 80, helicopter_clocks=True, seed=2)
    fuel = game.view("public").sheet.of("blue")[0].helicopters[0].clock
    assert fuel < 10
    assert not [each for each in events(fight(game, turns=fuel), Launched) if each.side == "blue"]
    assert [each.helicopters for each in events(fight(game), Launched) if each.side == "blue"] == [1]


def test_a_submarine_that_lies_low_holds_its_fire_and_one_that_withdraws_slips_away():
    low = fight(battle("Algol cargo", "Akula kilo", 5, ("ready", "Grom: lie low")), red="hold", turns=3)
    assert (events(low, Salvo), asked(low)) == ([], {"tactics"})
    gone = fight(battle("Algol cargo", "Akula kilo", 5, ("ready", "Grom: withdraw")), red="hold", turns=2)
    assert (len(events(gone, SlippedAway, "red")), events(gone, SlippedAway, "blue")) == (1, [])
    assert events(gone, BattleEnded)


@pytest.mark.parametrize(
    ("red", "blue_order", "red_order", "miles"),
    [
        ("Kirov kirov", "close", "hold", [12]),
        ("Kirov kirov", "close", "close", [5]),
        ("Kirov kirov", "hold", "withdraw", [50]),
        ("Kirov kirov", "hold", "hold", []),
        ("Onega cargo", "close", "withdraw", [12]),
        ("Onega cargo", "withdraw", "close", [50]),
    ],
)
def test_courses_and_speeds_change_the_range(red, blue_order, red_order, miles):
    game = fight(battle("Caron spruance", red), f"{blue_order}, fire none", f"{red_order}, fire none")
    assert [change.miles for change in events(game, RangeChanged)] == miles


def test_withdrawing_beyond_the_last_band_is_a_retreat_as_published():
    game = battle("Caron spruance", "Rezvy krivak", 80, plots=("Alpha: E5 E4", "hold"))
    fight(game, "withdraw")
    assert events(game, BattleEnded)[0].result.retreating_sides == ("blue",)
    assert groups(game)["Alpha"].at == "E6"


def test_a_stand_off_breaks_off_as_published():
    game = fight(battle("Caron spruance", "Rezvy krivak", 80), turns=20)
    turns = [roll.table.title for roll in rolls(game, "break-off")]
    assert turns == [f"Break-off, turn {turn}" for turn in range(11, 11 + len(turns))]
    assert len(events(game, BattleEnded)) == 1


def test_the_aftermath_detaches_and_scuttles_and_a_sinking_scores():
    game = battle("Caron spruance", "Kirov kirov, Onega cargo crippled", 80)
    fight(game, "withdraw", "fire none")
    with pytest.raises(Refusal, match="Only a crippled ship"):
        game.answer("red", "scuttle Kirov")
    game.answer("red", "detach Onega; scuttle Onega")
    assert set(groups(game, "red")) == {"Grom", "Onega"}
    assert play_until(game, "search").view("public").score == {"blue": 0, "red": -1}


def test_the_result_has_all_the_damage_that_was_seen():
    for seed in SEEDS:
        game = battle("Caron spruance, Stark perry", "Slava slava, Rezvy krivak, Akula oscar", seed=seed)
        play_until(game, "replot")
        last = {hit.ship: hit.damage for hit in events(game, Struck, "public")}
        assert {name: getattr(ships(game).get(name), "damage", None) for name in last} == last
        assert (
            min(min(s.ammunition.missiles, s.ammunition.sams, s.helicopters) for s in ships(game).values())
            >= 0
        )


def test_a_save_in_mid_battle_changes_nothing(tmp_path):
    game = fight(battle("Caron spruance, Stark perry", "Slava slava, Akula oscar"), red="close", turns=2)
    game.answer("red", "withdraw")
    loaded, _ = decode(tmp_path, Encoder(game).encode())
    assert play_until(loaded).view("umpire") == play_until(game).view("umpire")


def test_a_submarine_that_is_never_found_changes_nothing_that_the_enemy_sees():
    reds = {"Grom E5": "Rezvy krivak"}, {"Grom E5": "Rezvy krivak, Akula kilo"}
    twins = Twins(*(contact("Algol cargo, Bellatrix cargo", red) for red in reds))
    fight(battle(None, None, 12, ("ready", ("ready", "Grom: lie low")), twins), "withdraw", "close", turns=20)
    assert twins.differ
    assert events(twins.games[0], Struck)
