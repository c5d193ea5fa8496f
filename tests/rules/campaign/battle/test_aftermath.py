import pytest

from shipwreck.rules.campaign.battle.result_text import write_result
from shipwreck.rules.campaign.events import BattleBegan, BattleEnded, Overspent, ShipLost
from shipwreck.rules.errors import Refusal
from tests.support.campaign import asked, events, faces, groups, new_game, play_on, play_turn, ships


def battle(blue_plot="Alpha: E5 E4 E3", red_plot="hold", red=None, **details):
    blue = {"Alpha E6": "Kestrel helicopters=2, Osprey"}
    game = new_game(blue, {"Grom E5": "Kirov, Slava light"} | (red or {}), **details)
    return play_turn(game, blue_plot, red_plot)


def places(game, side="blue"):
    return {name: group.at for name, group in groups(game, side).items()}


def test_a_result_carries_over_with_no_resupply():
    game = battle()
    before = ships(game)["Kestrel"]
    play_turn(play_on(game, "Kestrel: light, helicopters 1, missiles 3; Kirov: sunk"))
    after = ships(game)["Kestrel"]
    assert (after.damage, after.helicopters) == ("light", 1)
    assert after.ammunition.missiles == before.ammunition.missiles - 3
    assert "Kirov" not in ships(game)
    assert [lost.ship for lost in events(game, ShipLost, "public")] == ["Kirov"]


def test_only_her_owner_hears_that_a_ship_spent_more_than_she_had():
    game = battle()
    had = ships(game)["Kestrel"].ammunition.missiles
    play_on(game, "Kestrel: missiles 99")
    assert ships(game)["Kestrel"].ammunition.missiles == 0
    assert events(game, BattleEnded, "red")[0].result.ships[0].spent.missiles == 99
    assert events(game, Overspent, "blue") == [Overspent("blue", "Kestrel", "missiles", 99, had)]
    assert events(game, Overspent, "red") == events(game, Overspent, "public") == []


def test_a_written_result_reads_back_the_same():
    text = "Kestrel: crippled, lost radar, helicopters 1, sams 2, detach, scuttle"
    text += "; Kirov: sunk; retreat Alpha, red"
    (ended,) = events(play_on(battle(), text), BattleEnded, "public")
    assert events(play_on(battle(), write_result(ended.result)), BattleEnded) == [ended]


@pytest.mark.parametrize(
    ("result", "why"),
    [
        ("Slava: none", "cannot mend"),
        ("Kestrel: helicopters 3", "it has 2"),
        ("Kestrel: torpedoes 1", "carries none"),
        ("Kestrel: missiles 2, missiles 3", "'missiles' twice: 2 and 3"),
        ("Kestrel: helicopter 1, helicopters 2", "'helicopters' twice"),
        ("Kestrel: missiles 2 3", "not something that happens"),
        ("Kestrel: crippled, scuttle, founders", "two fates"),
        ("range 2 5", "whole miles"),
        ("Kestrel: heavy, scuttle", "only for a crippled"),
        ("Kestrel: lost torpedoes", "working system"),
        ("Kestrel: light, heavy", "two levels"),
        ("Kestrel: light; Kestrel: sunk", "twice"),
        ("Kestral: sunk", "Did you mean 'Kestrel'"),
        ("retreat green", "cannot retreat"),
    ],
)
def test_an_impossible_result_is_refused(result, why):
    with pytest.raises(Refusal, match=why):
        battle().answer("public", result)


@pytest.mark.parametrize(
    ("result", "end"),
    [("no losses", "E3"), ("Osprey: light", "E4"), ("Osprey: heavy", "E5"), ("Osprey: crippled", "E5")],
)
@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_lost_speed_shortens_the_plot_at_once(result, end, movement):
    assert places(play_on(battle(movement=movement), result)) == {"Alpha": end}


def test_a_group_left_unescorted_finishes_what_remains_of_its_plot():
    assert places(play_on(battle(), "Kestrel: light; Osprey: light")) == {"Alpha": "E4"}


def test_a_detached_ship_stays_behind_and_does_not_slow_its_group():
    game = play_on(battle(), "Osprey: heavy, detach")
    assert places(game) == {"Alpha": "E3", "Osprey": "E5"}
    assert len(events(game, BattleBegan)) == 1


def test_a_detached_ship_shares_in_a_retreat_if_it_can():
    assert places(play_on(battle(), "Osprey: light, detach; retreat blue")) == {"Alpha": "E6", "Osprey": "E6"}
    assert places(play_on(battle(), "Osprey: heavy, detach; retreat blue")) == {"Alpha": "E6", "Osprey": "E5"}


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_a_retreat_goes_back_one_space_and_ends_the_plot(movement):
    assert places(play_on(battle(movement=movement), "retreat Alpha")) == {"Alpha": "E6"}


def test_a_retreating_group_with_no_movement_left_stays_disengaged():
    game = play_on(battle("Alpha: E5"), "retreat blue; retreat red")
    assert (places(game), places(game, "red"), asked(game)) == ({"Alpha": "E5"}, {"Grom": "E5"}, {"search"})


def test_a_group_that_has_not_moved_retreats_towards_home():
    assert places(play_on(battle(red_plot="Grom: F5"), "retreat red"), "red") == {"Grom": "E4"}


def test_a_retreat_can_run_into_a_new_contact():
    game = play_on(battle(red={"Wolf E6": "Akula submarine"}), "retreat blue")
    assert [began.at for began in events(game, BattleBegan)] == ["E5", "E6"]
    assert places(play_on(game, "retreat blue")) == {"Alpha": "E6"}


def test_a_group_can_fight_at_every_step():
    game = battle(red={"Dva E4": "Kerch", "Tri E3": "Rezvy"})
    for _ in range(3):
        play_on(game, "no losses")
    assert [began.at for began in events(game, BattleBegan)] == ["E5", "E4", "E3"]


def test_a_hidden_submarine_may_withdraw_in_secret():
    game = new_game({"Alpha E5": "Kestrel"}, {"Wolf E4": "Akula submarine"})
    play_turn(game, red="Wolf: E5 E6").answer("public", "table")
    game.answer("red", "Wolf: withdraw")
    assert places(play_on(play_on(game), "no losses"), "red") == {"Wolf": "E4"}


def test_a_crippled_ship_rolls_in_private_until_it_moves_or_sinks():
    seen = set()
    for seed in range(40):
        game = play_on(battle(seed=seed), "Osprey: crippled")
        *again, last = faces(game, "crippled", "blue")
        seen |= {*again, last}
        assert all(4 <= face <= 8 for face in again)
        assert not faces(game, "crippled", "red")
        if last <= 3:
            assert (ships(game)["Osprey"].damage, game.view("red").score["red"]) == ("heavy", 0)
        else:
            assert last >= 9
            assert ("Osprey" in ships(game), game.view("public").score["red"]) == (False, 3)
    assert seen == set(range(1, 11))


@pytest.mark.parametrize(
    ("fate", "afloat", "blue", "red"),
    [("scuttle", False, -1, 0), ("founders", False, 0, 3), ("under way", True, 0, 0)],
)
def test_a_fate_entered_with_the_result_takes_the_place_of_the_roll(fate, afloat, blue, red):
    game = play_on(battle(), f"Osprey: crippled, {fate}")
    assert faces(game, "crippled") == []
    assert ("Osprey" in ships(game), game.view("public").score) == (afloat, {"blue": blue, "red": red})


def test_each_damaged_system_gets_one_roll_and_needs_a_one():
    seen = set()
    for seed in range(25):
        game = play_turn(play_on(battle(seed=seed), "Osprey: lost radar, lost sonar"))
        radar, sonar = faces(game, "system-repair", "blue")
        working = ships(game)["Osprey"].systems
        assert ("radar" in working, "sonar" in working) == (radar == 1, sonar == 1)
        assert not faces(game, "system-repair", "red")
        seen |= {radar, sonar}
    assert {1, 2} <= seen
