"""Patrols brought to the moments of an attack, and the screens of those moments."""

from attrs import evolve

from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.boat import Contacts
from shipwreck.rules.patrol.events import Fired
from tests.support.patrol import force, shipped
from tests.support.staging import catch, sit

CONVOY = "tanker transport freighter destroyer escort escort"


def changed(game, **changes):
    """The same game with other facts in its patrol."""
    state = evolve(game.state, patrol=evolve(game.state.patrol, **changes))
    return Game(game.rules, state, game.seed, past=game.past)


def on_station(scenario=None, seed=1, at=None, hour=0, **boat):
    """Stopped in an empty sea, and asked for orders."""
    game = start(scenario or shipped("empire-waters"), seed)
    patrol = game.state.patrol
    at, now = at or patrol.boat.course[-1], patrol.boat.now.replace(hour=hour)
    orders = evolve(patrol.boat.orders, radar=Contacts.IGNORE)
    there = patrol.with_boat(evolve(patrol.boat, at=at, course=(), now=now, orders=orders, **boat))
    return changed(game, sortie=evolve(there.sortie, sailed=now), forces=())


def meeting(ships, *kinds, scenario=None, hour=0):
    """A game that has asked these kinds of question about the ships, and waits at the last of them."""
    for seed in range(200):
        game = on_station(scenario, seed, hour=hour)
        boat = game.state.patrol.boat
        onward = game.state.scenario.theatre.board.neighbours[boat.at][0]
        game = changed(game, forces=(force(ships, f"{boat.at} {onward}", boat.now, kind=1),))
        for kind in kinds:
            game.answer(PLAYER, "attack" if game.asking()[0].kind == "contact" else "carry on")
            if game.over or (asked := game.asking()[0]).kind != kind:
                break
            if kind == "contact" and [ship.type.id for ship in asked.scene.sighting.ships] != ships.split():
                break
        else:
            if asked.scene.night == (hour == 0):
                return game
    raise AssertionError(f"No meeting came to {kinds}.")


def off_harbour(scenario=None):
    scenario = scenario or shipped("empire-waters")
    for seed in range(50):
        game = on_station(scenario, seed, scenario.theatre.ports[0].at)
        game.answer(PLAYER, "carry on")
        if game.asking()[0].kind == "harbour":
            return game
    raise AssertionError("No boat came to a harbour.")


def attack_screens(window, scenario):
    sit(window, meeting(CONVOY, "contact", scenario=scenario, hour=9))
    yield "ships in sight"
    window.press("B")
    yield "the boat"
    sit(window, meeting(CONVOY, "contact", "approach", scenario=scenario))
    yield "an approach by night"
    sit(window, meeting(CONVOY, "contact", "approach", "fire", scenario=scenario, hour=9))
    yield "choosing the targets"
    catch(window, "Enter", lambda scene: isinstance(scene.playback.event, Fired))
    yield "torpedoes running"
    window.wait()
    yield "after the salvo"
    sit(window, meeting(CONVOY, "contact", "approach", "evade", scenario=scenario))
    yield "found by the escorts"
    window.press("2")
    yield "after the depth charges"
    sit(window, off_harbour(scenario))
    yield "off a harbour"
