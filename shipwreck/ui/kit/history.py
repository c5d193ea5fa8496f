"""Undo and redo for a draft that has not been handed in."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self._drafts = [first]
        self._at = 0

    @property
    def now(self) -> T:
        return self._drafts[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._drafts) - 1

    def push(self, draft: T) -> None:
        if draft != self.now:
            self._at += 1
            self._drafts[self._at :] = [draft]

    def undo(self) -> None:
        self._at -= self.can_undo

    def redo(self) -> None:
        self._at += self.can_redo
