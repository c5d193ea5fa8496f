"""The log alone says where every counter stands, however battles have changed the groups."""

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.play.campaign.situation import update_counters
from shipwreck.rules.campaign import events as e
from shipwreck.rules.catalogue import start
from tests.support.campaign import events, new_game, play_on, play_turn


def followed(view):
    counters = {}
    for entry in view.log:
        update_counters(counters, entry.event)
    return set(counters.values())


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_counters_that_follow_a_sides_log_are_its_fleet(movement):
    scenario, reformed = open_scenario("norwegian-sea", ("battles=auto", f"movement={movement}")), []
    for seed in range(12):
        game = start(scenario, seed)
        bots = {seat: make_bot(game, seat, "random") for seat in game.state.seats}
        while asking := game.asking():
            view = game.view(asking[0].seat)
            if view.question.kind in ("replot", "briefing"):
                assert followed(view) == set(e.counters(view.fleet, view.setting.house.speeds))
            game.answer(view.seat, bots[view.seat].decide(view).text)
        reformed += [entry.event for entry in game.past if isinstance(entry.event, e.Reformed)]
    assert {-1, 0} <= {len(each.counters) - len(each.fought) for each in reformed}


def test_a_detached_ship_gets_a_counter_of_its_own():
    game = new_game({"Alpha E6": "Kestrel, Osprey"}, {"Grom E5": "Kirov"})
    view = play_on(play_turn(game, "Alpha: E5 E4 E3", "hold"), "Osprey: heavy, detach").view("blue")
    assert followed(view) == set(e.counters(view.fleet, view.setting.house.speeds))
    assert {counter.at for counter in followed(view)} == {"E3", "E5"}
    (reformed,) = events(game, e.Reformed, "blue")
    assert (len(reformed.fought), len(reformed.counters)) == (1, 2)


@pytest.mark.parametrize(
    ("classes", "picture"),
    [
        ("spruance ticonderoga", "cruiser"),
        ("sovremenny udaloy kara", "cruiser"),
        ("kidd virginia", "cruiser"),
        ("perry los-angeles", "frigate"),
        ("kirov cargo", "cargo"),
        ("cargo ivan-rogov", "amphibious"),
        ("spruance ohio", "boomer"),
    ],
)
def test_a_counter_shows_the_most_important_ship_wherever_she_is_listed(classes, picture):
    for order in classes.split(), classes.split()[::-1]:
        view = new_game({"Alpha E5": ", ".join(f"Ship{n} {each}" for n, each in enumerate(order))}).view(
            "blue"
        )
        assert view.fleet.groups[0].makeup.picture == picture
