"""The referee of a game in progress. It runs one step from its start, with the answers given so far."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from attrs import define, field

from shipwreck.rules.dice import Faces, Modifier, Table, throw
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import PUBLIC, Entry, Event, Rolled, Seat
from shipwreck.rules.real_dice import RealDice
from shipwreck.rules.referee import Question, Referee

T = TypeVar("T")


@define
class OpenStep:
    """What has been answered and rolled since the last step ended."""

    answers: dict[str, str] = field(factory=dict)
    dice: dict[str, Faces] = field(factory=dict)
    """The faces that each roll has, or is to have."""
    rolls: dict[str, Rolled] = field(factory=dict)
    """Each roll as it was told. It keeps its result, so long as its table can still give that result."""


class _Waiting(Exception):
    """Unwinds a step that has reached a question with no answer."""


class StepOutput:
    """What a step, or one of its private procedures, told and asked before it ended or had to wait."""

    __slots__ = ("asking", "changes", "counts", "repeated", "result", "told")
    result: Any

    def __init__(self) -> None:
        self.told: list[Entry] = []
        self.asking: dict[str, Question[Any]] = {}
        self.changes: list[Callable[[Any], Any]] = []
        self.counts: dict[str, int] = {}
        self.repeated = False


class StepRunner(Referee):
    """Runs one step, again after each answer. With real dice, `is_thrown` says which rolls to ask for."""

    def __init__(
        self,
        seed: str,
        turn: int,
        step: OpenStep,
        usual_seat: Seat,
        is_thrown: Callable[[Table[Any], Seat], bool] | None,
    ) -> None:
        self._seed, self._turn, self._step = seed, turn, step
        self._usual_seat, self._is_thrown = usual_seat, is_thrown
        self._read_answers: dict[str, Any] = {}
        self._rolls: dict[str, tuple[Rolled, Any]] = {}
        self._private: dict[int, StepOutput] = {}
        self._rounds: dict[int, tuple[Any, list[Entry], dict[str, int]]] = {}
        self.misfits: list[Question[Any]] = []

    def play(self, step: Callable[[T, Referee], T], state: T) -> StepOutput:
        """Run the step until it ends or waits. The output has a `result` only if nothing is `asking`."""
        run = self._step_output = self._output = StepOutput()
        self._procedures = 0
        try:  # noqa: SIM105 - `suppress` is slower, and this runs for every answer.
            run.result = step(state, self)
        except _Waiting:
            pass
        return run

    def accept(self, key: str, text: str) -> None:
        """Record the answer to an open question. Raises a `Refusal`, and changes nothing, if it is bad."""
        self._read_answers[key] = self._step_output.asking[key].read(text)
        self._step.answers[key] = text

    def _key(self, name: str) -> str:
        """A key for the next roll or question of this name, the same each time that the step is run."""
        counts = self._output.counts
        count = counts[name] = (counts.get(name) or self._step_output.counts.get(name, 0)) + 1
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
        if key not in self._rolls:
            seen = self._step.rolls.get(key)
            # The rule needs today's own value for that result, such as an enum's member and not its text.
            band = seen and next((band for band in table.bands if band.result == seen.band.result), None)
            if not (seen and band):
                faces, typed = self._faces(key, table, audience, modifiers, by, subject)
                seen = self._step.rolls[key] = Rolled(table, faces, modifiers, by, subject, typed)
                band = seen.band
            self._rolls[key] = seen, band.result
        result: T
        rolled, result = self._rolls[key]
        self.tell(rolled, audience)
        return result

    def _faces(
        self,
        key: str,
        table: Table[T],
        audience: Seat,
        modifiers: tuple[Modifier, ...],
        by: Seat,
        subject: str,
    ) -> tuple[Faces, bool]:
        """The faces of a roll, and whether they were typed in."""
        faces, typed = self._step.dice.get(key), None
        seat = self._usual_seat if audience == PUBLIC else audience
        # Keyed by the roll and not counted, so that real dice can be switched on or off within a step.
        asked = f"{seat}/{RealDice.kind}/{key}"
        if asked in self._step.answers or (
            faces is None and self._is_thrown and self._is_thrown(table, audience)
        ):
            typed = self._answer(asked, RealDice(seat, table, modifiers, by, subject))
        if faces is None:
            faces = self._step.dice[key] = typed or throw(self._seed, key, table.dice, table.sides)
        return faces, typed is not None

    def ask(self, question: Question[T]) -> T:
        return self._answer(self._key(f"{question.seat}/{question.kind}"), question)

    def _answer(self, key: str, question: Question[T]) -> T:
        answers = self._step.answers
        if key in answers and key not in self._read_answers:
            try:
                self._read_answers[key] = question.read(answers[key])
            except Refusal:
                self.misfits.append(question)
                self._forget(question.seat)
        if key not in self._read_answers:
            self._output.asking[key] = question
            raise _Waiting
        meaning: T = self._read_answers[key]
        return meaning

    def _forget(self, seat: Seat) -> None:
        """Drop the seat's answers that have not been read yet, since they built on one that failed."""
        for key in list(self._step.answers):
            if key.startswith(f"{seat}/") and key not in self._read_answers:
                del self._step.answers[key]

    def tell(self, event: Event, audience: Seat) -> None:
        self._output.told.append(Entry(self._turn, audience, event))

    def together(self, procedures: Iterable[Callable[[], T]]) -> list[T]:
        """A procedure is run again only when its own question has been answered."""
        assert self._output is self._step_output, "Private procedures do not nest."
        whole, runs = self._step_output, []
        for procedure in procedures:
            self._procedures += 1
            run = self._private.get(self._procedures)
            if run is None or not self._read_answers.keys().isdisjoint(run.asking):
                run = self._private[self._procedures] = self._run_private(procedure)
            whole.told += run.told
            whole.asking |= run.asking
            whole.changes += run.changes
            runs.append(run)
        if whole.asking:
            raise _Waiting
        for run in runs:
            whole.counts |= run.counts
        return [run.result for run in runs]

    def _run_private(self, procedure: Callable[[], Any]) -> StepOutput:
        run = self._output = StepOutput()
        try:  # noqa: SIM105
            run.result = procedure()
        except _Waiting:
            pass
        self._output = self._step_output
        return run

    def repeat(self, round: Callable[[T], T | None], start: T) -> T:
        """Rounds that have ended are not played again."""
        assert self._output is not self._step_output, "Only a private procedure repeats."
        run = self._output
        assert not run.repeated, "A private procedure repeats only once."
        run.repeated = True
        if ended := self._rounds.get(self._procedures):
            start, run.told, run.counts = ended[0], ended[1].copy(), ended[2].copy()
        while (following := round(start)) is not None:
            start = following
            self._rounds[self._procedures] = start, run.told.copy(), run.counts.copy()
        return start

    def meanwhile(self, change: Callable[[Any], Any]) -> None:
        self._output.changes.append(change)
