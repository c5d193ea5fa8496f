"""Tours of the menus, the reference pages and the editor."""

from shipwreck.files.home import saves_folder
from shipwreck.files.rulebook import rulebook
from shipwreck.files.scenarios import shipped_scenarios
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.ui.campaign.tutorial.screen import Tutorial
from shipwreck.ui.demo_loop import DemoCountdown
from shipwreck.ui.dialogs.basic import Message, Pick
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog
from shipwreck.ui.editor.air_group import AirfieldDialog
from shipwreck.ui.editor.chart_dialogs import FieldPicker, LanePainter, SpacePicker
from shipwreck.ui.editor.class_list import ClassList
from shipwreck.ui.editor.classes_page import ClassDialog
from shipwreck.ui.editor.file_chooser import FileChooser
from shipwreck.ui.editor.import_review import ImportReview
from shipwreck.ui.editor.missions_page import MissionDialog
from shipwreck.ui.editor.screen import Editor
from shipwreck.ui.editor.ship_dialog import ShipDialog
from shipwreck.ui.editor.side_page import Deck
from shipwreck.ui.error_screen import ErrorScreen
from shipwreck.ui.game.catalogue import screens
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.menus.new_game import NewGame
from shipwreck.ui.menus.saved_games import SavedGames
from shipwreck.ui.menus.tables import Tables
from tests.support.gallery.tours import tour
from tests.support.staging import TITLE, catch, meeting, renamed, sit


@tour(MainMenu, SavedGames, SettingsDialog, Pick, Message, NewGame, EncodingChoice, Rulebook, Tables)
def menus(window, home):
    yield "the first menu"
    window.click("Saved games")
    yield "no saved games"
    sit(window, meeting(home)).click("Menu", "Leave for the main menu")
    (saves_folder() / "cut.json").write_text("{", "utf-8")
    window.click("Saved games")
    yield "saved games"
    window.click("cut.json")
    yield "a damaged save"
    window.press("Esc", "Esc").click("Settings", "Interface scale: 200%")
    yield "settings"
    (home / "scenarios" / "broken.toml").write_text("name = ", "utf-8")
    (home / "scenarios" / "old.toml").write_text(f'name = "{TITLE}"', "windows-1251")
    window.press("Esc").click("New game", "old", "Choose its alphabet")
    yield "choosing an alphabet"
    window.press("Esc").click(TITLE)
    yield "a new campaign"
    window.click("Table: Open, to teach", "Player red: Admiral")
    yield "a new campaign against the admiral"
    for name in ("broken", "A captain's war", "Breakdown log", "The voyage to Antioch", "Rodgers' cruise"):
        window.click(name)
        yield f"a new game of {name}"
    window.press("Esc").click("Rulebook")
    yield "which rulebook"
    window.click("Matchbox campaign")
    yield "the rulebook"
    window.press("Esc").click("Tables")
    yield "tables"
    catch(window, "Enter", lambda scene: scene.moving)
    yield "a table rolling"


@tour(Tutorial)
def tutorial(window, home):
    window.click("How movement works")
    for number in "147":
        window.press(number)
        yield f"exercise {number}"
        window.press("Enter")
        yield f"exercise {number} played"
    window.press("4", "Enter").click("Timeline: red Volk three-spaces")
    yield "a verdict"


@tour(ErrorScreen, DemoCountdown)
def mishaps(window, home):
    sit(window, meeting(home)).app.show(ErrorScreen(window.app, KeyError()))
    window.frame()
    yield "an unexpected error"
    window.click("Main menu").app.open(DemoCountdown(window.app, print))
    window.frame()
    yield "the end of a demonstration"


@tour(Rulebook, NewGame, Tables)
def reference(window, home):
    for game in GAMES:
        window.click("Rulebook", screens(game).title)
        for section in rulebook(game).sections:
            yield f"{game} rule {section.id}"
            window.tap("Right")
        window.press("Esc")
    window.click("New game")
    for listing in shipped_scenarios():
        window.click(listing.name)
        yield f"a new game of {listing.id}"
    window.press("Esc").click("Tables")
    for procedure in (each for game in GAMES for each in procedures(game)):
        window.click(procedure.name, "Roll")
        yield f"table {procedure.id}"


@tour(Editor, ClassList, ShipDialog, FileChooser, Pick)
def editor(window, home):
    renamed("norwegian-sea", home)
    window.click("New game", TITLE, "Edit this scenario")
    yield "the scenario's page"
    window.click("Open a map").type(str(home / "scenarios")).press("Enter")
    yield "an empty folder"
    window.press("Alt+Up")
    yield "choosing a file"
    window.press("Esc").click("Page 2", "Add a group")
    yield "a side's page"
    window.click("Import a spreadsheet")
    yield "importing a fleet"
    window.press("Esc").click("Group 1 add")
    yield "choosing a class"
    window.press("Esc").click("Group 2 ship 1", "Damage: Crippled", "The side's flagship")
    yield "a ship"
    window.press("Esc")
    yield "a changed ship"
    window.press("Esc")
    yield "leaving the editor"


@tour(ImportReview, ClassDialog, MissionDialog, SpacePicker, LanePainter, Deck)
def own_war(window, home):
    window.click("New game", "The Malta convoy", "Edit this scenario", "Page 2", "Import a spreadsheet")
    (path := home / "ships.csv").parent.mkdir(exist_ok=True)
    rows = "HMS Ajax,,Leander,CL,3\nHMS Ajax,,Didoo,,many\nEagle,CV,,,\nKenya,,Crown Colony class,,"
    path.write_text(f"Ship,Hull Type,Class,Type,Sonar,Built\n{rows}", "utf-8")
    window.type(str(path)).press("Enter")
    yield "a ship list as it was read"
    window.press("Esc").click("Draw: 1", "Choose the deck")
    yield "the deck"
    window.press("Esc").click("Lanes")
    yield "painting lanes"
    window.press("Esc").click("Page 4")
    yield "the missions"
    window.click("Mission malta")
    yield "a mission"
    window.click("Pick on the chart")
    yield "picking spaces"
    window.press("Esc", "Esc").click("Page 5", "Shelf: Royal Navy, 1942")
    yield "the classes"
    window.click("nelson")
    yield "a class"


@tour(AirfieldDialog, FieldPicker)
def airfields(window, home):
    window.click("New game", "The Coral Sea", "Edit this scenario", "Page 2")
    yield "a side with an airfield"
    window.click("Airfield 1")
    yield "an airfield"
    window.click("Pick on the chart")
    yield "placing an airfield"
