"""The only way in which a rule meets the world: it rolls, asks and tells."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from shipwreck.rules.dice import Modifier, Table
from shipwreck.rules.events import Event, Seat

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@frozen
class Question(ABC, Generic[T_co]):
    """A question holds only what its seat may know, so neither its choices nor its refusals can leak."""

    seat: Seat
    kind: ClassVar[str]

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def choices(self) -> tuple[str, ...]:
        """Some legal answers. The first is a safe default."""

    @abstractmethod
    def read(self, text: str) -> T_co:
        """What the answer means. Raises a `Refusal` if it cannot be accepted."""

    @property
    def details(self) -> dict[str, object]:
        """Extra keys for the question's JSON."""
        return {}


class Referee(ABC):
    """What a rule is given for rolling dice, asking questions and telling events."""

    @abstractmethod
    def roll(
        self,
        table: Table[T],
        audience: Seat,
        *,
        by: Seat = "",
        subject: str = "",
        modifiers: tuple[Modifier, ...] = (),
    ) -> T:
        """Roll where `audience` can see. The table, `by` and `subject` pick the dice, and go in the log."""

    def ask(self, question: Question[T]) -> T:
        """The meaning of the seat's answer. With no answer yet, the step stops here, to be rerun."""
        raise TypeError(f"This referee only rolls dice, and cannot ask '{question.kind}'.")

    def tell(self, event: Event, audience: Seat) -> None:  # noqa: B027
        """Log an event for `audience`. A referee that keeps no log ignores it."""

    def together(self, procedures: Iterable[Callable[[], T]]) -> list[T]:
        """Run private procedures side by side: each may be waiting on its own seat at the same time.

        None may depend on another, make a roll that another makes, or call `together` itself.
        """
        return [procedure() for procedure in procedures]

    def repeat(self, round: Callable[[T], T | None], start: T) -> T:
        """Call `round` on its own last result until it returns None, and return the last result before that.

        A private procedure may call this once. Finished rounds are not run again after an answer, so each
        round must repeat any `meanwhile` that is still to show.
        """
        while (following := round(start)) is not None:
            start = following
        return start

    def meanwhile(self, change: Callable[[Any], Any]) -> None:  # noqa: B027
        """Have views show the state as `change` leaves it, for as long as this step waits for an answer."""
