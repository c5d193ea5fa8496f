from attrs import evolve

from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.reports.cruise.narration import news
from shipwreck.rules.catalogue import start
from shipwreck.rules.cruise.events import Entered, Parted
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.cruise.reading import Reading
from tests.support.cruise import Cabin
from tests.support.window import Window


def rodgers():
    return load_scenario(find_scenario("rodgers")).scenario


def reaching(kind, suits=lambda question: True, after=lambda game: True):
    """The first cruise that is asked such a question while it patrols off Cape St Vincent."""
    for seed in range(200):
        game = start(evolve(rodgers(), first=17), seed)
        while not game.over:
            question = game.asking()[0]
            if question.kind == kind and suits(question) and after(game):
                return game
            game.answer("player", {"exit": "16", "chase": "close"}.get(question.kind, question.choices[0]))
    raise AssertionError(f"No cruise was asked '{kind}'.")


def test_a_cruise_is_read_from_the_menu_to_its_ending():
    pages = []
    window = Window(on_frame=lambda each: pages.append(each.text))
    window.click("New game", "Rodgers' cruise", "Begin the game")
    assert "2 in 3: orders keep you home, which ends the cruise" in window.text
    for _ in range(200):
        if window.scene is EndOfCruise:
            break
        window.press("Enter" if "Read on" in window.controls else "1")
    view = window.app.scene.context.now
    assert f"Score: {view.points.total}".replace("-", "−") in window.text
    assert "What really happened" in window.text
    for number in {entry.event.number for entry in view.log if isinstance(entry.event, Entered)}:
        assert any(f"{number}. {view.scenario.book[number].title}" in page for page in pages)
    assert "1. The squadron gathers" in window.click("Sail again").text


def test_a_click_on_the_chart_takes_the_exit_that_leads_there(tmp_path):
    game = start(evolve(rodgers(), first=22), 1)
    window = Window().sit(game, tmp_path / "game.json").wait()
    window.click_at(window.app.scene.context.chart.camera.centre("Central Atlantic"))
    assert game.view("player").paragraph.number == 31


def test_how_one_encounter_ended_is_not_told_beside_the_next_stranger(tmp_path):
    def last_ending(game):
        told = [entry for entry in game.view("player").log if isinstance(entry.event, Entered | Parted)]
        return news(told[-1:])

    game = reaching("chase", after=last_ending)
    assert last_ending(game)[0] not in Window().sit(game, tmp_path / "game.json").press("X").text


def test_a_stranger_shows_only_what_its_range_allows(tmp_path):
    far = reaching("chase", lambda question: question.stranger.hulls is None and question.stranger.count == 1)
    text = Window().sit(far, tmp_path / "far.json").press("X").text
    assert "One sail." in text
    near = reaching("chase", lambda question: question.stranger.hulls == "frigate")
    text = Window().sit(near, tmp_path / "near.json").press("X").text
    assert "1 frigate." in text
    assert "colours" not in text


def test_an_action_can_be_fought_on_the_tabletop_and_entered(tmp_path):
    game = reaching("action", lambda question: [s.rate.id for s in question.action.enemy] == ["frigate"])
    enemy = game.asking()[0].action.enemy[0].name
    before = game.view("player").standing
    window = Window().sit(game, tmp_path / "game.json").press("X", "T")
    assert "Choose how the action ended." in window.press("Enter").text
    window.click("How it ended: Won", "President +", *[f"{enemy} +"] * 5, "Review the result")
    assert f"{enemy} takes 5 hits." in window.text
    assert game.view("player").standing == before
    window.click("Change it", "Review the result", "Enter this result")
    assert window.scene is Reading
    after = game.view("player").standing
    assert after.ships[0].damage == before.ships[0].damage + 1
    assert len(after.haul.warships) == len(before.haul.warships) + 1


def test_an_exit_says_that_it_ends_the_cruise_and_gives_each_roll_its_own_odds(tmp_path):
    missed = Window().sit(start(evolve(rodgers(), first=11), 1), tmp_path / "one.json").wait()
    assert "Return to base This ends the cruise." in missed.text
    assert missed.text.count("This ends the cruise.") == 1
    sailing = Window().sit(start(evolve(rodgers(), first=2), 1), tmp_path / "two.json").wait()
    assert "1 in 6: an encounter. News of the convoy. 1 in 6: it has not come yet;" in sailing.text


def test_the_end_of_an_encounter_waits_to_be_read_before_the_next_paragraph(tmp_path):
    games = (start(evolve(rodgers(), first=6), seed) for seed in range(200))
    game = next(game for game in games if game.asking()[0].kind == "chase")
    window = Window().sit(game, tmp_path / "game.json").wait()
    while "Run" in window.controls:
        window.click("Run")
    assert game.view("player").paragraph.number != 6
    assert "6. Asking merchants for news" in window.text
    assert "Our total is higher, so the range opens. The stranger is gone." in window.text
    assert "Sail ho!" not in window.text
    assert "6. Asking merchants for news" not in window.click("Read on").text


def test_the_crews_that_prizes_weaken_are_named_together():
    cabin = Cabin(9, escort=[1]).say("result won; convoy partial failure")
    cabin.say("man them", crew_frigate=[6], crew_small=[5])
    assert news(cabin.view.log)[-1] == "That costs President and Hornet a step of quality."


def test_a_single_prize_is_manned_from_the_chosen_ship(tmp_path):
    game = reaching("prizes", lambda question: "man from Hornet" in question.options)
    before = {ship.name: ship.prize_crews for ship in game.view("player").standing.ships}
    Window().sit(game, tmp_path / "game.json").press("X").click("Man from Hornet")
    after = {ship.name: ship.prize_crews for ship in game.view("player").standing.ships}
    assert after == before | {"Hornet": before["Hornet"] + 1}
