"""Weighing the choices of a scene, in points."""

from shipwreck.rules.patrol.story.numbers import Choice, Outcome
from shipwreck.rules.patrol.story.scenes import SceneChoice

_BOAT = 300
_DAMAGE, _DAMAGE_HOMEWARD = 30, 15


def best_choice(question: SceneChoice) -> Choice:
    def expected(choice: Choice) -> float:
        worth = sum(chance * _worth(outcome, question) for chance, outcome in question.outcomes(choice))
        return float(worth - _BOAT * question.lost(choice))

    return max(question.scene.choices, key=expected)


def _worth(outcome: Outcome, question: SceneChoice) -> float:
    """Stores and time matter less once the patrol's work is behind her."""
    ending = question.sortie.boat.returning or question.scene.task is not None
    stores = (
        outcome.fuel / 2
        + outcome.torpedoes
        + outcome.battery / 50
        - 2 * bool(outcome.breaks)
        - 2 * outcome.alerts
    )
    damage = outcome.damage * (_DAMAGE_HOMEWARD if ending else _DAMAGE)
    return outcome.points + outcome.learns - outcome.hurt - outcome.hours / 6 - damage + stores / (1 + ending)
