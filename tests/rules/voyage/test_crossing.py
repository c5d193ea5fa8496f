from itertools import count

import pytest

from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PLAYER
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import read_fleet
from shipwreck.rules.voyage.plan import read_plan
from shipwreck.rules.voyage.scenario import Checks
from tests.support.voyage import CHART, PLAN, SAFE, new_game, sail

DESERTS = (1, 4, 10)
"""Bad omens, and a failed check."""


def entries(told):
    return [(event.zone, event.turn, event.ap) for event in told if isinstance(event, e.Entered)]


def game_asking(kind, plan="sail", **options):
    """The first seeded game that comes to that question."""
    for seed in count():
        game = new_game(seed, plan, **options)
        game.answer(PLAYER, "sail")
        if game.asking() and game.asking()[0].kind == kind:
            return game
    raise AssertionError


def test_a_fleet_out_of_ap_goes_on_next_turn():
    end, told = sail("ap 3", *[SAFE] * 4)
    assert entries(told) == [("Sound", 1, 2), ("Bight", 1, 1), ("Narrows", 1, 0), ("Gulf", 2, 2)]
    assert (end.ending, end.at) == (Ending.ARRIVED, "Far")


def test_a_disloyal_fleet_retraces_its_route_paying_and_rolling_and_ignores_further_failures():
    end, told = sail("via Deep; ap 3", SAFE, SAFE, SAFE, *DESERTS, *DESERTS, 1, 5, SAFE)
    assert entries(told)[3:] == [("Narrows", 2, 2), ("Deep", 2, 0), ("Bight", 3, 2), ("Sound", 3, 1)]
    assert [event for event in told if isinstance(event, e.TurnedBack)] == [e.TurnedBack("Narrows", "Home")]
    assert (end.ending, end.at, end.fleet.size) == (Ending.TURNED_BACK, "Home", 9)


def test_a_fleet_can_turn_back_in_the_last_zone_and_sink_on_the_way_home():
    end, _ = sail("sail", SAFE, SAFE, SAFE, *DESERTS, 1, 1, 5, 5)
    assert (end.ending, end.at) == (Ending.LOST, "Narrows")


def test_a_port_of_call_ends_the_turn_and_becomes_the_port_of_departure():
    end, told = sail("via Haven", SAFE, SAFE, SAFE, *DESERTS, SAFE)
    assert entries(told)[1:] == [("Bight", 1, 2), ("Bight", 2, 3), ("Narrows", 2, 2), ("Bight", 2, 0)]
    assert e.Called("Haven") in told
    assert (end.ending, end.at) == (Ending.TURNED_BACK, "Haven")


def test_at_a_port_of_call_the_player_may_stay_or_lay_a_new_route():
    game = game_asking("call", "via Haven")
    with pytest.raises(Refusal, match="can only sail from there"):
        game.answer(PLAYER, "from Home; to Far")
    game.answer(PLAYER, "to quay")
    assert (game.state.passage.route.start, game.state.passage.route.end) == ("Haven", "Quay")
    game = game_asking("call", "via Haven")
    game.answer(PLAYER, "Stay")
    assert (game.state.passage.ending, game.state.passage.at) == (Ending.STAYED, "Haven")


@pytest.mark.parametrize(("answer", "passed"), [("pass", True), ("FAIL", False)])
def test_a_game_master_sees_the_mishap_and_enters_the_result(answer, passed):
    game = game_asking("loyalty", loyalty=Checks.ASK)
    before = game.view(PLAYER)
    assert before.passage.at == before.question.zone == before.log[-1].event.zone
    game.answer(PLAYER, answer)
    check, following = (entry.event for entry in game.view(PLAYER).log[len(before.log) :][:2])
    assert check == e.LoyaltyChecked(passed, entered=True, homeward=False)
    assert isinstance(following, e.TurnedBack) != passed


def test_first_choices_finish_and_leaving_checks_to_the_die_changes_nothing():
    endings = set()
    for seed in range(60):
        games = [new_game(seed, "via Haven; loyalty 3", loyalty=checks) for checks in Checks]
        for game in games:
            while asking := game.asking():
                game.answer(PLAYER, asking[0].choices[0])
        assert games[0].past == games[1].past
        endings.add(games[0].state.passage.ending)
    assert endings >= {Ending.ARRIVED, Ending.TURNED_BACK}


def test_a_plan_is_read_in_any_case_and_its_text_reads_back():
    plan = read_plan(
        "Fleet 3 ht, 2 W\nNAV: 3; ap=6; loyalty 9; troops 50; route deep > HAVEN > quay", PLAN, CHART
    )
    assert (plan.fleet, plan.nav, plan.ap, plan.loyalty, plan.troops) == (read_fleet("HT=3,W=2"), 3, 6, 9, 50)
    assert [leg.zones for leg in plan.route.legs] == [("Sound", "Bight", "Deep", "Bight"), ("Bight", "Sound")]
    assert read_plan(plan.text, PLAN, CHART) == plan


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("loyality 5", "Did you mean 'loyalty'?"),
        ("nav 1; nav 2", "twice"),
        ("ap 0", "from 1 to 30"),
        ("fleet XT=0", "at least one unit"),
        ("fleet XT=-1", "not a fleet"),
        ("fleet XT=1.5", "not a fleet"),
        ("fleet XZ=1", "not a type of unit"),
        ("fleet W=1; troops 5", "need a transport"),
        ("via Narows", "Did you mean 'Narrows'?"),
        ("to Gulf", "Gulf is a zone.*Far"),
        ("to Home", "already"),
        ("to Mere", "no way by sea"),
        ("via " + "Gulf, Sound, " * 11, "up to 60 zones"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        new_game(1).answer(PLAYER, text)
