"""Tours that reach every screen by playing, with long Cyrillic names for all that a player may name.

Each yields a title whenever the window shows something new.
"""

import threading
from unittest.mock import patch

from attrs import evolve

from shipwreck.bots.campaign.admiral import Admiral
from shipwreck.bots.seats import with_computers
from shipwreck.files.home import saves_folder
from shipwreck.files.rulebook import rulebook
from shipwreck.files.saves import save_file
from shipwreck.files.scenarios import shipped_scenarios
from shipwreck.files.writing import WriteFailed
from shipwreck.play.simulation import play_out
from shipwreck.reports.patrol.names import damage_board
from shipwreck.rules.catalogue import GAMES, procedures, start
from shipwreck.rules.voyage.scenario import Checks, Options
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from shipwreck.ui.campaign.battle.orders import _Ships
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet, _Chart
from shipwreck.ui.campaign.battle.result_form import ResultForm
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.correcting import Correcting
from shipwreck.ui.campaign.desks.deploying import Deploying
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.campaign.desks.regrouping import Regrouping
from shipwreck.ui.campaign.desks.replotting import Replotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.desks.standing import Standing
from shipwreck.ui.campaign.ending import Ending
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.campaign.review.thoughts import Thoughts
from shipwreck.ui.campaign.tutorial.screen import Tutorial
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.cruise.reading import Reading
from shipwreck.ui.cruise.tabletop import TabletopSheet
from shipwreck.ui.demo_loop import DemoCountdown
from shipwreck.ui.dialogs import busy_notice
from shipwreck.ui.dialogs.basic import Message, Pick, Prompt
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.dialogs.dice import BareTable, DiceDialog
from shipwreck.ui.dialogs.encoding import EncodingChoice
from shipwreck.ui.dialogs.exporting import ExportDialog, Exporting
from shipwreck.ui.dialogs.rulebook import Rulebook
from shipwreck.ui.dialogs.settings import SettingsDialog, TableScaleDialog
from shipwreck.ui.editor.file_chooser import FileChooser
from shipwreck.ui.editor.screen import Editor
from shipwreck.ui.editor.ship_dialog import ClassList, ShipDialog
from shipwreck.ui.error_screen import ErrorScreen
from shipwreck.ui.game.catalogue import screens
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.menus.main import MainMenu
from shipwreck.ui.menus.new_game import NewGame
from shipwreck.ui.menus.saved_games import SavedGames
from shipwreck.ui.menus.tables import Tables
from shipwreck.ui.patrol.attack_screen import AttackScreen
from shipwreck.ui.patrol.bridge import Bridge
from shipwreck.ui.patrol.logbook import LogbookScreen
from shipwreck.ui.patrol.report import PatrolReport
from shipwreck.ui.patrol.side_view import BoatDialog
from shipwreck.ui.patrol.standing_orders import StandingOrders
from shipwreck.ui.patrol.story.scene_screen import SceneScreen
from shipwreck.ui.replay.screen import ReplayScreen
from shipwreck.ui.voyage.at_sea import AtSea
from shipwreck.ui.voyage.planner import Planner
from shipwreck.ui.voyage.report import VoyageReport
from tests.support.attacks import attack_screens
from tests.support.campaign import play_turn, plot
from tests.support.staging import GROUPS, SHIPS, TITLE, catch, contact, meeting, renamed, sit, until
from tests.support.story import story_screens

TOURS = {}


def tour(*scenes):
    """Names the scenes that it is sure to show."""

    def add(function):
        TOURS[function] = set(scenes)
        return function

    return add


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
    window.press("Esc").click("Group 2 ship 1", "Sonar: 3", "Damage: Crippled", "The side's flagship")
    yield "a ship"
    window.press("Esc")
    yield "a changed ship"
    window.press("Esc")
    yield "leaving the editor"


@tour(Curtain, Prompt, Deploying, Regrouping, Plotting, Standing, PublicScreen, Replotting, Recap)
def first_turn(window, home):
    game = start(renamed("first-contact", home), 1)
    sit(window, game, {"blue": "77"}).type("1").press("Enter")
    yield "a curtain with the wrong PIN"
    window.click("Reset the PIN")
    yield "resetting a PIN"
    window.press("Enter", "Enter")
    yield "deploying"
    window.click("Split or merge").press("Enter")
    yield "regrouping"
    window.press("Esc").click(f"Command ship: {SHIPS[0]}")
    yield "choosing a command ship"
    window.press("Esc", "Enter", "Up")
    yield "plotting"
    window.press("Up", "Up", "Up")
    yield "a refused step"
    window.click("Classes and ammunition")
    yield "a group's ships"
    window.press("Esc").click("Standing answers")
    yield "standing answers"
    window.press("Esc", "Enter", "Esc")
    yield "waiting for a side"
    window.press("Enter", "Enter", "Enter", "Down", "Enter")
    yield "the initiative"
    catch(window, "Enter", lambda scene: scene.moving)
    yield "the cabinet in motion"
    window.wait()
    yield "the re-plot offer"
    window.press("1", "Enter")
    yield "re-plotting"
    window.press("Enter").click(f"{window.app.scene.context.name('red')} passes")
    yield "one side has passed"
    window.press("Enter", "Enter", "F3")
    yield "the last turn again"
    window.press("Enter", "F2", "Esc", "F2")
    yield "the table hidden"


@tour(Searching, DiceDialog, BareTable, Correcting, Ending, ExportDialog, Exporting, ReplayScreen, Desk)
def second_turn(window, home):
    game = play_turn(meeting(home))
    sit(window, game).press("Enter").type("f5 f4 e4").press("Enter")
    yield "an air patrol"
    window.click("Menu")
    yield "the game's menu"
    window.click("Use real dice").press("Enter")
    yield "real dice"
    window.type("1").press("Enter").type("1").press("Enter", "Enter")
    yield "the aircraft is back"
    window.press("Enter").click("Menu", "Umpire's correction")
    for job in ("Move a group", "Change a ship", "Adjust the score", "Reopen a result"):
        window.click(f"Correction: {job}")
        yield job.lower()
    window.press("Esc").click("Menu", "End the game now")
    yield "ending the game early"
    window.press("Esc").click("Menu", "Export", "Format: PDF")
    yield "exporting"
    window.click("Format: HTML").tap("Enter")
    yield "an export under way"
    window.wait()
    yield "exported"
    window.press("Esc").click("Menu", "Replay the game so far").press("End")
    yield "a side's replay"
    with patch.object(
        save_file, "write_atomically", side_effect=WriteFailed(home, OSError(28, "No space left"))
    ):
        window.press("Esc", "Down", "Enter", "Enter", "Enter", "Up", "Enter")
        yield "public dice, and a full disk"
    window.press("Ctrl+S").click("Stop using real dice").press("1", "Enter")
    yield "a private look"


@tour(PrivateSheet, _Chart, Tabletop, TableScaleDialog, ResultForm, FinalScore, ReplayScreen)
def tabletop(window, home):
    sit(window, contact(home, battles="ask")).press("Enter")
    yield "a contact"
    window.press("Enter", "Enter")
    yield "a private sheet"
    window.press("C")
    yield "the chart in a battle"
    window.press("Enter", "Enter", "Enter", "Enter")
    yield "the shared sheet"
    window.click("Table scale")
    yield "the table's scale"
    window.press("Esc", "2", "Enter")
    yield "a look in mid-battle"
    window.press("Enter", "F").type(SHIPS[18]).press("Enter", *["Enter"] * 11)
    yield "a break-off roll"
    window.click("Enter the result", f"{SHIPS[0]}: Crippled", f"{SHIPS[0]}: More", "Lost radar")
    window.click(*(f"{SHIPS[number]}: Sunk" for number in (1, 10, 11)), f"{SHIPS[12]}: Heavy", "Retreat red")
    yield "the result form"
    window.press("B")
    yield "marks on the shared sheet"
    window.click("Enter the result").press("Enter")
    yield "the result's summary"
    window.press("Enter")
    yield "after a battle"
    straight = "Enter a result straight away"
    until(
        window,
        lambda: window.scene is FinalScore,
        lambda: ["R" if straight in window.controls else "Enter"],
    )
    yield "the final score"
    window.tap("Enter")
    yield "the reveal begins"
    window.tap("End")
    yield "the reveal"
    for page in ("Score", "Dice"):
        window.click(f"Page: {page}")
        yield f"the reveal's {page.lower()}"


@tour(BattleScreen, _Ships)
def battle(window, home):
    sit(window, contact(home, battles="ask")).press("Enter", "B", "Enter", "Enter", "Enter", "Enter")
    yield "battle orders"
    window.click("blue: Target", SHIPS[10], SHIPS[11], SHIPS[12])
    yield "choosing targets"
    window.press("Esc")
    catch(window, "Enter", lambda scene: len(scene.fight.rolls) > 2 and scene.fight.salvo)
    yield "a salvo"
    until(window, lambda: "Fight this turn" not in window.wait().controls)
    yield "after the last salvo"
    sit(window, contact(home, battles="ask")).press(
        "Enter", "B", "Enter", "Enter", "Enter", "Enter", "A", "Enter"
    )
    yield "the battle is over"


@tour(BusyNotice, Thoughts, PublicScreen)
def computer(window, home):
    game = start(with_computers(renamed("first-contact", home, turns=1), {"red": "admiral"}), 1)
    go_on, decide = threading.Event(), Admiral.decide
    sit(window, game).press("Enter", "Up", "Up", "Up")
    with (
        patch.object(Admiral, "decide", lambda bot, view: go_on.wait(60) and decide(bot, view)),
        patch.object(busy_notice, "_UNNOTICED", 0),
    ):
        try:
            window.tap("Ctrl+Enter")
            yield "the admiral thinks"
        finally:
            go_on.set()
    until(window, lambda: "Keep the plots" in window.wait().controls)
    yield "a re-plot against the admiral"
    until(window, lambda: window.scene is FinalScore)
    yield "the score against the admiral"
    window.click(next(id for id in window.controls if id.endswith("thinking")))
    yield "the admiral's thoughts"
    sit(window, plot(meeting(home, open_table=True), f"{GROUPS['Alpha']}: E6 D6 C6"))
    yield "an open table"
    catch(window, "Enter", lambda scene: scene.moving)
    yield "an open table in motion"


@tour(
    Bridge, StandingOrders, AttackScreen, BoatDialog, SceneScreen, PatrolReport, LogbookScreen, ReplayScreen
)
def patrol(window, home):
    game = start(renamed("empire-waters", home), 7)
    sit(window, game)
    yield "the bridge"
    window.press("O")
    yield "standing orders"
    window.press("Esc")
    catch(window, "Enter", lambda scene: scene.moving)
    yield "under way"
    yield from attack_screens(window, renamed("empire-waters", home))
    play_out(game, {"player": "random"})
    sit(window, game)
    yield "a patrol's report"
    yield from _replay(window, "a patrol")
    sit(window, _damaged(renamed("empire-waters", home)))
    yield "a damaged boat"
    sit(window, start(renamed("career", home), 3)).click("Go home").press("Enter")
    yield "no refit"
    yield from story_screens(window, renamed("empire-waters", home), renamed("career", home))
    sit(window, start(renamed("breakdown-log", home), 1)).click("Fuel left, per cent").type("10")
    window.press("Enter", "Enter").click("Fuel left, per cent").type("130").press("Enter")
    yield "the breakdown log"
    window.click("Close the log").press("Enter")
    yield "a closed log"


def _damaged(scenario):
    for seed in range(50):
        game = start(scenario, seed)
        while not game.over:
            question = game.asking()[0]
            if question.kind == "orders" and damage_board(question.sortie.boat):
                return game
            game.answer("player", question.choices[0])
    raise AssertionError("No boat was damaged.")


def _replay(window, game):
    window.press("Esc").click("Replay the game so far").press("PgDn", "PgDn", "Right")
    yield f"the replay of {game}"
    window.click("Page: Dice")
    yield f"the dice of {game}"


@tour(Planner, AtSea, VoyageReport, ReplayScreen)
def voyage(window, home):
    scenario = evolve(renamed("antioch", home), options=Options(loyalty=Checks.ASK))
    sit(window, start(scenario, 1))
    yield "planning a voyage"
    window.press("K").click("HT +", "Nav +", "Port: Call at").press("P")
    yield "choosing a port"
    window.click("Rouen").press("T").type("Rouen, Lisbon, Tyrrhenian Sea, Antioch").press("Enter")
    yield "two plans"
    catch(window, "Enter", lambda scene: isinstance(scene, AtSea))
    yield "at sea"
    until(window, lambda: window.wait().scene is Planner)
    yield "a port of call"
    until(window, lambda: "Sail on" in window.controls)
    yield "a mishap"
    until(window, lambda: "It failed" in window.controls)
    yield "a loyalty check"
    until(window, lambda: window.scene is VoyageReport)
    yield "a voyage's report"
    yield from _replay(window, "a voyage")


@tour(Reading, TabletopSheet, EndOfCruise, ReplayScreen)
def cruise(window, home):
    scenario = renamed("rodgers", home)
    sit(window, start(scenario, 1))
    yield "the first paragraph"
    for kind in ("chase", "prizes", "action"):
        sit(window, _cruise_to(scenario, kind))
        until(window, lambda: "Read on" not in window.controls)
        yield f"a cruise's {kind}"
    window.press("T")
    yield "an action on the tabletop"
    window.press("Esc")
    catch(
        window, "1", lambda scene: scene.playback.shown.rolls and scene.playback.shown.rolls[-1].table.hit_on
    )
    yield "a broadside"
    until(window, lambda: window.scene is EndOfCruise, lambda: ["Enter", "1"])
    yield "the end of a cruise"
    yield from _replay(window, "a cruise")


def _cruise_to(scenario, kind):
    for seed in range(200):
        game = start(evolve(scenario, first=17), seed)
        while not game.over:
            question = game.asking()[0]
            if question.kind == kind:
                return game
            game.answer("player", {"exit": "16", "chase": "close"}.get(question.kind, question.choices[0]))
    raise AssertionError(f"No cruise was asked '{kind}'.")
