"""Alertness: what raises it, what it brings, and twins that differ only in it."""

import pytest

from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.game import Game
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.game import RULES
from shipwreck.rules.patrol.state import Call
from shipwreck.rules.patrol.tactics.events import Ambushed, SignNoticed
from shipwreck.rules.patrol.tactics.terms import Alert
from tests.rules.patrol.test_patrol_secrets import secret_rolls, shown
from tests.support.patrol import Drill


def drill(hour=0, **details):
    return Drill(hour, attack="captain", **details)


def points(drill):
    return sum(each.points for each in drill.state.patrol.alertness)


def test_radio_detection_and_sinkings_raise_it_and_each_dawn_lowers_it():
    assert points(drill().place().says(contact="let go").attack()) == 0
    assert points(drill().place().says(contact="report only").attack()) == 1
    assert points(drill().place().says(contact="attack, no report").attack(detection=1)) == 1
    sinking = drill().place().says(contact="attack, no report").attack(torpedo_hits=1, torpedo_duds=1)
    assert [points(sinking), *(points(sinking.run(24)) for _ in range(4))] == [3, 2, 1, 0, 0]


@pytest.mark.parametrize(("alertness", "flies"), [(1, False), (2, True)])
def test_it_brings_aircraft(alertness, flies):
    rolls = drill(9, air=True).alerted(alertness).run().rolled("air-mission")
    assert rolls[0].band.result == flies


@pytest.mark.parametrize(("alertness", "escorts"), [(3, 0), (4, 1)])
def test_it_brings_escorts(alertness, escorts):
    (sighted,) = drill().alerted(alertness).place().says(contact="let go").attack().told(e.ForceSighted)
    assert sighted.sighting.escorts == escorts


def test_traffic_goes_round_where_she_was_last_seen():
    (force,) = (
        drill(6).alerted(5).place(track="B2 C2 D2 E2 F2 G2 H2").load(diverts=4).run().state.patrol.forces
    )
    assert ("E2" in force.track, force.track[0], force.track[-1]) == (False, "B2", "H2")


def test_hunters_come_at_dawn_with_a_warning_and_find_a_boat_that_stays():
    hunted = drill(6).alerted(8).load(sign=1).run()
    assert (hunted.told(SignNoticed), hunted.calls) == ([SignNoticed(Alert.HUNTERS)], [Call.DANGER])
    assert not hunted.load(hunters=4).run().told(Ambushed)
    (blow,) = hunted.load(hunters=3, counterattack=1).run().rolled("counterattack")
    assert (sum(each.value for each in blow.modifiers), points(hunted)) == (1, 4)


def test_reports_from_one_area_pay_less_and_less_and_a_force_pays_once():
    reporting = drill().says(contact="report only")
    for id in range(7):
        reporting.place("destroyer", id=id, kind=2)
    reporting.attack(sight_night=[1] * 7).attack(sight_night=[1] * 7)
    assert [each.credit for each in reporting.told(e.Reported)] == [5, 5, 3, 3, 1, 0, 0]


def twins(seed, *alert, hour):
    """Each has come to her next question, with a convoy in her hex."""

    def play(made):
        made.place("tanker escort")._change(calls=(Call.TIME,))
        game = Game(RULES, made.state, seed)
        game.answer("player", "carry on")
        return game

    return play(drill(hour, radar=False).alerted(*alert)), play(drill(hour, radar=False))


def before_any_sign(*alert, hour=9):
    """Twins at a sighting, which comes before the alert one has had a sign or been found."""
    for seed in range(100):
        one, other = twins(seed, *alert, hour=hour)
        told = {type(entry.event) for entry in one.view(UMPIRE).log}
        if one.asking()[0].kind == "contact" and not told & {SignNoticed, Ambushed}:
            return one, other
    raise AssertionError


def test_alertness_does_not_show_in_the_view_or_the_odds():
    one, other = before_any_sign(3)
    assert one.state.patrol.alertness != other.state.patrol.alertness
    assert shown(one) == shown(other)


def test_hunters_that_search_and_miss_leave_no_trace():
    one, other = before_any_sign(3, "E2")
    assert secret_rolls(one, "hunters")
    assert shown(one) == shown(other)


def test_the_twins_catch_a_search_that_is_rolled_in_the_open(monkeypatch):
    monkeypatch.setattr("shipwreck.rules.patrol.tactics.alertness.UMPIRE", PUBLIC)
    one, other = before_any_sign(3, "E2")
    assert shown(one) != shown(other)


def test_a_sign_tells_the_level_and_not_the_number():
    def woken(alertness):
        made = drill(6).alerted(alertness)
        made._change(calls=(Call.TIME,))
        game = Game(RULES, made.state, 1)
        game.answer("player", "wait 1")
        assert any(isinstance(entry.event, SignNoticed) for entry in game.view("player").log)
        return shown(game)

    assert woken(5) == woken(7)
