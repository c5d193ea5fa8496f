"""A navigator who reads the odds."""

from shipwreck.bots.bot import Bot, Decision
from shipwreck.rules.voyage.forecast import forecast
from shipwreck.rules.voyage.questions import Planning
from shipwreck.rules.voyage.view import VoyageView


class Careful(Bot[VoyageView]):
    """Takes the scenario's route that is likeliest to arrive, and keeps to it."""

    def decide(self, view: VoyageView) -> Decision:
        question = view.asking[0]
        if isinstance(question, Planning):
            return Decision(max(question.plans, key=lambda plan: forecast(plan, view.scenario).arrives).text)
        return Decision(question.choices[0])
