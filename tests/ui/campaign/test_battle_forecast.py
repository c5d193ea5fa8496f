import pytest
from attrs import evolve

from shipwreck.bots.seats import with_computers
from shipwreck.reports.campaign.show import view_text
from shipwreck.rules.campaign.game import start
from shipwreck.rules.campaign.ships import Ammunition
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from tests.rules.campaign.battle.test_built_in_battles import battle
from tests.support import campaign
from tests.support.staging import until
from tests.support.window import Window


def at_orders(path, red):
    window = Window().sit(battle("Caron spruance, Stark perry", red, 12), path).press("Enter")
    assert window.wait().scene is BattleScreen
    return window


@pytest.fixture
def empty_magazines(monkeypatch):
    """A ship written with the word 'empty' has used up her ammunition in some earlier battle."""
    loaded = campaign.ship
    monkeypatch.setattr(
        campaign,
        "ship",
        lambda text: evolve(loaded(text), ammunition=Ammunition()) if "empty" in text else loaded(text),
    )


@pytest.mark.parametrize("secret", ["Slava slava empty", "Slava slava, Akula oscar"])
def test_a_secret_changes_only_its_owners_forecast(tmp_path, empty_magazines, secret):
    seen = []
    for number, red in enumerate(("Slava slava", secret)):
        window = at_orders(tmp_path / f"{number}.json", red)
        assert "Missiles to 80 miles" in window.text
        shared = [window.text, window.pixels, window.click("red: Half salvos", "Ship blue Stark").pixels]
        shared += [view_text(window.match.view(seat)) for seat in ("public", "blue")]
        seen.append((shared, window.press("2", "Enter").text.partition("This battle turn")[2]))
    (shared, look), (twin, twin_look) = seen
    assert shared == twin
    assert look != twin_look
    assert "Counts your own ammunition" in look


def test_the_forecast_follows_the_orders(tmp_path):
    window = at_orders(tmp_path / "game.json", "Slava slava")
    assert "Radar fix this turn: 100%" in window.text
    assert "5 miles 12 miles 25 miles" in window.text
    assert "50%: 25 miles 25 miles 50 miles" in window.click("red: Withdraw").text
    assert "Slava" in window.click("blue: Target").text.partition("Ships to fire at")[2]
    assert "hits · sinks" in window.text.partition("Ships to fire at")[2]
    window.press("Esc")
    assert "sinks" not in window.click("red: None", "blue: None").text


def test_against_the_computer_your_hidden_submarine_is_counted_by_name(tmp_path):
    fleets = campaign.scenario({"Wolf E6": "Trepang sturgeon"}, {"Grom E5": "Algol cargo"}, battles="auto")
    game = campaign.plot(start(with_computers(fleets, {"red": "scripted"}), 1), "Wolf: E5")
    window = Window().sit(game, tmp_path / "game.json")
    until(window, lambda: "Fight this turn" in window.controls)
    assert "and hidden Trepang" in window.text
    assert "Torpedoes to 12 miles" in window.text
    assert "radar fix" not in window.text.casefold()
