"""A bot that picks at random among a question's `choices`."""

from random import Random
from typing import Any

from shipwreck.bots.bot import Bot, Decision


class RandomChoiceBot(Bot[Any]):
    def decide(self, view: Any) -> Decision:
        # Every answer adds to the log, so its length tells one question from the next.
        return Decision(Random(f"{self.seed}|{len(view.log)}").choice(view.asking[0].choices))
