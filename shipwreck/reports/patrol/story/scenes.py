"""Scenes, their choices and the officers' advice in words."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from shipwreck.reports.words import capital, counted, listed, percent, signed
from shipwreck.rules.events import Event
from shipwreck.rules.patrol.story.crew import Hand
from shipwreck.rules.patrol.story.numbers import Choice, Outcome
from shipwreck.rules.patrol.story.records import Advised, Episode, SceneOpened
from shipwreck.rules.patrol.story.scenes import SceneChoice


def signed_points(points: int) -> str:
    return f"{signed(points)} point{'s' * (abs(points) != 1)}"


def tubes_left(tubes: int) -> str:
    return f"Only {tubes} tubes could fire after that." if tubes else "No tube could fire after that."


def story_sentence(event: Event) -> str | None:
    match event:
        case SceneOpened(_, title):
            return f"{title}."
        case Episode(choice=choice, text=text, points=points):
            return f"{choice}. {text}" + f" {signed_points(points)}." * bool(points)
        case Advised(go_home, stay):
            return (
                f"{_officers(go_home)} would go home" + f"; {_officers(stay)} would stay" * bool(stay) + "."
            )
    return None


def _officers(hands: Iterable[Hand]) -> str:
    return listed(f"{hand.surname} ({hand.role})" for hand in hands)


def effects(outcome: Outcome, question: SceneChoice) -> str:
    """All that an outcome would do, as a phrase."""
    hand, boat = question.hand, question.sortie.boat
    said = {
        "the task is done": question.scene.task and not outcome.hours,
        f"{counted(outcome.hours, 'hour')} more on the task": outcome.hours,
        signed_points(outcome.points): outcome.points,
        f"{signed(outcome.fuel)}% fuel": outcome.fuel,
        f"{signed(outcome.battery)}% battery": outcome.battery,
        f"{signed(outcome.torpedoes)} torpedo": outcome.torpedoes,
        f"{hand.surname} gains skill": outcome.learns and hand.skill < question.story.crew.most_skill,
        f"{hand.surname} is hurt": outcome.hurt,
        "the enemy is alerted": outcome.alerts,
        f"a breakdown in the {outcome.breaks}": outcome.breaks,
        "the boat is damaged again" if boat.damaged else "the boat is damaged": outcome.damage,
    }
    return ", ".join(words for words, applies in said.items() if applies) or "nothing gained or lost"


def prospects(choice: Choice, question: SceneChoice) -> list[tuple[Fraction, str]]:
    """Each way that a choice can end, with its exact chance."""
    return [(chance, capital(effects(outcome, question))) for chance, outcome in question.outcomes(choice)]


def decision_lines(question: SceneChoice) -> Iterator[str]:
    yield question.worded(question.scene.text)
    for choice in question.scene.choices:
        yield f"{choice.answer}: {choice.label}."
        for chance, words in prospects(choice, question):
            yield f"  {'Certain' if chance == 1 else f'{chance} ({percent(chance)})'}: {words}."
        if lost := question.lost(choice):
            yield f"  {lost} ({percent(lost)}): We are lost."
