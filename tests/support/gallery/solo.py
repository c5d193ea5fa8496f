"""Tours of the patrol, the voyage and the cruise."""

from attrs import evolve

from shipwreck.play.simulation import play_out
from shipwreck.reports.patrol.names import damage_board
from shipwreck.rules.catalogue import start
from shipwreck.rules.voyage.scenario import Checks, Options
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.cruise.reading import Reading
from shipwreck.ui.cruise.tabletop import TabletopSheet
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
from tests.support.gallery.tours import tour
from tests.support.staging import catch, renamed, sit, until
from tests.support.story import story_screens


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
