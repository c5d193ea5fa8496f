"""Names and numbers as people type them, in every game."""

from pathlib import Path

import pytest

from shipwreck.files.scenarios import load_scenario
from shipwreck.rules.campaign.battle.tabletop import Call
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import Refusal
from shipwreck.rules.parsing import find_named
from tests.support.campaign import groups, new_game, play_until, plot, ships
from tests.support.patrol import shipped

NAMES = Path(__file__).parents[1] / "data" / "names.toml"


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Gull's Wing", "Gull’s\u00a0Wing"),
        ("Gull’s Wing", "gull´s wing"),
        ("U-47", "U–47"),
        ("U\u201147", "u-47"),
        ("Sea—Air", "sea--air"),
        ("São Tomé", "Sao Tome"),
        ("Sao Tome", "SÃO TOME\u0301"),
        ("Tromsø", "Tromso"),
        ("Орёл", "орел"),
        ("Kestrel", "Kes\u00adtrel\u200b"),
    ],
)
def test_a_name_matches_however_it_is_typed(name, typed):
    assert find_named(typed, {"Other": 1, name: 2}) == 2


def test_names_that_differ_only_in_an_accent_stay_apart():
    known = {"Léon": 1, "Leon": 2, "Lèon": 3}
    assert [find_named(typed, known) for typed in (*known, "Lêon")] == [1, 2, 3, None]


@pytest.mark.parametrize(("name", "typed"), [("かもめ", "がもめ"), ("Бой", "Бои"), ("3", "-3")])
def test_another_letter_is_another_name(name, typed):
    assert find_named(typed, {name: 1}) is None


def test_orders_take_names_as_they_are_displayed():
    game = start(load_scenario(NAMES).scenario, 1)
    game.answer("blue", "TF: 7: G9")
    play_until(play_until(game, "search"), "plot")
    correct(game, "move TF: 7: E9", "blue")
    play_until(game, "plot")
    game.answer("blue", "merge TF: 7: Tern; split TF: 8: Auk; TF: 7: E8; TF: 8: F9")
    assert {name: group.route for name, group in groups(game, "blue").items()} == {
        "海風": (),
        "TF: 7": ("E8",),
        "TF 8": ("F9",),
    }


def test_a_plot_takes_a_curly_apostrophe_and_any_dash():
    game = start(load_scenario(NAMES).scenario, 1)
    play_until(game, "plot").answer("blue", "Gull’s Wing: E8—E7; TF: 7: G8")
    assert [group.route for group in groups(game, "blue").values()] == [(), ("E8", "E7"), ("G8",)]


def test_a_battle_takes_names_as_they_are_displayed():
    blue, red = {"TF:7 E6": "No:1, Émile"}, {"Grom E4": "Kirov", "Volk E5": "K:9 submarine"}
    game = plot(new_game(blue, red), "TF 7: E5, engage", "Grom: E5, engage")
    play_until(game, "battle").answer("public", Call.TABLE.value)
    game.answer("blue", "TF:7: keep 0 ready")
    play_until(game, "battle")
    game.answer("public", "No:1: sunk; Emile: light; red K:9: sunk; retreat blue TF:7")
    assert {name: ship.damage for name, ship in ships(game).items()} == {"Émile": "light", "Kirov": "none"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("sugar-boat", text) for text in ("wait 1,2", "wait 1 2", "wait 2; wait 3")),
        *(("breakdown-log", text) for text in ("fuel 7 5", "fuel 7,5", "fuel 50, fuel 60")),
        *(("antioch", text) for text in ("troops 1 2", "nav 1; nav 2", "fleet XT=1,0")),
    ],
)
def test_a_doubtful_number_is_refused(name, text):
    with pytest.raises(Refusal):
        start(shipped(name), 1).answer("player", text)
