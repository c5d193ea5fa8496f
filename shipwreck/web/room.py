"""What phones can do to a game. Use a `Room` only on the thread that owns its match."""

import hashlib
import json
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cached_property

from shipwreck.files.saves.phones import Phone
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.seating import Seating
from shipwreck.play.errors import Overtaken
from shipwreck.reports.campaign.show import view_json
from shipwreck.reports.games import asking_json
from shipwreck.rules.campaign.orders.regrouping import merge_line, split_line
from shipwreck.rules.errors import ShipwreckError, Unreadable
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.web.calls import Edit, Reply, Teamwork
from shipwreck.web.desks import Desks
from shipwreck.web.forms import Card, Desk
from shipwreck.web.marks import Json, PageChart
from shipwreck.web.page import page_json, side_cards
from shipwreck.web.table_desk import PublicTable

_MOVED_ON = (
    "That question has been answered already, perhaps by a team-mate. This is the game as it now stands."
)
_NONCES_KEPT = 200


class NoSeat(ShipwreckError):
    def __init__(self) -> None:
        super().__init__("This phone has no seat. Scan your side's code, or open its link.")


class NotSaved(ShipwreckError):
    def __init__(self) -> None:
        super().__init__("The game could not be saved. Tell whoever runs it: it is kept while it stays open.")


class Room:
    def __init__(self, match: CampaignMatch, seating: Seating, windowless: bool) -> None:
        """If `windowless`, the pages have the public table too, and the room has the computer reply."""
        self.match, self.seating = match, seating
        self._table = PublicTable(match, seating) if windowless else None
        self._desks = Desks(match, self._table)
        self._pages: dict[Seat, Json] = {}
        self._nonces = defaultdict[Seat, deque[str]](lambda: deque(maxlen=_NONCES_KEPT))
        self.listeners: list[Callable[[], object]] = []
        """Each is called when a page may have changed."""
        for listeners in (match.listeners, match.draft_listeners, seating.listeners):
            listeners.append(self._changed)

    def _changed(self) -> None:
        self._pages.clear()
        self.announce()

    def announce(self) -> None:
        for listener in self.listeners:
            listener()

    @cached_property
    def chart(self) -> PageChart:
        return PageChart(self.match.setting)

    def phone(self, cookie: str) -> Phone:
        if not (phone := self.seating.phone_with(cookie)):
            raise NoSeat
        return phone

    def catch_up(self) -> None:
        """With no window: take in what another program has written, and have the computer reply."""
        if self._table:
            self.match.refresh()
            self.match.let_computers_play()

    def page(self, side: Seat) -> Json:
        """The side's `show --json`, with `page`, `team` and a `version` that changes when any of it does."""
        if side not in self._pages:
            match, view, question = self.match, self.match.view(side), self._desks.question(side)
            desk = self._desks.desk(view)
            team = [
                {
                    "name": each.name,
                    "cards": each.groups,
                    "finished": each.finished == match.question_id(side),
                }
                for each in self.seating.phones(side)
            ]
            page = view_json(view) | {
                "asking": [{"id": desk.id} | each for each in asking_json([question] if question else [])],
                "page": page_json(match, view, desk, self.chart),
                "team": team,
                "saved": not (match.unsaved or match.drafts_unsaved),
            }
            self._pages[side] = page | {"version": hashlib.sha256(json.dumps(page).encode()).hexdigest()[:16]}
        return self._pages[side]

    def view(self, phone: Phone) -> Json:
        return self.page(phone.seat) | {"you": phone.name}

    def replay(self, phone: Phone) -> Json:
        return {"frames": self.chart.replay(self.match.view(phone.seat))}

    def answer(self, phone: Phone, reply: Reply) -> Json:
        match, side = self.match, phone.seat
        self.catch_up()
        question = self._desks.question(side)
        if not question or reply.id != match.question_id(question.seat):
            raise Overtaken(_MOVED_ON)
        if self._table and question.seat == PUBLIC:
            self._table.answer(side, reply.text, reply.id)
        else:
            match.answer(side, reply.text, reply.id)
        if match.unsaved:
            raise NotSaved
        self.catch_up()
        return self.view(phone)

    def edit(self, phone: Phone, edit: Edit) -> Json:
        side, view = phone.seat, self.match.view(phone.seat)
        if edit.nonce not in self._nonces[side]:
            desk = self._desks.desk(view)
            if edit.id != desk.id:
                raise Overtaken(_MOVED_ON)
            cards = {card.id: card for card in (*desk.cards, *side_cards(self.match, view))}
            self._apply(edit, desk, cards.get(edit.card))
            self._nonces[side].append(edit.nonce)
            self._pages.pop(side, None)
            self.catch_up()
        return self.view(phone)

    def _apply(self, edit: Edit, desk: Desk, card: Card | None) -> None:
        if not edit.card and desk.draft and edit.press in ("undo", "redo"):
            getattr(desk.draft, edit.press)()
        elif card and edit.press in card.actions:
            card.actions[edit.press]()
        elif card and card.tap and edit.tap:
            card.tap(self.chart.space_at(*edit.tap))
        elif card and card.regrouping and desk.draft:
            if not edit.ships or not edit.into.strip():
                raise Unreadable("Tick at least one ship, and give the new group a name.")
            line = merge_line if edit.into in card.regrouping.joins else split_line
            desk.draft.type(line(edit.into, list(edit.ships)))
        else:
            raise Overtaken("That is no longer on offer. This is the game as it now stands.")

    def share_work(self, phone: Phone, work: Teamwork) -> Json:
        if not work.card:
            self.seating.finish(phone, work.on)
        elif work.card in (card.id for card in self._desks.desk(self.match.view(phone.seat)).cards):
            self.seating.take_on(phone, work.card, work.on)
        return self.view(phone)
