from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.rules.catalogue import start
from shipwreck.rules.cruise.events import Entered
from tests.support.window import Window


def rodgers():
    return load_scenario(find_scenario("rodgers")).scenario


def reaching(kind, suits=lambda question: True):
    """The first cruise that is asked such a question while it patrols off Cape St Vincent."""
    for seed in range(200):
        game = start(evolve(rodgers(), first=17), seed)
        while not game.over:
            question = game.asking()[0]
            if question.kind == kind and suits(question):
                return game
            game.answer("player", {"exit": "16", "chase": "close"}.get(question.kind, question.choices[0]))
    raise AssertionError(f"No cruise was asked '{kind}'.")


def test_a_cruise_is_read_from_the_menu_to_its_ending():
    pages = []
    window = Window(on_frame=lambda each: pages.append(each.text))
    window.click("New game", "Rodgers' cruise", "Begin the game")
    assert "2 in 3: orders keep you home, which ends the cruise" in window.text
    for _ in range(200):
        if window.scene == "EndOfCruise":
            break
        window.press("Enter" if "Read on" in window.controls else "1")
    view = window.app.scene.host.now
    assert f"Score: {view.points.total}".replace("-", "−") in window.text
    assert "What really happened" in window.text
    for number in {entry.event.number for entry in view.log if isinstance(entry.event, Entered)}:
        assert any(f"{number}. {view.scenario.book[number].title}" in page for page in pages)


def test_a_click_on_the_chart_takes_the_exit_that_leads_there(tmp_path):
    game = start(evolve(rodgers(), first=22), 1)
    window = Window().sit(game, tmp_path / "game.json").wait()
    window.click_at(window.app.scene.host.chart.camera.centre("Central Atlantic"))
    assert game.view("player").paragraph.number == 31


def test_a_stranger_shows_only_what_its_range_allows(tmp_path):
    far = reaching("chase", lambda question: question.stranger.hulls is None and question.stranger.count == 1)
    text = Window().sit(far, tmp_path / "far.json").press("X").text
    assert "One sail." in text
    near = reaching("chase", lambda question: question.stranger.hulls == "frigate")
    text = Window().sit(near, tmp_path / "near.json").press("X").text
    assert "1 frigate." in text
    assert "colours" not in text


def test_an_action_can_be_fought_on_the_tabletop_and_entered(tmp_path):
    game = reaching("action", lambda question: [ship.name for ship in question.action.enemy] == ["frigate"])
    before = game.view("player").standing
    window = Window().sit(game, tmp_path / "game.json").press("X", "T")
    window.click("President +", *["frigate +"] * 5, "Enter this result")
    after = game.view("player").standing
    assert after.ships[0].damage == before.ships[0].damage + 1
    assert len(after.haul.warships) == len(before.haul.warships) + 1
