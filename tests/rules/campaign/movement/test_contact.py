from itertools import product

import pytest

from shipwreck.rules.campaign.events import BattleBegan, Sighted, Stepped
from tests.support.campaign import asked, events, new_game, play_on, play_turn, plot

SURFACE = ("sonar0", "sonar1", "sonar2", "sonar3")
MODES = ("stationary", "stalking", "cruising", "sprinting")
# The contact table, for an enemy that has entered the space.
FINDS = {
    "stationary": SURFACE + MODES,
    "stalking": SURFACE + MODES,
    "cruising": (*SURFACE, "stalking", "sprinting"),
    "sprinting": (*SURFACE, "sprinting"),
    "sonar0": SURFACE,
    "sonar1": SURFACE,
    "sonar2": (*SURFACE, "stalking", "cruising", "sprinting"),
    "sonar3": SURFACE + MODES,
}


def approach(side, kind, order):
    """A group, and a plot that ends at E5. Blue comes from the south and Red from the north."""
    steps = MODES.index(kind) if kind in MODES else 1
    rows = [5 + n if side == "blue" else 5 - n for n in range(steps, -1, -1)]
    name, vessel = ("Alpha", "Kestrel") if side == "blue" else ("Wolf", "Akula")
    vessel += " submarine" if kind in MODES else f" sonar={kind[-1]}"
    route = " ".join(f"E{row}" for row in rows[1:]) or "hold"
    return {f"{name} E{rows[0]}": vessel}, f"{name}: {route}, {order}"


def meeting(blue, red, blue_order="avoid", red_order="avoid", first="blue", **options):
    blue_groups, blue_plot = approach("blue", blue, blue_order)
    red_groups, red_plot = approach("red", red, red_order)
    return play_turn(new_game(blue_groups, red_groups, **options), blue_plot, red_plot, first)


def in_battle(game):
    return {force.name for force in game.view("umpire").sheet.forces}


@pytest.mark.parametrize(("blue", "red"), list(product(FINDS, FINDS)))
def test_only_a_group_that_can_initiate_gets_a_sighting_or_a_battle(blue, red):
    able = red in FINDS[blue] and (blue, red) != ("stationary", "stationary")
    for first in ("blue", "red"):
        quiet = meeting(blue, red, first=first)
        assert asked(quiet) == {"search"}
        assert [(s.at, s.surface) for s in events(quiet, Sighted, "blue")] == [("E5", red in SURFACE)] * able
        assert ("battle" in asked(meeting(blue, red, "engage", first=first))) == able


@pytest.mark.parametrize(("blue", "red"), [p for p in product(FINDS, FINDS) if "stationary" not in p])
def test_it_does_not_matter_who_entered(blue, red):
    # The sequence and Red's route are chosen so that Red is always there first, whatever the two speeds.
    ours, theirs = (MODES.index(kind) if kind in MODES else 1 for kind in (blue, red))
    blue_groups, blue_plot = approach("blue", blue, "avoid")
    red_groups, red_plot = approach("red", red, "avoid")
    if ours < theirs == 3:
        red_groups, red_plot = {"Wolf E3": "Akula submarine"}, "Wolf: E4 E5 F5, avoid"
    game = new_game(blue_groups, red_groups, movement="simultaneous" if ours > theirs else "phased")
    play_turn(game, blue_plot, red_plot, first="red")
    assert [step.side for step in events(game, Stepped) if step.end == "E5"] == ["red", "blue"]
    assert bool(events(game, Sighted, "blue")) == (red in FINDS[blue])
    assert bool(events(game, Sighted, "red")) == (blue in FINDS[red])


@pytest.mark.parametrize(
    ("order", "fights"),
    [
        ("engage", {"sonar1", "cruising"}),
        ("engage surface", {"sonar1"}),
        ("engage subs", {"cruising"}),
        ("avoid", set()),
    ],
)
@pytest.mark.parametrize("blue", ["sonar3", "stalking", "stationary"])
def test_a_standing_order_avoids_what_it_does_not_name(blue, order, fights):
    assert {red for red in ("sonar1", "cruising") if "battle" in asked(meeting(blue, red, order))} == fights


def test_an_option_lets_cruising_submarines_find_each_other():
    assert asked(meeting("cruising", "cruising", "engage", cruising_finds_cruising=True)) == {"battle"}
    assert not events(meeting("cruising", "stationary", cruising_finds_cruising=True), Sighted, "blue")


@pytest.mark.parametrize(("result", "battles"), [("no losses", 2), ("Kestrel: lost sonar", 1)])
def test_only_working_sonars_count(result, battles):
    game = new_game(
        {"Alpha E8": "Kestrel sonar=3, Osprey"}, {"Grom E7": "Kirov", "Wolf E6": "Akula submarine"}
    )
    play_on(play_turn(game, "Alpha: E7 E6", "Wolf: hold, avoid"), result)
    assert len(events(game, BattleBegan)) == battles


def test_a_submarine_in_a_surface_group_lends_it_no_sonar():
    game = new_game({"Alpha E6": "Kestrel, Dallas submarine sonar=3"}, {"Wolf E4": "Akula submarine"})
    play_turn(game, "Alpha: E5", "Wolf: E5, avoid")
    assert not events(game, Sighted | BattleBegan, "blue")
    assert [seen.surface for seen in events(game, Sighted, "red")] == [True]


def test_a_sighting_gives_the_space_heading_and_kind_to_one_side():
    game = meeting("stationary", "sonar1")
    assert events(game, Sighted, "blue") == [Sighted("blue", "Alpha", "E5", "south", True)]
    assert events(game, Sighted, "red") == events(game, Sighted, "public") == []


def test_everyone_joins_but_submarines_that_are_unwilling_and_unfound():
    blue = {"Alpha E6": "Kestrel", "Shy E5": "Algol cargo"}
    red = {"Grom E5": "Kirov", "Keen E5": "Akula submarine", "Quiet E5": "Kilo submarine"}
    game = play_turn(new_game(blue, red), "Alpha: E5; Shy: avoid", "Grom: avoid; Quiet: avoid")
    assert in_battle(game) == {"Alpha", "Shy", "Grom", "Keen"}


def test_an_unwilling_submarine_that_can_be_found_is_drawn_in():
    blue = {"Alpha E6": "Kestrel", "Ears E5": "Caron sonar=3"}
    red = {"Grom E5": "Kirov", "Quiet E5": "Kilo submarine"}
    assert in_battle(play_turn(new_game(blue, red), "Alpha: E5", "Quiet: avoid")) == {
        "Alpha",
        "Ears",
        "Grom",
        "Quiet",
    }


def test_groups_that_enter_an_ambush_together_fight_one_battle():
    blue = {"Alpha E6": "Kestrel", "Fox E6": "Dallas submarine"}
    game = new_game(blue, {"Wolf E5": "Akula submarine"}, movement="simultaneous")
    play_turn(game, "Alpha: E5; Fox: E5, avoid")
    assert in_battle(game) == {"Alpha", "Fox", "Wolf"}
    assert asked(play_on(game, "no losses")) == {"search"}


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
@pytest.mark.parametrize("newcomer", ["Akula submarine", "Slava"])
def test_a_newcomer_does_not_make_old_enemies_fight_again(movement, newcomer):
    game = new_game({"Alpha E5": "Kestrel"}, {"Grom E4": "Kirov", "Wolf E3": newcomer}, movement=movement)
    play_turn(game, "hold", "Grom: E5; Wolf: E4 E5")
    first = in_battle(game)
    play_on(game, "no losses")
    assert {frozenset(first), frozenset(in_battle(game))} == {
        frozenset({"Alpha", "Grom"}),
        frozenset({"Alpha", "Wolf"}),
    }
    assert asked(play_on(game, "no losses")) == {"search"}
    assert in_battle(play_turn(game)) == {"Alpha", "Grom", "Wolf"}


def test_a_group_that_met_the_enemy_without_a_battle_joins_the_newcomer():
    game = new_game({"Alpha E5": "Kestrel"}, {"Grom E3": "Kirov", "Wolf E4": "Slava"})
    play_turn(game, "Alpha: avoid", "Grom: E4 E5, avoid; Wolf: E5")
    assert in_battle(game) == {"Alpha", "Grom", "Wolf"}


def test_groups_meet_again_only_if_one_leaves_and_comes_back():
    game = play_turn(new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}), "Alpha: E5 E4 E5")
    play_on(game, "no losses")
    assert asked(game) == {"battle"}
    assert asked(play_on(game, "no losses")) == {"search"}
    assert len(events(game, BattleBegan)) == 2


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_enemies_that_both_hold_are_checked_once_at_the_end_of_each_turn(movement):
    game = new_game({"Alpha E5": "Kestrel"}, {"Grom E5": "Kirov"}, movement=movement)
    for turn in (1, 2):
        assert asked(plot(game)) == {"replot"}
        assert asked(play_on(game)) == {"battle"}
        assert asked(play_on(game, "no losses")) == {"search"}
        assert len(events(game, BattleBegan)) == turn


def test_a_stationary_submarine_cannot_attack_a_group_that_did_not_enter():
    game = play_turn(new_game({"Alpha E5": "Kestrel"}, {"Wolf E5": "Akula submarine"}))
    assert not events(game, Sighted | BattleBegan)


def test_leaving_a_shared_space_is_no_contact():
    game = play_turn(new_game({"Alpha E5": "Kestrel"}, {"Grom E5": "Kirov"}), "Alpha: E6")
    assert not events(game, Sighted | BattleBegan)
