from itertools import pairwise
from zlib import crc32

import pygame
from attrs import evolve

from shipwreck.files.home import saved_games
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.play.match import Match
from shipwreck.rules.catalogue import start
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.events import RadarContact, Watch
from shipwreck.ui.patrol.attack_screen import AttackScreen
from shipwreck.ui.patrol.bridge import Bridge
from shipwreck.ui.patrol.report import PatrolReport
from shipwreck.ui.patrol.story.scene_screen import SceneScreen
from tests.support.attacks import changed, on_station
from tests.support.patrol import force, shipped
from tests.support.story import in_port
from tests.support.window import Window


def sail(name="empire-waters", seed=7):
    return start(load_scenario(find_scenario(name)).scenario, seed)


def play_to_the_report(window):
    """Takes every attack that risks nothing, and reports the rest."""
    seen = set()
    for _ in range(400):
        seen.add(window.wait().scene)
        if window.scene is PatrolReport:
            return seen
        keys = {control.shortcut for control in window.controls.values()}
        window.press(next(key for key in ("Enter", "R", "L", "1") if key in keys))
    raise AssertionError(f"Stuck on {window.scene}")


def test_a_whole_patrol_is_played_to_its_report(tmp_path):
    game = sail()
    window = Window().sit(game, tmp_path / "game.json")
    assert play_to_the_report(window) == {Bridge, AttackScreen, SceneScreen, PatrolReport}
    (sortie,) = Match.open(tmp_path / "game.json").game.view("player").record
    assert game.over
    assert sortie.kills
    assert f"{sortie.tons:,} tons" in window.text
    assert "Ready to sail." in window.click("Sail again").text


def test_the_chart_glides_after_the_boat(tmp_path):
    window = Window(animation="fast").sit(sail(), tmp_path / "game.json").wait()
    bridge, corners = window.app.scene, []
    camera = bridge.context.chart.camera
    camera.zoom_by(9, camera.centre(bridge.playback.shown.track[-1]))
    window.tap("Enter")
    while window.app.scene.moving and len(corners) < 100:
        window.frame(seconds=1 / 60)
        corners.append(camera.point((0, 0)))
    steps = [here.distance_to(there) for here, there in pairwise(corners)]
    assert sum(steps) > camera.water.w / 3
    assert max(steps) < camera.water.w / 8
    window.press("X").wait()
    assert camera.water.collidepoint(camera.centre(window.app.scene.playback.shown.track[-1]))


def before_an_echo():
    """Stopped in the open sea, with a ship that comes within radar range after two days."""
    game = on_station(evolve(shipped("empire-waters"), story=None), at="AH12")
    ship = force("freighter", "AH8 AH11 AH8", game.state.patrol.boat.now, hours_a_hex=48)
    return changed(game, forces=(ship,))


def test_the_night_fades_in_and_out_with_the_clock_and_no_news_makes_it_jump(tmp_path):
    game = before_an_echo()
    window = Window(animation="normal").sit(game, tmp_path / "game.json").wait()
    window.tap("Enter")
    camera, playback = window.app.scene.context.chart.camera, window.app.scene.playback
    camera.reset()
    window.frame(pygame.Event(pygame.WINDOWEXPOSED), seconds=1 / 60)
    spot, greens, events, by_day = camera.water.move(9, 9).topleft, [], set(), set()
    # Two weeks, with their echoes and checks. The weeks after them are the same.
    while playback.playing and len(greens) < 1300:
        greens.append(window.surface.get_at(spot).g)
        events.add(type(playback.event))
        if playback.is_live and playback.shown.watch.when.hour in (12, 16):
            by_day.add(greens[-1])
        window.frame(seconds=1 / 60)
    assert events >= {Watch, RadarContact}
    assert by_day == {max(greens)}
    assert max(abs(one - other) for one, other in pairwise(greens)) < (max(greens) - min(greens)) / 2


def test_a_career_goes_out_again_after_a_refit(tmp_path):
    window = Window().sit(in_port(), tmp_path / "game.json").click("Fit SJ radar")
    view = window.match.game.view("player")
    assert (window.scene, len(view.record), view.sortie.boat.command.radar) == (Bridge, 1, True)


def test_enter_neither_risks_the_boat_nor_ends_a_career(tmp_path):
    game = sail()
    while (question := game.asking()[0]).kind != "contact" or not question.scene.sighting.armed:
        game.answer("player", question.choices[0])
    Window().sit(game, tmp_path / "game.json").press("Enter")
    assert game.asking()[0] == question
    window = Window().sit(sail("career", 3), tmp_path / "career.json").click("Go home").press("Enter")
    assert not window.click("Retire, and end the career").match.game.over
    text = window.click("End the career").text
    assert text.index("The career is over") < text.index("Career: ") < text.index("THE LAST PATROL")


def test_a_course_is_laid_by_clicks_and_shows_its_cost_before_it_is_given(tmp_path):
    game = sail()
    window = Window().sit(game, tmp_path / "game.json").wait()
    for space in ("AH12", "AH8", "AD8"):
        window.click_at(window.app.scene.context.chart.camera.centre(space))
    slow = window.press("Ctrl+Z").text
    assert "This course takes" in slow
    assert window.click("Speed surfaced: Standard").text != slow
    window.press("O").click("Submerge: Never", "Weekly check on day: 6").press("Esc").click("Sail for AH8")
    sortie = game.view("player").sortie
    assert (sortie.boat.at, "AH12" in sortie.track) == ("AH8", True)
    assert (sortie.boat.orders.speed, sortie.boat.orders.depth, sortie.boat.orders.check_day) == (
        "standard",
        "surfaced",
        6,
    )


def test_shipping_that_is_never_seen_changes_no_frame(tmp_path):
    def frames(game, name):
        seen = []
        window = Window(animation="fast", on_frame=lambda each: seen.append(crc32(each.surface.get_buffer())))
        window.sit(game, tmp_path / name).click("Call me: 3 days").press("Enter")
        return seen

    game = sail()
    empty = Game(
        game.rules, evolve(game.state, patrol=evolve(game.state.patrol, forces=())), game.seed, past=game.past
    )
    one = frames(game, "one.json")
    assert len(set(one)) > 15
    assert one == frames(empty, "other.json")


def test_the_breakdown_log_refuses_bad_fuel_rolls_and_is_saved():
    window = Window().click("New game", "Breakdown log", "Begin the game", "Fuel left, per cent").type("130")
    assert "cannot be '130'" in window.press("Enter").text
    window.click("Fuel left, per cent").press("Ctrl+A").type("10").press("Enter", "Enter")
    book = Match.open(saved_games()[0]).game.view("player").logbook
    assert (book.checks, book.fuel) == (2, 10)
    assert f"Broken before: {book.faults.broken[0]}" in window.text
