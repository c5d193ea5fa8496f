"""Half-made orders come back after the program ends, however it ends."""

import pytest

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.catalogue import start
from tests.support.campaign import new_game, play_turn
from tests.support.window import SMALL, Window


def patrol():
    return start(load_scenario(find_scenario("empire-waters")).scenario, 1)


def lay_a_course(window):
    view = window.match.view("player")
    space = view.scenario.theatre.board.neighbours[view.sortie.boat.at][0]
    window.click_at(window.app.scene.context.chart.camera.centre(space))


DRAFTS = {
    "set-up": (lambda: new_game({"Alpha": "Kestrel"}, {"Grom": "Kirov"}), lambda w: w.click_spaces("I10")),
    "air patrol": (lambda: play_turn(new_game()), lambda w: w.click_spaces("E5", "E6")),
    "plot": (new_game, lambda w: w.click_spaces("J8").click("Avoid")),
    "course": (patrol, lay_a_course),
}
ENDINGS = {
    "Ctrl+Q": lambda window: window.press("Ctrl+Q"),
    "close": Window.close,
    "kill": lambda window: None,
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("kind", DRAFTS)
def test_a_draft_survives(home, kind, ending):
    def at_the_orders(window):
        return window.wait() if kind == "course" else window.press("Enter")

    game, work = DRAFTS[kind]
    (home / "saves").mkdir(parents=True)
    window = at_the_orders(Window(SMALL).sit(game(), home / "saves" / "game.json"))
    blank = window.app.scene.draft.text
    work(window)
    made = window.app.scene.draft.text
    ENDINGS[ending](window)
    assert window.app.running == (ending == "kill")
    assert at_the_orders(Window(SMALL).click("Continue")).app.scene.draft.text == made != blank
