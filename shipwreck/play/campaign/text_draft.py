"""A half-made answer that is simply its text."""

from typing import Any

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.draft import Draft
from shipwreck.rules.referee import Question


class TextDraft(Draft[str]):
    """Each change replaces the whole answer."""

    def __init__(self, match: CampaignMatch, question: Question[Any], usual: str) -> None:
        self.question = question
        super().__init__(match, question.seat, usual)

    @property
    def text(self) -> str:
        return self.now

    def parse(self, text: str) -> str:
        self.question.read(text)
        return text
