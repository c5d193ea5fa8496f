"""Players' names that are long, or hold unusual letters."""

from tests.support.window import SMALL, Window


def test_a_long_name_leaves_room_for_what_is_said_about_it():
    window = Window().click("New game", "Name blue").type("Адмирал Флота Советского Союза Горшков")
    window.click("Name red").type("Rear Admiral Sir John Forster Woodward").click("Begin the game")
    assert "… only" in window.text
    assert "please look away" in window.text
    assert window.press("Esc").text.lower().count("look") == 2
    assert "… only" in window.press("Enter", "Enter").text


def test_a_letter_of_no_width_can_be_typed():
    window = Window(SMALL).press("N").click("Name blue").type("\ufe0f")
    assert "\ufe0f" in window.text
