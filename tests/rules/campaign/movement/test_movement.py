import pytest

from shipwreck.rules.campaign.events import BattleBegan, InitiativeWon, Replotted, Sighted, Stepped
from shipwreck.rules.errors import Illegal, Refusal
from tests.support.campaign import (
    asked,
    events,
    faces,
    groups,
    new_game,
    play_on,
    play_turn,
    play_until,
    plot,
)

BLUE = {"Slow B9": "One", "Mid C9": "Two", "Fast D9": "Three", "Swift E9": "Four"}
RED = {"Odin G2": "One", "Dva H2": "Two", "Tri I2": "Three"}
PLOTS = "Swift: E8 E7 E6; Fast: D8 D7 D6; Mid: C8 C7; Slow: B8", "Odin: G3; Dva: H3 H4; Tri: I3 I4 I5"


def movers(game):
    return " ".join(step.group for step in events(game, Stepped))


def head_on(**options):
    return new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, **options)


@pytest.mark.parametrize(
    ("movement", "first", "before", "after"),
    [
        ("phased", "blue", "Fast Fast Swift Swift Tri Tri Mid Mid Dva Dva Slow Odin", "Fast Swift Tri"),
        ("phased", "red", "Tri Tri Fast Fast Swift Swift Dva Dva Mid Mid Odin Slow", "Tri Fast Swift"),
        ("simultaneous", "blue", "Fast Tri Swift Dva Mid Odin Slow Fast Tri Swift Dva Mid", "Fast Tri Swift"),
        ("simultaneous", "red", "Tri Fast Dva Swift Odin Mid Slow Tri Fast Dva Swift Mid", "Tri Fast Swift"),
    ],
)
def test_groups_step_in_sequence_with_the_replot_before_third_steps(movement, first, before, after):
    game = plot(new_game(BLUE, RED, movement=movement), *PLOTS, first)
    assert (movers(game), asked(game)) == (before, {"replot"})
    assert movers(play_on(game)) == f"{before} {after}"


@pytest.mark.parametrize(
    ("movement", "first", "caught"),
    [("phased", "blue", True), ("phased", "red", False), ("simultaneous", "blue", False)],
)
def test_a_follower_catches_only_a_group_that_has_not_left(movement, first, caught):
    game = play_turn(head_on(movement=movement), "Alpha: E5", "Grom: E4", first)
    assert ("battle" in asked(game)) == caught


@pytest.mark.parametrize(("first", "at"), [("blue", "E5"), ("red", "E6")])
def test_enemies_that_swap_fight_where_the_first_mover_enters_and_then_go_on(first, at):
    game = play_turn(head_on(movement="simultaneous"), "Alpha: E5", "Grom: E6", first)
    assert [group.at for group in groups(game).values()] == [at, at]
    play_on(game, "no losses")
    assert [group.at for group in groups(game).values()] == ["E5", "E6"]
    assert [battle.at for battle in events(game, BattleBegan)] == [at]


@pytest.mark.parametrize(("first", "at"), [("blue", "E5"), ("red", "E6")])
def test_enemies_that_swap_and_avoid_sight_each_other_once(first, at):
    game = play_turn(head_on(movement="simultaneous"), "Alpha: E5, avoid", "Grom: E6, avoid", first)
    assert events(game, Sighted, "blue") == [Sighted("blue", "Alpha", at, "south", True)]
    assert events(game, Sighted, "red") == [Sighted("red", "Grom", at, "north", True)]
    assert [group.at for group in groups(game).values()] == ["E5", "E6"]


@pytest.mark.parametrize(("first", "at"), [("blue", "E5"), ("red", "E6")])
def test_a_silent_submarine_sights_a_group_that_it_swaps_with(first, at):
    game = new_game({"Alpha E6": "Kestrel"}, {"Wolf E5": "Akula submarine"}, movement="simultaneous")
    play_turn(game, "Alpha: E5", "Wolf: E6, avoid", first)
    assert events(game, Sighted) == [Sighted("red", "Wolf", at, "north", True)]
    assert [group.at for group in groups(game).values()] == ["E5", "E6"]


def test_a_submarine_may_attack_a_group_that_it_swaps_with():
    game = new_game({"Alpha E6": "Kestrel"}, {"Wolf E5": "Akula submarine"}, movement="simultaneous")
    assert play_turn(game, "Alpha: E5", "Wolf: E6", "red").view("public").sheet.at == "E6"


def test_all_movement_waits_for_a_battle():
    game = new_game({"Alpha E6": "Kestrel", "Bravo H6": "Osprey"}, {"Grom E5": "Kirov"})
    play_turn(game, "Alpha: E5 E4; Bravo: H5 H4")
    assert movers(game) == "Alpha"
    assert movers(play_on(game, "no losses")) == "Alpha Alpha Bravo Bravo"


def test_the_higher_die_wins_the_initiative_and_ties_are_rolled_again():
    ties = 0
    for seed in range(40):
        game = play_until(new_game(seed=seed), "initiative")
        *earlier, blue, red = faces(game, "initiative", "public")
        assert earlier[::2] == earlier[1::2]
        assert blue != red
        winner = "blue" if blue > red else "red"
        assert events(game, InitiativeWon, "public") == [InitiativeWon(winner)]
        assert [(q.seat, q.choices) for q in game.asking()] == [(winner, ("first", "second"))]
        ties += len(earlier)
    assert ties


def replotting(face, **options):
    game = plot(
        new_game({"Alpha E9": "Kestrel", "Bravo H9": "Osprey"}, **options), "Alpha: E8 E7 E6; Bravo: H8"
    )
    game.step.dice["replot/public/blue//1"] = (face,)
    game.answer("blue", "Alpha")
    return game


@pytest.mark.parametrize(("die", "face"), [(die, face) for die in (10, 6) for face in range(1, die + 1)])
def test_a_replot_succeeds_on_one_to_five(die, face):
    game = replotting(face, replot_die=die)
    assert ("halt" in game.view("blue").question.choices) == (face <= 5)
    assert game.view("public").log[-1].event.table.sides == die
    assert faces(game, "replot", "red") == [face]


@pytest.mark.parametrize(("answer", "to", "at"), [("D7", "D7", "D7"), ("halt", None, "E7")])
def test_a_replot_changes_the_last_step_in_private(answer, to, at):
    game = replotting(1)
    game.answer("blue", answer)
    assert groups(play_on(game))["Alpha"].at == at
    assert events(game, Replotted, "blue") == [Replotted("blue", "Alpha", "E6", to)]
    assert not events(game, Replotted, "red")


def test_a_replotted_step_must_be_legal():
    with pytest.raises(Illegal, match="not neighbours"):
        replotting(1).answer("blue", "E5")


@pytest.mark.parametrize(("group", "why"), [("Alpha", "one try"), ("Bravo", "no third step")])
def test_only_a_group_with_a_third_step_may_try_and_only_once(group, why):
    game = replotting(6)
    with pytest.raises(Refusal, match=why):
        game.answer("blue", group)
    assert groups(play_on(game))["Alpha"].at == "E6"


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_both_sides_are_offered_the_replot_even_with_no_use_for_it(movement):
    game = plot(new_game(movement=movement))
    offers = [(question.seat, question.kind, question.choices) for question in game.asking()]
    assert offers == [("blue", "replot", ("no",)), ("red", "replot", ("no",))]
