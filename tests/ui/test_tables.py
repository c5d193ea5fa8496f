from datetime import date
from itertools import combinations

import pytest

from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.parameters import Day, Number, SomeOf, Text, percentage
from shipwreck.rules.procedures import Procedure
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.menus import tables
from tests.support.window import Window


def test_every_table_rolls_and_no_words_are_cut_short_or_overlap():
    window = Window().click("Tables")
    for procedure in (each for game in GAMES for each in procedures(game)):
        window.click(procedure.name, "Roll")
        assert procedure.title in window.text
        assert "Rolled: " in window.text
        assert "…" not in window.text
        for (one, here), (other, there) in combinations(window.app.canvas.written, 2):
            assert not here.colliderect(there), (one, other)


def test_the_keyboard_alone_sets_up_rolls_and_opens_the_rule():
    window = Window().press("T", "Down")
    assert "80% 4/5" in window.text
    assert "38.4% 48/125" in window.press("Tab", "Tab", "Tab", "Tab", "Space").text
    assert "Wide air patrol, further space" in window.press("Tab", "Enter").text
    while window.app.scene.memory.focus != "Open the rulebook":
        window.press("Tab")
    assert window.press("Enter").scene is Rulebook
    assert "Wide air patrol" in window.text


@pytest.mark.parametrize("key", ["X", "Tab", "Esc", "Enter"])
def test_any_key_skips_the_dice_and_does_nothing_else(key):
    window = Window(animation="normal").click("Tables")
    window.tap("Enter")
    window.frame(seconds=0.1)
    assert "Rolled: " not in window.text
    window.tap(key)
    assert "Rolled: Turn" in window.text


def test_a_roll_is_cleared_when_the_set_up_changes():
    window = Window().click("Tables", "Air patrol", "Roll", "Spaces: 2")
    assert "Rolled: " not in window.text


@pytest.fixture
def echo(monkeypatch):
    """A table that the screen has never heard of, whose one outcome is its own set-up."""

    def read_fleet(text):
        if "=" not in text:
            raise Unreadable("Give a count.")
        return text

    def play(referee, fuel, nav, day, broken, fleet):
        return f"{fuel} {nav} {day} {''.join(sorted(broken))} {fleet}"

    parameters = (
        percentage("fuel", "Fuel", ""),
        Number("nav", "Nav", "", 0, -3, 9),
        Day("day", "Day", "", date(1942, 12, 7)),
        SomeOf("broken", "Broken", "", {"a": "a", "b": "b"}),
        Text("fleet", "Fleet", "", "XT=1", read_fleet),
    )
    monkeypatch.setattr(tables, "GAMES", GAMES[:1])
    monkeypatch.setattr(
        tables, "procedures", lambda _: [Procedure("e", "Echo", "Echo", "", play, parameters)]
    )
    return Window().click("Tables")


def test_every_kind_of_parameter_has_a_control(echo):
    echo.click("Fuel slider", "Nav −", "Broken: A", "Broken: B", "Broken: A", "Day").press("Right")
    assert "50 -1 1943-01-01 b XW=2" in echo.click("Fleet").type("XW=2").text


def test_a_value_out_of_range_gives_the_reason_and_cannot_be_rolled(echo):
    assert "from 0% to 100%, not 130%" in echo.click("Fuel").type("130").text
    assert "Roll" not in echo.controls
    assert "13 0 1942" in echo.press("Backspace").text
    assert "Give a count." in echo.click("Fleet").type("junks").text
