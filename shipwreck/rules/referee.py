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
        """Some legal answers, of which the first is harmless."""

    @abstractmethod
    def read(self, text: str) -> T_co:
        """What the answer means. Raises a `Refusal` if it cannot be accepted."""

    @property
    def details(self) -> dict[str, object]:
        """Anything more that a script needs."""
        return {}


class Referee(ABC):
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
        raise TypeError(f"This referee only rolls dice, and cannot ask '{question.kind}'.")

    def tell(self, event: Event, audience: Seat) -> None:  # noqa: B027
        """A referee that keeps no log ignores this."""

    def together(self, procedures: Iterable[Callable[[], T]]) -> list[T]:
        """Run private procedures side by side: each may be waiting on its own seat at the same time.

        None may depend on another, make a roll that another makes, or call `together` itself.
        """
        return [procedure() for procedure in procedures]

    def repeat(self, round: Callable[[T], T | None], start: T) -> T:
        """Play rounds, each with what the last one gave, until one gives None.

        Only the latest round's `meanwhile` is sure to be shown. A private procedure may do this once.
        """
        while (following := round(start)) is not None:
            start = following
        return start

    def meanwhile(self, change: Callable[[Any], Any]) -> None:  # noqa: B027
        """Let views show a change to the state while the step that makes it is still waiting."""
