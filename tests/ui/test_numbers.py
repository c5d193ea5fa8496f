"""A number on screen is what was typed, or else the old one with a notice."""

import pytest

from shipwreck.rules.catalogue import start
from shipwreck.rules.voyage.fleet import MOST_UNITS, Unit
from shipwreck.ui.editor.entries import whole_number
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import button, stepper
from tests.support.patrol import shipped
from tests.support.window import SMALL, Window


class Form(Scene):
    value, confirmed = 1, None

    def draw(self, ui):
        room = ui.screen.centred(200, 100)
        stepper(ui, room.top(30), "Spent", self.value, 15, lambda value: setattr(self, "value", value))
        button(ui, room, "Confirm", lambda: setattr(self, "confirmed", self.value), main=True)


@pytest.fixture
def window():
    window = Window(SMALL)
    window.app.show(Form())
    return window.tab_to("Spent")


@pytest.mark.parametrize(("typed", "value"), [("2", 2), ("15", 15), ("0", 0), ("07", 7)])
def test_digits_replace_the_old_number(window, typed, value):
    assert window.type(typed).press("Enter").app.scene.confirmed == value


@pytest.mark.parametrize("typed", ["20", "16", "150", "1.5", "1,5", "9" * 12])
def test_a_number_that_does_not_fit_is_refused_in_words(window, typed):
    form = window.type(typed).press("Enter").app.scene
    assert (form.value, form.confirmed) == (1, None)
    assert f"{typed} is not a whole number from 0 to 15, so it stays at 1." in window.text


def test_a_refused_number_is_mended_with_backspace(window):
    assert window.type("120").press("Backspace", "Enter").app.scene.confirmed == 12


def test_a_voyage_dial_keeps_its_number_too(path):
    window = Window(SMALL).sit(start(shipped("antioch"), 1), path)
    draft = window.app.scene.draft
    before = draft.plan
    window.click(Unit.XT).type(str(MOST_UNITS + 1))
    assert (draft.plan, "so it stays at" in window.text) == (before, True)
    window.click("Troops").type("1,200")
    assert draft.plan.troops == 1200


@pytest.mark.parametrize(("typed", "kept"), [("12", 12), ("", None), ("1.5", "1.5"), ("-3", "-3")])
def test_the_editor_keeps_what_was_typed(typed, kept):
    assert whole_number(typed) == kept
