"""An unexpected error loses nothing, shows no secret, and does not end the evening."""

import pygame

from shipwreck.cli.app import program
from shipwreck.files.home import new_save_path
from shipwreck.play.match import Match
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.error_screen import ErrorScreen
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.launch import run
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.menus.tables import Tables
from tests.support import disks
from tests.support.campaign import new_game, play_until
from tests.support.window import Window

FLEETS = {"Alpha E8": "Zqaa"}, {"Grom A2": "Kirov"}
TWIN = {"Bravo C9": "Kestrel, Osprey"}, {"Grom B3": "Akula submarine"}


def run_into(window, monkeypatch, scene, secret="a secret"):
    """The real loop, for as long as it takes to show one frame."""

    def fail(*_):
        raise KeyError(secret)

    with monkeypatch.context() as patch:
        patch.setattr(scene, "draw", fail)
        pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        run(window.app, window.app.quit)
    window.app.running = True
    return window


def at_the_desk(fleets):
    window = (
        Window().sit(play_until(new_game(*fleets), "plot"), new_save_path("game")).click("Lift the curtain")
    )
    if window.scene is Recap:
        window.press("Enter")
    assert window.scene is Plotting
    return window


def test_the_game_is_kept_and_the_report_holds_no_secret(home, monkeypatch):
    window = run_into(at_the_desk(FLEETS), monkeypatch, Plotting, "Zqaa")
    (report,) = (home / "reports").iterdir()
    text = report.read_text("utf-8")
    assert ("KeyError" in text, "in fail" in text, "Zqaa" in text + window.text) == (True, True, False)
    assert report.name in window.text.replace(" ", "")
    assert "The game is saved" in window.text
    assert "Go back" not in window.controls
    assert window.click("Main menu", "Continue").scene is Curtain


def test_twins_see_the_same_page(monkeypatch):
    monkeypatch.setattr("shipwreck.ui.error_screen.report_crash", lambda error: "A report.")
    pictures = []
    for fleets in (FLEETS, TWIN):
        window = run_into(at_the_desk(fleets), monkeypatch, Plotting, fleets)
        pictures.append(window.pixels)
        window.match.path.unlink()
    assert pictures[0] == pictures[1]


def test_a_game_that_was_ahead_of_its_file_is_saved(home, monkeypatch):
    window = at_the_desk(FLEETS)
    with disks.full(home):
        window.app.scene.context.match.answer("blue", window.match.game.asking("blue")[0].choices[0])
    assert window.match.unsaved
    run_into(window, monkeypatch, Plotting)
    assert not Match.open(window.match.path).game.asking("blue")


def test_a_page_of_the_menus_can_be_gone_back_to(monkeypatch):
    window = run_into(Window().click("Tables"), monkeypatch, Tables)
    assert window.scene is ErrorScreen
    assert window.click("Go back").scene is Tables
    assert window.press("Esc").scene is MainMenu


def test_a_command_shows_no_traceback(home, monkeypatch, capsys):
    monkeypatch.setattr("shipwreck.cli.app.main", lambda: {}["Zq" + "aa"])
    assert program() == 1
    (report,) = (home / "reports").iterdir()
    said = capsys.readouterr().err
    assert str(report) in said
    assert "Zqaa" not in said + report.read_text("utf-8")
