"""A turn's timeline and its sentences, from each seat's events."""

import pytest

from shipwreck.play.campaign.timeline import timeline
from shipwreck.reports.campaign.commentary import commentary
from shipwreck.reports.campaign.verdicts import COLUMNS, table_cell
from shipwreck.rules.campaign.events import Stepped
from shipwreck.rules.campaign.movement.profiles import Profile
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import Options
from tests.support.campaign import new_game, play_on, play_turn, plot


def turn_of(game, seat="umpire"):
    view = game.view(seat)
    return timeline(view.setting, view.log)


def said(game, seat="umpire"):
    turn = turn_of(game, seat)
    return {each.title: each for each in (commentary(turn, now) for now in range(len(turn.beats)))}


def cells(verdict):
    return [(lit.side, lit.row, lit.column) for lit in verdict.lit]


@pytest.mark.parametrize(
    ("way", "moves"),
    [("phased", "GGAAWWBBCGA"), ("simultaneous", "GAWBCGAWBGA")],
)
def test_the_rows_and_their_planned_cells_foretell_the_order_of_moving(way, moves):
    blue = {"Convoy I8": "Box cargo", "Alpha E8": "Kestrel", "Bravo G8": "Osprey"}
    game = new_game(blue, {"Wolf C2": "Akula submarine", "Grom H2": "Kirov"}, movement=way)
    play_turn(game, "Alpha: E7 E6 E5; Bravo: G7 G6; Convoy: I7", "Grom: H3 H4 H5; Wolf: C3 C4", "red")
    turn = turn_of(game)
    steps = [beat for beat in turn.beats if isinstance(beat.event, Stepped)]
    assert "".join(beat.event.group[0] for beat in steps) == moves
    assert [row.key[1][0] for row in turn.rows(1)] == list(dict.fromkeys(moves))
    planned = [(row.key, step.phase, step.to) for row in turn.rows(0) for step in row.steps]
    assert sorted(planned) == sorted((beat.groups[0], beat.phase, beat.event.end) for beat in steps)


def test_two_cruising_submarines_are_explained_to_the_umpire_and_unknown_to_their_sides():
    game = new_game({"Dallas C7": "Dallas submarine"}, {"Wolf C3": "Akula submarine"})
    play_turn(game, "Dallas: C6 C5", "Wolf: C4 C5")
    verdict = said(game)["No battle at C5"]
    assert verdict.text == (
        "Wolf (cruising) cannot find a cruising submarine. "
        "Dallas (cruising) cannot find a cruising submarine. Neither knows of the other."
    )
    assert cells(verdict) == [("red", "cruising", "cruising"), ("blue", "cruising", "cruising")]
    assert not any(beat.is_meeting for side in ("blue", "red") for beat in turn_of(game, side).beats)
    assert turn_of(game, "public").beats == ()


def test_a_submarine_that_lets_a_ship_pass_is_told_only_its_own_half():
    game = new_game({"Alpha E8": "Kestrel sonar=1"}, {"Wolf E7": "Akula submarine"})
    play_turn(game, "Alpha: E7 E6", "Wolf: hold, avoid")
    assert said(game)["No battle at E7"].text == (
        "Alpha (sonar 0-1) cannot find a stationary submarine. "
        "Wolf (stationary) finds Alpha, but its order is avoid. Alpha learns nothing."
    )
    own = said(game, "red")["No battle at E7"]
    assert own.text.startswith("Wolf (stationary) finds a surface group, heading north. Its order is avoid")
    assert cells(own) == [("red", Profile.STATIONARY, COLUMNS[0])]
    assert sum(beat.is_meeting for beat in turn_of(game).beats) == 1


def test_a_swap_is_explained_whether_it_ends_in_a_battle_or_in_passing():
    ships = new_game({"Alpha E6": "Kestrel"}, {"Grom E5": "Kirov"}, movement="simultaneous")
    assert "were swapping spaces" in said(plot(ships, "Alpha: E5", "Grom: E6"))["Battle at E5"].text
    boats = new_game({"Sub E6": "Dallas submarine"}, {"Wolf E5": "Akula submarine"}, movement="simultaneous")
    assert "swap spaces, and pass" in said(plot(boats, "Sub: E5 E4", "Wolf: E6 E7"))["No battle at E5"].text


@pytest.mark.parametrize("seat", ["umpire", "blue"])
@pytest.mark.parametrize(
    ("result", "title", "path"),
    [
        ("retreat: USN", "Alpha retreats to E8", ("E8", "E7", "E8")),
        ("Kestrel: light", "The plot of Alpha is cut", ("E8", "E7", "E6")),
    ],
)
def test_a_battle_and_what_follows_it_are_told(seat, result, title, path):
    game = plot(new_game({"Alpha E8": "Kestrel"}, {"Grom E7": "Kirov"}), "Alpha: E7 E6 E5")
    told = said(play_on(game, result), seat)
    assert {"Battle at E7", "The battle at E7 is over", title} <= set(told)
    assert turn_of(game, seat).beats[-1].tracks["blue", "Alpha"].path == path


def test_a_replot_changes_the_last_cell():
    games = (plot(new_game(seed=seed), "Alpha: J8 J7 J6") for seed in range(20))
    game = next(g for g in games if g.answer("blue", "Alpha") or "halt" in g.view("blue").question.choices)
    game.answer("blue", "I7")
    assert said(play_on(game), "blue")["Alpha re-plots"].text == "It will go to I7, and not to J6."
    turn = turn_of(game, "blue")
    assert turn.beats[turn.beat_of(Phase.LAST_STEP, ("blue", "Alpha"))].event.end == "I7"
    assert "USN tries to re-plot" in said(game, "red")


def test_the_contact_table_is_the_published_one():
    rows = [" ".join(table_cell(Options(), row, column) for column in COLUMNS) for row in Profile]
    assert rows == [
        "enters no enters enters enters",
        "yes yes yes yes yes",
        "yes no yes no yes",
        "yes no no no yes",
        "yes no no no no",
        "yes no yes yes yes",
        "yes yes yes yes yes",
    ]
