from zlib import crc32

import pytest

from shipwreck.files.scenarios import with_options
from shipwreck.rules.events import PLAYER
from shipwreck.rules.patrol.events import AircraftMet, Fired, ForceSighted, RunBegan
from shipwreck.rules.patrol.state import Alertness, Call
from shipwreck.rules.patrol.tactics.alertness import area_of
from shipwreck.rules.patrol.tactics.events import Chose, SignNoticed
from shipwreck.ui.dialogs.dice import DiceDialog
from shipwreck.ui.patrol.attack_screen import AttackScreen
from shipwreck.ui.patrol.bridge import Bridge
from tests.support.attacks import CONVOY, changed, meeting, on_station
from tests.support.patrol import shipped
from tests.support.staging import catch
from tests.support.window import SMALL, Window

FIRING = ("contact", "approach", "fire")


@pytest.fixture
def sit(tmp_path):
    def at(game, **settings):
        return Window(SMALL, **settings).sit(game, tmp_path / f"{len(list(tmp_path.iterdir()))}.json").wait()

    return at


def told(game, kind):
    return [entry.event for entry in game.view(PLAYER).log if isinstance(entry.event, kind)]


def test_the_chart_alone_shows_the_published_odds_and_asks_once(sit):
    chart = with_options(shipped("empire-waters"), {"attack": "chart"})
    game = meeting("freighter", "contact", scenario=chart)
    window = sit(game)
    assert all(each in window.text for each in ("Fire 33.3%", "Hurt 0%", "Lost 0%"))
    assert "Fire 22.2%" in window.click("Report: First").text
    window.press("Enter")
    assert [each.report for each in told(game, RunBegan)] == ["first"]
    assert not told(game, Chose)


def test_the_chance_of_being_lost_allows_for_the_roll_to_withdraw(sit):
    # A sinking result is 1/2 x 2/3 x 3/6 with four escorts, and she then gets away one time in six.
    text = sit(meeting("tanker escort escort escort escort", "contact")).text
    assert "+2 to the counterattack, for escorts." in text
    assert "Lost 13.9%" in text


def test_a_spread_is_set_by_mouse_and_keys_and_fired_as_shown(sit):
    game = meeting(CONVOY, *FIRING)
    asked = game.asking()[0]
    window = sit(game)
    assert f"{asked.yards:,} yards" in window.text
    window.click("Aim at the transport").tab_to("Stern at ship 3").press("Right", "Right").click(
        "Bow at ship 1 −"
    )
    window.click("Fire 5, and keep 19")
    fired = [(each.target.id, each.torpedoes) for each in told(game, Fired)]
    assert fired == [("tanker", 2), ("transport", 1), ("freighter", 2)]


def test_no_hit_is_told_while_the_torpedoes_run(sit):
    window = sit(game := meeting("tanker", *FIRING))
    catch(window, "Enter", lambda scene: scene.playback.running())
    assert "4 torpedoes away" in window.text
    assert "Sank" not in window.text
    assert "Fired 4" not in window.text
    assert told(game, Fired)


@pytest.mark.parametrize(
    ("key", "tactic"), [("1", "run silent"), ("2", "go deep"), ("3", "fire at the escort")]
)
def test_each_way_of_escape_has_a_key(sit, key, tactic):
    game = meeting(CONVOY, "contact", "approach", "evade")
    before = len(told(game, Chose))
    window = sit(game).press(key)
    assert told(game, Chose)[before].tactic == tactic
    assert window.scene is AttackScreen


def test_an_attack_is_played_with_real_dice(sit):
    window = sit(game := meeting("coaster", "contact"))
    window.match.use_real_dice(True)
    window.press("Enter")
    for face in ("1", "", "6", "1", "", "1 1 1 1", "1 1 1 1"):
        assert window.scene is (DiceDialog if face else AttackScreen)
        window.type(face).press("Enter")
    assert [each.sank for each in told(game, Fired)] == [True]


def roused(game, points, hunters_at=None):
    patrol = game.state.patrol
    area = area_of(patrol.boat.at, game.state.scenario)
    return changed(game, alertness=(Alertness(area, points, patrol.boat.at, hunters_at),))


@pytest.mark.parametrize("hunted", [False, True], ids=["alertness", "hunters"])
def test_a_roused_enemy_who_is_not_noticed_changes_no_frame(sit, hunted):
    def frames(game):
        seen = []
        window = sit(
            game, animation="fast", on_frame=lambda each: seen.append(crc32(each.surface.get_buffer()))
        )
        window.click("Call me: 1 day").press("Enter", "B")
        return seen

    for seed in range(100):
        quiet = on_station(seed=seed)
        at = quiet.state.patrol.boat.at
        twins = [quiet, roused(quiet, 40, at if hunted else None)]
        trials = [changed(each) for each in twins]
        for trial in trials:
            trial.answer(PLAYER, "wait 1")
        if not any(told(trial, SignNoticed | ForceSighted | AircraftMet) for trial in trials):
            break
    one, other = map(frames, twins)
    assert twins[0].state.patrol.alertness != twins[1].state.patrol.alertness
    assert len(set(one)) > 3
    assert one == other


def test_a_sign_of_the_enemy_is_shown_on_the_bridge(sit):
    for seed in range(100):
        game = roused(on_station(seed=seed), 40)
        game.answer(PLAYER, "wait 1")
        if told(game, SignNoticed) and game.asking()[0].kind == "orders":
            break
    window = sit(game)
    assert window.scene is Bridge
    assert "Hunters are out" in window.text


def test_an_attack_that_comes_to_nothing_waits_to_be_read(sit):
    window = sit(meeting("coaster", "contact"))
    window.match.use_real_dice(True)
    window.press("Enter").type("6").press("Enter")
    assert (window.scene, "Go on" in window.controls) == (AttackScreen, True)
    assert "They zig away" in window.text or "They pass out of reach" in window.text


@pytest.mark.parametrize("torpedoes", [0, 8])
def test_only_a_boat_with_torpedoes_is_told_to_stay_and_sink_more(sit, torpedoes):
    text = sit(changed(on_station(torpedoes=torpedoes), calls=(Call.TASK,))).text
    assert "Our orders have been carried" in text
    assert ("sink more" in text) == bool(torpedoes)
