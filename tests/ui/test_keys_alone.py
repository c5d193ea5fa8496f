"""Each game and the editor, from the main menu, with no mouse."""

import secrets

import pygame
import pytest

from shipwreck.files.home import saved_games
from shipwreck.files.scenarios import load_scenario
from shipwreck.play.match import Match
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.voyage.fleet import Unit
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.patrol.report import PatrolReport
from shipwreck.ui.voyage.report import VoyageReport
from tests.support import proof
from tests.support.campaign import events
from tests.support.staging import until
from tests.support.window import Window


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda _: "1812")
    monkeypatch.delattr(Window, "click_at")
    with proof.unpainted():
        window = Window()
        window.surface = proof.blank(proof.SMALLEST)
        yield window


def choose(window, scenario):
    return window.press("Enter").tab_to(scenario).press("Enter")


def played():
    return Match.open(saved_games()[0]).game


def test_a_campaign_with_a_tabletop_battle(window):
    window.press("Enter").tab_to("Name blue").press("Ctrl+A").type("Ann").press("Ctrl+Enter")
    window.press("Enter", "Enter", "Up", "Up", "Enter")
    window.press("Enter", "Enter").type("b2").press("Enter", "Enter", "Enter", "Enter")
    # The first arrow takes up the chart's cursor, which starts on the group at B4.
    window.press("Enter", "Up", "Up", "Up", "Space", "Enter", "Enter", "Up", "Enter")
    window.press("Enter", "Enter", "Down", "Enter", "Enter")
    assert "Contact at B3" in window.text
    window.press("R").tab_to("Udaloy: Sunk").press("Space").tab_to("Retreat red").press("Space")
    window.press("Ctrl+Enter", "Enter")
    until(window, lambda: window.scene is FinalScore)
    assert "Ann wins" in window.text
    assert "Sinking Udaloy" in window.text
    assert [search.at for search in events(played(), Searched)] == ["B2"]
    assert window.press("M").scene is MainMenu


def test_a_patrol_with_a_course_of_its_own(window):
    choose(window, "The sugar boat").press("Ctrl+Enter", "Up")
    base = window.app.scene.context.sortie.boat.at
    window.press("Right", "Right", "Space")
    waypoint = window.app.scene.context.chart.cursor
    assert f"Sail for {waypoint}" in window.text
    assert 0 < window.app.scene.context.scenario.theatre.board.distances([base])[waypoint] <= 2
    window.press("O").tab_to("Attack: Never").press("Space", "Esc", "Enter")
    until(
        window, lambda: "Go home" in window.controls and window.app.scene.context.sortie.boat.at == waypoint
    )
    window.press("H", "Enter")
    until(window, lambda: window.scene is PatrolReport)
    assert waypoint in played().view("player").record[0].track


def test_a_chart_is_zoomed_and_panned(window):
    chart = choose(window, "Empire waters").press("Ctrl+Enter", "Left").app.scene.context.chart
    zoom = chart.camera.zoom
    for _ in range(2):
        window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_KP_PLUS, mod=0))
        window.frame(pygame.Event(pygame.KEYUP, key=pygame.K_KP_PLUS, mod=0))
    assert chart.camera.zoom > 2 * zoom
    before = chart.camera.water.copy(), chart.camera.centre("A1")
    window.press(*["Left"] * 20)
    assert chart.camera.centre("A1").x > before[1].x
    assert before[0].collidepoint(chart.camera.centre(chart.cursor))
    assert window.press("-", "-").app.scene.context.chart.camera.zoom == pytest.approx(zoom)


def test_a_voyage_with_its_own_fleet_and_route(window):
    choose(window, "The voyage to Antioch").press("Ctrl+Enter").tab_to("HW").press("Right", "Right")
    window.tab_to("Port: Sail to").press("P").tab_to("Cadiz").press("Enter").tab_to("chart")
    window.press("Left", "Space")
    zone = window.app.scene.context.chart.cursor
    until(window, lambda: window.scene is VoyageReport)
    plan = played().view("player").passage.plan
    assert (plan.fleet[Unit.HW], plan.route.end, plan.route.via) == (2, "Cadiz", (zone,))


def test_a_cruise(window):
    choose(window, "Rodgers' cruise").press("Ctrl+Enter")
    until(window, lambda: window.scene is EndOfCruise, lambda: ["Enter", "1"])
    assert played().over
    assert window.press("Enter").scene is MainMenu


def test_the_editor(window, home):
    window.press("Enter", "Down", "Up", "Ctrl+E").tab_to("Name").press("Ctrl+A").type("Клуб")
    window.tab_to("A shipped board").press("Enter").tab_to("open-sea").press("Enter", "Ctrl+2")
    window.tab_to("Add a group").press("Enter").type("Bravo").tab_to("Group 1 add").press("Enter")
    window.tab_to("knox").press("Enter").type("Ajax").tab_to("Sonar").type("3").press("Esc", "Ctrl+S")
    scenario = load_scenario(home / "scenarios" / "клуб.toml").scenario
    group = scenario.forces[0].groups[0]
    assert (group.name, group.ships[0].name, group.ships[0].ship_class.sonar) == ("Bravo", "Ajax", 3)
    assert scenario.setting.board.layout.columns == 10
    assert window.press("Ctrl+Enter").scene is Curtain
