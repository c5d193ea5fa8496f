"""Tours of the campaign."""

import threading
from pathlib import Path
from unittest.mock import patch

from shipwreck.bots.campaign.admiral import Admiral
from shipwreck.bots.seats import with_computers
from shipwreck.files.saves import save_file
from shipwreck.files.writing import WriteFailed
from shipwreck.rules.catalogue import start
from shipwreck.ui.campaign.battle.built_in import BattleScreen
from shipwreck.ui.campaign.battle.orders import _Ships
from shipwreck.ui.campaign.battle.private_sheet import PrivateSheet, _Chart
from shipwreck.ui.campaign.battle.result_form import ResultForm
from shipwreck.ui.campaign.battle.strike import StrikeScreen
from shipwreck.ui.campaign.battle.tabletop import Tabletop
from shipwreck.ui.campaign.correcting import Correcting
from shipwreck.ui.campaign.desks.air_orders import OrderingAircraft
from shipwreck.ui.campaign.desks.deploying import Deploying
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.campaign.desks.plotting import Plotting
from shipwreck.ui.campaign.desks.recap import Recap
from shipwreck.ui.campaign.desks.regrouping import Regrouping
from shipwreck.ui.campaign.desks.replotting import Replotting
from shipwreck.ui.campaign.desks.searching import Searching
from shipwreck.ui.campaign.desks.standing import Standing
from shipwreck.ui.campaign.ending import Ending
from shipwreck.ui.campaign.phone_code import PhoneCode
from shipwreck.ui.campaign.public import PublicScreen
from shipwreck.ui.campaign.review.final_score import FinalScore
from shipwreck.ui.campaign.review.thoughts import Thoughts
from shipwreck.ui.dialogs import busy_notice
from shipwreck.ui.dialogs.basic import Prompt
from shipwreck.ui.dialogs.busy_notice import BusyNotice
from shipwreck.ui.dialogs.dice import BareTable, DiceDialog
from shipwreck.ui.dialogs.exporting import ExportDialog, Exporting
from shipwreck.ui.dialogs.settings import TableScaleDialog
from shipwreck.ui.game.curtain import Curtain
from shipwreck.ui.replay.screen import ReplayScreen
from tests.support.air import BLUE_CARRIER, at_dawn, struck, visit
from tests.support.campaign import play_turn, play_until, plot
from tests.support.gallery.tours import tour
from tests.support.staging import GROUPS, SHIPS, catch, contact, meeting, renamed, sit, until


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
        save_file,
        "write_atomically",
        side_effect=WriteFailed(Path("saves", "game.json"), OSError(28, "No space left")),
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


@tour(OrderingAircraft, StrikeScreen)
def aircraft(window, home):
    home.mkdir(exist_ok=True)
    game = at_dawn(home, ('"table"', '"ask"'), BLUE_CARRIER)
    visit(game, "blue")
    sit(window, game).press("Enter").click_spaces("E7").click("Squadron Eye").click_spaces("E8")
    yield "searches by squadrons"
    window.press("Enter")
    yield "their reports"
    window.press("Enter").click_spaces("E8").click("Squadron Shield").click_spaces("E8")
    yield "air orders"
    window.click("Squadron Anvil").click_spaces("A10")
    yield "a strike that is out of reach"
    window.press("Enter", "Enter")
    yield "a strike arrives"
    game = at_dawn(home, ('"table"', '"auto"'), BLUE_CARRIER)
    visit(game, "blue")
    sit(window, game).press("Enter").type("E8").press("Enter", "Enter", "Enter")
    window.type("Hammer: strike E8; Shield: escort Hammer").press("Enter", "Enter", "Enter")
    for _ in range(4):
        if window.scene is not StrikeScreen:
            window.press("Enter")
    yield "a strike on the screen"
    game = struck(at_dawn(home, BLUE_CARRIER))
    play_until(game, "battle").answer("public", "table")
    sit(window, play_until(game, "battle")).press("Enter")
    yield "a strike on the tabletop"
    window.click("Enter the result")
    yield "a strike's result"


@tour(PhoneCode)
def phones(window, home):
    window.click("New game", "First contact", "Sides plot: Use phones", "Begin the game").press("Enter")
    yield "a side's code"
    seating = window.app.scenes[0].context.seating
    for side in ("blue", "red"):
        seating.join(seating.invite(side), SHIPS[0])
    window.press("Esc", "Esc").click("Phones")
    yield "a code for a side that has a phone"
    window.press("Esc", "F2").click("Back to the table")
    yield "the table, waiting for phones"
    window.press("Esc").click("Phones")
    yield "the phones' menu"
    window.click("Stop using phones")
