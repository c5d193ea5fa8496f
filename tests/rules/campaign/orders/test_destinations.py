import random

import pytest

from shipwreck.reports.campaign.show import view_json, view_text
from shipwreck.rules.board import Grid
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.forces import Destination, Order
from shipwreck.rules.errors import Refusal
from tests.support.campaign import board, groups, new_game, play_on, play_turn, play_until, plot
from tests.support.twins import Twins

BLUE = {"Convoy E9": "Algol cargo, Kestrel", "Wolf C9": "Dallas submarine", "Alpha H9": "Osprey"}


def game_of(blue=BLUE, red=None, **details):
    return new_game(blue, red, turns=12, **details)


def shown(game, name):
    return next(each for each in view_json(game.view("blue"))["groups"] if each["name"] == name)[
        "destination"
    ]


def places(game):
    return [group.at for group in groups(game, "blue").values()]


def test_groups_sail_on_at_best_speed_or_cruising_and_stop_when_they_arrive():
    game = play_turn(game_of(), "Convoy: to E1; Wolf: to C4; Alpha: to H2")
    assert places(game) == ["E7", "C7", "H6"]
    assert shown(game, "Convoy") == {"to": "E1", "via": [], "pace": 2, "steps": ["E6", "E5"], "arrives": 4}
    assert "next E6 E5; bound for E1, arrives turn 4" in view_text(game.view("blue"))
    assert play_until(game, "plot").asking("blue")[0].choices == ("carry on", "hold")
    assert [places(play_turn(game, "carry on")) for _ in range(4)] == [
        ["E5", "C5", "H3"],
        ["E3", "C4", "H2"],
        ["E1", "C4", "H2"],
        ["E1", "C4", "H2"],
    ]
    assert not any(group.destination for group in groups(game).values())


@pytest.mark.parametrize(
    "text",
    [
        "to E1 via C5 at 1, avoid",
        "TO e1 VIA c5 AT 1 Avoid",
        "avoid, to E 1, at 1, via C5",
        "toE1 viaC5 at1,avoid",
    ],
)
def test_the_wording_is_free(text):
    wolf = groups(plot(game_of(), f"Wolf: {text}"))["Wolf"]
    assert (wolf.destination, wolf.order, wolf.at) == (Destination("E1", ("C5",), 1), Order.AVOID, "C8")


@pytest.mark.parametrize(
    ("text", "at", "bound"),
    [
        ("Alpha: H8", "E5", True),
        ("Convoy: avoid", "E5", True),
        ("Convoy: carry on, avoid; hold", "E5", True),
        ("hold", "E7", False),
        ("Convoy: hold", "E7", False),
        ("Convoy: D7; carry on", "D7", False),
        ("Convoy: to E7", "E7", False),
    ],
)
def test_hold_or_new_steps_cancel_it_and_nothing_else_does(text, at, bound):
    convoy = groups(play_turn(play_turn(game_of(), "Convoy: to E1"), text))["Convoy"]
    assert (convoy.at, bool(convoy.destination)) == (at, bound)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Convoy: to A5", "A5: it is land"),
        ("Convoy: to E1 via A5", "A5: it is land"),
        ("Convoy: to J1", "no way by sea"),
        ("Convoy: to Z9", "not on the chart"),
        ("Convoy: to E1 at 3", "slowest ship, Algol"),
        *((f"Convoy: to E1 at {pace}", "from 1 to 3") for pace in ("0", "4", "-1", "1.5", "1 at 2")),
        *((f"Convoy: to {where}", "one space") for where in ("", "E1 E2", "E1 via", "Kola")),
        ("Convoy: to E1 via" + " E5 E6" * 7, "At most 12"),
        ("Convoy: E8 to E1", "not both"),
        ("Convoy: to E1, hold", "both to move and to hold"),
        ("hold; carry on", "Choose one"),
        ("split Lame: Stark; Lame: to H2", "no undamaged escort"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    game = game_of(BLUE | {"Alpha H9": "Osprey, Stark light"}, chart=board(land="A5 I1 J2"))
    with pytest.raises(Refusal, match=cause):
        game.answer("blue", text)


@pytest.mark.parametrize("seed", range(6))
def test_the_arrival_shown_is_the_arrival_made_by_way_of_every_waypoint(seed):
    dice, chart = random.Random(seed), board("A5 D5 E5 F5 F6", grid=[Grid.SQUARE, Grid.HEX][seed % 2])
    game = game_of({"Alpha E9": "Kestrel"}, {"Rys A1": "Akula submarine"}, chart=chart)
    via, to = dice.sample([space for space in chart.sea if int(space[1:]) > 3 and space != "E9"], 2)
    plot(game, f"Alpha: to {to} via {via} at {dice.randint(2, 3)}, avoid", "Rys: avoid")
    promised = {(shown(game, "Alpha") or {"arrives": 1})["arrives"]}
    while bound := shown(play_on(game), "Alpha"):
        promised.add(bound["arrives"])
        plot(game, "carry on")
    assert (promised, places(game)) == ({game.state.turn - 1}, [to])
    assert f"Alpha moved to {via}." in view_text(game.view("blue"))


def test_after_a_retreat_the_group_sets_out_again():
    game = play_on(play_turn(game_of(red={"Grom E8": "Kirov"}), "Convoy: to E1"), "retreat blue")
    assert (places(game)[0], shown(game, "Convoy")["arrives"]) == ("E9", 5)
    assert places(play_turn(game, "carry on", "Grom: F8 G8 H8", first="red"))[0] == "E7"


def test_damage_slows_a_group_and_without_an_escort_it_waits():
    game = play_turn(game_of(), "Convoy: to E1 at 2; Alpha: to H1")
    correct(game, "ship Algol: light")
    correct(game, "ship Osprey: light")
    assert (shown(game, "Convoy")["arrives"], shown(game, "Alpha")["arrives"]) == (7, None)
    assert "bound for H1, but waits for an undamaged escort" in view_text(game.view("blue"))
    assert places(play_turn(game, "carry on")) == ["E6", "C9", "H6"]
    assert places(play_turn(game, "Alpha: to I10"))[2] in ("H8", "I7")


def test_a_split_keeps_the_destination_and_a_merge_takes_that_of_the_group_joined():
    game = play_turn(play_turn(game_of(), "Convoy: to E1"), "split Guard: Kestrel; Guard: to E1 at 2")
    play_turn(game, "merge Convoy: Guard; split Scout: Kestrel")
    assert {name: groups(game)[name].at for name in ("Convoy", "Scout")} == {"Convoy": "E3", "Scout": "E2"}


def test_a_destination_is_secret():
    pair = Twins(*(new_game(red={"Grom E2": "Kirov"}) for _ in range(2)))
    play_turn(pair, red=("Grom: to E9 via B6 at 1", "Grom: E3"))
    assert play_turn(pair, red="carry on").differ
