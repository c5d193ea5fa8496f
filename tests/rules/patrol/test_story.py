"""One boat's story: scenes, the crew, the endorsement, drawn orders and the truth of the claims."""

from datetime import date
from fractions import Fraction
from itertools import product

import pytest
from attrs import astuple, evolve

from shipwreck.files.patrol.story import shipped_story
from shipwreck.reports.patrol.account import account
from shipwreck.reports.patrol.show import view_json, view_text
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import Illegal
from shipwreck.rules.events import PLAYER, PUBLIC
from shipwreck.rules.game import Game
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.limits import Advice
from shipwreck.rules.patrol.state import Ending
from shipwreck.rules.patrol.story.crew import Hand, Role
from shipwreck.rules.patrol.story.postings import possible_orders
from shipwreck.rules.patrol.story.records import Move, advice_of
from shipwreck.rules.patrol.story.review import review
from shipwreck.rules.patrol.story.scenes import SceneChoice, meet_event, play_scene, possible_events
from tests.support.patrol import Drill, shipped
from tests.support.story import in_port

STORY = shipped_story()
SCENES = {scene.id: scene for scene in STORY.at_sea.scenes}


def drill(**details):
    return Drill(attack="captain", story=STORY, **details)


def play(at_sea, id, answer, **dice):
    at_sea.load(**dice)._answer = answer
    return play_scene(at_sea.state.patrol, SCENES[id], at_sea.state.scenario, at_sea)


def judged(at_sea, total, crew=None, earlier=(), **dice):
    sortie = evolve(at_sea.sortie, ending=Ending.HOME, crew=crew or at_sea.sortie.crew)
    return review(sortie, total, False, earlier, at_sea.state.scenario.house, STORY, at_sea.load(**dice))


@pytest.mark.parametrize(("skill", "hurt", "bonus"), [(0, False, 0), (2, False, 2), (2, True, -1)])
def test_a_scenes_odds_are_two_dice_and_the_mans_skill(skill, hurt, bonus):
    sortie = drill().sortie
    for scene in SCENES.values():
        crew = sortie.crew.with_hand(Hand(scene.role, "A Man", skill, hurt))
        asked = SceneChoice(PLAYER, scene, evolve(sortie, crew=crew), STORY)
        assert asked.lost(scene.choices[0]) == 0
        for choice in (each for each in scene.choices if each.needs):
            good = sum(sum(dice) + bonus >= choice.needs for dice in product(range(1, 7), repeat=2))
            assert asked.chance(choice) == Fraction(good, 36)


def test_a_scene_scores_teaches_hurts_and_damages():
    good = play(drill(), "landing", "shoot the surf", scene=(6, 6)).sortie
    assert (good.crew.hand(Role.CHIEF).skill > 0, points(good, drill().state.scenario).scenes) == (True, 5)
    assert play(drill(), "landing", "shoot the surf", scene=(1, 1)).sortie.crew.hand(Role.CHIEF).hurt
    found = play(drill(), "landing", "enter the cove", scene=(1, 1))
    assert found.boat.damaged
    assert found.alertness
    again = play(drill().set(damaged=True), "landing", "enter the cove", scene=(1, 1), withdrawal=1)
    assert again.sortie.ending is Ending.SUNK


@pytest.mark.parametrize(
    ("task", "scene"),
    [
        ("spy", "landing"),
        ("supply", "unloading"),
        ("reconnaissance", "photographs"),
        ("lifeguard", "lifeguard"),
    ],
)
def test_each_task_ends_in_its_scene(task, scene):
    assert [each.scene for each in drill(task=task).run(72).sortie.episodes] == [scene]


@pytest.mark.parametrize(
    ("total", "verdict", "decoration"),
    [(27, "Disappointing", ""), (39, "Fair", ""), (40, "Well done", ""), (88, "Magnificent", "Navy Cross")],
)
def test_the_endorsement_goes_by_par(total, verdict, decoration):
    found = judged(drill(), total)
    assert (found.par, found.verdict, found.decoration) == (40, verdict, decoration)


def test_an_event_that_the_captain_has_not_met_comes_first():
    at_sea = drill(hour=9 + 24 * 3)
    patrol, scenario = at_sea.state.patrol, at_sea.state.scenario
    fresh, *met = (each.id for each in possible_events(patrol.sortie, scenario))
    assert met
    patrol = patrol.with_sortie(crew=evolve(patrol.sortie.crew, seen=tuple(met)))
    assert meet_event(patrol, scenario, at_sea.load(event=1)).sortie.crew.seen == (*met, fresh)


def test_merit_adds_up_to_a_promotion():
    first = judged(drill(), 70)
    second = judged(drill(), 40, earlier=[first])
    assert (first.crew.rank, second.crew.rank) == ("Lieutenant Commander", "Commander")


def test_men_learn_are_promoted_away_and_go_to_hospital():
    at_sea = drill()
    expert, hurt = Hand(Role.EXEC, "An Expert", 2), Hand(Role.ENGINEER, "A Patient", 1, True)
    crew = at_sea.sortie.crew.with_hand(expert).with_hand(hurt).with_hand(Hand(Role.TORPEDO, "A Boy"))
    found = judged(at_sea, 40, crew, ashore=[1, 1, 1])
    assert [each.move for each in found.changes] == [Move.PROMOTED, Move.INVALIDED, Move.LEARNED]
    assert [hand.skill for hand in found.crew.hands[:3]] == [0, 0, 1]
    assert not {expert.name, hurt.name} & {hand.name for hand in found.crew.hands}


def test_the_officers_give_the_published_advice():
    crew = drill().sortie.crew
    alone, everyone = advice_of(crew, Advice.XO_ALONE), advice_of(crew, Advice.ALL_RETURN)
    assert (alone.go_home, len(alone.stay)) == ((crew.hand(Role.EXEC),), 2)
    assert (len(everyone.go_home), everyone.stay) == (3, ())


def test_an_idle_patrol_earns_no_refit_and_two_cost_the_command():
    game = start(shipped("career"), 3)
    game.answer(PLAYER, "home")
    with pytest.raises(Illegal, match="makes its par"):
        game.answer(PLAYER, "radar")
    game.answer(PLAYER, "sail")
    game.answer(PLAYER, "home")
    assert game.over
    assert [each.review.verdict for each in game.state.record] == ["Idle", "Relieved"]


def test_orders_go_by_date_and_base():
    career = shipped("career")
    midway = next(each for each in career.assignments if each.base.name == "Midway")

    def drawn(year):
        return {
            (each.task, each.place.name) for each in possible_orders(midway, date(year, 3, 1), career)[1:]
        }

    assert ("reconnaissance", "Kwajalein") in drawn(1943) - drawn(1945)
    assert ("lifeguard", "Kobe") in drawn(1945) - drawn(1943)


def shown(game, seat):
    view = game.view(seat)
    told = account(view)
    pages = [astuple(each, recurse=False)[:3] for each in told.sections]
    return view, view_json(view), view_text(view), told.summary, pages


def test_the_truth_of_a_claim_is_secret_until_the_career_ends():
    game = in_port()
    claims = len(game.state.record[0].kills)
    one, other = (
        Game(game.rules, evolve(game.state, truth=(tons,) * claims), game.seed, past=game.past)
        for tons in (0, 4321)
    )
    for answer in ("sail", "home", "retire"):
        assert all(shown(one, seat) == shown(other, seat) for seat in (PLAYER, PUBLIC))
        one.answer(PLAYER, answer)
        other.answer(PLAYER, answer)
    assert all(
        ours != theirs
        for ours, theirs in zip(*(shown(each, PLAYER)[:3] for each in (one, other)), strict=True)
    )
    assert "did not sink" in view_text(one.view(PLAYER))
    assert view_json(other.view(PLAYER))["record"][0]["claims"][0]["true_tons"] == 4321
    assert "After the war" in [title for title, *_ in shown(other, PLAYER)[-1]]


def test_the_dice_behind_a_claim_leave_no_trace():
    career = shipped("career")
    logs = []
    for shares in ((0,) * 6, (100,) * 6):
        story = evolve(career.story, career=evolve(career.story.career, claims=shares))
        game = in_port(evolve(career, story=story))
        assert all(game.state.truth) == bool(shares[0])
        logs.append((list(game.view(PLAYER).log), shown(game, PLAYER)[1:]))
    assert logs[0] == logs[1]
