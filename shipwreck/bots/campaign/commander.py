"""The base class of the campaign's bots, with a method for each kind of question."""

from abc import abstractmethod
from random import Random
from typing import Any

from shipwreck.bots.bot import Bot, Decision
from shipwreck.rules.campaign.air.orders import AirOrders, Sorties, air_answer
from shipwreck.rules.campaign.intel.air_patrol import Patrols, Search, search_answer
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.referee import Question


class Commander(Bot[CampaignView]):
    def decide(self, view: CampaignView) -> Decision:
        match question := view.asking[0]:
            case Deploy():
                return Decision(self.deploy(view, question))
            case Search():
                return Decision(search_answer(self.search(view, question)))
            case AirOrders():
                return Decision(air_answer(self.fly(view, question)))
            case Plot():
                return self.plot(view, question)
        return Decision(self.choose(view, question))

    def dice(self, *about: object) -> Random:
        """A random generator seeded by the bot's seed and `about`, the same for the same arguments."""
        return Random(repr((self.seed, *about)))

    @abstractmethod
    def deploy(self, view: CampaignView, question: Deploy) -> str: ...

    @abstractmethod
    def search(self, view: CampaignView, question: Search) -> Patrols: ...

    @abstractmethod
    def fly(self, view: CampaignView, question: AirOrders) -> Sorties: ...

    @abstractmethod
    def plot(self, view: CampaignView, question: Plot) -> Decision: ...

    @abstractmethod
    def choose(self, view: CampaignView, question: Question[Any]) -> str:
        """Answer any other question."""
