"""Patrols brought to a scene or to the end of a career, and the screens of those moments."""

from attrs import evolve

from shipwreck.bots.catalogue import make_bot
from shipwreck.rules.catalogue import start
from shipwreck.rules.events import PLAYER
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.story.scenes import play_scene
from tests.support.patrol import shipped
from tests.support.staging import sit


def in_scene(id, scenario=None, seed=1, **boat):
    """A game whose first question is this scene. Its rules cannot be saved, so it is for one sitting."""
    game = start(scenario or shipped("empire-waters"), seed)
    scene = next(each for each in game.state.scenario.story.at_sea.scenes if each.id == id)

    def step(service, referee):
        if service.patrol and not service.patrol.sortie.episodes and not service.record:
            return evolve(service, patrol=play_scene(service.patrol, scene, service.scenario, referee))
        return game.rules.step(service, referee)

    game.answer(PLAYER, "course AH12; wait 1")
    patrol = game.state.patrol
    state = evolve(game.state, patrol=patrol.with_boat(evolve(patrol.boat, **boat)))
    return Game(evolve(game.rules, step=step), state, game.seed, past=game.past)


def played_until(game, reached):
    bot = make_bot(game, PLAYER, "careful")
    while not game.over and not reached(game):
        game.answer(PLAYER, bot.decide(game.view(PLAYER)).text)
    return game


def in_port(scenario=None):
    """A career that waits for its first refit, which it has earned, and has claimed a ship."""
    for seed in range(50):
        game = played_until(start(scenario or shipped("career"), seed), lambda game: game.state.record)
        if not game.over and (first := game.state.record[0]).kills and first.review.merit:
            return game
    raise AssertionError("No first patrol sank anything.")


def story_screens(window, patrol, career):
    sit(window, in_scene("landing", patrol, damaged=True))
    yield "a scene"
    window.press("2")
    yield "the end of a scene"
    sit(window, in_port(career))
    yield "a patrol's story"
    window.click("Show: The record")
    yield "a career's record"
    window.click("Retire, and end the career").press("Enter").click("Truth")
    yield "the truth of the claims"
    window.click("Show: The track")
    yield "a patrol's track"
    window.click("Show: The roll")
    yield "the roll of captains"
