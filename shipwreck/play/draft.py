"""Half-made orders, with undo. Every change is saved, so closing the program loses none."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, TypeVar

from shipwreck.play.history import History
from shipwreck.play.match import Match
from shipwreck.rules.errors import Refusal
from shipwreck.rules.events import Seat

T = TypeVar("T")


class Draft(History[T], ABC):
    """An answer to the seat's open question, as it is being made. It begins from what was kept, if any."""

    def __init__(self, match: Match[Any, Any], seat: Seat, blank: T) -> None:
        super().__init__(blank)
        self.match, self.seat, self._question_id = match, seat, match.question_id(seat)
        if kept := match.draft(seat):
            with suppress(Refusal):
                super().push(self.parse(kept))
        self._kept = match.draft(seat)

    @property
    def is_current(self) -> bool:
        """False once its question is answered, or another screen has changed the seat's draft."""
        match = self.match
        return (match.question_id(self.seat), match.draft(self.seat)) == (self._question_id, self._kept)

    @property
    @abstractmethod
    def text(self) -> str:
        """The answer as it now stands."""

    @abstractmethod
    def parse(self, text: str) -> T:
        """What the draft would be with typed text applied to it, such as its own `text`.

        Raises a `Refusal` if the rules would not take it.
        """

    def type(self, text: str) -> None:
        """Apply typed text as one step that can be undone. A `Refusal` changes nothing."""
        self.push(self.parse(text))

    def send(self) -> None:
        """Give the answer. It fails as `Match.answer` does."""
        self.match.answer(self.seat, self.text, self._question_id)

    def changed(self) -> None:
        if self.match.question_id(self.seat) == self._question_id:
            self._kept = self.text if self.can_undo else ""
            self.match.keep_draft(self.seat, self._kept)
