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
    """The seat that is shown when none is named."""


@define
class OpenStep:
    """What has been answered and rolled since the last step ended."""

    answers: dict[str, str] = field(factory=dict)
    dice: dict[str, Faces] = field(factory=dict)


class _Waiting(Exception):
    """The step has reached a question with no answer."""


class _Replay(Referee):
    """One run of one step."""

    def __init__(self, seed: str, state: State, step: OpenStep, meanings: dict[str, Any]) -> None:
        self._seed = f"{seed}|{state.moment}"
        self._turn = state.turn
        self._step = step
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
        faces = self._step.dice.get(key)
        if faces is None:
            faces = self._step.dice[key] = throw(self._seed, key, table.dice, table.sides)
        rolled = Rolled(table, faces, modifiers, by, subject)
        self.tell(rolled, audience)
        return table.band(rolled.total).result

    def ask(self, question: Question[T]) -> T:
        name = f"{question.seat}/{question.kind}"
        key, answers = self._key(name), self._step.answers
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
    ) -> None:
        self.rules = rules
        self.state = state
        self.seed = str(seed)
        self.step = step or OpenStep()
        self.past = list(past)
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

    def _key(self, seat: Seat) -> str | None:
        return next((key for key, question in self._open.asking.items() if question.seat == seat), None)

    def _play_on(self) -> None:
        while True:
            replay = self._open = _Replay(self.seed, self.state, self.step, self._meanings)
            if self.over:
                return
            try:
                self.state = self.rules.step(self.state, replay)
            except _Waiting:
                self.past += [Entry(self.state.turn, q.seat, AskedAgain(q.kind)) for q in replay.misfits]
                return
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
