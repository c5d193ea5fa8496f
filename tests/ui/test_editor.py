"""Making a scenario in the window, and dropping files on it."""

import json
import shutil
import tomllib
from pathlib import Path

import pygame
import pytest

from shipwreck.cli import main
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.shipped import MAPS
from shipwreck.play.match import Match
from shipwreck.ui.editor.screen import Editor
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.menus.new_game import NewGame
from tests.support.campaign import new_game
from tests.support.window import Window

DATA = Path(__file__).parents[1] / "data"
SMALL = (640, 360)
"""The layout is the same at any size, and this one is quick to draw."""
FLEET = "Group,Name,Class,At\nHome,Ajax,Perry,B2\n,Achilles,Leander,\nDeep,Otter,Sturgeon,\n"
TYPED = """# The club's evening.
Game = "Campaign"
Name = "Club night"
map = "open-sea"
turns = "3"
lessons = [{ when = "plot", text = "Go north." }]
house = { missions = 1 }
classes = { leander = { like = "knox", guns = 3 } }
[sides.blue]
Home = "South"
flagship = "Caron"
groups = [{ Name = "Alpha", ships = [{ name = "Caron", Class = "Spruance" }] }]
[sides.red]
home = "north"
groups = [{ name = "Wolf", ships = [{ name = "Akula", kind = "submarine" }] }]
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def drop(window, path):
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    return window.wait()


def retype(window, id, text):
    window.click(id).type(text)


@pytest.fixture
def club(home):
    return write(home / "scenarios" / "club.toml", TYPED)


@pytest.fixture
def editor(club):
    return Window(SMALL).click("New game", "Club night", "Edit this scenario")


def test_a_shipped_scenario_is_changed_saved_listed_and_played(home, capsys):
    window = Window(SMALL).click("New game", "First contact", "Edit this scenario")
    retype(window, "Name", "Ærø raid")
    retype(window, "Turns", "7")
    window.click("Movement: Simultaneous", "Page 2", "Mission: cargo", "Add a group").type("Bravo")
    assert "USN, Bravo: Bravo has no ships" in window.text
    window.click("Group 1 add", "knox").type("Ajax").click("Sonar").type("3").click("Damage: Light", "Done")
    window.press("Ctrl+3").click("Draw: 3", "Navy", "US Navy", "Home: East").press("Ctrl+S")

    scenario = load_scenario(home / "scenarios" / "ærø-raid.toml").scenario
    setting, (blue, red) = scenario.setting, scenario.forces
    ajax = blue.groups[0].ships[0]
    assert (setting.turns, setting.options.movement, bool(setting.lessons)) == (7, "simultaneous", True)
    assert (ajax.name, ajax.ship_class.sonar, ajax.damage) == ("Ajax", 3, "light")
    assert ([each.id for each in blue.missions], red.missions_to_draw) == (["cargo", "patrol"], 3)
    assert (setting.sides[1].navy, setting.sides[1].home) == ("usn", "east")
    main(["list", "--json"])
    assert {"id": "ærø-raid", "game": "campaign", "name": "Ærø raid"} in json.loads(capsys.readouterr().out)
    assert window.click("Begin the game").scene is Curtain


def test_saving_over_a_typed_file_keeps_it_and_the_keys_not_edited(editor, club):
    editor.click("Page 2", "Group 1 ship 1")
    retype(editor, "Ship's name", "Hewitt")
    editor.press("Esc", "Ctrl+S")
    table = tomllib.loads(club.read_text("utf-8"))
    assert (table["sides"]["blue"]["flagship"], table["lessons"][0]["text"]) == ("Hewitt", "Go north.")
    assert (table["house"], table["classes"]) == ({"missions": 1}, {"leander": {"like": "knox", "guns": 3}})
    assert club.with_suffix(".toml.bak").read_text("utf-8") == TYPED


def test_leaving_asks_about_changes_and_undo_takes_them_back(editor, club):
    editor.click("Page 2", "Group 1 remove").frame(pygame.Event(pygame.QUIT))
    assert editor.app.running
    assert "not saved" in editor.text
    assert editor.click("Keep editing").press("Ctrl+Z", "Esc").scene is NewGame
    assert club.read_text("utf-8") == TYPED


def test_unfinished_work_is_saved_and_can_be_taken_up_again(editor):
    editor.click("Page 2", "Home: North").press("Esc").click("Save the changes")
    assert "Begin the game" not in editor.controls
    editor.click("Edit this scenario")
    assert "different home edges" in editor.text


def test_a_failed_save_keeps_the_editor_open(home):
    write(home / "scenarios", "A file where the folder should be.")
    window = Window(SMALL).click("New game", "Edit this scenario").press("Ctrl+S")
    assert "could not be written" in window.text
    assert window.press("Esc").scene is Editor


def test_a_file_changed_meanwhile_is_not_saved_over(editor, club):
    club.write_text(f"{TYPED}# Later.", "utf-8")
    editor.press("Ctrl+S")
    assert club.read_text("utf-8").endswith("Later.")
    assert find_scenario("club-night").is_file()


def test_a_broken_file_does_not_stop_the_menu(home):
    write(home / "scenarios" / "broken.toml", "name = ")
    assert "not valid TOML" in Window(SMALL).click("New game", "broken").text
    assert main(["list"]) == 0


def test_the_chooser_opens_a_map_by_keyboard_and_the_sides_take_its_ids(editor, club, tmp_path):
    text = (MAPS / "open-sea.tmx").read_text("utf-8").replace('"blue"', '"nato"')
    chart = write(tmp_path / "charts" / "ours.tmx", text)
    for name in ("terrain.tsx", "terrain.png"):
        shutil.copy(MAPS / name, chart.parent)
    editor.click("Open a map").type(str(chart.parent)).press("Enter", "Down", "Enter", "Ctrl+S")
    assert tomllib.loads(club.read_text("utf-8"))["map"] == "maps/ours/ours.tmx"
    assert load_scenario(club).scenario.setting.seats == ("nato", "red")


def test_a_dropped_fleet_replaces_a_side(editor, club, tmp_path):
    drop(editor, write(tmp_path / "fleet.CSV", FLEET)).click("Blue").press("Ctrl+Enter", "Ctrl+S")
    groups = load_scenario(club).scenario.forces[0].groups
    assert [(group.name, group.at, len(group.ships)) for group in groups] == [
        ("Home", "B2", 2),
        ("Deep", None, 1),
    ]


def test_a_dropped_scenario_or_map_opens_from_the_menu(tmp_path):
    window = drop(Window(SMALL), write(tmp_path / "elsewhere.toml", TYPED))
    assert window.app.scene.scenario.name == "Club night"
    draft = drop(window, MAPS / "the-narrows.tmx").app.scene.draft
    assert (draft.table["name"], draft.table["map"]) == ("Club night (copy)", "the-narrows")


def test_drops_during_a_game_never_uncover_or_lose_it(tmp_path):
    save = tmp_path / "game.json"
    window = Window(SMALL).sit(new_game({"Alpha E6": "Kestrel"}, {"Grom E2": "Kirov"}), save)
    curtain = window.app.scene
    for name in ("a.toml", "a.json", "a.tmx", "a.csv", "a.png"):
        assert f"{name} cannot be used" in drop(window, write(tmp_path / name, "?")).text
        assert window.press("Esc").app.scene is curtain
    window.click("Lift the curtain")
    assert drop(window, save).scene is Curtain
    assert drop(window, find_scenario("first-contact")).scene is NewGame
    assert window.app.hide is None
    assert not Match.open(save).game.view("public").over


@pytest.mark.parametrize(("typed", "marked"), [("b2", True), ("B2", True), ("Z99", False), ("north", False)])
def test_the_chart_marks_a_good_starting_space(editor, typed, marked):
    def chart():
        return pygame.image.tobytes(editor.surface.subsurface(452, 40, 170, 150), "RGB")

    editor.click("Page 2")
    bare = chart()
    retype(editor, "Group 1 at", typed)
    assert (chart() != bare) == marked


def test_of_two_ships_that_are_alike_the_chosen_one_is_moved():
    window = Window(SMALL).press("N", "Ctrl+E", "Ctrl+2")
    for _ in range(2):
        window.click("Group 1 add", "knox").type("Twin").press("Esc")
    first, *others = window.app.scene.draft.sides["blue"]["groups"]
    window.click(f"Group 1 ship {len(first['ships'])}", "Move to another group", "Wolf", "Ship's name")
    window.type("Moved").press("Esc")
    assert first["ships"][-1]["name"] == "Twin"
    assert "Moved" in [ship["name"] for group in others for ship in group["ships"]]


def test_a_1942_game_with_its_own_ships_mission_and_lanes_needs_no_text_editor(home):
    window = Window(SMALL).click("New game", "The Malta convoy", "Edit this scenario")
    drop(window, DATA / "sheets" / "convoy-1942.csv").click("Royal Navy")
    assert "20 ships in 1 group, with 7 new classes" in window.text
    window.press("Ctrl+Enter").click("Lanes", "Add a lane").type("Oran").press("Enter")
    window.click_spaces("B5", "B6").click("Use these lanes", "Page 4")
    for old in ("malta", "blockade"):
        window.click(f"Mission {old}", "Remove the mission")
    window.click("Add a mission").type("Oil").click("Ship Ohio", "Lost").type("4").click("Pick on the chart")
    window.click_spaces("O8", "H7", "N8", "N8").click(
        "Use these spaces", "Done", "Page 5", "renown-battleship"
    )
    window.click("Armour").type("4").click("Add a kind").type("mines").press("Enter")
    window.click("Mines carried").type("12").click("Add a system").type("catapult").press("Enter")
    window.click("Done", "Share")
    (bundle,) = (home / "exports").iterdir()
    assert window.press("Esc", "Ctrl+S").click("Begin the game").scene is Curtain

    scenario = drop(Window(SMALL), bundle).app.scene.scenario
    (mission,), renown = scenario.forces[0].missions, scenario.forces[0].groups[0].ships[2].as_listed()
    assert (mission.name, mission.spaces, mission.stake("Ohio").lost) == ("Oil", ("O8",), -4)
    assert (renown.ship_class.armour, renown.ammunition.kinds, renown.systems) == (
        4,
        {"mines": 12},
        ("catapult",),
    )
    assert scenario.setting.lanes("blue") == ("A4", "A6", "B5", "B6")


def test_a_bad_row_is_mended_in_the_window_and_nothing_changes_until_then(editor, tmp_path):
    draft, rows = editor.app.scene.draft, "Name,Class\nAjax,Pery\nAjax,Knox\nHood,Admiral\nTide,\n"
    before = repr(draft.table)
    drop(editor, write(tmp_path / "fleet.csv", rows)).click("Blue").press("Ctrl+Enter")
    assert "4 rows to mend" in editor.text
    assert "Did you mean 'perry'?" in editor.text
    editor.click("Row 2 pick", "perry", "Row 3 name").type("Achilles").click("Row 4 kind").type("BC")
    editor.click("Row 5 leave out")
    assert repr(draft.table) == before
    editor.press("Ctrl+Enter")
    assert [tuple(ship.values()) for ship in draft.sides["blue"]["groups"][0]["ships"]] == [
        ("Ajax", "perry"),
        ("Achilles", "knox"),
        ("Hood", "admiral-battleship"),
    ]
    assert repr(editor.press("Ctrl+Z").app.scene.draft.table) == before


def test_a_renamed_ship_keeps_her_place_in_a_mission():
    window = Window(SMALL).click("New game", "The Malta convoy", "Edit this scenario", "Page 2")
    window.click("Group 1 ship 1", "Ship's name").type("Dorset").press("Esc")
    assert window.app.scene.draft.table["missions"]["blockade"]["ships"][0] == "Dorset"
    assert "READY TO PLAY" in window.text
