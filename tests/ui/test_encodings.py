"""Naming a file's encoding in the window, and bringing workbooks and JSON maps to it."""

from pathlib import Path

import pygame
import pytest

from shipwreck.files.scenarios import load_scenario
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.menus.new_game import NewGame
from tests.support.window import Window

DATA = Path(__file__).parents[1] / "data"
DRILL = (DATA / "sonar-drill.toml").read_text("utf-8").replace("open-sea.tmx", "open-sea")
STORED = DRILL.replace("Sonar drill", "Tromsø’s drill").replace("\n", "\r\n").encode("cp1252")


@pytest.fixture
def window():
    return Window((640, 360))


@pytest.fixture
def club(home):
    (home / "scenarios").mkdir(parents=True, exist_ok=True)
    (home / "scenarios" / "club.toml").write_bytes(STORED)
    return home / "scenarios" / "club.toml"


@pytest.fixture
def cyrillic(tmp_path):
    (tmp_path / "fleet.csv").write_bytes("group;name;class\nСевер;Киров;kirov\n".encode("cp1251"))
    return tmp_path / "fleet.csv"


def drop(window, path):
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    return window.wait()


def blue_ships(window):
    groups = window.app.scene.draft.sides["blue"]["groups"]
    return [(group["name"], ship["name"]) for group in groups for ship in group["ships"]]


def test_a_stored_scenario_is_converted_by_one_choice(window, club):
    window.click("New game", "club", "Choose its alphabet")
    assert "Tromsø’s" in window.text
    window.click("Western European")
    assert window.app.scene.scenario.name == load_scenario(club).scenario.name == "Tromsø’s drill"
    assert club.with_name("club.toml.original").read_bytes() == STORED
    assert "Begin the game" in window.controls


def test_a_dropped_scenario_is_left_alone_until_the_choice(window, club):
    earlier = club.with_name("club.toml.original")
    earlier.write_bytes(b"earlier")
    assert isinstance(drop(window, club).app.scene, EncodingChoice)
    window.press("Enter")
    assert club.read_bytes() == STORED
    drop(window, club).click("Western European")
    assert isinstance(window.app.scene, NewGame)
    assert {path.read_bytes() for path in club.parent.glob("*.original")} == {b"earlier", STORED}


def test_a_dropped_ship_list_is_read_in_the_chosen_encoding(window, cyrillic):
    before = cyrillic.read_bytes()
    assert "Север, Киров" in drop(window, cyrillic).text
    assert blue_ships(window.click("Cyrillic", "USN").press("Ctrl+Enter")) == [("Север", "Киров")]
    assert cyrillic.read_bytes() == before


def test_a_workbook_and_a_json_map_can_be_dropped(window):
    drop(window, DATA / "sheets" / "ships.xlsx").click("USN").press("Ctrl+Enter")
    assert blue_ships(window) == [("Север", "Киров")]
    assert drop(window, DATA / "maps" / "plain.tmj").app.scene.draft.board.layout.columns == 6


def test_the_chooser_takes_workbooks_and_asks_for_an_encoding(window, cyrillic):
    window.click("New game", "The Norwegian Sea", "Edit this scenario", "Page 2", "Import a spreadsheet")
    window.type(str(DATA / "sheets")).press("Enter")
    assert {"fleets.xlsx", "fleets.ods"} <= set(window.controls)
    window.type(str(cyrillic)).press("Enter").click("Cyrillic").press("Ctrl+Enter")
    assert blue_ships(window) == [("Север", "Киров")]
