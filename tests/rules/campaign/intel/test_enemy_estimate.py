"""The contact plot: what each source of information tells, and that it never rules out the truth."""

import pytest
from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario, with_options
from shipwreck.rules.board import Board, Grid, Heading, Lane, Layout, Terrain
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.intel.enemy_estimate import EnemyEstimate, Source, estimate_enemy
from shipwreck.rules.campaign.intel.likelihood import POSSIBLE, shading
from shipwreck.rules.events import Entry, PinReset
from tests.support.campaign import (
    board,
    events,
    new_game,
    play_on,
    play_turn,
    play_until,
    plot,
    scenario,
)
from tools.trials.campaign_player import RandomPlayer

SEQUENCES = ("phased", "simultaneous")
STRAIT = Board(
    Layout(Grid.SQUARE, 1, 12),
    (Terrain.DEEP,) * 12,
    (Lane("North", "red", ("A1",)), Lane("South", "blue", ("A12",))),
)


def rows(spaces):
    return sorted(int(space[1:]) for space in spaces)


def between(first, last):
    return list(range(first, last + 1))


def blue_plot(game):
    return estimate_enemy(game.view("blue"))


def in_the_strait(blue, red="Kirov", seed=1, **options):
    """Blue's groups are placed, but Red is known to start from its lane."""
    drill = scenario(blue, {"Grom": red}, chart=STRAIT, turns=6, **options)
    return start(evolve(drill, setting=evolve(drill.setting, placed_start=False)), seed)


def searched(space, red="hold", seed=1):
    """A game in which Blue's patrol at the start of turn 2 has succeeded."""
    game = play_turn(in_the_strait({"Alpha A12": "Kestrel"}, seed=seed), red=red)
    game.answer("blue", space)
    return game if events(game, Searched, "blue") else searched(space, red, seed + 1)


def test_ships_start_in_their_lanes_and_a_screen_up_to_four_forward():
    known = blue_plot(new_game({"Alpha": "Kestrel"}, {"Grom": "Kirov"}))
    assert known.surface == {"B1", "E1", "I1"}
    assert {"E1", "E5", "G3"} <= known.submarines == known.possible
    assert not {"E6", "G4", "A5"} & known.possible


def test_a_placed_enemy_may_start_anywhere_at_sea():
    assert blue_plot(new_game()).surface == set(board().sea)


@pytest.mark.parametrize("movement", SEQUENCES)
def test_the_enemy_makes_two_steps_before_the_re_plot_and_three_in_all(movement):
    game = plot(in_the_strait({"Alpha A12": "Kestrel"}, movement=movement))
    assert rows(blue_plot(game).surface) == between(1, 3)
    known = blue_plot(play_on(game))
    assert (rows(known.surface), rows(known.submarines)) == (between(1, 4), between(1, 8))


def test_an_empty_search_rules_out_ships_but_not_submarines():
    known = blue_plot(game := searched("A4"))
    assert rows(known.surface) == between(1, 3)
    assert "A4" in known.submarines
    assert rows(blue_plot(play_turn(game)).surface) == between(1, 6)


def test_an_air_contact_spreads_fades_and_is_forgotten():
    game = searched("A4", red="Grom: A2 A3 A4")
    (trace,) = blue_plot(game).traces()
    assert (trace.turn, trace.at, trace.source, trace.surface) == (2, "A4", Source.AIR, True)
    assert trace.spaces == {"A4"}
    assert shading(game.view("blue"))["A4"] == 1
    (trace,) = blue_plot(play_turn(game)).traces()
    assert rows(trace.spaces) == between(1, 7)
    assert shading(game.view("blue"))["A4"] < 1
    assert blue_plot(play_turn(game)).traces()
    assert not blue_plot(play_turn(game)).traces()


def test_shading_is_faintest_for_submarines_and_strongest_near_a_contact():
    game = play_turn(searched("A1"))
    shades = shading(game.view("blue"))
    assert shades.keys() == blue_plot(game).possible
    assert POSSIBLE == shades["A9"] <= shades["A6"] < shades["A4"] <= 1


@pytest.mark.parametrize("movement", SEQUENCES)
@pytest.mark.parametrize(
    ("picket", "submarines"),
    [
        ("Kestrel sonar=1", between(1, 8)),
        ("Kestrel sonar=2", between(1, 5)),
        ("Kestrel sonar=3", between(1, 5)),
        ("Dallas submarine", between(1, 5)),
    ],
)
def test_a_picket_bars_the_strait_to_all_that_it_could_find(picket, submarines, movement):
    game = play_turn(in_the_strait({"Alpha A6": picket}, movement=movement))
    assert rows(blue_plot(game).submarines) == submarines
    assert rows(blue_plot(play_turn(game)).surface) == between(1, 5)


@pytest.mark.parametrize(("picket", "may_lie_there"), [("Kestrel sonar=2", True), ("Kestrel sonar=3", False)])
def test_only_the_best_sonar_finds_a_boat_that_lies_in_its_space(picket, may_lie_there):
    game = play_turn(in_the_strait({"Alpha A5": picket}))
    assert ("A5" in blue_plot(game).submarines) == may_lie_there


@pytest.mark.parametrize(("first", "expected"), [("blue", [1, 2, 3]), ("red", [1, 2])])
def test_who_moves_first_decides_whether_a_space_was_watched(first, expected):
    game = plot(in_the_strait({"Alpha A3": "Kestrel"}), "Alpha: A4 A5", first=first)
    assert rows(blue_plot(game).surface) == expected


def test_nothing_slips_through_a_group_head_on():
    game = play_turn(in_the_strait({"Alpha A3": "Kestrel"}, movement="simultaneous"), "Alpha: A2 A3 A2")
    assert rows(blue_plot(game).surface) == [1]


def test_a_sighting_lets_the_enemy_past_and_leaves_a_trace():
    game = in_the_strait({"Alpha A3": "Kestrel"})
    known = blue_plot(play_turn(game, "Alpha: hold, avoid", "Grom: A2 A3 A4, avoid"))
    (trace,) = known.traces()
    assert (trace.at, trace.source, trace.heading, trace.ships) == ("A3", Source.SIGHTING, Heading.SOUTH, ())
    # It came in the first phase, so it had a third step to take, and no re-plot let it halt.
    assert rows(trace.spaces) == [2, 4]
    # A slower group would have been sighted at A3 in a phase of its own.
    assert rows(known.surface) == [1, 2, 4]


def test_a_battle_names_the_ships_that_are_still_afloat():
    game = play_turn(in_the_strait({"Alpha A3": "Kestrel"}, "Kirov, Kerch"), red="Grom: A2 A3 A4")
    assert [trace.ships for trace in blue_plot(game).traces()] == [("Kirov", "Kerch")]
    (trace,) = blue_plot(play_on(game, "red Kerch: sunk; retreat red")).traces()
    assert (trace.at, trace.source, trace.ships) == ("A3", Source.BATTLE, ("Kirov",))
    assert rows(trace.spaces) == [2, 3, 4]


def test_a_group_finds_no_submarines_while_its_sonar_is_out():
    def lies_in_wait(result, seed):
        game = in_the_strait({"Alpha A3": "Kestrel sonar=3"}, seed=seed)
        play_on(play_turn(game, red="Grom: A2 A3"), result)
        return "A3" in blue_plot(play_turn(game)).submarines, next(game.view("blue").fleet.ships).sonar

    assert lies_in_wait("red Kirov: sunk", 1) == (False, 3)
    repairs = {lies_in_wait("red Kirov: sunk; blue Kestrel: lost sonar", seed) for seed in range(40)}
    assert repairs == {(True, 0), (False, 3)}


def everything(known):
    return known.surface, known.submarines, known.traces()


@pytest.mark.parametrize("movement", SEQUENCES)
@pytest.mark.parametrize("open_table", [False, True])
def test_twin_games_give_equal_plots_even_when_all_is_revealed(movement, open_table):
    def history(red, routes):
        game = new_game({"Alpha": "Kestrel sonar=3"}, red, movement=movement, open_table=open_table)
        for blue, route in zip(("B9 B8 B7", "B6 B5", "hold"), routes, strict=True):
            yield everything(blue_plot(plot(game, f"Alpha: {blue}", route)))
            yield everything(blue_plot(play_on(game)))
            if not game.over:
                game.answer("blue", "C4 C5")
                game.answer("red", "B7" if "Wolf" in red else "none")

    one = history({"Grom": "Kirov"}, ["Grom: C1 D1 E1", "Grom: F1", "hold"])
    other = history({"Grom": "Kerch", "Wolf": "Akula submarine"}, ["Wolf: E2 E3", "Wolf: F3", "Grom: A1"])
    assert list(one) == list(other)


def test_following_copes_with_a_log_that_was_added_to_in_the_middle_or_cut_short():
    game = play_until(play_turn(searched("A4")), "plot")
    log, setting = list(game.view("blue").log), game.view("blue").setting
    unsearched = [entry for entry in log if not isinstance(entry.event, Searched)]
    noted = [*log[:-2], Entry(3, "public", PinReset("blue")), *log[-2:]]
    kept = EnemyEstimate(setting, "blue")
    for each in (unsearched, log, noted, log[:20], log):
        fresh = EnemyEstimate(setting, "blue")
        fresh.follow(each)
        kept.follow(each)
        assert everything(kept) == everything(fresh)


def random_scenario(seed):
    options = {"movement": SEQUENCES[seed % 2], "battles": "table", "diagonals": seed % 5 == 0}
    options |= {"cruising_finds_cruising": seed % 7 == 0, "open_table": seed % 11 == 0}
    if name := ("first-contact", "norwegian-sea", None, None, None, None)[seed // 2 % 6]:
        return with_options(load_scenario(find_scenario(name)).scenario, options)
    blue = {"Alpha E6": "Caron sonar=3, Tern sonar=2, Dallas submarine", "Fox E5": "Gato2 submarine"}
    blue["Bravo D6"] = "Stark sonar=2, Scott"
    red = {"Grom E4": "Kirov sonar=3, Kerch, Lira submarine", "Wolf E5": "Akula submarine"}
    red["Rys D5"] = "Rezvy, Ob cargo"
    # In a small pond the fleets cannot help meeting.
    land = " ".join(at for at in board().cells if at[0] in "AH" or at[1:] in ("2", "8"))
    chart = board(land if seed % 4 < 2 else "", grid=Grid.HEX if seed % 3 == 0 else Grid.SQUARE)
    return scenario(blue, red, turns=4, chart=chart, **options)


def check_the_truth(known, enemies):
    for group in enemies:
        assert group.at in (known.surface if group.is_surface else known.submarines)
    places = {ship.name: group.at for group in enemies for ship in group.ships}
    for trace in known.traces():
        assert trace.spaces <= known.possible
        assert {places[ship] for ship in trace.ships if ship in places} <= trace.spaces


@pytest.mark.parametrize("seed", range(12))
def test_a_space_that_holds_an_enemy_group_is_never_ruled_out(seed):
    game, player = start(random_scenario(seed), seed), RandomPlayer(seed)
    views = [game.view(side) for side in game.state.seats]
    fleets = {view.seat: (view.setting, view.seat, list(view.fleet.ships)) for view in views}
    plots = {side: EnemyEstimate(*details) for side, details in fleets.items()}
    while not game.over:
        player.step(game)
        groups = list(game.view("umpire").groups)
        for side, known in plots.items():
            known.follow(game.view(side).log)
            check_the_truth(known, [group for group in groups if group.side != side])
    for side, known in plots.items():
        fresh = EnemyEstimate(*fleets[side])
        fresh.follow(game.view(side).log)
        assert everything(fresh) == everything(known)
        shades = shading(game.view(side))
        assert all(0 < shade <= 1 for shade in shades.values())
        assert {group.at for group in groups if group.side != side} <= shades.keys()
        check_the_truth(estimate_enemy(game.view(side)), [group for group in groups if group.side != side])
