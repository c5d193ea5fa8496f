"""The public table, for a game with no window. One side enters a result, and the other confirms it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.files.saves.phones import Proposal
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.result_draft import FATES, ResultDraft, states_of
from shipwreck.play.campaign.seating import Seating
from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign.narration import result_sentences
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.result_text import NO_LOSSES, write_result
from shipwreck.rules.campaign.battle.tabletop import BattleCall, Call, Found
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.parsing import after_keyword
from shipwreck.web.forms import Answer, Card, Chip, Desk, Row, choice, counter

_CALLS = {
    Call.TABLE: "Set up the tabletop",
    Call.AUTO: "Fight it on screen",
    Call.NEXT: "End the battle turn",
}
_CHANGE = "change the result"
_MOST_ROUNDS = 999


class PublicTable:
    def __init__(self, match: CampaignMatch, seating: Seating) -> None:
        self._match, self._seating = match, seating

    @property
    def _proposal(self) -> Proposal | None:
        proposal = self._seating.record.proposal
        return proposal if proposal and proposal.question == self._match.question_id(PUBLIC) else None

    def _propose(self, proposal: Proposal | None) -> None:
        with self._seating.changing() as record:
            record.proposal = proposal

    def answer(self, side: Seat, text: str, id: str) -> None:
        """A result is played only once both sides have given the same one."""
        match, call, proposal = self._match, self._match.question(PUBLIC), self._proposal
        if not isinstance(call, BattleCall) or id != match.question_id(PUBLIC):
            match.answer(PUBLIC, text, id)
        elif text == _CHANGE:
            self._propose(None)
        elif (name := after_keyword("found", text)) is not None:
            match.show_submarine(side, name)
        elif not isinstance(said := _read(call, text), BattleResult) or (
            proposal and proposal.side != side and _read(call, proposal.text) == said
        ):
            match.answer(PUBLIC, text, id)
        else:
            self._propose(Proposal(id, side, text))

    def desk(self, side: Seat, call: BattleCall) -> Desk:
        if proposal := self._proposal:
            return self._confirming(side, call, proposal)
        draft = ResultDraft(self._match)
        answers = [Answer(_CALLS[each], each.value) for each in call.calls]
        answers.append(Answer("Send the result", write_result(draft.result) or NO_LOSSES))
        answers += [Answer("Undo turn", Call.BACK.value)] * call.sheet.may_go_back
        prompt = "Fight it on your table, and mark how it ends. The other side confirms the result."
        cards = [*_side_cards(self._match, draft, call)]
        cards += [
            _ship_card(draft, owner, ship, (owner, n) in call.sheet.ashore)
            for (owner, n), ship in call.sheet.ships.items()
        ]
        return Desk("The table", prompt, answers, cards, typed="range 25" * (not call.sheet.raid))

    def _confirming(self, side: Seat, call: BattleCall, proposal: Proposal) -> Desk:
        result, setting = _read(call, proposal.text), self._match.setting
        assert isinstance(result, BattleResult)
        card = Card(
            ": result", "The result", "", result_sentences(result, setting) or ["No losses."], folds=False
        )
        if proposal.side == side:
            return Desk(
                "The table", "The other side has yet to confirm this.", [Answer("Change it", _CHANGE)], [card]
            )
        answers = [Answer("Confirm", proposal.text), Answer("Change it", _CHANGE)]
        return Desk(
            "The table", f"{setting.side(proposal.side).called} has entered this result.", answers, [card]
        )


def _read(call: BattleCall, text: str) -> object:
    """With no hidden submarines, so that a refusal tells nothing of them."""
    said = evolve(call, form=call.form.without_secrets()).read(text)
    assert not isinstance(said, Found)
    return said


def _side_cards(match: CampaignMatch, draft: ResultDraft, call: BattleCall) -> Iterator[Card]:
    if raid := call.sheet.raid:
        rows = [
            counter(title, getattr(draft.flights, part), up, partial(draft.lose_flights, part))
            for part, title in air.PARTS.items()
            if (up := getattr(raid.flights, part))
        ]
        yield Card(": flights", "Flights lost", rows=rows, folds=False)
        return
    sides = [Chip(s.name, partial(draft.toggle_side, s.id), s.id in draft.sides) for s in match.setting.sides]
    groups = [
        Chip(
            f"{match.setting.side(f.side).name} {f.name}",
            partial(draft.toggle_group, f.key),
            f.key in draft.groups,
        )
        for f in call.sheet.forces
        if len(call.sheet.of(f.side)) > 1
    ]
    yield Card(": retreats", "Who retreats", rows=[Row("", sides + groups)], folds=False)


def _ship_card(draft: ResultDraft, side: Seat, ship: Ship, ashore: bool) -> Card:
    entry = draft.ships.get((side, ship.name), ShipResult(side, ship.name))

    def mark(part: str, value: Any) -> None:
        draft.mark(evolve(entry, **{part: value}))

    def spend(magazine: str, rounds: int) -> None:
        mark("spent", entry.spent.with_rounds(magazine, rounds))

    now, states = None if entry.sunk else entry.damage or ship.damage, states_of(ship, ashore)
    rows = [
        choice("", states, now, partial(mark, "damage") if ashore else partial(draft.set_state, ship, entry))
    ]
    if not (ashore or entry.sunk):
        if now is Damage.CRIPPLED:
            rows.append(choice("At the shift's end", FATES, entry.fate or ship.fate, partial(mark, "fate")))
        systems = [
            Chip(
                capital(names.system_name(each)),
                partial(
                    mark, "systems", tuple(s for s in ship.systems if (s in entry.systems) != (s == each))
                ),
                each in entry.systems,
            )
            for each in ship.systems
        ]
        rows += [Row("Knocked out", systems)] * bool(systems)
        rows += [
            counter(f"{capital(names.system_name(m))} spent", entry.spent[m], _MOST_ROUNDS, partial(spend, m))
            for m in ship.ship_class.ammunition.kinds
        ]
        if ship.helicopters:
            rows.append(
                counter("Helicopters lost", entry.helicopters, ship.helicopters, partial(mark, "helicopters"))
            )
        rows.append(
            Row(" ", [Chip("Leaves its group", partial(mark, "detach", not entry.detach), entry.detach)])
        )
    return Card(f": result {side} {ship.name}", ship.name, capital(names.ship_result_text(entry)), rows=rows)
