import pytest

from shipwreck.rules.board import Grid
from shipwreck.rules.campaign.events import Plotted
from shipwreck.rules.errors import Illegal, Unreadable
from tests.support.campaign import board, events, groups, new_game, play_turn, play_until, plot

HOMEWARD = ("F5", "F6", "F7", "F8")


def roster(game):
    return {name: [ship.name for ship in group.ships] for name, group in groups(game, "blue").items()}


@pytest.mark.parametrize(
    ("ships", "speed"),
    [
        *((f"A {kind}", 3) for kind in ("combatant", "submarine", "boomer")),
        *((f"A {kind} light", 2) for kind in ("combatant", "submarine", "boomer")),
        *((f"A {kind} heavy", 1) for kind in ("combatant", "submarine", "cargo", "amphibious")),
        *((f"A {kind} crippled", 0) for kind in ("combatant", "submarine", "cargo")),
        *((f"A {kind}", 2) for kind in ("cargo", "amphibious")),
        *((f"A {kind} light", 1) for kind in ("cargo", "amphibious")),
        ("A, B cargo", 2),
        ("A, B light, C submarine heavy", 1),
    ],
)
def test_a_group_moves_no_faster_than_its_slowest_ship(ships, speed):
    game = new_game({"Alpha F4": ships})
    with pytest.raises(Illegal, match=f"speed is {speed}"):
        game.answer("blue", f"Alpha: {' '.join(HOMEWARD[: speed + 1])}")
    game.answer("blue", f"Alpha: {' '.join(HOMEWARD[:speed]) or 'hold'}")
    assert groups(game, "blue")["Alpha"].route == HOMEWARD[:speed]


@pytest.mark.parametrize(
    ("text", "error", "why"),
    [
        ("Alpha: A5", Illegal, "land"),
        ("Alpha: C4", Illegal, "not neighbours"),
        ("Alpha: B5", Illegal, "already"),
        ("Alpha: K5", Unreadable, "not on the chart"),
        ("Alpah: C5", Unreadable, "Did you mean 'Alpha'"),
        ("Alpha: C5, attack", Unreadable, "standing order"),
        ("Alpha: C5; Alpha: B4", Unreadable, "twice"),
        ("Alpha: hold C5", Unreadable, "both"),
        ("Alpha C5", Unreadable, "colon"),
        (" ; ", Unreadable, "empty"),
    ],
)
def test_a_bad_plot_is_refused_with_its_cause(text, error, why):
    with pytest.raises(error, match=why):
        new_game({"Alpha B5": "Kestrel"}).answer("blue", text)


def test_case_and_spacing_are_free_and_orders_stand_until_changed():
    game = play_turn(new_game({"Alpha E8": "Kestrel", "Bravo H8": "Osprey"}), " aLPHA :e7,e6 , ENGAGE  subs")
    now = groups(play_turn(game), "blue")
    assert [(group.at, group.order) for group in now.values()] == [("E6", "engage subs"), ("H8", "engage")]


@pytest.mark.parametrize("route", ["F5", "E6", "F7 E7"])
def test_every_step_of_an_unescorted_damaged_group_must_bring_it_nearer_home(route):
    with pytest.raises(Illegal, match="nearer"):
        new_game({"Alpha F6": "Kestrel light"}).answer("blue", f"Alpha: {route}")
    escorted = play_turn(new_game({"Alpha F6": "Kestrel light, Algol cargo"}), f"Alpha: {route}")
    assert groups(escorted)["Alpha"].at == route[-2:]


def test_the_way_home_is_measured_round_the_land():
    game = new_game({"Alpha F6": "Kestrel light"}, chart=board(land="E7 F8 G7"))
    with pytest.raises(Illegal, match="nearer"):
        game.answer("blue", "Alpha: F7")
    assert groups(play_turn(game, "Alpha: G6 H6"))["Alpha"].at == "H6"


def test_a_split_frees_the_faster_ships_wherever_it_is_written():
    game = new_game({"Alpha F6": "Kestrel, Osprey heavy"})
    play_turn(game, "Alpha: F5 F4 F3; Lame: F7; split Lame: Osprey")
    assert roster(game) == {"Alpha": ["Kestrel"], "Lame": ["Osprey"]}
    assert [group.at for group in groups(game, "blue").values()] == ["F3", "F7"]


def test_groups_merge_only_within_one_space():
    game = new_game({"Alpha F6": "Kestrel", "Bravo F6": "Osprey, Tern", "Far F7": "Gull"})
    with pytest.raises(Illegal, match="one space"):
        game.answer("blue", "merge Alpha: Far")
    with pytest.raises(Illegal, match="one space"):
        game.answer("blue", "split New: Kestrel, Gull")
    game.answer("blue", "merge Alpha: Bravo")
    assert roster(game) == {"Alpha": ["Kestrel", "Osprey", "Tern"], "Far": ["Gull"]}


def test_an_option_allows_diagonal_steps():
    game = play_turn(new_game({"Alpha E8": "Kestrel"}, diagonals=True), "Alpha: F7 G6")
    assert (groups(game)["Alpha"].at, groups(game)["Alpha"].heading) == ("G6", "north-east")


def test_a_hex_has_six_ways_out():
    game = new_game({"Alpha E5": "Kestrel"}, chart=board(grid=Grid.HEX))
    assert set(game.view("blue").setting.board.neighbours["E5"]) == {"E4", "E6", "D4", "D5", "F4", "F5"}
    with pytest.raises(Illegal, match="not neighbours"):
        game.answer("blue", "Alpha: F6")
    assert groups(play_turn(game, "Alpha: F4 G4"))["Alpha"].at == "G4"


def test_all_plots_are_opened_when_the_game_ends():
    game = plot(new_game(turns=1), red="Grom: A3")
    assert [plotted.side for plotted in events(game, Plotted, "blue")] == ["blue"]
    assert [p.counters[0].route for p in events(play_until(game), Plotted, "blue")] == [(), ("A3",)]


def test_an_open_table_hides_nothing():
    game = plot(new_game(open_table=True), red="Grom: A3")
    assert groups(game, "public") == groups(game, "blue") == groups(game, "umpire")
    assert len(events(game, Plotted, "public")) == 2


def test_a_new_group_needs_a_name():
    game = play_until(new_game({"Alpha E8": "Kestrel, Osprey"}), "plot")
    with pytest.raises(Unreadable, match="no name"):
        game.answer("blue", "split ,: Osprey")
