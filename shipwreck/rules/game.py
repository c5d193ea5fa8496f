"""A game in progress: the state at the start of a short step, and the answers given since.

To find out what is being asked, the step is replayed with those answers until it reaches a question that
has none. That one mechanism serves pausing, saving and bots.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any, Generic, Protocol, TypeVar

from attrs import define, field, frozen

from shipwreck.rules.dice import Faces, Modifier, Table, throw
from shipwreck.rules.errors import Refusal, Unreadable, suggest
from shipwreck.rules.events import PUBLIC, UMPIRE, AskedAgain, Entry, Event, Rolled, Seat
from shipwreck.rules.real_dice import RealDice, can_be_thrown
from shipwreck.rules.referee import Question, Referee
from shipwreck.rules.typed import find


class State(Protocol):
    @property
    def turn(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def revealed(self) -> bool:
        """Nothing is secret any more."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def moment(self) -> str:
        """Names the step for its dice. It must not depend on any secret."""


class Scenario(Protocol):
    @property
    def game(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")
T = TypeVar("T")


@frozen
class Rules(Generic[S, V]):
    game: str
    state: type[S]
    events: tuple[type[Event], ...]
    begin: Callable[[Any], S]
    """The first state, from a scenario."""
    step: Callable[[S, Referee], S]
    view: Callable[[S, Seat, Sequence[Entry], tuple[Question[Any], ...]], V]
    usual_seat: Seat = PUBLIC
    """The seat that is shown when none is named. It throws the real dice that all may see."""
    throws_own: Callable[[S, Seat, Table[Any]], bool] = lambda state, seat, table: False
    """The seat can be asked for this private roll without anyone learning that it was."""
    can_return: Callable[[S, S], bool | None] = lambda before, after: None
    """Of a step: true if play may be taken back to its start, false if it ends that chance, or None."""


@frozen
class Bookmark(Generic[S]):
    """A moment to which play may be taken back."""

    state: S
    told: int
    """How long the past was."""


@define
class OpenStep:
    """What has been answered and rolled since the last step ended."""

    answers: dict[str, str] = field(factory=dict)
    dice: dict[str, Faces] = field(factory=dict)


class _Waiting(Exception):
    """The step has reached a question with no answer."""


class _Replay(Referee):
    """One run of one step."""

    def __init__(self, game: "Game[Any, Any]", meanings: dict[str, Any]) -> None:
        self._seed = f"{game.seed}|{game.state.moment}"
        self._rules, self._state, self._real_dice = game.rules, game.state, game.real_dice
        self._turn = game.state.turn
        self._step = game.step
        self._meanings = meanings
        self._counts: dict[str, int] = {}
        self.told: list[Entry] = []
        self.asking: dict[str, Question[Any]] = {}
        self.misfits: list[Question[Any]] = []
        self.changes: list[Callable[[Any], Any]] = []

    def _key(self, name: str) -> str:
        count = self._counts[name] = self._counts.get(name, 0) + 1
        return f"{name}/{count}"

    def roll(
        self,
        table: Table[T],
        audience: Seat,
        *,
        by: Seat = "",
        subject: str = "",
        modifiers: tuple[Modifier, ...] = (),
    ) -> T:
        key = self._key(f"{table.id}/{audience}/{by}/{subject}")
        faces, typed = self._step.dice.get(key), None
        seat = self._rules.usual_seat if audience == PUBLIC else audience
        # Keyed by the roll and not counted, so that real dice can be switched on or off within a step.
        asked = f"{seat}/{RealDice.kind}/{key}"
        if asked in self._step.answers or (faces is None and self._is_thrown(table, audience)):
            typed = self._answer(asked, RealDice(seat, table, modifiers, by, subject))
        if faces is None:
            faces = self._step.dice[key] = typed or throw(self._seed, key, table.dice, table.sides)
        rolled = Rolled(table, faces, modifiers, by, subject, typed is not None)
        self.tell(rolled, audience)
        return table.band(rolled.total).result

    def _is_thrown(self, table: Table[Any], audience: Seat) -> bool:
        if not self._real_dice or audience == UMPIRE or not can_be_thrown(table):
            return False
        return audience == PUBLIC or self._rules.throws_own(self._state, audience, table)

    def ask(self, question: Question[T]) -> T:
        return self._answer(self._key(f"{question.seat}/{question.kind}"), question)

    def _answer(self, key: str, question: Question[T]) -> T:
        answers = self._step.answers
        if key in answers and key not in self._meanings:
            try:
                self._meanings[key] = question.read(answers[key])
            except Refusal:
                self.misfits.append(question)
                self._forget(question.seat)
        if key not in self._meanings:
            self.asking[key] = question
            raise _Waiting
        meaning: T = self._meanings[key]
        return meaning

    def _forget(self, seat: Seat) -> None:
        """Drop the seat's answers that have not been read yet, since they built on one that failed."""
        for key in list(self._step.answers):
            if key.startswith(f"{seat}/") and key not in self._meanings:
                del self._step.answers[key]

    def tell(self, event: Event, audience: Seat) -> None:
        self.told.append(Entry(self._turn, audience, event))

    def together(self, procedures: Iterable[Callable[[], T]]) -> list[T]:
        results = []
        for procedure in procedures:
            try:
                results.append(procedure())
            except _Waiting:
                continue
        if self.asking:
            raise _Waiting
        return results

    def meanwhile(self, change: Callable[[Any], Any]) -> None:
        self.changes.append(change)


class Game(Generic[S, V]):
    """Give it answers, and take views from it. Its other attributes are the truth, and are for saving."""

    def __init__(
        self,
        rules: Rules[S, V],
        state: S,
        seed: int | str,
        step: OpenStep | None = None,
        past: Iterable[Entry] = (),
        *,
        real_dice: bool = False,
        bookmark: Bookmark[S] | None = None,
    ) -> None:
        self.rules = rules
        self.state = state
        self.seed = str(seed)
        self.step = step or OpenStep()
        self.past = list(past)
        self.real_dice = real_dice
        self.bookmark = bookmark
        self._meanings: dict[str, Any] = {}
        self._logs: dict[Seat, tuple[int, list[Entry]]] = {}
        self._play_on()

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (*self.state.seats, PUBLIC, UMPIRE)

    def seat(self, name: str) -> Seat:
        if (seat := find(name, {seat: seat for seat in self.seats})) is None:
            raise Unreadable(f"This game has no seat '{name}'. {suggest(name, self.seats)}")
        return seat

    def asking(self, seat: Seat = UMPIRE) -> tuple[Question[Any], ...]:
        """The seat's open questions. The umpire sees everyone's."""
        return tuple(question for question in self._open.asking.values() if seat in (question.seat, UMPIRE))

    def place(self, seat: Seat) -> str | None:
        """Names the seat's open question, differently from every other question of the game."""
        key = self._key(seat)
        return key and f"{self.state.moment}|{key}"

    def view(self, seat: Seat) -> V:
        seat = seat if seat in self.seats else self.seat(seat)
        now = reduce(lambda state, change: change(state), self._open.changes, self.state)
        return self.rules.view(now, seat, self._log(seat), self.asking(seat))

    def answer(self, seat: Seat, text: str) -> None:
        """Answer the seat's open question, and play on to the next. A refusal changes nothing."""
        if self.over:
            raise Refusal("The game is over, so there is nothing to answer.")
        key = self._key(seat if seat in self.seats else self.seat(seat))
        if key is None:
            hint = f" The open question is for the seat '{PUBLIC}'." if self._key(PUBLIC) else ""
            raise Refusal(f"Nothing is being asked of '{seat}' just now.{hint}")
        self._meanings[key] = self._open.asking[key].read(text)
        self.step.answers[key] = text
        self._play_on()

    def note(self, event: Event, audience: Seat) -> None:
        """Put in the log something that happened outside the rules."""
        self.past.append(Entry(self.state.turn, audience, event))

    def use_real_dice(self, wanted: bool) -> None:
        """Switched off, the program rolls whatever was being asked for."""
        self.real_dice = wanted
        self._play_on()

    def has_answered(self, seat: Seat, kind: str) -> bool:
        """In the open step."""
        return f"{seat}/{kind}/1" in self.step.answers

    def amend(
        self, state: S, told: Iterable[tuple[Event, Seat]], ask_again: tuple[Seat, str] | None = None
    ) -> None:
        """Play the open step again from a changed state, less one seat's answer of one kind."""
        self.state, self._meanings = state, {}
        for event, audience in told:
            self.note(event, audience)
        if ask_again:
            self.step.answers.pop(f"{'/'.join(ask_again)}/1", None)
        self._play_on()

    def go_back(self, told: Iterable[tuple[Event, Seat]]) -> None:
        """To the bookmark. What has happened since leaves the log, so that the log stays true."""
        assert self.bookmark
        bookmark, self.bookmark = self.bookmark, None
        self.past, self.step, self._logs = self.past[: bookmark.told], OpenStep(), {}
        self.amend(bookmark.state, told)

    def _key(self, seat: Seat) -> str | None:
        return next((key for key, question in self._open.asking.items() if question.seat == seat), None)

    def _play_on(self) -> None:
        while True:
            replay = self._open = _Replay(self, self._meanings)
            if self.over:
                return
            try:
                state = self.rules.step(self.state, replay)
            except _Waiting:
                self.past += [Entry(self.state.turn, q.seat, AskedAgain(q.kind)) for q in replay.misfits]
                return
            if (can_return := self.rules.can_return(self.state, state)) is not None:
                self.bookmark = Bookmark(self.state, len(self.past)) if can_return else None
            self.state = state
            self.past += replay.told
            self.step, self._meanings = OpenStep(), {}

    def _log(self, seat: Seat) -> tuple[Entry, ...]:
        if seat == UMPIRE or self.state.revealed:
            return (*self.past, *self._open.told)
        audiences = (seat, PUBLIC)
        sifted, log = self._logs.get(seat, (0, []))
        log += [entry for entry in self.past[sifted:] if entry.audience in audiences]
        self._logs[seat] = len(self.past), log
        return (*log, *(entry for entry in self._open.told if entry.audience in audiences))
