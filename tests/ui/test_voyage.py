from itertools import combinations
from threading import Event, Timer

import pytest
from attrs import evolve

from shipwreck.files.home import saved_games
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.play.match import Match
from shipwreck.reports.voyage.chart import picture
from shipwreck.reports.voyage.narration import mishap_text
from shipwreck.reports.words import percent
from shipwreck.rules.catalogue import start
from shipwreck.rules.voyage.events import Ending, Struck
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.mishaps import Mishap
from shipwreck.rules.voyage.scenario import Checks, Options
from shipwreck.ui.voyage import forecaster
from shipwreck.ui.voyage.at_sea import AtSea
from shipwreck.ui.voyage.odds_panel import bands_in_units
from shipwreck.ui.voyage.report import VoyageReport
from tests.support.window import Window

ANTIOCH = load_scenario(find_scenario("antioch")).scenario


def events(game, kind):
    return [entry.event for entry in game.view("player").log if isinstance(entry.event, kind)]


def seed_for(mishap):
    """One whose first mishap is this."""
    for seed in range(500):
        game = start(ANTIOCH, seed)
        game.answer("player", "sail")
        if [each.mishap for each in events(game, Struck)[:1]] == [mishap]:
            return seed
    raise AssertionError(f"No seed meets {mishap}")


def nothing_clips(window):
    written = [(text, rect) for text, rect in window.app.canvas.written if rect]
    assert not [text for text, _ in written if text.endswith("…") and "Working" not in text]
    assert not [(a, b) for (a, one), (b, other) in combinations(written, 2) if one.colliderect(other)]


@pytest.fixture
def sit(tmp_path):
    def sit(seed=1, scenario=ANTIOCH, **settings):
        return Window(**settings).sit(start(scenario, seed), tmp_path / "game.json").wait()

    return sit


def plan(window):
    return window.app.scene.draft.plan


def click_port(window, name):
    window.wait().click_at(window.app.scene.context.chart.camera.point(ANTIOCH.chart.port(name).at))
    return window.wait()


def sail_to_the_end(window):
    for _ in range(30):
        nothing_clips(window)
        if window.scene is VoyageReport:
            return Match.open(window.match.path).game.view("player")
        window.press("Enter")
    raise AssertionError(f"Stuck on {window.scene}")


def test_a_whole_voyage_is_sailed_by_keys_to_its_report(sit):
    window = sit().press("Tab", "Tab").type("25")
    assert plan(window).fleet[Unit.XT] == 25
    assert window.type("k").app.scene.draft.kept == plan(window)
    view = sail_to_the_end(window.press("Enter"))
    assert view.passage.plan.fleet[Unit.XT] == 25
    assert f"{view.passage.fleet.size} of {view.passage.plan.fleet.size} units" in window.text
    assert picture(view, 400).width == 400


def test_sailing_again_offers_the_same_fleet_in_a_new_save_and_keeps_the_old(sit):
    window = sit().press("Tab", "Tab").type("25")
    sailed = plan(window)
    sail_to_the_end(window.press("Enter"))
    finished = window.match.path.read_bytes()
    assert plan(window.press("A").wait()) == sailed
    assert window.match.path.read_bytes() == finished
    (again,) = (Match.open(path).game for path in saved_games())
    assert again.view("player").question.plan == sailed
    assert again.seed != window.match.game.seed


def test_a_kept_plan_is_compared_with_another_route_and_fleet(sit):
    window = sit().press("K")
    window.click_at(window.app.scene.context.chart.camera.centre("Tyrrhenian Sea"))
    window.click("HT +", "Nav +")
    assert "Tyrrhenian Sea" in plan(window).route.zones
    for each in (plan(window), ANTIOCH.plan):
        odds = forecast(each, ANTIOCH)
        assert all(percent(chance) in window.text for chance in (odds.arrives, odds.whole, odds.turns_back))
    nothing_clips(window)
    assert plan(window.press("W")) == ANTIOCH.plan
    assert plan(window.press("Ctrl+Z", "Ctrl+Z")).nav == ANTIOCH.plan.nav


@pytest.mark.parametrize("mishap", Mishap)
def test_a_mishap_waits_on_screen_with_its_account_and_its_losses(sit, mishap):
    window = sit(seed_for(mishap)).press("Enter")
    struck = events(window.match.game, Struck)[0]
    assert window.scene is AtSea
    assert f"{mishap.label} {mishap_text(struck)}" in window.text
    assert window.text.count("×") == struck.lost.size
    nothing_clips(window)


def test_the_fleet_glides_and_a_key_skips(sit):
    window = sit(seed_for(Mishap.STORM), animation="normal")
    window.tap("Enter")
    places = set()
    for _ in range(4):
        window.frame(seconds=0.1)
        places.add(window.app.scene.playback.track[-1])
    assert len(places) == 4
    window.tap("Space")
    assert window.app.scene.playback.held


def test_a_port_of_call_may_end_the_voyage(sit):
    window = click_port(sit().click("Port: Call at"), "Rouen")
    assert plan(window).route.calls == ("Rouen",)
    while window.press("Enter").scene is AtSea:
        pass
    assert "In port at Rouen" in window.text
    assert plan(click_port(window, "Lisbon")).route.end == "Lisbon"
    assert sail_to_the_end(window.press("E")).passage.ending is Ending.STAYED


def test_the_game_master_may_turn_the_fleet_home(sit):
    window = sit(seed_for(Mishap.OMENS), evolve(ANTIOCH, options=Options(loyalty=Checks.ASK))).press("Enter")
    assert "For the game master" in window.text
    assert f"Turned back for {ANTIOCH.plan.route.start}" in window.press("F").text
    assert sail_to_the_end(window).passage.ending is Ending.TURNED_BACK


def test_a_refusal_names_its_rule_and_changes_nothing(sit):
    window = click_port(sit(), ANTIOCH.plan.route.start)
    assert "Read the rule: route" in window.controls
    assert plan(window) == ANTIOCH.plan
    assert "Did you mean 'Lisbon'?" in window.press("T").type("Lisbom").press("Enter").text


def test_the_plan_can_be_changed_while_its_odds_are_worked_out(sit, monkeypatch):
    window, go = sit(), Event()
    monkeypatch.setattr(forecaster, "forecast", lambda *given: go.wait(5) and forecast(*given))
    for _ in range(2):
        window.click_at(window.controls["Nav +"].visible.center)
    assert "Working them out" in window.text
    assert plan(window).nav == ANTIOCH.plan.nav + 2
    whole = percent(forecast(plan(window), ANTIOCH).whole)
    Timer(0.3, go.set).start()
    assert whole in window.wait().text


def test_odds_are_given_up_when_the_fleet_sails(sit, monkeypatch):
    window, given_up = sit(), Event()

    def endless(plan, scenario, progress):
        try:
            while not given_up.wait(0.001):
                progress(0)
        finally:
            given_up.set()

    monkeypatch.setattr(forecaster, "forecast", endless)
    window.click_at(window.controls["Nav +"].visible.center)
    assert not given_up.is_set()
    window.tap("Enter")
    assert given_up.wait(5)


def test_a_forecast_can_be_given_up_part_way():
    def stop_half_way(share):
        if share >= 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        forecast(evolve(ANTIOCH.plan, loyalty=1, nav=1), ANTIOCH, stop_half_way)


def test_the_bars_count_every_loss_once():
    for size in range(1, 60):
        assert [units for span in bands_in_units(size).values() for units in span] == list(range(size + 1))
