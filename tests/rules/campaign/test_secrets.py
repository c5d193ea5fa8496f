"""Each story plays twin games, which raise `Leak` as soon as Blue or a bystander can tell them apart."""

import pytest
from attrs import evolve

from shipwreck.bots.campaign import gunnery
from shipwreck.rules.campaign import corrections, state, view
from shipwreck.rules.campaign.battle import result_text, sheet
from shipwreck.rules.campaign.events import Plotted, Searched, Stepped
from shipwreck.rules.campaign.movement import contact
from shipwreck.rules.events import PUBLIC, Rolled
from shipwreck.rules.step_runner import StepRunner
from tests.support.campaign import new_game, play_on, play_turn, play_until, plot
from tests.support.twins import Leak, Twins

BLUE = {"Alpha E6": "Kestrel helicopters=2", "Bravo H8": "Osprey"}
SEED_THAT_SAVES_KIROV = 0


def twins(one, other=None, **details):
    return Twins(new_game(BLUE, one, **details), new_game(BLUE, other or one, **details))


def routes_and_orders(movement):
    pair = twins({"Grom E2": "Kirov, Slava", "Wolf B2": "Akula submarine"}, movement=movement)
    secret = ("Grom: F2 G2 H2; Wolf: B3, avoid", "split Rys: Slava; Rys: E3, engage subs")
    return play_turn(pair, "Alpha: E5 E4 F4; Bravo: H7", secret)


def missions(movement):
    red, hands = {"Grom E9": "Kirov"}, ("patrol sub-screen", "cargo boomer")
    pair = Twins(*(new_game(BLUE, red, missions={"red": hand}, movement=movement) for hand in hands))
    return play_turn(pair, red="Grom: F9 F10")


def flagship(movement):
    details = {"missions": {"blue": "head-hunter"}, "flagships": {"red": None}, "movement": movement}
    pair = twins({"Grom E5": "Kirov, Slava"}, **details)
    pair.answer("red", ("flagship: Kirov", "flagship: Slava"))
    return play_on(play_turn(pair, "Alpha: E5"), "Kirov: sunk")


def silent_submarine_in_the_same_space(movement):
    here, away = ({f"Wolf {at}": "Akula submarine"} for at in ("E5", "A2"))
    return play_turn(twins(here, away, movement=movement), "Alpha: E5; Bravo: H7", "Wolf: avoid")


def silent_submarine_that_swaps_spaces(movement):
    pair = twins({"Wolf E5": "Akula submarine", "Grom D6": "Kirov"}, movement=movement)
    secret = ("Wolf: E6, avoid; Grom: E6", "Wolf: D5, avoid; Grom: E6")
    return play_until(plot(pair, "Alpha: E5; Bravo: H7", secret, first="red"), "search")


def silent_submarine_in_a_lane(movement):
    reds = ({f"Wolf {at}": "Akula submarine"} for at in ("E1", "A2"))
    details = {"missions": {"blue": "patrol"}, "movement": movement}
    pair = Twins(*(new_game({"Alpha E2": "Kestrel"}, red, **details) for red in reds))
    return play_turn(pair, "Alpha: E1", "Wolf: avoid")


def hidden_submarine_in_a_battle(movement):
    here, away = ({"Grom E5": "Kirov", f"Wolf {at}": "Akula submarine"} for at in ("E5", "A2"))
    pair = play_turn(twins(here, away, movement=movement), "Alpha: E5 E4")
    pair.check(
        *("Akula: sams 99", "Akula: lost radar", "Akula: scuttle", "Akula:", "Akulla: sunk"),
        *("Akula: sunk; Akula: light", "Akula: sunk; Nobody: sunk", "Akula: sunk; Kirov: afloat"),
        *("blue Akula: sunk", "found Akulla", "found Akula, Nobody", "found Akula, Kirov", "retreat Wolf"),
    )
    pair.answer("public", "table")
    pair.answer("red", ("Wolf: withdraw", "ready"))
    return play_on(play_on(pair), "next", "back", "next", "Kirov: light; retreat red")


def submarine_sailing_with_surface_ships(movement):
    pair = twins({"Grom E5": "Kirov, Akula submarine"}, {"Grom E5": "Kirov"}, movement=movement)
    play_on(play_turn(pair, "Alpha: E5 E4"), "Kirov: heavy, detach")
    pair.answer("blue", "E5")
    return pair


def short_of_ammunition(movement, **details):
    pair = twins({"Grom E5": "Kirov, Akula submarine"}, movement=movement, **details)
    play_turn(pair)
    for game, (missiles, torpedoes) in zip(pair.games, ((1, 2), (7, 5)), strict=True):
        corrections.correct(game, f"ship Kirov: missiles {missiles}", "red")
        corrections.correct(game, f"ship Akula: torpedoes {torpedoes}", "red")
    return plot(pair, "Alpha: E5")


def ammunition_on_the_tabletop(movement):
    pair = play_on(play_on(short_of_ammunition(movement), "table"), "found Akula")
    return play_turn(play_on(pair, "Kirov: missiles 4; Akula: torpedoes 3; retreat red"))


def ammunition_in_a_built_in_battle(movement):
    pair = play_until(short_of_ammunition(movement, battles="auto"), "briefing")
    pair.answer("red", "Grom: lie low")
    play_until(pair, "tactics")
    one, other = (game.view("blue") for game in pair.games)
    assert gunnery.tactics(one.question, one) == gunnery.tactics(other.question, other)
    pair.answer("blue", "hold; fire none")
    pair.answer("red", "hold; fire none")
    return pair


def searches(movement):
    pair = play_turn(twins({"Grom E2": "Kirov"}, movement=movement))
    pair.answer("red", ("E6 E7 E8", "none"))
    pair.answer("blue", "E2 E3")
    return play_turn(pair, "Alpha: E5")


def private_rolls(movement):
    pair = twins(
        {"Grom E2": "Kirov crippled"},
        {"Grom E2": "Kirov heavy"},
        movement=movement,
        seed=SEED_THAT_SAVES_KIROV,
    )
    return play_turn(play_turn(pair))


def replotted_group_and_step(movement):
    pair = twins({"Grom B2": "Kirov", "Burya G2": "Slava"}, movement=movement)
    plot(pair, red="Grom: C2 D2 E2; Burya: H2 I2 J2")
    for game in pair.games:
        game.step.dice["replot/public/red//1"] = (1,)
    pair.answer("red", ("Grom", "Burya"))
    pair.answer("red", ("D3", "halt"))
    return play_on(pair)


STORIES = [
    routes_and_orders,
    missions,
    flagship,
    silent_submarine_in_the_same_space,
    silent_submarine_that_swaps_spaces,
    silent_submarine_in_a_lane,
    hidden_submarine_in_a_battle,
    submarine_sailing_with_surface_ships,
    ammunition_on_the_tabletop,
    ammunition_in_a_built_in_battle,
    searches,
    private_rolls,
    replotted_group_and_step,
]


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
@pytest.mark.parametrize("story", STORIES)
def test_games_that_differ_only_in_a_secret_look_the_same(story, movement):
    assert story(movement).differ


@pytest.mark.parametrize(
    ("kind", "story"),
    [
        (Stepped, routes_and_orders),
        (Plotted, missions),
        (Searched | Rolled, searches),
        (Rolled, private_rolls),
    ],
)
def test_the_twins_catch_an_event_told_to_everyone(kind, story, monkeypatch):
    tell = StepRunner.tell

    def blurt(self, event, audience):
        tell(self, event, PUBLIC if isinstance(event, kind) else audience)

    monkeypatch.setattr(StepRunner, "tell", blurt)
    with pytest.raises(Leak):
        story("phased")


def private_sheet_for_all(campaign, battle, private_to):
    return sheet.battle_sheet(campaign, battle, campaign.seats)


def ammunition_for_all(groups, battle):
    return [evolve(force, hiding=(), stance=None) for force in sheet._forces(groups, battle)]


def frank_refusal(self, names, read):
    return read()


def award_told_to_its_winner(award):
    return award.side


def hears_everything(group, options):
    return tuple(type(group.mode))


@pytest.mark.parametrize(
    ("owner", "name", "leaky", "story"),
    [
        (view, "battle_sheet", private_sheet_for_all, hidden_submarine_in_a_battle),
        (result_text.ResultReader, "_discreetly", frank_refusal, hidden_submarine_in_a_battle),
        (sheet, "_shared_forces", ammunition_for_all, ammunition_on_the_tabletop),
        (sheet, "_shared_forces", ammunition_for_all, ammunition_in_a_built_in_battle),
        (corrections, "_blind", lambda fleets, cause: None, submarine_sailing_with_surface_ships),
        (state.Award, "audience", property(award_told_to_its_winner), flagship),
        (contact, "modes_found", hears_everything, silent_submarine_in_the_same_space),
    ],
)
def test_the_twins_catch_a_planted_leak(owner, name, leaky, story, monkeypatch):
    monkeypatch.setattr(owner, name, leaky)
    with pytest.raises(Leak):
        story("phased")
