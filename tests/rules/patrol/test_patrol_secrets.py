"""Twins: two patrols that differ only in what the captain has not seen."""

from datetime import datetime

import pytest
from attrs import evolve

from shipwreck.reports.patrol.show import view_json, view_text
from shipwreck.rules.events import PLAYER, PUBLIC, UMPIRE, Rolled
from shipwreck.rules.game import Game
from shipwreck.rules.patrol import contact, events
from shipwreck.rules.patrol.game import RULES
from shipwreck.rules.patrol.state import Call
from tests.support.patrol import Drill, bot_answers, force, new_game, scenario, with_forces

SAILS = datetime(1943, 9, 6)


def shown(game, seat=PLAYER):
    view = game.view(seat)
    questions = [(each.prompt, each.choices, each.details) for each in view.asking]
    return view, view_json(view), view_text(view), questions


def far_twins(seed, rules=RULES):
    """One has a task force that sails, makes port and sails again, beyond radar and radio."""
    game = new_game(scenario(traffic=True, air=True, task="reconnaissance"), seed)
    far = force("carrier destroyer", "L1 L2 K2", SAILS, kind=2, hours_a_hex=10)
    return with_forces(game, rules=rules), with_forces(game, far, rules=rules)


def tells_apart(one, other):
    for text in bot_answers(one, "careful"):
        if any(shown(one, seat) != shown(other, seat) for seat in (PLAYER, PUBLIC)):
            return True
        other.answer(PLAYER, text)
    return one.state.record != other.state.record


@pytest.mark.parametrize("seed", range(3))
def test_distant_shipping_never_shows(seed):
    one, other = far_twins(seed)
    assert shown(one, UMPIRE) != shown(other, UMPIRE)
    assert not tells_apart(one, other)


def test_the_twins_catch_a_view_that_holds_the_forces():
    def leaky(service, *rest):
        return evolve(RULES.view(service, *rest), forces=service.patrol.forces if service.patrol else ())

    assert tells_apart(*far_twins(0, evolve(RULES, view=leaky)))


def on_station(seed, *forces, orders, **details):
    state = Drill(**details).order(orders).state
    state = evolve(state, patrol=evolve(state.patrol, forces=forces, calls=(Call.TIME,)))
    game = Game(RULES, state, seed)
    game.answer(PLAYER, "wait 1")
    return game


def secret_rolls(game, *tables):
    log = (entry.event for entry in game.view(UMPIRE).log)
    return [each.band.result for each in log if isinstance(each, Rolled) and each.table.id in tables]


def unsighted_twins():
    """A day passes with a convoy in the boat's own hex, and she never sights it."""
    convoy, details = force("tanker escort", "E2 E3", SAILS), {"orders": "carry on", "radar": False}
    for seed in range(2000):
        game = on_station(seed, convoy, **details)
        if not any(secret_rolls(game, "sight-day", "sight-night", "hint")):
            return game, on_station(seed, **details)
    raise AssertionError


def test_a_force_that_is_not_sighted_leaves_no_trace():
    one, other = unsighted_twins()
    assert len(secret_rolls(one, "sight-day", "sight-night")) == 8
    assert shown(one) == shown(other)


def test_the_twins_catch_a_failed_sighting_that_is_rolled_in_the_open(monkeypatch):
    monkeypatch.setattr("shipwreck.rules.patrol.attack.UMPIRE", PUBLIC)
    one, other = unsighted_twins()
    assert shown(one) != shown(other)


def air_twins(monkeypatch, depth):
    """At a contact by day. One has an aircraft overhead that neither sees the boat nor is seen."""
    convoy = force("tanker escort", "E2 E3", SAILS)

    def at_contact(seed, air):
        monkeypatch.setattr(contact, "air_mission_over", lambda *_: air)
        return on_station(seed, convoy, orders=f"depth {depth}", air=True, hour=9)

    for seed in range(200):
        game = at_contact(seed, True)
        met = any(isinstance(entry.event, events.AircraftMet) for entry in game.view(UMPIRE).log)
        if not met and game.asking()[0].kind == "contact" and game.asking()[0].scene.air_possible:
            return game, at_contact(seed, False)
    raise AssertionError


@pytest.mark.parametrize("depth", ["surfaced", "submerged"])
def test_an_unseen_aircraft_does_not_show_in_the_odds(monkeypatch, depth):
    one, other = air_twins(monkeypatch, depth)
    assert shown(one) == shown(other)
    assert "odds_with_aircraft" in one.asking()[0].details


def test_the_twins_catch_odds_that_know_of_the_aircraft(monkeypatch):
    class Leaky(contact.Engagement):
        @property
        def _setup(self):
            setup = super()._setup
            return evolve(setup, scene=evolve(setup.scene, air_possible=self._air))

    monkeypatch.setattr(contact, "Engagement", Leaky)
    one, other = air_twins(monkeypatch, "submerged")
    assert shown(one)[3] != shown(other)[3]


def test_the_airfields_rolls_are_the_umpires():
    game = on_station(1, orders="depth submerged", air=True)
    assert any(secret_rolls(game, "air-mission"))
    assert not any(isinstance(entry.event, Rolled) for entry in game.view(PLAYER).log)


def test_a_chase_steers_for_the_last_echo_and_not_for_where_the_force_has_gone():
    drills = [Drill().place(track=f"F2 {to}", hours_a_hex=3).run(6) for to in ("G2", "F1")]
    assert [drill.told(events.Watch)[-1].toward for drill in drills] == ["F2", "F2"]
    turned_back = Drill().place(track="F2 E2 E1", hours_a_hex=3).run(6)
    assert turned_back.told(events.Watch)[-1].toward == "F2"
