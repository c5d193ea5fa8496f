"""The flow of a campaign: who visits in private, who watches, the re-plot's exchange, and corrections."""

from collections.abc import Iterator, Mapping
from typing import Any

from attrs import evolve

from shipwreck.bots.bot import Decision
from shipwreck.play.campaign.messages import visit_answers
from shipwreck.play.event_feed import Events
from shipwreck.play.match import Match
from shipwreck.play.store import Store
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.orders import AirOrders
from shipwreck.rules.campaign.battle.briefing import Briefing
from shipwreck.rules.campaign.battle.result_text import NotOnSheet
from shipwreck.rules.campaign.battle.tabletop import BattleCall
from shipwreck.rules.campaign.corrections import correct
from shipwreck.rules.campaign.events import (
    BattleBegan,
    InitiativeAnswer,
    NothingFound,
    ReplotAnswer,
    StandingAnswers,
)
from shipwreck.rules.campaign.intel.air_patrol import Search
from shipwreck.rules.campaign.movement.initiative import MoveFirst
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.orders.replot import NewStep, ReplotOffer
from shipwreck.rules.campaign.orders.standing import is_standing_line, read_standing, standing_answers
from shipwreck.rules.campaign.scoring.ending import end_now
from shipwreck.rules.campaign.setup.deployment import Deploy
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Refusal, Unreadable
from shipwreck.rules.events import PUBLIC, UMPIRE, Seat
from shipwreck.rules.parsing import after_keyword, answer_name, pick_named, split_lines
from shipwreck.rules.real_dice import RealDice
from shipwreck.rules.referee import Question

_PRIVATE = (Deploy, Search, AirOrders, Plot, Briefing, RealDice)
"""The questions that both sides are always called to the screen for."""
_LONGEST_LOGGED = 80


class CampaignMatch(Match[Campaign, CampaignView]):
    def __init__(self, store: Store[Campaign, CampaignView]) -> None:
        super().__init__(store)
        self.setting = store.game.state.setting
        self.open_table = self.setting.options.open_table
        self.hands_off = not self.people
        self.watcher = UMPIRE if self.hands_off else PUBLIC if len(self.people) == 2 else self.people[0]
        """Whose view the table shows. One person against the computer has nobody to hide from."""
        self.sees_both = self.open_table or self.hands_off
        self.curtained = self.watcher == PUBLIC and not self.open_table
        self.wants_phones = False
        """It was begun so, and the window has yet to start its server."""
        self._new_steps: dict[Seat, dict[str, Space | None]] = {}
        """For each side in mid-re-plot, the last steps that it wants, by group."""

    def watched(self, after: int = 0) -> Events:
        """The events that the table plays out. The last turn is played as secretly as the others."""
        events = self.events(self.watcher, after)
        if self.sees_both:
            return events
        history, new = (
            [entry for entry in entries if entry.audience in (PUBLIC, self.watcher)]
            for entries in (events.history, events.new)
        )
        return evolve(events, history=history, new=new)

    def answer(self, seat: Seat, text: str, question_id: str | None = None) -> None:
        """A name that finds no hidden submarine is refused, and is also logged for both sides."""
        try:
            super().answer(seat, text, question_id)
        except NotOnSheet as refusal:
            tried = NothingFound(tuple(name[:_LONGEST_LOGGED] for name in refusal.names))
            self._change(lambda: self.game.note(tried, PUBLIC))
            raise NotOnSheet(f"{refusal} The log tells both sides what was tried.", refusal.names) from None

    def answer_in_person(self, seat: Seat, text: str) -> None:
        """In front of both sides, no hidden submarine can be named. Her owner shows her from a look."""
        call = self.question(PUBLIC)
        if self.look_prompt(seat):
            if (name := after_keyword("found", text)) is None:
                raise Unreadable(self.look_prompt(seat))
            self.show_submarine(seat, name)
            return
        if seat == PUBLIC and isinstance(call, BattleCall) and not self.open_table:
            try:
                evolve(call, form=call.form.without_secrets()).read(text)
            except NotOnSheet as refusal:
                looks = " or ".join(f"'look {side}'" for side in self.people)
                raise Refusal(
                    f"{call.form.not_shown(refusal.names)} A hidden submarine is shown by her owner, from a "
                    f"private look: {looks}."
                ) from None
        self.answer(seat, text)

    def look_prompt(self, seat: Seat) -> str:
        on_table = seat in self.people and isinstance(self.question(PUBLIC), BattleCall)
        return "'found NAME' puts one of your hidden submarines on the shared sheet." * on_table

    def show_submarine(self, side: Seat, name: str) -> None:
        """Put one of the side's own hidden submarines on the shared sheet."""
        sheet = self.view(side).sheet
        forces = sheet.of(side) if sheet else ()
        own = {boat.ship.name: boat.ship.name for force in forces for boat in force.hiding}
        name = pick_named(name, own, "one of your hidden submarines in this battle")
        self.answer(PUBLIC, f"found {answer_name(f'{side} {name}')}")

    def answer_formality(self, kind: type[ReplotOffer | Briefing]) -> bool:
        """Answer a lone person's open question of this kind, if it has only one answer. True if it did.

        Such questions are put so that another person learns nothing from their absence.
        """
        question = self.question(self.watcher) if self.watcher in self.people else None
        if formality := isinstance(question, kind) and len(question.choices) == 1:
            assert question
            self.play_decision(self.watcher, Decision(question.choices[0]))
        return formality

    def replot(self, side: Seat, steps: Mapping[str, Space | None]) -> None:
        """Roll for each group in turn, and give it its new last step if the roll allows. None is a halt.

        With real dice, the exchange goes on as each is answered. The side must still pass afterwards.
        """
        self.before_answer()
        self._amend(lambda game: self._new_steps.update({side: dict(steps)}))

    def pass_replot(self, side: Seat) -> None:
        """Keep the side's plots as they now stand."""
        while isinstance(question := self.question(side), ReplotOffer | NewStep):
            self.answer(side, question.choices[0])

    def standing(self, side: Seat) -> StandingAnswers:
        return standing_answers(self.game.past, side)

    def leave_standing(self, *answers: StandingAnswers) -> None:
        """Tell both sides of these standing answers, and give any that is being asked for."""

        def note(_: object) -> None:
            for each in answers:
                self._note_standing(each)

        self.before_answer()
        self._amend(note)

    def correct(self, text: str, by: Seat = UMPIRE) -> None:
        """Make an umpire's correction. A `Refusal` changes nothing."""

        def make(game: Any) -> None:
            correct(game, text, by)
            self._new_steps.clear()

        self.before_answer()
        self._amend(make)

    def end(self, conceded: Seat = "") -> None:
        """End the game as it stands, by agreement or by one side's concession. Raises a `Refusal` if over."""
        self.before_answer()
        self._amend(lambda game: end_now(game, conceded))

    def _is_private(self, question: Question[Any]) -> bool:
        return isinstance(question, _PRIVATE)

    def _give(self, seat: Seat, text: str) -> None:
        """A person's text may also set standing answers, and may follow its searches with the rest."""
        if seat in self.bots or self.over:
            self.game.answer(seat, text)
            return
        lines, standing = split_lines(text), None
        if settings := list(filter(is_standing_line, lines)):
            if seat not in self.people:
                raise Refusal("Only a side can leave standing answers.")
            standing = read_standing(self.standing(seat), settings)
            text = "; ".join(line for line in lines if line not in settings)
        if text or not standing:
            search = self.question(seat)
            whole_visit = isinstance(search, Search) and visit_answers(
                self.view(seat), search, text, self.real_dice
            )
            for answer in whole_visit or [text]:
                self.game.answer(seat, answer)
        if standing:
            self._note_standing(standing)

    def _note_standing(self, answers: StandingAnswers) -> None:
        if answers != self.standing(answers.side):
            self.game.note(answers, PUBLIC)

    def _follow_up(self) -> None:
        self._give_new_steps()
        while due := next(self._standing_answers_due(), None):
            self.game.answer(*due)

    def _standing_answers_due(self) -> Iterator[tuple[Seat, str]]:
        for side in self.people:
            if side not in self.bots and isinstance(question := self.question(side), MoveFirst | ReplotOffer):
                standing = self.standing(side)
                answer = standing.initiative if isinstance(question, MoveFirst) else standing.replot
                if answer in (InitiativeAnswer.FIRST, InitiativeAnswer.SECOND, ReplotAnswer.NO):
                    yield side, answer.value

    def _give_new_steps(self) -> None:
        for side, steps in list(self._new_steps.items()):
            while question := self.question(side):
                offered = question.groups if isinstance(question, ReplotOffer) else ()
                if isinstance(question, NewStep) and question.group.name in steps:
                    self.game.answer(side, steps[question.group.name] or "halt")
                elif group := next((group for group in offered if group.name in steps), None):
                    self.game.answer(side, ReplotOffer.naming(group))
                else:
                    del self._new_steps[side]
                    break

    def _draft_subject(self, seat: Seat) -> str:
        """The public's draft is the result form, which lasts through all the questions of its battle."""
        if seat != PUBLIC or not (view := self.view(PUBLIC)).sheet:
            return super()._draft_subject(seat)
        number = sum(isinstance(entry.event, BattleBegan) for entry in view.log)
        return f"{self.game_name}, battle {number}, at {view.sheet.at}"


MATCH = CampaignMatch
