"""Chooses the desk for a side's question, and keeps the draft that its phones share."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from shipwreck.play.campaign.air_drafts import AirDraft, SearchDraft
from shipwreck.play.campaign.battle_drafts import SalvageDraft
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.order_drafts import DeploymentDraft, PlotDraft
from shipwreck.play.campaign.text_draft import TextDraft
from shipwreck.play.draft import Draft
from shipwreck.reports.campaign import names
from shipwreck.rules.campaign.air.orders import AirOrders
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders
from shipwreck.rules.campaign.battle.tabletop import BattleCall
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.movement.initiative import MoveFirst
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.real_dice import ROLL, RealDice
from shipwreck.rules.referee import Question
from shipwreck.web import air_desks, battle_desks, fleet_desks
from shipwreck.web.forms import Answer, Desk
from shipwreck.web.table_desk import PublicTable

D = TypeVar("D", bound=Draft[Any])


class Desks:
    def __init__(self, match: CampaignMatch, table: PublicTable | None) -> None:
        """With no `table`, public questions are left to the window."""
        self._match, self._table = match, table
        self._drafts: dict[Seat, Any] = {}

    def question(self, side: Seat) -> Question[Any] | None:
        """The side's own, or else the table's if that is on the page."""
        return self._match.question(side) or (self._match.question(PUBLIC) if self._table else None)

    def desk(self, view: CampaignView) -> Desk:
        question = self.question(view.seat)
        desk = self._asking(view, question) if question else _waiting(view)
        sheet = list(battle_desks.sheet_cards(self._match, view))
        cards = [*desk.cards, *sheet] if question else sheet or desk.cards
        return evolve(desk, id=self._match.question_id(question.seat) if question else "", cards=cards)

    def _draft(self, side: Seat, new: Callable[[], D]) -> D:
        """It is kept, with what it can undo, until it is answered or is changed at the window."""
        if side not in self._drafts or not self._drafts[side].is_current:
            self._drafts[side] = new()
        draft: D = self._drafts[side]
        return draft

    def _asking(self, view: CampaignView, question: Question[Any]) -> Desk:
        match, side = self._match, view.seat

        def text(usual: str) -> TextDraft:
            return self._draft(side, lambda: TextDraft(match, question, usual))

        match question:
            case Deploy() as deploy:
                return fleet_desks.deploying(view, self._draft(side, lambda: DeploymentDraft(match, deploy)))
            case Search() as search:
                return air_desks.searching(view, self._draft(side, lambda: SearchDraft(match, search)))
            case AirOrders() as orders:
                return air_desks.ordering(view, self._draft(side, lambda: AirDraft(match, orders)))
            case Plot() as plot:
                return fleet_desks.plotting(view, self._draft(side, lambda: PlotDraft(match, plot)))
            case MoveFirst():
                return fleet_desks.initiative(view)
            case ReplotOffer():
                return fleet_desks.replot_offer(view, question)
            case NewStep():
                return fleet_desks.new_step(view, text(question.choices[0]), question)
            case Briefing():
                return battle_desks.briefing(view, text(question.choices[0]), question)
            case BattleOrders():
                return battle_desks.tactics(view, text(question.advice.text), question)
            case Aftermath():
                return battle_desks.aftermath(text(SalvageDraft(question).text), question)
            case BattleCall() if self._table:
                return self._table.desk(side, question)
        assert isinstance(question, RealDice)
        faces = " ".join("3" * question.table.dice)
        return Desk("Real dice", question.prompt, [Answer("Let the program roll", ROLL)], typed=faces)


def _waiting(view: CampaignView) -> Desk:
    """It does not say what the other side is doing, or whether it has finished."""
    if not view.over:
        return Desk("Waiting", "Nothing is asked of you just now.", cards=fleet_desks.group_cards(view))
    score = names.score_text(view.score, view.leader)
    verdict = (
        f"{view.setting.side(view.leader).called} wins, {score}." if view.leader else f"A draw, {score}."
    )
    return Desk("Game over", f"{verdict} Replay now shows both sides.", cards=fleet_desks.group_cards(view))
