"""The log alone says where every counter stands, however battles have changed the groups."""

import pytest

from shipwreck.bots.catalogue import make_bot
from shipwreck.cli.opening import open_scenario
from shipwreck.reports.campaign.chart import follow
from shipwreck.rules.campaign import events as e
from shipwreck.rules.catalogue import start


@pytest.mark.parametrize("movement", ["phased", "simultaneous"])
def test_counters_that_follow_a_sides_log_are_its_fleet(movement):
    scenario, reformed = open_scenario("norwegian-sea", ("battles=auto", f"movement={movement}")), []
    for seed in range(12):
        game = start(scenario, seed)
        bots = {seat: make_bot(game, seat, "random") for seat in game.state.seats}
        while asking := game.asking():
            view, counters = game.view(asking[0].seat), {}
            if view.question.kind in ("replot", "briefing"):
                for entry in view.log:
                    follow(counters, entry.event)
                assert set(counters.values()) == set(e.counters(view.fleet, view.setting.house.speeds))
            game.answer(view.seat, bots[view.seat].decide(view).text)
        reformed += [entry.event for entry in game.past if isinstance(entry.event, e.Reformed)]
    assert {-1, 0, 1} <= {len(each.counters) - len(each.fought) for each in reformed}
