"""The curtain, and twin games whose every frame must match."""

from zlib import crc32

import pygame
import pytest

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.reports.campaign import chart
from shipwreck.rules.campaign.events import counter
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.desks import desk
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.game.curtain import Curtain
from tests.support.campaign import new_game
from tests.support.window import Window

BLUE = {"Alpha E8": "Kestrel sonar=1"}
# Blue sails through a silent submarine in one, and meets Grom in both.
REDS = (
    ({"Grom E3": "Kirov"}, "", "Grom: E4 E5", "none"),
    (
        {"Grom E3": "Kirov", "Wolf E7": "Akula submarine", "Fox B2": "Rys submarine"},
        "sub-hunt head-hunter",
        "Grom: E4 E5; Wolf: hold, avoid; Fox: B3 B4 C4",
        "E8",
    ),
)


def frames_seen_by_blue(red, missions, plot, search, folder):
    """Every frame and sound, except while Red is behind the curtain."""
    seen, watching = [], True

    def record(window):
        if watching:
            seen.append((window.scene, crc32(window.surface.get_buffer()), window.text))

    def red_visit(*moves):
        nonlocal watching
        watching = False
        window.press("Enter")
        for move in moves:
            move()
        window.wait()
        watching = True

    def zoom():
        window.click_at(window.centre("B2"))
        window.frame(pygame.Event(pygame.MOUSEWHEEL, y=1))

    folder.mkdir()
    window = Window(animation="fast", on_frame=record)
    window.app.sound = seen.append
    window.sit(new_game(BLUE, red, missions={"red": missions}), folder / "game.json")
    window.press("Enter", "Up", "Up", "Up", "Enter")
    red_visit(zoom if missions else window.wait, lambda: window.type(plot).press("Enter"))
    window.press("Enter", "Enter", "1", "Enter", "Enter", "Enter")
    assert "Contact at E5" in window.text
    window.press("Enter", "Enter", "Enter")
    red_visit()
    window.press("Enter", "F", "Esc", "R", "Enter", "Enter", "Enter", "Enter")
    window.click_spaces("E7").press("Enter", "Enter", "Up", "Enter")
    red_visit(lambda: window.type(search).press(*["Enter"] * (5 if search != "none" else 4)))
    window.wait().tap("L")
    window.press("Esc").click("Leave for the main menu")
    return seen


def twins(tmp_path):
    return [frames_seen_by_blue(*red, tmp_path / str(number)) for number, red in enumerate(REDS)]


def test_blue_and_the_public_see_the_same_pixels_for_as_long_whatever_red_hides(tmp_path):
    one, other = twins(tmp_path)
    assert {frame[0] for frame in one} >= {
        Plotting,
        PublicScreen,
        PrivateSheet,
        Tabletop,
        Searching,
    }
    assert one == other


def test_the_twins_catch_a_counter_drawn_from_the_truth(tmp_path, monkeypatch):
    games = []
    monkeypatch.setattr(CampaignMatch, "_follow_up", lambda self: games.append(self.game))

    def leaky(surface, camera, setting, counters, selected):
        truth = [counter(group, setting.house.speeds) for group in games[-1].state.fleet("red").groups]
        return chart.draw_counters(surface, camera, setting, [*truth[1:2], *counters], selected)

    monkeypatch.setattr(desk, "draw_counters", leaky)
    one, other = twins(tmp_path)
    assert one != other


@pytest.fixture
def curtain(tmp_path):
    return Window().sit(new_game(), tmp_path / "game.json", {"red": "1234"})


def test_the_curtain_is_the_same_from_its_first_frame_whatever_it_hides(curtain):
    first = curtain.pixels
    curtain.press("Enter").click_spaces("J8")
    curtain.frame(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0)))
    curtain.tap("F2")
    assert curtain.pixels == first


def test_a_held_key_or_a_double_click_does_not_lift_the_curtain(curtain):
    lift = curtain.controls["Lift the curtain"].visible.center
    curtain.press("Enter", "Up").tap("F2")
    curtain.click_at(lift)
    curtain.frame(seconds=0.2)
    curtain.click_at(lift)
    curtain.frame(curtain.key_event("L"), seconds=0.2)
    curtain.frame(curtain.key_event("L"), seconds=5)
    assert curtain.scene is Curtain


def test_a_pin_keeps_the_curtain_down_and_resetting_it_tells_both_sides(curtain):
    curtain.press("Enter", "Up", "Enter").type("1111").press("Enter")
    assert "That is not the PIN." in curtain.text
    curtain.click("Reset the PIN").type("9").press("Enter").type("9").press("Enter")
    assert curtain.scene is Plotting
    assert "The PIN of USSR was reset." in curtain.press("F2", "Esc").text


def test_a_pin_can_be_typed_after_a_look_at_the_menu(tmp_path):
    window = Window().sit(new_game(), tmp_path / "game.json", {"blue": "1234"})
    assert window.click("Menu").press("Esc").type("1234").press("Enter").scene is not Curtain
