"""One game in progress. The window, the terminal, the commands and the bots all play through this."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Generic

from attrs import evolve

from shipwreck.bots.bot import Bot, Decision
from shipwreck.bots.seats import computers
from shipwreck.files.home import new_save_path
from shipwreck.files.saves.drafts import StoredDraft, read_drafts
from shipwreck.files.saves.format import MatchRecord
from shipwreck.files.saves.save_file import SaveFile
from shipwreck.files.writing import WriteFailed, backup_of, free_name
from shipwreck.play.errors import Overtaken
from shipwreck.play.event_feed import EventFeed, Events
from shipwreck.play.store import Store
from shipwreck.play.waiting import Wait, Waiting
from shipwreck.rules.catalogue import import_from_game, start
from shipwreck.rules.events import PUBLIC, PinReset, Seat
from shipwreck.rules.game import Game, S, Scenario, V
from shipwreck.rules.real_dice import RealDice
from shipwreck.rules.referee import Question

_COMPUTER_ANSWERS_A_SAVE = 20
"""A save can take longer than an answer, and any that a kill loses are given again, the same."""


def new_seed() -> str:
    return secrets.token_hex(16)


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class Match(Generic[S, V]):
    """Take views from it, and give it answers. Every change is saved before the call returns.

    A failed write raises nothing, since play can go on: look at `save_error`. A game's own flow, if it has
    any, is in a subclass, which `play/<game>/match.py` gives as `MATCH`.
    """

    def __init__(self, store: Store[S, V]) -> None:
        self._store = store
        self._feeds = defaultdict[Seat, EventFeed](EventFeed)
        rules = store.game.rules
        self.kind, self.usual_seat = rules.game, rules.usual_seat
        self.bots: Mapping[Seat, Bot[Any]] = computers(store.game)
        self.people = [seat for seat in store.game.state.seats if seat not in self.bots]
        self.listeners: list[Callable[[], object]] = []
        """Each is called after every change to the game."""
        self.draft_listeners: list[Callable[[], object]] = []
        """And each of these after `keep_draft`."""
        self.before_answer: Callable[[], object] = lambda: None
        """Called before a person's answer is taken. If it raises, nothing changes."""

    @staticmethod
    def start(
        scenario: Scenario,
        path: Path | None = None,
        *,
        seed: int | str | None = None,
        real_dice: bool = False,
        pins: Mapping[Seat, str] | None = None,
    ) -> "Match[Any, Any]":
        """A new game, by default with fresh dice and among the player's saves. It is not written yet."""
        game = start(scenario, new_seed() if seed is None else seed, real_dice=real_dice)
        return Match.at(path or new_save_path(scenario.name), game, pins)

    @staticmethod
    def at(path: Path, game: Game[Any, Any], pins: Mapping[Seat, str] | None = None) -> "Match[Any, Any]":
        """A game that will be written to `path` by `create`, `save` or its first change."""
        hashes = {seat: _sha256(f"{game.seed}|{seat}|{pin}") for seat, pin in (pins or {}).items() if pin}
        return Match._of(Store(game, MatchRecord(hashes), SaveFile(path), unsaved=True))

    @staticmethod
    def in_memory(game: Game[Any, Any]) -> "Match[Any, Any]":
        return Match._of(Store(game, MatchRecord(), None, unsaved=False))

    @staticmethod
    def open(path: Path) -> "Match[Any, Any]":
        """Raises `BadFile`."""
        file = SaveFile(path)
        store = Store(*file.read(), file, unsaved=False)
        store.drafts = read_drafts(path)
        return Match._of(store)

    @staticmethod
    def open_backup(path: Path) -> "Match[Any, Any]":
        """The save before the one at `path`. It goes on under a new name, and both files are left alone."""
        return Match._of(Store(*SaveFile(backup_of(path)).read(), SaveFile(free_name(path)), unsaved=True))

    @staticmethod
    def _of(store: Store[Any, Any]) -> "Match[Any, Any]":
        kind: type[Match[Any, Any]] = import_from_game("play", store.game.rules.game, "match", "MATCH")
        return kind(store)

    # Looking

    @property
    def game(self) -> Game[S, V]:
        """The whole truth, for tests and tools. Front ends take views."""
        return self._store.game

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The players' seats, then the public's and the umpire's."""
        return self.game.seats

    def seat(self, name: str) -> Seat:
        """The seat that a typed name means. Raises a `Refusal` if there is none."""
        return self.game.seat(name)

    def view(self, seat: Seat) -> V:
        return self.game.view(seat)

    def events(self, seat: Seat, after: int = 0) -> Events:
        """The seat's log, divided at a number. The numbers are its own, and last as long as `self`."""
        view: Any = self.view(seat)
        return self._feeds[seat].read(view.log, after)

    def question(self, seat: Seat) -> Question[Any] | None:
        return next((each for each in self.game.asking(seat) if each.seat == seat), None)

    def question_id(self, seat: Seat, ahead: int = 0) -> str:
        """Names the seat's open question, or one queued `ahead` places behind it.

        It counts only that seat's questions, so it tells nothing of the other side.
        """
        return f"{seat}-{self._store.record.answered.get(seat, 0) + 1 + ahead}"

    def dice_for(self, seat: Seat) -> RealDice | None:
        """The real dice that the seat must throw before anything else."""
        return next((each for each in self.game.asking(seat) if isinstance(each, RealDice)), None)

    def waiting_for(self) -> Waiting | None:
        """Who is to act, and how. None when the game is over."""
        if self.dice_for(self.usual_seat):
            return Waiting(Wait.DICE, (self.usual_seat,))
        asked = self.game.asking()
        seats = tuple(dict.fromkeys(question.seat for question in asked))
        if private := tuple(q.seat for q in asked if q.seat in self.people and self._is_private(q)):
            return Waiting(Wait.PRIVATE, private)
        # After the private visits, so that nobody sits waiting for a computer to begin theirs.
        if thinking := tuple(seat for seat in seats if seat in self.bots):
            return Waiting(Wait.COMPUTER, thinking)
        return Waiting(Wait.OPEN, seats) if seats else None

    def waiting(self, kind: Wait) -> tuple[Seat, ...]:
        """The seats that play is waiting for, if it is waiting in this way."""
        waiting = self.waiting_for()
        return waiting.seats if waiting and waiting.kind is kind else ()

    @property
    def asked(self) -> list[Seat]:
        """Every seat that has an open question, in whatever order they may answer."""
        return list(dict.fromkeys(question.seat for question in self.game.asking()))

    # Answering

    def answer(self, seat: Seat, text: str, question_id: str | None = None) -> None:
        """Answer the seat's open question, and play on to the next.

        Raises a `Refusal` if the rules will not take it, and `Overtaken` if `question_id` is stale or
        another program has answered meanwhile. Either way nothing changes.
        """
        self.before_answer()
        self._answer(seat, Decision(text), question_id)

    def answer_in_person(self, seat: Seat, text: str) -> None:
        """Answer at a screen that the players take turns at, where only a private look may name a secret."""
        self.answer(seat, text)

    def look_prompt(self, seat: Seat) -> str:
        """What a seat that is asked nothing may say in person, during a private look. It may be empty."""
        return ""

    def think(self, seat: Seat) -> Callable[[], Decision]:
        """A computer's work on its question, to be done on any thread and given to `play_decision`."""
        return partial(self.bots[seat].decide, self.view(seat))

    def play_decision(self, seat: Seat, decision: Decision) -> None:
        self._answer(seat, decision, None)

    def let_computers_play(self, watch: Callable[[V], object] | None = None) -> int:
        """Play until no computer is asked anything, and return how many answers they gave.

        `watch` is shown each view that one is about to answer.
        """
        answers = 0

        def play_some() -> None:
            nonlocal answers
            for seat in islice(iter(self._computer_asked, None), _COMPUTER_ANSWERS_A_SAVE):
                view = self.view(seat)
                if watch:
                    watch(view)
                self._apply(partial(self._decide, seat, self.bots[seat].decide(view)))
                answers += 1

        while self._computer_asked():
            self._save(play_some)
        return answers

    def _computer_asked(self) -> Seat | None:
        return next((seat for seat in self.asked if seat in self.bots), None)

    def _decide(self, seat: Seat, decision: Decision) -> None:
        if decision.thoughts:
            self.game.note(decision.thoughts, seat)
        self._give(seat, decision.text)

    def _answer(self, seat: Seat, decision: Decision, question_id: str | None) -> None:
        seat = seat if seat in self.seats else self.seat(seat)
        seen = self.game

        def give() -> None:
            if question_id is not None and question_id != self.question_id(seat):
                now = f" The open one is '{self.question_id(seat)}'." if self.question(seat) else ""
                raise Overtaken(
                    f"Question '{question_id}' is not open. It may have been answered in another program."
                    f"{now} Look again."
                )
            place = seen.places().get(seat) if self.game is not seen else None
            if place and self.game.places().get(seat) != place:
                raise Overtaken("That question has just been answered in another program. Look again.")
            self._decide(seat, decision)

        self._change(give)

    @property
    def real_dice(self) -> bool:
        return self.game.real_dice

    def use_real_dice(self, wanted: bool) -> None:
        """Switched off, the program rolls whatever was being asked for."""
        self._amend(lambda game: game.use_real_dice(wanted))

    # Drafts

    def draft(self, seat: Seat) -> str:
        """The seat's half-made answer to its open question, or nothing."""
        kept = self._store.drafts.get(seat)
        return kept.text if kept and kept.subject == self._draft_subject(seat) else ""

    def keep_draft(self, seat: Seat, text: str) -> None:
        """Save a half-made answer until its question is answered or changed. Empty text drops it."""
        others = {other: kept for other, kept in self._store.drafts.items() if other != seat}
        self._store.keep_drafts(
            others | {seat: StoredDraft(self._draft_subject(seat), text)} if text else others
        )
        for listener in self.draft_listeners:
            listener()

    def _draft_subject(self, seat: Seat) -> str:
        return f"{self.game_name}, question {self.question_id(seat)}"

    @property
    def game_name(self) -> str:
        """Tells this game from an older one at the same path, without giving away its seed."""
        return f"Game {_sha256(self.game.seed)[:8]}"

    # PINs

    def has_pin(self, seat: Seat) -> bool:
        return seat in self._store.record.pins

    def pin_fits(self, seat: Seat, pin: str) -> bool:
        return self._store.record.pins.get(seat) in (None, _sha256(f"{self.game.seed}|{seat}|{pin}"))

    def reset_pin(self, seat: Seat, pin: str) -> None:
        """Anyone at the table may do this, so the log tells both sides. An empty PIN is none.

        Raises `Overtaken` afterwards if another program had moved the game on.
        """
        store, seen = self._store, self.game

        def reset() -> None:
            pins = {other: hashed for other, hashed in store.record.pins.items() if other != seat}
            pins |= {seat: _sha256(f"{seen.seed}|{seat}|{pin}")} if pin else {}
            store.record = evolve(store.record, pins=pins)
            self.game.note(PinReset(seat), PUBLIC)

        self._change(reset)
        if self.game is not seen:
            raise Overtaken("The PIN is reset. Another program has changed this game, so look again.")

    # Saving

    @property
    def path(self) -> Path | None:
        """Where the game is kept. It changes if another program puts something else there."""
        return self._store.path

    @property
    def unsaved(self) -> bool:
        return self._store.unsaved

    @property
    def drafts_unsaved(self) -> bool:
        return self._store.drafts_unsaved

    @property
    def save_error(self) -> WriteFailed | None:
        """Why the game is ahead of its file, if the last write failed."""
        return self._store.error

    def create(self) -> None:
        """Write the first save. Raises `BadFile` if that fails, and sooner than replace a file."""
        self._store.create()

    def save(self) -> None:
        """Write the game and its drafts, even if the file has been deleted or replaced."""
        self._change(lambda: None)

    def refresh(self) -> None:
        """Take in what another program has written, or try a failed write again. Cheap if neither is due."""
        if self.unsaved or self._store.changed_on_disk:
            self.save()

    # What a game's own flow may change or use

    def _is_private(self, question: Question[Any]) -> bool:
        """Whether a person must have the screen to themselves to answer it."""
        return False

    def _give(self, seat: Seat, text: str) -> None:
        """Pass what a seat has said to the rules. A `Refusal` must change nothing."""
        self.game.answer(seat, text)

    def _follow_up(self) -> None:
        """Give any answers that a change has made due. They are saved with it."""

    def _amend(self, change: Callable[[Game[S, V]], None]) -> None:
        """Change the game other than by an answer. Raises `Overtaken` if another program has moved it on."""
        seen = self.game

        def make() -> None:
            if self.game is not seen:
                raise Overtaken("Another program has changed this game, so that was not done. Look again.")
            before = {seat: (place, self.question(seat)) for seat, place in seen.places().items()}
            change(seen)
            for seat, (place, question) in before.items():
                # The same place in play can now hold another question, such as a corrected fleet's plot.
                if seen.places().get(seat) == place and self.question(seat) != question:
                    self._retire_question(seat)

        self._change(make)

    def _change(self, change: Callable[[], None]) -> None:
        self._save(partial(self._apply, change))

    def _apply(self, change: Callable[[], None]) -> None:
        """Make a change and whatever follows from it, and retire the questions that it closes."""
        before = self.game.places()
        change()
        self._follow_up()
        after = self.game.places()
        for seat, place in before.items():
            if after.get(seat) != place:
                self._retire_question(seat)

    def _save(self, change: Callable[[], None]) -> None:
        store = self._store
        store.change(change)
        if store.drafts and not store.unsaved:
            store.keep_drafts({seat: kept for seat, kept in store.drafts.items() if self.draft(seat)})
        for listener in self.listeners:
            listener()

    def _retire_question(self, seat: Seat) -> None:
        record = self._store.record
        answered = record.answered | {seat: record.answered.get(seat, 0) + 1}
        self._store.record = evolve(record, answered=answered)
