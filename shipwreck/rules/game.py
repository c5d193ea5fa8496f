"""A game in progress: the state at the start of a short step, and the answers given since.

To find out what is being asked, the step is replayed with those answers until it reaches a question that
has none. That one mechanism serves pausing, saving and bots.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from attrs import frozen

from shipwreck.rules.dice import Table
from shipwreck.rules.errors import Refusal, Unreadable, suggest
from shipwreck.rules.events import PUBLIC, UMPIRE, AskedAgain, Entry, Event, Seat
from shipwreck.rules.parsing import find_named
from shipwreck.rules.real_dice import can_be_thrown
from shipwreck.rules.referee import Question, Referee
from shipwreck.rules.seat_log import SeatLog
from shipwreck.rules.step_runner import OpenStep as OpenStep
from shipwreck.rules.step_runner import StepOutput, StepRunner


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


class UndoPoint(Enum):
    """What a finished step does to the undo point, which `Game` keeps as its `bookmark`."""

    SET = auto()
    """Play may be taken back to the start of this step."""
    CLEAR = auto()
    KEEP = auto()


@frozen
class Rules(Generic[S, V]):
    game: str
    state: type[S]
    begin: Callable[[Any], S]
    """The first state, from a scenario."""
    step: Callable[[S, Referee], S]
    view: Callable[[S, Seat, Sequence[Entry], tuple[Question[Any], ...]], V]
    usual_seat: Seat = PUBLIC
    """The seat that is shown when none is named. It throws the real dice that all may see."""
    throws_own: Callable[[S, Seat, Table[Any]], bool] = lambda state, seat, table: False
    """The seat can be asked for this private roll without anyone learning that it was."""
    undo_point: Callable[[S, S], UndoPoint] = lambda before, after: UndoPoint.KEEP
    """Called after each step, with the states before and after it."""


@frozen
class Bookmark(Generic[S]):
    """A moment to which play may be taken back."""

    state: S
    told: int
    """How long the past was."""


def _is_thrown(rules: Rules[S, V], state: S, table: Table[Any], audience: Seat) -> bool:
    if audience == UMPIRE or not can_be_thrown(table):
        return False
    return audience == PUBLIC or rules.throws_own(state, audience, table)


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
        self.seats: tuple[Seat, ...] = (*state.seats, PUBLIC, UMPIRE)
        self._logs: dict[Seat, tuple[int, list[Entry]]] = {}
        self._play_on()

    @property
    def over(self) -> bool:
        return self.state.over

    def seat(self, name: str) -> Seat:
        if (seat := find_named(name, {seat: seat for seat in self.seats})) is None:
            raise Unreadable(f"This game has no seat '{name}'. {suggest(name, self.seats)}")
        return seat

    def asking(self, seat: Seat = UMPIRE) -> tuple[Question[Any], ...]:
        """The seat's open questions. The umpire sees everyone's."""
        questions = self._open.asking.values()
        return tuple(questions if seat == UMPIRE else [each for each in questions if each.seat == seat])

    def places(self) -> dict[Seat, tuple[str, str]]:
        """Each asked seat's place in play, which differs for every question of the game."""
        moment = self.state.moment
        places: dict[Seat, tuple[str, str]] = {}
        for key, question in self._open.asking.items():
            places.setdefault(question.seat, (moment, key))
        return places

    def view(self, seat: Seat) -> V:
        seat = seat if seat in self.seats else self.seat(seat)
        return self.rules.view(self._now(), seat, self._log(seat), self.asking(seat))

    def answer(self, seat: Seat, text: str) -> None:
        """Answer the seat's open question, and play on to the next. A refusal changes nothing."""
        if self.over:
            raise Refusal("The game is over, so there is nothing to answer.")
        key = self._key(seat if seat in self.seats else self.seat(seat))
        if key is None:
            hint = f" The open question is for the seat '{PUBLIC}'." if self._key(PUBLIC) else ""
            raise Refusal(f"Nothing is being asked of '{seat}' just now.{hint}")
        self._runner.accept(key, text)
        self._play_on(self._runner)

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
        self.state = state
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

    def break_off(self, last_step: Callable[[S, Referee], S]) -> None:
        """Give up the open step, keeping what it has told and changed, and play one that asks nothing."""
        self.state, self.past = self._now(), self.past + self._open.told
        self.step, self.bookmark = OpenStep(), None
        run = self._new_runner().play(last_step, self.state)
        self.state, self.past = run.result, self.past + run.told
        self._play_on()

    def _now(self) -> S:
        """The state with the changes that the open step has made so far."""
        now = self.state
        for change in self._open.changes:
            now = change(now)
        return now

    def _key(self, seat: Seat) -> str | None:
        for key, question in self._open.asking.items():
            if question.seat == seat:
                return key
        return None

    def _play_on(self, runner: StepRunner | None = None) -> None:
        """Given the open step's runner, it need not work out again what no new answer has changed."""
        rules, state = self.rules, self.state
        while not state.over:
            runner = self._runner = runner or self._new_runner()
            run = self._open = runner.play(rules.step, state)
            if run.asking:
                while runner.misfits:
                    misfit = runner.misfits.pop(0)
                    self.note(AskedAgain(misfit.kind), misfit.seat)
                return
            if (undo := rules.undo_point(state, run.result)) is not UndoPoint.KEEP:
                self.bookmark = Bookmark(state, len(self.past)) if undo is UndoPoint.SET else None
            self.past += run.told
            state = self.state = run.result
            self.step, runner = OpenStep({}, {}, {}), None
        self._open = StepOutput()

    def _new_runner(self) -> StepRunner:
        state, rules = self.state, self.rules
        is_thrown = partial(_is_thrown, rules, state) if self.real_dice else None
        return StepRunner(f"{self.seed}|{state.moment}", state.turn, self.step, rules.usual_seat, is_thrown)

    def _log(self, seat: Seat) -> SeatLog:
        if seat == UMPIRE or self.state.revealed:
            return SeatLog(self.past, self._open.told)
        audiences = (seat, PUBLIC)
        sifted, log = self._logs.get(seat, (0, []))
        if sifted < len(self.past):
            log += [entry for entry in self.past[sifted:] if entry.audience in audiences]
            self._logs[seat] = len(self.past), log
        return SeatLog(log, [entry for entry in self._open.told if entry.audience in audiences])
